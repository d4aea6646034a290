"""Bare cards, on one line or several: a deck in dealing order, or a new deal a column a line."""

from contextlib import suppress
from dataclasses import replace

from engine.cards import FULL_DECK, Cards
from engine.causes import Cause
from engine.errors import ReadError
from engine.formats.cards import is_mostly_cards, read_cards, words_of
from engine.formats.lines import Lines
from engine.position import STOCK_SIZE, Column, Position

COLUMN_SIZES = [1, 2, 3, 4, 5, 6, 7]


def take_deck(lines: Lines, draw: int) -> Position:
    rows = _take_rows(lines)
    deck: Cards = sum(rows, ())
    dealt = Position.laid_out(deck, draw)
    sizes = list(map(len, rows))
    if sizes[:7] == COLUMN_SIZES:
        return Position(draw, tuple(map(Column.dealt, rows[:7])), deck[-STOCK_SIZE:])
    if sizes[-7:] == COLUMN_SIZES:
        return Position(draw, tuple(map(Column.dealt, rows[-7:])), deck[:STOCK_SIZE])
    if _may_be_a_board(sizes):
        raise ReadError(Cause.UNCLEAR_LINES())
    return dealt


def as_a_new_deal_if_bare(position: Position) -> Position:
    """Columns of 1 to 7 cards with none marked face down are a new deal, unless they are runs."""
    if [len(up) for down, up in position.columns if not down] != COLUMN_SIZES:
        return position
    with suppress(ReadError):
        return position.checked()
    return replace(position, columns=tuple(Column.dealt(up) for _, up in position.columns))


def _take_rows(lines: Lines) -> list[Cards]:
    """One line, or as many short ones as it takes."""
    rows = [read_cards(lines.take().text)]
    while (lacking := len(FULL_DECK) - sum(map(len, rows))) > 0 and (line := lines.peek()):
        try:
            more = read_cards(line.text)
        except ReadError as error:
            if not is_mostly_cards("".join(words_of(line.text))) or ":" in line.text:
                break  # It starts a record of its own.
            raise error.at_line(lines.take().number) from None
        if len(more) > lacking:
            break
        rows.append(more)
        lines.take()
    return list(filter(None, rows))


def _may_be_a_board(sizes: list[int]) -> bool:
    """Whether the lines could be piles: they are neither the rows of a deal nor evenly wrapped."""
    if len(sizes) < 5 or sizes[:7] == COLUMN_SIZES[::-1]:
        return False
    full_lines = sizes[:-1]
    return max(sizes) - min(full_lines) > 2
