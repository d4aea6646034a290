"""Positions as plain data: our own form, a deck with labels, and Solvitaire's and lonelybot's."""

import re
from dataclasses import replace
from typing import Any

from engine.cards import SUITS, Cards
from engine.causes import Cause
from engine.errors import ReadError, quoted
from engine.formats.cards import foundations_of, read_card, read_cards, read_deck
from engine.formats.decks import as_a_new_deal_if_bare
from engine.position import Column, Position, read_draw, read_passes

# Any other field is a label, and is not used. These would change the game, so they are refused.
_OTHER_RULES = re.compile(r"rules|redeals?|draws|draw[ _-]?(count|mode|step|size)")
_PILES = ("tableau", "tableau piles", "stock", "waste", "foundations", "foundation")
_EXCLUSIVE = (*(("deck", pile) for pile in _PILES), _PILES[:2], _PILES[-2:])


def position_from_data(data: object, draw: object = 1) -> Position:
    """`draw` applies unless the data says otherwise."""
    return unchecked_position(data, draw).checked()


def unchecked_position(data: object, draw: object) -> Position:
    if not isinstance(data, dict):
        raise ReadError(Cause.NOT_A_POSITION(text=quoted(data)))
    _refuse_what_would_be_skipped(data)
    mode = read_draw(draw if data.get("draw") in (None, "") else data["draw"])
    passes = read_passes(None if data.get("passes") == "" else data.get("passes"))
    if "deck" in data:
        return replace(Position.laid_out(_cards(data["deck"], "deck"), mode), passes=passes)
    stock, waste = _cards(data.get("stock"), "stock"), _cards(data.get("waste"), "waste")
    home = _foundations(data.get("foundations", data.get("foundation")))
    if "tableau" in data:
        columns = tuple(map(_our_column, _list(data["tableau"], "tableau")))
        return Position(mode, columns, stock, waste, home, passes)
    if "tableau piles" in data:
        columns = tuple(map(_solvitaire_column, _list(data["tableau piles"], "tableau piles")))
        return as_a_new_deal_if_bare(Position(mode, columns, stock[::-1], waste, home, passes))
    raise ReadError(Cause.NO_CARDS_FIELD())


def _refuse_what_would_be_skipped(data: dict[str, Any]) -> None:
    for name, value in data.items():
        if _OTHER_RULES.fullmatch(name) and value not in (None, ""):
            raise ReadError(Cause.OTHER_RULES(text=quoted(name)))
    for first, second in _EXCLUSIVE:
        if data.get(first) and data.get(second):
            raise ReadError(Cause.GIVEN_BOTH(first=quoted(first), second=quoted(second)))


def position_to_data(position: Position) -> dict[str, Any]:
    def names(cards: Cards) -> list[str]:
        return [str(card) for card in cards]

    return {
        "draw": position.draw,
        "tableau": [{"down": names(down), "up": names(up)} for down, up in position.columns],
        "stock": names(position.stock),
        "waste": names(position.waste),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
    } | ({"passes": position.passes} if position.passes else {})


def _list(value: object, name: str) -> list[object]:
    if value is not None and not isinstance(value, list):
        raise ReadError(Cause.NOT_A_LIST(name=quoted(name), text=quoted(value)))
    return value or []


def _cards(value: object, name: str) -> Cards:
    if isinstance(value, str):
        return read_deck(value) if name == "deck" else read_cards(value)
    return tuple(map(read_card, _list(value, name)))


def _our_column(pile: object) -> Column:
    if not isinstance(pile, dict):
        raise ReadError(Cause.NOT_A_COLUMN(text=quoted(pile)))
    return Column(_cards(pile.get("down"), "down"), _cards(pile.get("up"), "up"))


def _solvitaire_column(pile: object) -> Column:
    """A lower-case suit is face down."""
    names = _list(pile, "tableau piles")
    return Column.of([(read_card(name), str(name).strip()[-1] in "cdhs?") for name in names])


def _foundations(value: object) -> tuple[int, ...]:
    """Ranks by suit, a list of cards, or a list of such lists."""
    if isinstance(value, dict):
        ranks = {suit.upper(): rank for suit, rank in value.items()}
        for suit, rank in ranks.items():
            if suit not in tuple(SUITS) or type(rank) is not int:
                raise ReadError(Cause.BAD_FOUNDATION_RANK(suit=quoted(suit), rank=quoted(rank)))
        return tuple(ranks.get(suit, 0) for suit in SUITS)
    piles = [p if isinstance(p, list) else [p] for p in _list(value, "foundations")]
    return foundations_of([read_card(name) for pile in piles for name in pile])
