"""The calendar of daily deals."""

from datetime import date

from app.commands import Command
from app.deals import daily
from app.dom.browser import Element, Event, by_id, listen, make
from app.dom.platform.language import today
from app.locales import formats
from app.session import Session
from app.state import Step
from app.state.dialogs import Dialog
from app.state.events import Opened
from app.view.words import dialogs as words
from engine.game import Game

_A_WEEK = [date.fromisocalendar(2026, 1, weekday) for weekday in range(1, 8)]


class CalendarDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = daily.FIRST_DAY
        self._form = by_id("daily-form")
        listen(self._form, "change", lambda _: self._draw())
        listen(self._form, "click", self._clicked)

    def show(self, step: Step) -> None:
        if Opened(Dialog.DAILY) in step.events:
            self._month = today().replace(day=1)
            self._form.elements.namedItem("draw").value = str(step.state.settings.draw)
            weekdays = [make("span", formats().weekday(day)) for day in _A_WEEK]
            by_id("daily-weekdays").replaceChildren(*weekdays)
            self._draw()

    @property
    def _draw_mode(self) -> int:
        return int(self._form.elements.namedItem("draw").value)

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-months]"):
            month = daily.month_after(self._month, int(button.dataset.months))
            if daily.FIRST_DAY <= month <= today():
                self._month = month
                self._draw()
        elif button := event.target.closest("[data-day]"):
            day = date.fromisoformat(button.dataset.day) if button.dataset.day else today()
            self._session.do(Command.OPEN_GAME, Game(daily.deal_of(day, self._draw_mode)))

    def _draw(self) -> None:
        now, month = today(), self._month
        won = set(self._session.state.records.modes[self._draw_mode].days_won)
        by_id("daily-month").textContent = formats().month(month)
        by_id("daily-streak").textContent = words.daily_streak(daily.streak(won, now))
        # Not `disabled`, which would drop the focus on reaching the last month.
        for name, at_end in (
            ("daily-earlier", month <= daily.FIRST_DAY),
            ("daily-later", daily.month_after(month, 1) > now),
        ):
            by_id(name).setAttribute("aria-disabled", "true" if at_end else "false")
        buttons = [_button(day, now, won=day.isoformat() in won) for day in daily.days_of(month)]
        by_id("daily-days").replaceChildren(*buttons)


def _button(day: date, now: date, *, won: bool) -> Element:
    attributes = {
        "type": "button",
        "class": "won" if won else "",
        "style": f"grid-column:{day.isoweekday()}",
        "data-day": day.isoformat(),
        "aria-label": words.day_name(day, won=won),
        "aria-current": "date" if day == now else "false",
    }
    button = make("button", formats().number(day.day), attributes)
    button.disabled = day > now
    return button
