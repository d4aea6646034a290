"""Bare cards, on one line or several: a deck in dealing order, or a new deal a column a line."""

from contextlib import suppress
from dataclasses import replace

from engine.cards import FULL_DECK
from engine.causes import Cause
from engine.errors import ReadError
from engine.formats.cards import digits_of, is_mostly_cards, read_cards, split_row, words_of
from engine.formats.text_lines import Lines
from engine.position import STOCK_SIZE, Column, Position

COLUMN_SIZES = [1, 2, 3, 4, 5, 6, 7]
SHORTEST_DECK = 104  # In characters.


def take_deck(lines: Lines, start: int, draw: int) -> tuple[Position, str]:
    """Takes a deck from a place in the next line, with the words before and after it."""
    texts, words = _take_rows(lines, start)
    if any(len(digits_of(text)) % 3 for text in texts):  # A line ends in the middle of a card.
        texts = ["".join(texts)]
    rows = list(map(read_cards, texts))
    deck, sizes = sum(rows, ()), list(map(len, rows))
    dealt = Position.laid_out(deck, draw)
    if sizes[:7] == COLUMN_SIZES:
        return Position(draw, tuple(map(Column.dealt, rows[:7])), deck[-STOCK_SIZE:]), words
    if sizes[-7:] == COLUMN_SIZES:
        return Position(draw, tuple(map(Column.dealt, rows[-7:])), deck[:STOCK_SIZE]), words
    is_evenly_wrapped = len(sizes) < 5 or max(sizes) - min(sizes[:-1]) <= 2
    if not is_evenly_wrapped and sizes[:7] != COLUMN_SIZES[::-1]:  # Those are the rows of a deal.
        raise ReadError(Cause.UNCLEAR_LINES())
    return dealt, words


def as_a_new_deal_if_bare(position: Position) -> Position:
    """Columns of 1 to 7 cards with none marked face down are a new deal, unless they are runs."""
    if [len(up) for down, up in position.columns if not down] != COLUMN_SIZES:
        return position
    with suppress(ReadError):
        return position.checked()
    return replace(position, columns=tuple(Column.dealt(up) for _, up in position.columns))


def _take_rows(lines: Lines, start: int) -> tuple[list[str], str]:
    """One line, or as many short ones as it takes."""
    line = first = lines.take()
    row, rest = split_row(first.text[start:])
    rows = [row]
    while (lacking := 3 * len(FULL_DECK) - sum(map(_size, rows))) > 0:
        if words_of(rest) and not digits_of(row):
            read_cards(rest, line.number)  # It names the word that is not a card.
        if words_of(rest) or not (following := lines.peek()) or ":" in following.text:
            break
        row, more = split_row(following.text.lstrip(" +"))  # A solver marks face-up cards so.
        if _size(row) > lacking or not (row or is_mostly_cards("".join(words_of(more)))):
            break  # It starts a record of its own.
        rows, rest, line = [*rows, row], more, lines.take()
    return rows, f"{first.text[:start]} {rest.partition('#')[0]}"


def _size(row: str) -> int:
    """A row's size in thirds of a card, since a card has three digits."""
    return len(digits_of(row)) or 3 * len(read_cards(row))
