"""What a screen reader says: the names of things on the table, and what has just happened."""

from functools import lru_cache

from app.state import State
from app.view.words.names import card_name, count, move_name, pile_name
from engine.cards import Card, Cards
from engine.game import Actor
from engine.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Move
from engine.position import Column, Position


@lru_cache(maxsize=32)
def _column_labels(name: str, column: Column) -> dict[Card | str, str]:
    down, up = column
    contents = f"{len(down)} face down, {len(up)} face up" if up else "empty"
    labels: dict[Card | str, str] = {name: f"Column {name}, {contents}"}
    for place, card in enumerate(up, 1):
        labels[card] = f"{card_name(card)}, column {name}, {place} of {len(up)}"
    return labels


def labels(position: Position) -> dict[Card | str, str]:
    """A name for each pile and each playable card, in reading order."""
    named: dict[Card | str, str] = {}
    for pile in (STOCK, WASTE, *FOUNDATIONS):
        named[pile] = _describe_top_pile(position, pile)
        for card in position.playable(pile):
            named[card] = f"{card_name(card)}, {pile_name(pile)}"
    for name, column in zip(COLUMNS, position.columns, strict=True):
        named |= _column_labels(name, column)
    return named


def _describe_top_pile(position: Position, pile: str) -> str:
    size = len(position.pile(pile))
    label = f"{pile_name(pile).capitalize()}, {count(size, 'card') if size else 'empty'}"
    if pile == STOCK and not size and position.waste:
        return f"{label}, turns the waste over"
    if pile == WASTE and (beneath := position.waste[-position.draw : -1]):
        return f"{label}, under the top: {_names(beneath[::-1])}"
    return label


def read_out(position: Position, pile: str) -> str:
    if pile not in COLUMNS:
        top = position.playable(pile)
        return _describe_top_pile(position, pile) + (f". On top: {_names(top)}." if top else ".")
    down, up = position.columns[COLUMNS.index(pile)]
    return f"Column {pile}: " + (f"{len(down)} face down, then {_names(up)}." if up else "empty.")


def read_table(position: Position) -> str:
    return " ".join(read_out(position, pile) for pile in (STOCK, WASTE, *FOUNDATIONS, *COLUMNS))


def announcement(old: State, new: State) -> str:
    """Notices and reasons are live regions of their own."""
    before, game = old.game, new.game
    if new.refused:
        return f"The {card_name(new.refused)} cannot go there."
    if game.deal != before.deal or (before.entries and not game.entries):
        return f"Dealt, Draw {game.deal.draw}."
    if game.won and not before.won:
        return f"You won! Score {game.score}, in {count(game.cursor, 'move')}."
    if game.cursor > before.cursor:
        made = range(before.cursor, game.cursor)
        return " ".join(_move(game.position_at(n), game.entries[n].move) for n in made)
    if game.cursor < before.cursor:
        entry = before.entries[game.cursor]
        return f"Took back {'the finish' if entry.by is Actor.FINISH else move_name(entry.move)}."
    if new.review and new.review != old.review:
        return _move(game.position_at(new.review - 1), game.entries[new.review - 1].move)
    if new.hint and new.hint is not old.hint and new.review is None:
        return f"Hint: {move_name(new.hint)}."
    if new.selected and new.selected != old.selected:
        piles = " or ".join(f"to {pile_name(m.pile)}" for m in game.position.moves_of(new.selected))
        return f"Selected the {card_name(new.selected)}. It can go {piles or 'nowhere'}."
    return "Selection cleared." if old.selected and not new.selected else ""


def _move(before: Position, move: Move) -> str:
    after = before.play(move)
    if move.card is None:
        if not after.waste:
            return "Turned the waste over."
        return f"Drew the {card_name(after.waste[-1])}. {len(after.stock)} left."
    source = before.source_of(move.card)
    said = f"{move_name(move).capitalize()}."
    if after.face_down < before.face_down:
        return f"{said} Turned over the {_names(after.playable(source))}."
    if source == WASTE and after.waste:
        return f"{said} The waste shows the {card_name(after.waste[-1])}."
    return said if after.pile(source) else f"{said} {pile_name(source).capitalize()} is empty."


def _names(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))
