"""Words the markup from a catalogue, and compiles that catalogue for the page's Python."""

import html
import io
import re
from collections.abc import Callable
from pathlib import Path

from klondike.workspace import ROOT

LOCALES = ROOT / "app" / "locales"
# A message is a run of text, which may mark a term or a key. No other tag is obeyed in one.
_EMPHASIS = "/?(?:b|kbd)"
_PIECE = re.compile(
    r"<(script|style)\b.*?</\1>|<!--.*?-->|\{\{\w+\}\}"
    rf"|(?P<text>(?:<{_EMPHASIS}>|[^<{{])+)|(?P<tag><[^>]*>)",
    re.DOTALL,
)
_SPOKEN_ATTRIBUTE = re.compile(r'((?:aria-label|name="description" content)=")([^"]+)')


def reworded(markup: str, word: Callable[[str], str]) -> str:
    """With everything that a player reads or hears passed through `word`."""

    def escaped(message: str, *, quote: bool) -> str:
        return html.escape(word(html.unescape(message)), quote)

    def piece(match: re.Match[str]) -> str:
        if match["tag"]:
            return _SPOKEN_ATTRIBUTE.sub(lambda m: m[1] + escaped(m[2], quote=True), match[0])
        message = (match["text"] or "").strip()
        if not any(map(str.isalpha, message)):
            return match[0]
        text = re.sub(f"&lt;({_EMPHASIS})&gt;", r"<\1>", escaped(message, quote=False))
        return match[0].replace(message, text)

    return _PIECE.sub(piece, markup)


def compiled(catalogue: Path) -> bytes:
    """From a .po file to a .mo file."""
    from babel.messages import mofile, pofile  # Here, since an installed package has no Babel.

    output = io.BytesIO()
    with catalogue.open("rb") as source:
        mofile.write_mo(output, pofile.read_po(source))
    return output.getvalue()
