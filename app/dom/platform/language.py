"""The page's catalogue, and the browser's ways of writing numbers and dates."""

from binascii import a2b_base64
from datetime import date
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from typing import Any

import js

from app import locales
from app.dom.browser import by_id, plain


def use_language_of_page() -> None:
    catalogue = GNUTranslations(BytesIO(a2b_base64(by_id("catalogue").textContent)))
    language = js.document.documentElement.lang
    # A player whose browser is in en-GB gets British dates on the English page.
    regional = (tag for tag in js.navigator.languages if tag.split("-")[0] == language)
    locales.use(catalogue, IntlFormats(next(regional, language)))


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


@lru_cache
def _formatter(kind: str, locale: str, **options: str) -> Any:
    return getattr(js.Intl, kind).new(locale, plain(options))


class IntlFormats:
    def __init__(self, locale: str) -> None:
        self._locale = locale

    def number(self, value: int) -> str:
        if value < 1000:  # It has no separator, and the first use of Intl adds 60 ms to a start.
            return str(value)
        return str(_formatter("NumberFormat", self._locale).format(value))

    def percent(self, share: float) -> str:
        return str(_formatter("NumberFormat", self._locale, style="percent").format(share))

    def day(self, day: date) -> str:
        return self._date(day, dateStyle="long")

    def short_day(self, day: date) -> str:
        return self._date(day, dateStyle="medium")

    def month(self, day: date) -> str:
        return self._date(day, month="long", year="numeric")

    def weekday(self, day: date) -> str:
        return self._date(day, weekday="short")

    def day_of(self, date_ms: int) -> str:
        return self._local(date_ms, dateStyle="medium")

    def moment(self, date_ms: int) -> str:
        return self._local(date_ms, dateStyle="medium", timeStyle="short")

    def _local(self, date_ms: int, **options: str) -> str:
        return str(_formatter("DateTimeFormat", self._locale, **options).format(float(date_ms)))

    def _date(self, day: date, **options: str) -> str:
        formatter = _formatter("DateTimeFormat", self._locale, timeZone="UTC", **options)
        return str(formatter.format(js.Date.new(day.isoformat())))
