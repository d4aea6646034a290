"""Small pictures made of the game's own cards, for the first visit, the help and the course.

`<span data-cards="7H* to ##,8C"></span>` lists piles from left to right. A comma lays a card on the
one before as in a column, and a plus as in the waste. `##` is a back, and a star rings a card.
"""

import re

from engine import Card

_SIGNS = {
    "to": '<svg class="arrow"><use href="#icon-arrow"/></svg>',
    "not": '<svg class="arrow not"><use href="#icon-close"/></svg>',
    "|": '<i class="gap"></i>',
    "__": '<i class="pile"><i class="empty"></i></i>',
    "~": '<svg class="chart"><use href="#icon-chart"/></svg>',
}


def with_pictures(markup: str) -> str:
    return re.sub(r'<span data-cards="([^"]+)"></span>', lambda found: picture(found[1]), markup)


def picture(piles: str) -> str:
    parts = "".join(_SIGNS.get(pile) or _pile(pile) for pile in piles.split())
    return f'<span class="picture" aria-hidden="true">{parts}</span>'


def _pile(cards: str) -> str:
    *beneath, top = re.split("[,+]", cards)
    kind, covered = ("fan", "fanned") if "+" in cards else ("pile", "")
    return f'<i class="{kind}">{"".join(_card(card, covered) for card in beneath)}{_card(top)}</i>'


def _card(name: str, classes: str = "") -> str:
    if name == "##":
        return '<i class="down"><i class="reverse"></i></i>'
    card, ring = Card.parse(name.removesuffix("*")), "ringed" if name.endswith("*") else ""
    return f'<i class="up {classes} {ring}"><i class="face f{card} s{card.suit}"></i></i>'
