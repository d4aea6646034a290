"""Gathers every message into game/locales, and says what is wrong with each translation.

`python -m tools.catalogue [LOCALE ...]` updates the template and the .po files, or only those
named. A locale that has no file yet gets one.
"""

import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from engine import Cause
from game.locales import PLACE
from klondike.site.language import LOCALES, NO_SCRIPT
from klondike.site.markup import Message, marked
from klondike.workspace import ROOT
from tools.translations import faults

TEMPLATE = LOCALES / "klondike.pot"
_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS = {"tr": (1,), "tr_plural": (1, 2), "name_of": _WITH_CONTEXT}
_FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # So that a file changes only with its messages.
_HEADER = "# Klondike's words. docs/languages.md says how to translate them."
_PLACES = {
    "card": 'such as "queen of hearts" when spoken, and Q♥ in a hint or a review',
    "cause": "a sentence",
    "chance": "such as 40%",
    "day": "a date",
    "draw": 'such as "Draw 3"',
    "move": 'such as "7♥ onto 8♣" or "tapping the stock"',
    "pile": 'such as "column 3" or "waste"',
    "result": 'such as "3:25 · 120 moves · without help"',
    "rules": 'such as "Draw 3"',
    "solver": "a number of moves",
    "verdict": 'such as "No longer winnable"',
    "when": "a date and time",
}
_OF_A_NAME = 'a name. It may list other forms, as in "Bube | acc: den Buben".'
_OF_A_CAUSE = "why a text was refused. Notation, and words in quotes, stay as they are."


def template(locale: str | None = None) -> Catalog:
    catalogue = Catalog(
        locale=locale,
        project="Klondike",
        version="1",
        header_comment=_HEADER,
        msgid_bugs_address="the project's issues",
        creation_date=_FIXED_DATE,
        revision_date=_FIXED_DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    for path, (text, context, note), plural in _messages():
        catalogue.add(
            (text, plural) if plural else text,
            locations=[(path.relative_to(ROOT).as_posix(), 0)],
            auto_comments=[note] if note else [],
            context=context or None,
        )
    return catalogue


def _messages() -> Iterator[tuple[Path, Message, str]]:
    """Each with its file, and with its plural if it has one."""
    for path in [ROOT / "index.html", *sorted((ROOT / "assets").glob("*.html"))]:
        yield from ((path, message, "") for message in marked(path.read_text("utf-8"))[1])
    yield ROOT / "index.html", NO_SCRIPT, ""
    for path in sorted([*ROOT.glob("app/view/**/*.py"), *ROOT.glob("game/words/*.py")]):
        found = extract_from_file("python", path, _KEYWORDS, ["Translators:"], None, True)
        for _, texts, notes, context in found:
            text, plural = (texts, "") if isinstance(texts, str) else texts
            if context in _PLACES or context == "suit":
                notes.append(_OF_A_NAME)
            places = dict.fromkeys(name for name, _ in PLACE.findall(text) if name in _PLACES)
            notes += [f"{{{name}}} is {_PLACES[name]}." for name in places]
            yield path, Message(text, context or "", " ".join(notes)), plural
    for cause in Cause:
        plural = cause.value if "{count}" in cause.value else ""
        yield ROOT / "engine/causes.py", Message(cause.value, note=_OF_A_CAUSE), plural


def read(po_file: Path) -> Catalog:
    with po_file.open("rb") as source:
        return pofile.read_po(source)


def written(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel sees one in "100% if", and Poedit objects.
    output = io.BytesIO()
    pofile.write_po(output, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return output.getvalue()


def main(locales: list[str]) -> None:
    TEMPLATE.write_bytes(written(template()))
    for path in [LOCALES / f"{name}.po" for name in locales] or sorted(LOCALES.glob("*.po")):
        if not path.exists():
            path.write_bytes(written(template(path.stem)))
        catalogue = read(path)
        catalogue.update(read(TEMPLATE), no_fuzzy_matching=True)
        path.write_bytes(written(catalogue))
        for fault in faults(catalogue, read(TEMPLATE)):
            print(f"{path.name}: {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
