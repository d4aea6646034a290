"""The languages that the page speaks: English, and one for each .po file."""

import html
import io
import json
from collections.abc import Iterable
from gettext import GNUTranslations
from pathlib import Path
from typing import NamedTuple

from klondike.site.markup import Message
from klondike.workspace import ROOT

LOCALES = ROOT / "game" / "locales"
NO_SCRIPT = Message("JavaScript is switched off. Please allow it for this page, and reload.")


class Language(NamedTuple):
    tag: str  # Such as pt-BR.
    name: str  # In the language itself.
    direction: str
    catalogue: bytes  # A .mo file, which is empty for English.

    def words(self, messages: Iterable[Message]) -> dict[str, str]:
        if not self.catalogue:
            return {}
        found = GNUTranslations(io.BytesIO(self.catalogue))
        return {
            each.key: found.pgettext(each.context, each.text)
            if each.context
            else found.gettext(each.text)
            for each in messages
        }


def languages(folder: Path = LOCALES) -> list[Language]:
    english = Language("en", "English", "ltr", b"")
    found = [english, *map(_read, folder.glob("*.po"))]
    return sorted(found, key=lambda language: language.name)


def _read(po_file: Path) -> Language:
    from babel import Locale  # Here, since an installed package has no Babel.
    from babel.messages import mofile, pofile

    locale, compiled = Locale.parse(po_file.stem), io.BytesIO()
    with po_file.open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    tag, name = po_file.stem.replace("_", "-"), locale.get_display_name() or po_file.stem
    return Language(tag, name[0].upper() + name[1:], locale.text_direction, compiled.getvalue())


def first_words(spoken: list[Language], messages: list[Message]) -> str:
    """For language.js: the words that must not wait for a download, as a script's value."""
    table = {each.tag: {"dir": each.direction, "words": each.words(messages)} for each in spoken}
    return json.dumps(table, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def options(spoken: list[Language]) -> str:
    return "".join(
        f'<option value="{each.tag}" lang="{each.tag}">{html.escape(each.name)}</option>'
        for each in spoken
    )


def no_script(spoken: list[Language]) -> str:
    """In every language, since only a script could choose one."""
    return "".join(
        f'<p lang="{each.tag}" dir="{each.direction}">'
        f"{html.escape(each.words([NO_SCRIPT]).get(NO_SCRIPT.key, NO_SCRIPT.text))}</p>"
        for each in sorted(spoken, key=lambda each: bool(each.catalogue))
    )
