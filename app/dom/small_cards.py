"""Draws the cards in a sentence as cards."""

from app.dom.browser import Element, make
from app.view.coach_panel import words_and_cards
from engine import Card
from game.words.names import card_name, short_name


def write_with_cards(element: Element, text: str) -> None:
    pieces = words_and_cards(text)
    if any(isinstance(piece, Card) for piece in pieces):
        element.replaceChildren(*(_small(p) if isinstance(p, Card) else p for p in pieces))
    else:
        element.textContent = text


def _small(card: Card) -> Element:
    spoken = {"role": "img", "aria-label": card_name(card)}
    return make("span", short_name(card), {"class": f"small suit-{card.suit}", **spoken})
