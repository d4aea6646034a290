"""The calendar of daily deals."""

from datetime import date

from app.dom.browser import DomEvent, Element, by_id, listen, make
from app.dom.platform.formats import today
from app.view.daily import medal, progress
from engine.position import DRAW_MODES
from game.commands import Command
from game.deals import daily
from game.deals.opening import likely_draw
from game.history.records import Daily, calendar
from game.locales import formats
from game.session import Session
from game.state import Dialog, Step
from game.state.events import Opened
from game.words import dialogs as words
from game.words.history import daily_standing, daily_streak
from game.words.joining import paragraph


class CalendarDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = self._today = daily.FIRST_DAY
        self._form = by_id("daily-form")
        listen(self._form, "click", self._clicked)

    def show(self, step: Step) -> None:
        if Opened(Dialog.DAILY) in step.events:
            self._month = step.state.today.replace(day=1)
            self._form.elements.namedItem("draw").value = str(likely_draw(step.state))
            weekdays = [make("span", formats().weekday(day)) for day in formats().week()]
            by_id("daily-weekdays").replaceChildren(*weekdays)
            self._draw()
        elif Dialog.DAILY in step.state.dialogs and step.state.today != self._today:
            if self._month == self._today.replace(day=1):
                self._month = step.state.today.replace(day=1)
            self._draw()

    def _clicked(self, event: DomEvent) -> None:
        if button := event.target.closest("[data-months]"):
            month = daily.month_after(self._month, int(button.dataset.months))
            if daily.FIRST_DAY <= month <= today():
                self._month = month
                self._draw()
        elif button := event.target.closest("[data-day]"):
            draw = int(self._form.elements.namedItem("draw").value)
            if day := button.dataset.day:
                self._session.do(Command.RESUME_DAILY, date.fromisoformat(day), draw)
            else:
                self._session.do(Command.PLAY_DAILY, today(), draw)

    def _draw(self) -> None:
        state, month = self._session.state, self._month
        now, days = state.today, calendar(state.history)
        self._today = now
        by_id("daily-month").textContent = formats().month(month)
        by_id("daily-streak").textContent = daily_streak(state)
        by_id("daily-progress").textContent = progress(state, month)
        earned = [
            make("li", name, {"class": kind}) for name, kind in filter(None, [medal(state, month)])
        ]
        by_id("daily-badges").replaceChildren(*earned)
        # Not `disabled`, which would drop the focus on reaching the last month.
        for name, at_end in (
            ("daily-earlier", month <= daily.FIRST_DAY),
            ("daily-later", daily.month_after(month, 1) > now),
        ):
            by_id(name).setAttribute("aria-disabled", "true" if at_end else "false")
        buttons = [_button(day, now, days) for day in daily.days_of(month)]
        by_id("daily-days").replaceChildren(*buttons)


def _button(day: date, now: date, days: dict[tuple[date, int], Daily]) -> Element:
    standings = {draw: days.get((day, draw), Daily.UNPLAYED) for draw in DRAW_MODES}
    won = max(standings.values()) >= Daily.WON
    attributes = {
        "type": "button",
        "class": "won" if won else "",
        "style": f"grid-column:{(day - formats().week()[0]).days % 7 + 1}",
        "data-day": day.isoformat(),
        "aria-label": words.day_name(day, won=won),
        "title": paragraph(*map(daily_standing, standings, standings.values())),
        "aria-current": "date" if day == now else "false",
    }
    button = make("button", formats().number(day.day), attributes)
    pips = make("span")
    for draw, standing in standings.items():
        if standing:
            kind = standing.name.lower().replace("_", "-")
            pips.append(make("i", "", {"class": f"pip {kind}", "data-draw": str(draw)}))
    button.append(pips)
    button.disabled = day > now
    return button
