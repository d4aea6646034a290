"""Assembles index.html. Styles, art and the loader are inline, so one request paints the table."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Mapping

from app.view.pictures import with_pictures
from engine import Card
from klondike.site.courts import Court
from klondike.site.faces import LARGE_CARDS, figure_styles, ink_styles
from klondike.site.felt import grain
from klondike.site.language import Language, first_words, no_script, options
from klondike.site.markup import marked
from klondike.site.template import asset, fill, svg_url
from klondike.site.xz import unpacker
from klondike.workspace import ROOT

_STYLES = (
    *("page", "bars", "table", "messages", "panels", "pictures"),
    *("dialogs", "menu", "settings", "coach", "coach-panel", "history", "statistics"),
    *("calendar", "learn", "helper", "themes", "right-to-left"),
)
_SCRIPTS = ("first-paint", "early-input", "files", "head-start", "failures", "loader")
# The media queries that several style sheets share.
_SCREENS = {
    "large": LARGE_CARDS,
    "sideways": "(max-height: 520px) and (orientation: landscape)",
    "wide": "(min-width: 720px) and (min-height: 521px) and (orientation: landscape)",
}
_APP_LINKS = (
    '<link rel="manifest" href="manifest.json">\n'
    '<link rel="apple-touch-icon" href="icon-apple.png">\n'
    '<meta name="mobile-web-app-capable" content="yes">\n'
    '<meta name="apple-mobile-web-app-title" content="Klondike">'
)


def with_release(release: object, script: str) -> str:
    return f"const RELEASE = {json.dumps(release)};\n{script}"


def page(
    release: dict[str, object],
    courts: Mapping[Card, Court],
    embedded: Mapping[str, bytes] | None,
    languages: list[Language],
) -> str:
    """With `embedded` files, it is the page that needs no other."""
    frame, messages = marked((ROOT / "index.html").read_text("utf-8"))
    figures = figure_styles(courts)
    styles = "".join(asset(f"styles/{name}.css") for name in _STYLES)
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    backs = {path.stem: svg_url(path.read_text()) for path in ROOT.glob("assets/backs/*.svg")}
    styles = fill(styles, grain=grain(), **backs, **_SCREENS)
    ink = ink_styles(courts)
    support = fill(asset("scripts/language.js"), languages=first_words(languages, messages))
    support += asset("scripts/support.js")
    scripts = "".join(asset(f"scripts/{name}.js") for name in _SCRIPTS)
    scripts = unpacker() + re.sub(r"^ *// .*\n", "", scripts, flags=re.MULTILINE)
    boot = f"{{\n{with_release({**release, 'singleFile': bool(embedded)}, scripts)}}}"
    icon = f'<link rel="icon" href="{svg_url(asset("icon.svg"))}">'
    return fill(
        with_pictures(frame),
        no_script=no_script(languages),
        policy=_policy([styles, ink, figures], [support, boot], "data:" if embedded else "'self'"),
        links=icon if embedded else f"{icon}\n{_APP_LINKS}",
        styles=styles,
        icons=asset("icons.svg") + asset("glyphs.svg"),
        support=support,
        ink=ink,
        boot=boot,
        dialogs=with_pictures(_dialogs(languages)),
        figures=figures,
        files="\n".join(
            f'<script type="text/plain" data-file="{name}">{b64encode(content).decode()}</script>'
            for name, content in (embedded or {}).items()
        ),
    )


def _dialogs(languages: list[Language]) -> str:
    def part(name: str, **values: str) -> str:
        return fill(marked(asset(f"{name}.html"))[0].strip(), **values)

    keys = part("keys")
    return part(
        "dialogs",
        close=part("close"),
        keys=keys,
        help=part("help", keys=keys),
        languages=options(languages),
    )


def _policy(styles: list[str], scripts: list[str], files: str) -> str:
    """PyScript needs 'unsafe-eval', and the loader runs what it has fetched from blobs."""
    return (
        f"default-src 'none'; script-src {files} {_hashes(scripts)} 'unsafe-eval' blob:; "
        f"style-src {_hashes(styles)}; img-src 'self' data:; connect-src {files} blob:; "
        f"worker-src {files} blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _hashes(sources: list[str]) -> str:
    digests = [hashlib.sha256(source.encode()).digest() for source in sources]
    return " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
