"""Positions as plain data: our own form, a deck with labels, and Solvitaire's and lonelybot's."""

import json
import re
from typing import Any

from engine.cards import SUITS, Card, Cards
from engine.errors import ReadError, quoted
from engine.formats.lines import LONGEST_RECORD, FatalReadError, Lines
from engine.formats.typed_cards import read_card, read_cards
from engine.position import Column, Position, read_draw

DEEPEST_NESTING = 8
_BRACKET_OR_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]')


def take_json(lines: Lines) -> object:
    """One value, which may run over many lines."""
    first = line = lines.take()
    text, depth = "", 0
    while True:
        text += "\n" * (line.number - first.number - text.count("\n")) + line.text
        for token in _BRACKET_OR_STRING.findall(line.text):
            depth += (token in ("[", "{")) - (token in ("]", "}"))
            if depth > DEEPEST_NESTING:
                raise FatalReadError(f"line {line.number}: nested over {DEEPEST_NESTING} deep")
        if len(text) > LONGEST_RECORD:
            limit = f"{LONGEST_RECORD:,} characters; put one deal on each line"
            raise FatalReadError(f"line {first.number}: a JSON value is longer than {limit}")
        following = lines.peek() if depth > 0 else None
        # In a file of one object a line, a cut line must not swallow the next.
        if not following or (line is first and text[0] == following.text[0] == "{"):
            break
        line = lines.take()
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {first.number + error.lineno - 1}, column {error.colno}"
        raise ReadError(f"the JSON is broken at {where}: {error.msg}") from None
    except ReadError:
        raise
    except ValueError:
        raise ReadError("the JSON holds a number that is too long") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in data:
            raise ReadError(f"{quoted(key)} is given twice")
        data[key] = value
    return data


def position_from_data(data: object, draw: object = 1) -> Position:
    """`draw` applies unless the data says otherwise."""
    if not isinstance(data, dict):
        raise ReadError(f"{quoted(data)} is not a deal or a position")
    mode = read_draw(draw if data.get("draw") in (None, "") else data["draw"])
    if "deck" in data:
        return Position.deal(_cards(data["deck"], "deck"), mode)
    if "tableau" in data:
        columns = tuple(map(_our_column, _list(data["tableau"], "tableau")))
        return _position(data, mode, columns, _cards(data.get("stock"), "stock"))
    if "tableau piles" in data:
        columns = tuple(map(_solvitaire_column, _list(data["tableau piles"], "tableau piles")))
        return _position(data, mode, columns, _cards(data.get("stock"), "stock")[::-1])
    raise ReadError('there is no "deck", "tableau" or "tableau piles"')


def position_to_data(position: Position) -> dict[str, Any]:
    def names(cards: Cards) -> list[str]:
        return [str(card) for card in cards]

    return {
        "draw": position.draw,
        "tableau": [{"down": names(down), "up": names(up)} for down, up in position.columns],
        "stock": names(position.stock),
        "waste": names(position.waste),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
    }


def _position(
    data: dict[str, Any], draw: int, columns: tuple[Column, ...], stock: Cards
) -> Position:
    foundations = _foundations(data.get("foundations", data.get("foundation")))
    return Position(draw, columns, stock, _cards(data.get("waste"), "waste"), foundations).checked()


def _list(value: object, name: str) -> list[object]:
    if value is not None and not isinstance(value, list):
        raise ReadError(f'"{name}" must be a list, not {quoted(value)}')
    return value or []


def _cards(value: object, name: str) -> Cards:
    return (
        read_cards(value) if isinstance(value, str) else tuple(map(read_card, _list(value, name)))
    )


def _our_column(pile: object) -> Column:
    if not isinstance(pile, dict):
        raise ReadError(f'a column needs "down" and "up", not {quoted(pile)}')
    return Column(_cards(pile.get("down"), "down"), _cards(pile.get("up"), "up"))


def _solvitaire_column(pile: object) -> Column:
    """A lower-case suit is face down."""
    names = _list(pile, "a pile")
    return Column.of([(read_card(name), str(name).strip()[-1] in "cdhs") for name in names])


def _foundations(value: object) -> tuple[int, ...]:
    """Ranks by suit, a list of cards, or a list of such lists."""
    if isinstance(value, dict):
        ranks = {suit.upper(): rank for suit, rank in value.items()}
        for suit, rank in ranks.items():
            if suit not in tuple(SUITS) or type(rank) is not int:
                raise ReadError(f"a foundation cannot be {quoted(suit)} at {quoted(rank)}")
        return tuple(ranks.get(suit, 0) for suit in SUITS)
    piles = [p if isinstance(p, list) else [p] for p in _list(value, "foundations")]
    cards = sorted(read_card(name) for pile in piles for name in pile)
    tops = dict.fromkeys(SUITS, 0)
    for card in cards:
        if card.rank == tops[card.suit]:
            raise ReadError(f"{card} appears twice")
        if card.rank != tops[card.suit] + 1:
            lacking = Card(tops[card.suit] + 1, card.suit)
            raise ReadError(f"{card} is on a foundation without {lacking}")
        tops[card.suit] = card.rank
    return tuple(tops.values())
