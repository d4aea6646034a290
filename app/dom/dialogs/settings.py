"""Each setting has a control of the same name, in Settings or in Choose a game."""

from dataclasses import asdict

import js

from app.dom.browser import DomEvent, Element, by_id, find_all, is_object, listen
from engine import Rules, Scoring
from game.commands import Command
from game.locales import formats
from game.session import Session
from game.state import Dialog, Step
from game.state.milestones import MILESTONES, Milestone, ahead
from game.words import trophies


class SettingsDialog:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._forms = find_all("form[data-settings]")
        for form in self._forms:
            listen(form, "change", self._changed)
        self._rewards = [_with_a_price(each) for each in MILESTONES]
        # A desktop browser has the function too, and Firefox's does nothing.
        can_shake = js.navigator.maxTouchPoints and "Firefox/" not in js.navigator.userAgent
        by_id("vibration-row").hidden = not (can_shake and hasattr(js.navigator, "vibrate"))

    def show(self, step: Step) -> None:
        settings = step.state.settings
        if not {Dialog.SETTINGS, Dialog.CHOOSE} & set(step.state.dialogs):
            return
        by_id("grades").disabled = not settings.is_graded
        self._mark_what_is_ahead(step.state.log.points)
        values = asdict(settings) | {"deals": settings.kind_of_deal}
        del values["vegas_deals"]  # It shares that control.
        for usual in find_all("#choose [name=rules]"):
            usual.checked = settings.rules == Rules.of(settings.draw, Scoring(usual.value))
        for name, value in values.items():
            controls = (form.elements.namedItem(name) for form in self._forms)
            control = next(filter(is_object, controls))
            if isinstance(value, bool):
                control.checked = value
            else:
                control.value = str(value)

    def _mark_what_is_ahead(self, points: int) -> None:
        for each, control, price in self._rewards:
            control.disabled = each in ahead(points)
            price.hidden = not control.disabled
            price.querySelector("span").textContent = trophies.price(each.points)
            price.querySelector("b").textContent = formats().number(each.points)

    def _changed(self, event: DomEvent) -> None:
        control = event.target
        if not control.name:  # The language has a listener of its own.
            return
        value = control.checked if control.type == "checkbox" else control.value
        self._session.do(Command.CHOOSE, control.name, str(value))


def _with_a_price(milestone: Milestone) -> tuple[Milestone, Element, Element]:
    """Its control, and a new label there for the points that it takes."""
    (control,) = find_all(f'#settings [name="{milestone.setting}"][value="{milestone.choice}"]')
    price = by_id("price").content.firstElementChild.cloneNode(True)
    control.parentElement.append(price)
    return milestone, control, price
