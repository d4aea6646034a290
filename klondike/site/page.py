"""Assembles index.html. Styles, art and the loader are inline, so one request paints the table."""

import base64
import hashlib
import json
import re

from klondike.site.courts import court_styles, read_courts
from klondike.site.faces import LARGE_CARDS, face_styles
from klondike.site.felt import grain
from klondike.site.template import asset, fill, svg_url
from klondike.workspace import ROOT

_STYLES = ("page", "table", "dialogs")
_SCRIPTS = ("first-paint", "loader")
_CLOSE_BUTTON = (
    '<form method="dialog"><button class="close" aria-label="Close">'
    '<svg aria-hidden="true"><use href="#icon-close"/></svg></button></form>'
)


def with_release(release: object, script: str) -> str:
    return f"const RELEASE = {json.dumps(release)};\n{script}"


def page(release: object) -> str:
    courts = read_courts()
    figures = court_styles(courts)
    styles = "".join(asset(f"styles/{name}.css") for name in _STYLES)
    styles = fill(styles, back=svg_url(asset("back.svg")), grain=grain(), large=LARGE_CARDS)
    styles += face_styles(courts)
    scripts = "".join(asset(f"scripts/{name}.js") for name in _SCRIPTS)
    boot = f"{{\n{with_release(release, scripts)}}}"
    return fill(
        re.sub(r"<!--.*?-->\n", "", (ROOT / "index.html").read_text("utf-8")),
        policy=_policy([styles, figures], boot),
        links=f'<link rel="icon" href="{svg_url(asset("icon.svg"))}">',
        styles=styles,
        icons=asset("icons.svg") + asset("glyphs.svg"),
        boot=boot,
        dialogs=fill(asset("dialogs.html"), close=_CLOSE_BUTTON, help=asset("help.html")),
        figures=figures,
    )


def _policy(styles: list[str], script: str) -> str:
    """PyScript needs 'unsafe-eval', and the loader runs what it has fetched from blobs."""
    return (
        f"default-src 'none'; script-src {_source_hash(script)} 'unsafe-eval' blob:; "
        f"style-src {' '.join(map(_source_hash, styles))}; "
        "img-src 'self' data:; connect-src 'self' blob:; "
        "worker-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _source_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
