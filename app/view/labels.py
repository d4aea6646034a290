"""The names that a screen reader gives to what is on the table."""

from dataclasses import replace

from app.locales import tr, tr_plural
from app.view.words.joining import capitalised, listed, paragraph, sentence
from app.view.words.names import card_name, pile_name
from engine.cards import Card, Cards
from engine.moves import COLUMNS, FOUNDATIONS, PILES, STOCK, WASTE, Pile
from engine.position import Column, Position

Labels = dict[Card | Pile, str]


def labels(position: Position) -> Labels:
    """A name for each pile and each playable card, in reading order."""
    named: Labels = {}
    for pile in (STOCK, WASTE, *FOUNDATIONS):
        named[pile] = _top_pile_label(position, pile)
        for card in position.playable(pile):
            named[card] = listed([card_name(card), pile_name(pile)])
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        named |= _column_labels(pile, column)
    return named


def read_pile(position: Position, pile: Pile) -> str:
    if pile not in COLUMNS:
        label, top = _top_pile_label(position, pile), position.playable(pile)
        return paragraph(sentence(label), tr("On top: {card}.", card=_names(top)) if top else "")
    down, up = position.columns[COLUMNS.index(pile)]
    if not (up or down):
        return tr("Column {column}: empty.", column=pile)
    return tr(
        "Column {column}: {down} face down, then {cards}.",
        column=pile,
        down=len(down),
        cards=_names(up) or "?",
    )


def read_table(position: Position) -> str:
    return paragraph(*(read_pile(position, pile) for pile in PILES))


def passes_left(passes: int) -> str:
    """`passes` counts the one under way."""
    if passes == 1:
        # Translators: through the stock. It is written on a card, in two short lines at most.
        return tr("Last round")
    # Translators: through the stock. It is written on a card, in two short lines at most.
    return tr_plural("{count} more round", "{count} more rounds", passes - 1)


def _column_labels(pile: Pile, column: Column) -> Labels:
    down, up = len(column.down), len(column.up)
    if not (up or down):
        return {pile: tr("Column {column}, empty", column=pile)}
    named: Labels = {
        pile: tr("Column {column}, {down} face down, {up} face up", column=pile, down=down, up=up)
    }
    for place, card in enumerate(column.up, 1):
        named[card] = tr(
            "{card}, column {column}, {place} of {up}",
            card=card_name(card),
            column=pile,
            place=place,
            up=up,
        )
    return named


def _top_pile_label(position: Position, pile: Pile) -> str:
    name, size = capitalised(pile_name(pile)), len(position.pile(pile))
    if pile == STOCK and position.passes and position.can_tap_stock:
        label = _top_pile_label(replace(position, passes=None), pile)
        return paragraph(sentence(label), passes_left(position.passes))
    if pile == STOCK and not size and position.can_tap_stock:
        # Translators: what a tap on it would do.
        return tr("Stock, empty, turns the waste over")
    if not size:
        return tr("{pile}, empty", pile=name)
    label = tr_plural("{pile}, {count} card", "{pile}, {count} cards", size, pile=name)
    if pile == WASTE and (beneath := position.waste[-position.draw : -1]):
        return listed([label, tr("under the top: {cards}", cards=_names(beneath[::-1]))])
    return label


def _names(cards: Cards) -> str:
    return listed(map(card_name, cards))
