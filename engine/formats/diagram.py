"""Klondike-Solver's diagram: thirteen numbered piles, each with its top card first."""

import re

from engine.cards import Cards
from engine.causes import Cause
from engine.errors import ReadError
from engine.formats.cards import foundations_of, read_cards
from engine.formats.lines import Lines, TextLine
from engine.position import Column, Position

_PILE = re.compile(r"\s*(\d{1,2}):(.*)", re.ASCII)
_PILES = 13  # The waste, seven columns, the stock and four foundations.
_FOOTER = "minimum moves needed:"


def starts_diagram(line: TextLine) -> bool:
    return line.text.lstrip().startswith("0:")


def take_diagram(lines: Lines, draw: int) -> Position:
    piles: list[str] = []
    while len(piles) < _PILES and (line := lines.peek()):
        if not (match := _PILE.fullmatch(line.text)) or int(match[1]) != len(piles):
            break
        piles.append(match[2])
        lines.take()
    if len(piles) < _PILES:
        raise ReadError(Cause.PILE_MISSING(number=len(piles)))
    waste, *columns, stock = piles[:9]
    home = foundations_of([card for pile in piles[9:] for card in read_cards(pile)])
    return Position(draw, tuple(map(_column, columns)), read_cards(stock), _bottom_up(waste), home)


def is_footer(line: TextLine) -> bool:
    return line.text.lstrip().lower().startswith(_FOOTER)


def _column(text: str) -> Column:
    """A minus sign stands before each face-down card."""
    up, *downs = text.split("-")
    if any(len(read_cards(down)) != 1 for down in downs):
        raise ReadError(Cause.BAD_DIAGRAM_COLUMN())
    return Column(_bottom_up(" ".join(downs)), _bottom_up(up))


def _bottom_up(text: str) -> Cards:
    return read_cards(text)[::-1]
