"""The browser's ways of writing numbers and dates."""

import re
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Any

import js

from app.dom.browser import plain

# The cards and the clock have these digits in every language, and daily deals go by this calendar.
_ALWAYS = {"numberingSystem": "latn", "calendar": "gregory"}
_REGIONAL = re.compile(r"([a-z]+)-([A-Z]{2}|[0-9]{3})\b")  # Intl throws at the rest of en-US@posix.


def today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


@lru_cache
def _formatter(kind: str, locale: str, **options: str) -> Any:
    return getattr(js.Intl, kind).new(locale, plain(_ALWAYS | options))


class IntlFormats:
    def __init__(self, language: str, *, right_to_left: bool) -> None:
        # A player whose browser is in en-GB gets British dates on the English page.
        family = language.split("-")[0]
        tags = map(_REGIONAL.match, js.navigator.languages)
        regional = (tag[0] for tag in tags if tag and tag[1] == family)
        self._locale = next(regional, language)
        self._right_to_left = right_to_left

    def embedded(self, text: str) -> str:
        """Or 7♥ and -52 would be turned round within a sentence that runs right to left."""
        if self._right_to_left:
            return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
        return text

    def week(self) -> list[date]:
        return [self._start_of_a_week + timedelta(days) for days in range(7)]

    @cached_property
    def _start_of_a_week(self) -> date:
        """Older browsers have a property in place of the method, or neither."""
        locale = js.Intl.Locale.new(self._locale)
        has_method = hasattr(locale, "getWeekInfo")
        info = locale.getWeekInfo() if has_method else getattr(locale, "weekInfo", None)
        return date.fromisocalendar(2026, 1, info.firstDay if info else 1)

    def number(self, value: int) -> str:
        if abs(value) < 1000:  # It has no separator, and a first use of Intl costs 60 ms.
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
        """Over a column of the calendar, for which Arabic's short names are too long."""
        return self._date(day, weekday="short" if self._has_short_weekdays else "narrow")

    @cached_property
    def _has_short_weekdays(self) -> bool:
        return all(len(self._date(day, weekday="short")) <= 4 for day in self.week())

    def day_of(self, date_ms: int) -> str:
        return self._local(date_ms, dateStyle="medium")

    def moment(self, date_ms: int) -> str:
        return self._local(date_ms, dateStyle="medium", timeStyle="short")

    def _local(self, date_ms: int, **options: str) -> str:
        return str(_formatter("DateTimeFormat", self._locale, **options).format(float(date_ms)))

    def _date(self, day: date, **options: str) -> str:
        formatter = _formatter("DateTimeFormat", self._locale, timeZone="UTC", **options)
        return str(formatter.format(js.Date.new(day.isoformat())))
