"""The calendar of daily deals."""

from datetime import date
from itertools import product

from app.dom.browser import DomEvent, Element, by_id, listen, make
from app.dom.platform.formats import today
from app.view.daily import medal, progress
from engine.position import DRAW_MODES
from game.commands import Command
from game.deals import daily
from game.deals.calendar import Daily, calendar
from game.deals.daily import Tier
from game.deals.opening import likely_choice
from game.locales import formats
from game.session import Session
from game.state import Dialog, State, Step
from game.state.events import Opened
from game.words import dialogs as words
from game.words.history import daily_standing, daily_streak
from game.words.joining import paragraph


class CalendarDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._month = self._today = daily.FIRST_DAY
        self._is_tier_chosen = False  # Until it is, a day resumes whichever deal is in progress.
        form = by_id("daily-form")
        self._draw_mode, self._tier = map(form.elements.namedItem, ("draw", "tier"))
        listen(form, "click", self._clicked)

    def show(self, step: Step) -> None:
        if Opened(Dialog.DAILY) in step.events:
            self._month, self._is_tier_chosen = step.state.today.replace(day=1), False
            self._draw_mode.value, self._tier.value = map(str, likely_choice(step.state))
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
        elif event.target.matches("[name=tier]"):
            self._is_tier_chosen = True
        elif button := event.target.closest("[data-day]"):
            choice = int(self._draw_mode.value), Tier(self._tier.value)
            if day := button.dataset.day:
                others = () if self._is_tier_chosen else Tier
                self._session.do(Command.RESUME_DAILY, date.fromisoformat(day), *choice, *others)
            else:
                self._session.do(Command.PLAY_DAILY, today(), *choice)

    def _draw(self) -> None:
        state, month = self._session.state, self._month
        now, days = state.today, calendar(state.history)
        self._today = now
        by_id("daily-month").textContent = formats().month(month)
        by_id("daily-streak").textContent = daily_streak(state)
        _draw_medals(state, month)
        # Not `disabled`, which would drop the focus on reaching the last month.
        for name, at_end in (
            ("daily-earlier", month <= daily.FIRST_DAY),
            ("daily-later", daily.month_after(month, 1) > now),
        ):
            by_id(name).setAttribute("aria-disabled", "true" if at_end else "false")
        buttons = [_button(day, now, days) for day in daily.days_of(month)]
        by_id("daily-days").replaceChildren(*buttons)


def _draw_medals(state: State, month: date) -> None:
    """A bar of the days won, with each medal at the count that earns it."""
    bar, length = by_id("daily-medals"), len(daily.days_of(month))
    won, earned = daily.days_won_in(month, state.log.days_won), medal(state, month)
    bar.setAttribute("aria-label", paragraph(progress(state, month), earned[0] if earned else ""))
    by_id("daily-count").textContent = words.days_won(won)
    bar.style.setProperty("--done", won / length)
    bar.replaceChildren()
    for kind, days in daily.days_for_medals(month).items():
        looks = {
            "class": f"{kind} earned" if won >= days else kind,
            "style": f"--at:{days / length}",
        }
        bar.append(make("i", formats().number(days), looks))


def _button(day: date, now: date, days: dict[tuple[date, int, Tier], Daily]) -> Element:
    deals = product(DRAW_MODES, Tier)
    standings = {deal: days.get((day, *deal), Daily.UNPLAYED) for deal in deals}
    won = max(standings.values()) >= Daily.WON
    attributes = {
        "type": "button",
        "class": "won" if won else "",
        "style": f"grid-column:{(day - formats().week()[0]).days % 7 + 1}",
        "data-day": day.isoformat(),
        "aria-label": words.day_name(day, won=won),
        "title": paragraph(
            *(daily_standing(*deal, each) for deal, each in standings.items() if each)
        ),
        "aria-current": "date" if day == now else "false",
    }
    button = make("button", formats().number(day.day), attributes)
    pips = make("span")
    for tier in Tier:
        if best := max(standings[draw, tier] for draw in DRAW_MODES):
            pips.append(
                make("i", "", {"class": f"pip {tier} {best.name.lower().replace('_', '-')}"})
            )
    button.append(pips)
    button.disabled = day > now
    return button
