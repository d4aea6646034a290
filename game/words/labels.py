"""The names that a screen reader gives to what is on the table."""

from collections.abc import Set

from engine import Card, Cards, Column, Pile, Position
from engine.moves import COLUMNS, FOUNDATIONS, PILES, STOCK, WASTE
from game.locales import remembered, tr, tr_plural
from game.words.joining import capitalised, listed, paragraph, sentence
from game.words.names import card_name, pile_name

Labels = dict[Card | Pile, str]


def labels(position: Position, unseen: Set[Card] = frozenset(), is_open: bool = False) -> Labels:
    """A name for each pile and each playable card, in reading order."""
    named: Labels = {}
    for pile in (STOCK, WASTE, *FOUNDATIONS):
        named |= _top_labels(pile, *_what_shows(position, pile, unseen))
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        named |= _column_labels(pile, column, is_open)
    return named


def read_pile(
    position: Position, pile: Pile, unseen: Set[Card] = frozenset(), is_open: bool = False
) -> str:
    if pile not in COLUMNS:
        label, top = labels(position, unseen)[pile], position.playable(pile)
        return paragraph(sentence(label), tr("On top: {card}.", card=_names(top)) if top else "")
    down, up = position.columns[COLUMNS.index(pile)]
    if not (up or down):
        return tr("Column {column}: empty.", column=pile)
    if is_open:
        return paragraph(_not_yet_free(pile, down), tr("On top: {card}.", card=_names(up)))
    return tr(
        "Column {column}: {down} face down, then {cards}.",
        column=pile,
        down=len(down),
        cards=_names(up) or "?",
    )


def read_table(position: Position, unseen: Set[Card] = frozenset(), is_open: bool = False) -> str:
    return paragraph(*(read_pile(position, pile, unseen, is_open) for pile in PILES))


def _not_yet_free(pile: Pile, cards: Cards) -> str:
    return tr("Column {column}. Not yet free: {cards}.", column=pile, cards=_names(cards) or "0")


def passes_left(passes: int) -> str:
    """`passes` counts the one under way."""
    if passes == 1:
        # Translators: through the stock.
        return tr("Last round")
    # Translators: through the stock.
    return tr_plural("{count} more round", "{count} more rounds", passes - 1)


@remembered
def _column_labels(pile: Pile, column: Column, is_open: bool) -> Labels:
    down, up = len(column.down), len(column.up)
    if not (up or down):
        return {pile: tr("Column {column}, empty", column=pile)}
    counts = tr("Column {column}, {down} face down, {up} face up", column=pile, down=down, up=up)
    named: Labels = {pile: _not_yet_free(pile, column.down) if is_open else counts}
    for place, card in enumerate(column.up, 1):
        named[card] = tr(
            "{card}, column {column}, {place} of {up}",
            card=card_name(card),
            column=pile,
            place=place,
            up=up,
        )
    return named


def _what_shows(
    position: Position, pile: Pile, unseen: Set[Card]
) -> tuple[int, Cards, bool, int | None]:
    """A pile's size and the cards that show; for the stock, its next tap and its passes."""
    cards = position.pile(pile)
    if pile == STOCK:
        return len(cards), (), position.can_tap_stock, position.passes
    shown = cards[-position.draw if pile == WASTE else -1 :]
    return len(cards), tuple([card for card in shown if card not in unseen]), False, None


@remembered
def _top_labels(pile: Pile, size: int, shown: Cards, can_tap: bool, passes: int | None) -> Labels:
    name = capitalised(pile_name(pile))
    if size:
        label = tr_plural("{pile}, {count} card", "{pile}, {count} cards", size, pile=name)
    else:
        # Translators: what a tap on it would do.
        spent = tr("{pile}, empty", pile=name)
        label = tr("Stock, empty, turns the waste over") if can_tap else spent
    if passes and can_tap:
        label = paragraph(sentence(label), passes_left(passes))
    if beneath := shown[:-1]:
        label = listed([label, tr("under the top: {cards}", cards=_names(beneath[::-1]))])
    return {pile: label} | {card: listed([card_name(card), pile_name(pile)]) for card in shown[-1:]}


def _names(cards: Cards) -> str:
    return listed(map(card_name, cards))
