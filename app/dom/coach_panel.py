"""Puts the coach's panel in its place, and draws the cards in a sentence as cards."""

from app.dom.browser import Element, by_id, make
from app.view.coach_panel import words_and_cards
from engine import Card
from game.state import Step
from game.words.names import card_name, short_name


class PanelPlace:
    """A hint floats over the foot of the table, so that no pile moves. The rest have a dock."""

    def __init__(self) -> None:
        self._is_docked = False

    def show(self, step: Step) -> None:
        is_docked = bool(step.state.activity or step.state.has_ended_in_loss)
        if is_docked != self._is_docked:
            self._is_docked = is_docked
            by_id("dock" if is_docked else "said").append(by_id("coach"))


def write_with_cards(element: Element, text: str) -> None:
    pieces = words_and_cards(text)
    if any(isinstance(piece, Card) for piece in pieces):
        element.replaceChildren(*(_small(p) if isinstance(p, Card) else p for p in pieces))
    else:
        element.textContent = text


def _small(card: Card) -> Element:
    spoken = {"role": "img", "aria-label": card_name(card)}
    return make("span", short_name(card), {"class": f"small suit-{card.suit}", **spoken})
