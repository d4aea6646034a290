"""Every word that a player reads goes through here, and so through one gettext catalogue.

Messages are whole sentences or labels, in English, with named `{places}`. Call these functions when
the words are needed and never on import, since the language can change. A comment that starts with
"Translators:" goes into the .po files with the next message. docs/languages.md has the rest.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache, partial
from gettext import NullTranslations
from typing import Protocol, TypeVar, cast

PLACE = re.compile(r"\{(\w+)\}(?:\[(\w+)\])?")  # {card}, or {card}[acc] for another form of it.
FORM = re.compile(r" \| (\w+): ")  # Before each other form in a name's translation.


class Formats(Protocol):
    """Numbers and dates as the player's language writes them."""

    def number(self, value: int) -> str: ...
    def percent(self, share: float) -> str: ...
    def day(self, day: date) -> str: ...
    def short_day(self, day: date) -> str: ...
    def month(self, day: date) -> str: ...
    def weekday(self, day: date) -> str: ...
    def week(self) -> list[date]: ...
    def day_of(self, date_ms: int) -> str: ...
    def moment(self, date_ms: int) -> str: ...
    def embedded(self, text: str) -> str: ...


class Name(str):
    """The name of a card, pile or move, with the cases and articles that sentences ask for."""

    forms: dict[str, str]


_catalogue = NullTranslations()
_formats: Formats
_forgetters: list[Callable[[], None]] = []
_Wording = TypeVar("_Wording", bound=Callable[..., object])


def use(catalogue: NullTranslations, formats: Formats) -> None:
    global _catalogue, _formats
    _catalogue, _formats = catalogue, formats
    for forget in _forgetters:
        forget()


def remembered(wording: _Wording) -> _Wording:
    """Keeps a function's words until the language changes, for those that every move asks for."""
    cached = lru_cache(maxsize=64)(wording)
    _forgetters.append(cached.cache_clear)
    return cast(_Wording, cached)


def formats() -> Formats:
    return _formats


def tr(message: str, /, **values: object) -> str:
    return _filled(_catalogue.gettext(message), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **values})


def name_of(kind: str, message: str, /) -> Callable[..., Name]:
    """Makes a name, even on import. `kind` is the place that it fills, such as "card"."""
    return partial(_name, kind, message)


def _name(kind: str, message: str, /, **values: object) -> Name:
    plain, *others = FORM.split(_filled(_catalogue.pgettext(kind, message), values))
    name = Name(plain)
    name.forms = dict(zip(others[::2], others[1::2], strict=True))
    return name


def _filled(message: str, values: Mapping[str, object]) -> str:
    def written(place: re.Match[str]) -> str:
        value = values[place[1]]
        if isinstance(value, Name):
            value = value.forms.get(place[2], value)
        return _formats.embedded(_formats.number(value) if isinstance(value, int) else str(value))

    return PLACE.sub(written, message) if values else message
