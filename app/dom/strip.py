"""Draws the rows of small cards at the foot of the table."""

from app.dom.browser import Element, by_id, make
from app.view import coaching
from app.view.strip import StripRow, chip_markup
from engine import Card
from game.state import Step


class Strip:
    def __init__(self) -> None:
        self._drawn: tuple[list[StripRow], set[Card]] = [], set()

    def show(self, step: Step) -> None:
        rows = coaching.strip_rows(step.state)
        named = coaching.named_cards(step.state) if rows else set()
        if (rows, named) != self._drawn:
            self._drawn = rows, named
            by_id("strip").hidden = not rows
            by_id("messages").classList.toggle("has-strip", bool(rows))
            by_id("strip").replaceChildren(*(_row(row, named) for row in rows))


def _row(row: StripRow, named: set[Card]) -> Element:
    groups = ("".join(chip_markup(c, named, row.is_live) for c in group) for group in row.groups)
    style = f"--cards:{sum(map(len, row.groups))};--groups:{len(row.groups)}"
    cards = make("div", "", {"role": "img", "aria-label": row.spoken, "style": style})
    cards.innerHTML = "".join(f"<span>{group}</span>" for group in groups)
    element = make("div", "", {"class": "large" if row.is_large else ""})
    element.append(make("small", row.label, {}), cards)
    return element
