"""Rows of small cards: the stock in its threes, or two plans side by side."""

from collections.abc import Set
from typing import NamedTuple

from engine import Card, Game, Line, Position
from engine.stock import reachable_by_taps
from game.locales import tr
from game.words.joining import listed, paragraph, sentence
from game.words.names import card_name, short_name

_MOST_PLAYS = 12


class Chip(NamedTuple):
    card: Card | None  # None if the player has not seen it.
    is_lit: bool
    is_current: bool = False  # It is on top of the waste, or about to move.


class StripRow(NamedTuple):
    label: str
    groups: tuple[tuple[Chip, ...], ...]
    spoken: str
    is_large: bool = False
    is_live: bool = False  # A tap on a lit card runs the stock to it.


def stock(position: Position, label: str = "", unseen: Set[Card] = frozenset()) -> StripRow:
    """The stock in the order of a pass. The cards that taps can bring to the top are lit."""
    reach, cards = reachable_by_taps(position), position.waste + position.stock
    chips = [
        Chip(None if card in unseen else card, card in reach, position.waste[-1:] == (card,))
        for card in cards
    ]
    size = position.draw if position.draw > 1 else max(len(chips), 1)
    groups = tuple(tuple(chips[n : n + size]) for n in range(0, len(chips), size))
    names = listed(card_name(card) for card in reach if card not in unseen)
    return StripRow(label, groups, tr("In reach in the stock: {cards}", cards=names or "0"))


def to_play_from(position: Position, unseen: Set[Card] = frozenset(), *, is_live: bool) -> StripRow:
    """The stock with all that it takes to count ahead, for a screen reader too."""
    live = tr("The stock: tap a white card to draw to it")
    is_live = is_live and not set(reachable_by_taps(position)) <= unseen
    row = stock(position, live if is_live else key_to_colours(position), unseen)
    if position.draw > 1:
        groups = ([card_name(c.card) if c.card else "?" for c in group] for group in row.groups)
        order = paragraph(*(sentence(listed(group)) for group in groups))
        threes = tr("In its threes, from the first: {cards}", cards=order)
        row = row._replace(spoken=paragraph(sentence(row.spoken), threes))
    return row._replace(is_large=True, is_live=is_live)


def key_to_colours(position: Position) -> str:
    """In Draw 1 every card is in reach, so there is nothing to say."""
    return tr("The stock: white cards are in reach") if position.draw > 1 else ""


def stock_as_seen(game: Game) -> StripRow:
    return stock(game.position, unseen=game.unseen_stock)


def plays(label: str, line: Line, made: int | None = None) -> StripRow:
    """The cards that a line moves. Once any have been `made`, only those are lit."""
    moving = [(n, move.card) for n, move in enumerate(line) if move.card]
    done = len(moving) if made is None else sum(n < made for n, _ in moving)
    first = max(done - _MOST_PLAYS + 2, 0) if made else 0
    shown = list(enumerate(card for _, card in moving))[first : first + _MOST_PLAYS]
    groups = tuple((Chip(card, n < done or not made, n == done),) for n, card in shown)
    return StripRow(label, groups, listed(card_name(card) for _, card in shown))


def chip_markup(chip: Chip, named: Set[Card], is_live: bool) -> str:
    """A chip's HTML. It needs no escaping, since it is made of nothing but a card."""
    card = chip.card
    kinds = {
        "down": not card,
        "red": card and card.red,
        f"suit-{card and card.suit}": card,
        "ten": card and card.rank == 10,
        "lit": chip.is_lit,
        "current": chip.is_current,
        "named": card in named,
    }
    face = f"{short_name(card)[:-1]}<b>{short_name(card)[-1]}</b>" if card else ""
    does = f' data-do="draw-to" data-with="{card}"' if is_live and card and chip.is_lit else ""
    classes = " ".join(filter(kinds.get, kinds))
    return f'<i class="{classes}" data-chip="{card or ""}"{does}>{face}</i>'
