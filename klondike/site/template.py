"""Reads assets, and fills in their `{{name}}` places."""

import re
from urllib.parse import quote

from klondike.workspace import ROOT


def asset(name: str) -> str:
    return (ROOT / "assets" / name).read_text("utf-8")


def svg_url(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg.strip().replace('"', "'"), safe=" '/:=,()")


def css_picture(width: float, height: float, drawing: str) -> str:
    size = f"width='{width:g}' height='{height:g}'"
    frame = f"viewBox='0 0 {width:g} {height:g}' preserveAspectRatio='none'"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {size} {frame}>{drawing}</svg>"
    return f'url("{svg_url(svg)}")'


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda place: values[place[1]], template)
