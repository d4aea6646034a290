"""Every word that a player reads goes through here, and so through one gettext catalogue.

Messages are whole sentences or labels, in English, with named `{places}`. Call these functions when
the words are needed and never on import, since modules are imported before a language is chosen.
`python -m tools.catalogue` gathers the messages into the .po files in this folder.
"""

from datetime import date
from gettext import NullTranslations
from typing import Protocol


class Formats(Protocol):
    """Numbers and dates as the player's language writes them."""

    def number(self, value: int) -> str: ...
    def percent(self, share: float) -> str: ...
    def day(self, day: date) -> str: ...
    def short_day(self, day: date) -> str: ...
    def month(self, day: date) -> str: ...
    def weekday(self, day: date) -> str: ...
    def day_of(self, date_ms: int) -> str: ...
    def moment(self, date_ms: int) -> str: ...


_catalogue = NullTranslations()
_formats: Formats


def use(catalogue: NullTranslations, formats: Formats) -> None:
    global _catalogue, _formats
    _catalogue, _formats = catalogue, formats


def formats() -> Formats:
    return _formats


def tr(message: str, /, **values: object) -> str:
    return _filled(_catalogue.gettext(message), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    written = {name: _formats.number(v) if isinstance(v, int) else v for name, v in values.items()}
    return message.format_map(written)
