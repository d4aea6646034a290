"""The calendar of daily deals."""

from datetime import date

import js

from app.deals import daily
from app.dom.browser import Event, by_id, listen, show_dialog
from app.session import Session
from app.view.words import names as text
from engine.game import Game


def _today() -> date:
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


class Calendar:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = daily.FIRST_DAY
        self._form = by_id("daily-form")
        self.commands = {"daily": self._open}
        listen(self._form, "change", lambda _: self._draw())
        listen(self._form, "click", self._clicked)

    @property
    def _draw_mode(self) -> int:
        return int(self._form.elements.namedItem("draw").value)

    def _open(self) -> None:
        self._month = _today().replace(day=1)
        self._form.elements.namedItem("draw").value = str(self._session.state.settings.draw)
        self._draw()
        show_dialog("daily")

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-months]"):
            month = daily.month_after(self._month, int(button.dataset.months))
            if daily.FIRST_DAY <= month <= _today():
                self._month = month
                self._draw()
        elif button := event.target.closest("[data-day]"):
            by_id("daily").close()
            deal = daily.deal_of(date.fromisoformat(button.dataset.day), self._draw_mode)
            self._session.open_game(Game(deal))

    def _draw(self) -> None:
        today = _today()
        won = set(self._session.state.records.modes[self._draw_mode].days_won)
        by_id("daily-month").textContent = text.month_name(self._month)
        by_id("daily-streak").textContent = text.daily_streak(daily.streak(won, today))
        by_id("daily-today").dataset.day = today.isoformat()
        # Not `disabled`, which would drop the focus on reaching the last month.
        by_id("daily-earlier").ariaDisabled = str(self._month <= daily.FIRST_DAY).lower()
        by_id("daily-later").ariaDisabled = str(daily.month_after(self._month, 1) > today).lower()
        days = by_id("daily-days")
        days.replaceChildren()
        for day in daily.days_of(self._month):
            button = js.document.createElement("button")
            button.type, button.textContent, button.disabled = "button", str(day.day), day > today
            button.dataset.day = day.isoformat()
            button.className = "won" if day.isoformat() in won else ""
            button.ariaLabel = text.day_name(day, won=day.isoformat() in won)
            button.ariaCurrent = "date" if day == today else "false"
            button.style.gridColumn = day.isoweekday()
            days.append(button)
