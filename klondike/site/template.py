"""Reads assets, and fills in their `{{name}}` places."""

import re
from urllib.parse import quote

from klondike.workspace import ROOT


def asset(name: str) -> str:
    return (ROOT / "assets" / name).read_text("utf-8")


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.strip().replace('"', "'"), safe=" '/:=,()")


def css_picture(attributes: str, drawing: str) -> str:
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {attributes}>{drawing}</svg>"
    return f'url("{svg_url(svg)}")'


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda place: values[place[1]], template)
