"""Gathers every message into the .po files of app/locales: `python -m tools.catalogue`."""

import io
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from engine.causes import Cause
from klondike.site.language import LOCALES, reworded
from klondike.workspace import ROOT

_Message = str | tuple[str, ...]  # A plural has two forms.
_KEYWORDS = {"tr": (1,), "tr_plural": (1, 2)}
_FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # So that a file changes only with its messages.


def messages() -> Iterator[tuple[Path, _Message]]:
    for path in [ROOT / "index.html", *sorted((ROOT / "assets").glob("*.html"))]:
        yield from ((path, message) for message in _of_markup(path.read_text("utf-8")))
    for path in sorted((ROOT / "app").rglob("*.py")):
        for _, message, _, _ in extract_from_file("python", path, _KEYWORDS):
            yield path, message
    yield from ((ROOT / "engine/causes.py", cause.value) for cause in Cause)


def _of_markup(markup: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    reworded(markup, note)
    return found


def updated(po_file: Path) -> bytes:
    """With today's messages, and whatever wording it already has for them."""
    template = Catalog(creation_date=_FIXED_DATE)
    for path, message in messages():
        template.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    with po_file.open("rb") as source:
        catalogue = pofile.read_po(source)
    catalogue.update(template, no_fuzzy_matching=True)
    output = io.BytesIO()
    pofile.write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return output.getvalue()


if __name__ == "__main__":
    for file in LOCALES.glob("*.po"):
        file.write_bytes(updated(file))
