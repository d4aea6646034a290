"""The helper's picker, and its table while that is set up."""

from app.dom.browser import Element, by_id, listen, make, plain
from app.view.activities.helper import PlaceOnShow, limits_on_offer, places_on_show
from engine import Card
from engine.cards import FULL_DECK
from engine.moves import COLUMNS, FOUNDATIONS, STOCK
from game.activities.helper import Helper, SettingUp, SetupCommand
from game.helper.draft import FACE_DOWN
from game.session import Session
from game.state import Step
from game.words.names import card_name, short_name

_FEW = 4  # So few cards on offer are shown alone, and large.


class Picker:
    def __init__(self, session: Session) -> None:
        self._session, self._form = session, by_id("setup-form")
        self._drawn: object = None
        listen(self._form, "change", lambda _: self._chosen())

    def show(self, step: Step) -> None:
        helper = Helper.of(step.state) if Helper.is_on(step.state) else None
        wanted = helper and (
            helper.copied,
            getattr(helper, "complains", False),
            step.state.language,
        )
        if helper and wanted != self._drawn:
            _draw_picker(helper.offered)
            if isinstance(helper, SettingUp):
                self._draw_table(helper)
        self._drawn = wanted

    def _chosen(self) -> None:
        names = ("draw", "stage", "passes")
        draw, stage, passes = (self._form.elements.namedItem(name).value for name in names)
        self._session.do(
            SetupCommand.SET_UP_AS, int(draw), stage == "new", int(passes or 0) or None
        )

    def _draw_table(self, setup: SettingUp) -> None:
        draft = setup.draft
        self._form.elements.namedItem("draw").value = str(draft.draw)
        self._form.elements.namedItem("stage").value = "new" if draft.is_new else "begun"
        limits, choices = self._form.elements.namedItem("passes"), limits_on_offer(draft).items()
        limits.replaceChildren(*(make("option", words, {"value": n}) for n, words in choices))
        limits.value = str(draft.passes or "")
        piles = {pile: make("div") for pile in (*FOUNDATIONS, STOCK, *COLUMNS)}
        threes: list[Element] = []
        for number, spot in enumerate(places_on_show(setup)):
            pile, depth = spot.place
            is_in_a_three = pile == STOCK and depth != FACE_DOWN
            if is_in_a_three and depth % draft.draw == 0:
                threes.append(make("div"))
            button = _place_button(number, spot, is_current=spot.place == setup.cursor)
            (threes[-1] if is_in_a_three else piles[pile]).append(button)
        by_id("setup-homes").replaceChildren(*(piles[pile] for pile in (*FOUNDATIONS, STOCK)))
        by_id("setup-columns").replaceChildren(*(piles[pile] for pile in COLUMNS))
        by_id("setup-stock").replaceChildren(*threes)
        by_id("setup-stock").classList.toggle("threes", draft.draw == 3)
        if current := by_id("setup").querySelector("[aria-current=true]"):
            current.scrollIntoView(plain({"block": "nearest"}))


def _draw_picker(offered: list[str]) -> None:
    if "0" in offered:
        buttons = [make("button", n, {"data-do": "pick", "data-with": n}) for n in offered]
    else:
        buttons = [_pick_button(card, str(card) in offered) for card in FULL_DECK]
    by_id("picker").replaceChildren(*buttons)
    is_few = 0 < len(offered) <= _FEW
    by_id("picker").className = "counts" if "0" in offered else "few" if is_few else "deck"


def _pick_button(card: Card, is_offered: bool) -> Element:
    name = str(card)
    attributes = {"data-do": "pick", "data-with": name, "data-pick": name}
    button = _with_face(make("button", "", attributes | {"aria-label": card_name(card)}), card)
    button.disabled = not is_offered
    return button


def _place_button(number: int, spot: PlaceOnShow, *, is_current: bool) -> Element:
    attributes = {
        "data-do": "point-at",
        "data-with": str(number),
        "aria-label": spot.spoken,
        "aria-current": "true" if is_current else "false",
        "class": "back" if spot.place.depth == FACE_DOWN else f"in-{spot.place.pile}",
    }
    button = make("button", spot.text, attributes)
    button.classList.toggle("wrong", spot.is_wrong)
    button.classList.toggle("tops-the-waste", spot.tops_the_waste)
    return _with_face(button, spot.card) if spot.card else button


def _with_face(button: Element, card: Card) -> Element:
    """The style sheet writes it, so that its name for a screen reader is all of its text."""
    button.classList.add("red" if card.red else "black")
    button.dataset.rank, button.dataset.suit = short_name(card)[:-1], short_name(card)[-1]
    return button
