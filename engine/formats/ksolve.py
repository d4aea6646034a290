"""KSolve's typed form of a deal: `naloT:` and the stock, then each column from its last card."""

import re

from engine.cards import Cards
from engine.causes import Cause
from engine.errors import ReadError
from engine.formats.cards import read_cards, words_of
from engine.formats.decks import COLUMN_SIZES
from engine.formats.lines import Lines, TextLine
from engine.position import Column, Position

_HEADING = re.compile(r"\s*nalot\s*:", re.IGNORECASE | re.ASCII)
_SUIT_FIRST = re.compile("([CDHS])(10|[2-9ATJQK])", re.IGNORECASE | re.ASCII)


def starts_typed_form(line: TextLine) -> bool:
    return bool(_HEADING.match(line.text))


def take_typed_form(lines: Lines, draw: int) -> Position:
    texts = [_HEADING.sub("", lines.take().text)]
    while (
        len(texts) <= len(COLUMN_SIZES) and (line := lines.peek()) and not starts_typed_form(line)
    ):
        texts.append(lines.take().text)
    stock, *columns = map(_cards, texts)
    if list(map(len, columns)) != COLUMN_SIZES:
        raise ReadError(Cause.NOT_A_NEW_DEAL())
    return Position(draw, tuple(Column.dealt(column[::-1]) for column in columns), stock)


def _cards(text: str) -> Cards:
    """The suit may come first."""
    matches = ((word, _SUIT_FIRST.fullmatch(word)) for word in words_of(text))
    return read_cards(" ".join(match[2] + match[1] if match else word for word, match in matches))
