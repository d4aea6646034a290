"""Checks the coach's English against the cards. It uses the engine, and none of the coach."""

import re
import time
from collections.abc import Callable, Iterator
from itertools import accumulate, repeat
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import FULL_DECK, UNKNOWN
from engine.moves import COLUMNS, DRAW, HOME
from solver import Verdict, solve
from solver.most_home import sending_most_home
from solver.solving import result_of

_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_MOVE = rf"{_CARD} (?:onto {_CARD}|to its foundation|to an empty column)|[Tt]apping the stock"
_SUITS = str.maketrans("♣♦♥♠", "CDHS")
_MOST_TABLES = 50_000


class Scene(NamedTuple):
    """What a sentence is about. In a hint, the plan starts with the move."""

    position: Position
    move: Move
    plan: Line
    unseen: frozenset[Card] = frozenset()  # Of the stock.

    @property
    def after(self) -> Position:
        return self.position.play(self.move)

    @property
    def steps(self) -> list[tuple[Position, Move]]:
        tables = accumulate(self.plan, Position.play, initial=self.position)
        return list(zip(tables, self.plan, strict=False))


def false_sentences(words: str, scene: Scene) -> Iterator[str]:
    """The sentences that do not hold, and those that no check is written for."""
    for sentence in filter(None, re.split(r"(?<=\.) ", words)):
        for form, holds in _CHECKS.items():
            pattern = form.replace("MOVE", f"({_MOVE})").replace("CARD", f"({_CARD})")
            if found := re.fullmatch(pattern.replace("NUMBER", r"(\d+)") + r"\.", sentence):
                named = [_read(each, scene) for each in found.groups()]
                move = next((each for each in named if isinstance(each, Move)), scene.move)
                is_of_it = move == scene.move or form.startswith(("Not", "MOVE would"))
                if is_of_it and holds(scene._replace(move=move), *(n for n in named if n != move)):
                    break
        else:
            yield sentence


def _read(name: str, scene: Scene) -> Card | Move | int:
    names = re.findall(_CARD, name)
    cards = [Card.parse(each.replace("10", "T").translate(_SUITS)) for each in names]
    if name.isdigit() or name in names or not cards:
        return int(name) if name.isdigit() else cards[0] if cards else DRAW
    if "foundation" in name:
        return Move.parse(f"{cards[0]}>F")
    fitting = [each for each in COLUMNS if [*scene.position.pile(each)[-1:]] == cards[1:]]
    to = scene.move.to if scene.move.to in fitting else fitting[0]
    return Move.parse(f"{cards[0]}>{to}")


def _with_any_taps(position: Position) -> Iterator[Position]:
    seen = set()
    while position not in seen:
        seen.add(position)
        yield position
        position = position.play(DRAW) if position.allows(DRAW) else position


def _comes_up(position: Position, card: Card) -> bool:
    return any(each.waste[-1:] == (card,) for each in _with_any_taps(position))


def _turns(position: Position, move: Move) -> bool:
    return position.play(move).face_down < position.face_down


def _lands_on(position: Position, move: Move) -> Card | None:
    return next(iter(position.pile(move.pile)[-1:]), None)


def _stops_at(scene: Scene, card: Card) -> bool:
    """Whether, after the move, the plan's cards can be played in no way as far as that one."""
    steps = [(step.card, step.to == HOME) for step in scene.plan if step.card]
    if scene.move.card and (made := (scene.move.card, scene.move.to == HOME)) in steps:
        steps.remove(made)
    tables = {scene.position.with_hidden(repeat(UNKNOWN)).play(scene.move)}
    for each, is_home in steps:
        tables = {
            tapped.play(move)
            for table in tables
            for tapped in _with_any_taps(table)
            for move in tapped.moves_of(each)
            if (move.to == HOME) == is_home and (tapped is table or each in tapped.waste)
        }
        if each == card and not tables:
            return True
    return False


def _can_turn_a_card(start: Position) -> bool | None:
    """By trying every move. None if there are too many tables to try."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < _MOST_TABLES:
        table = waiting.pop()
        for after in set(map(table.play, table.legal_moves())) - seen:
            if after.face_down < start.face_down:
                return True
            seen.add(after)
            waiting.append(after)
    return None if waiting else False


def _loses(position: Position) -> bool:
    return solve(position, 20).verdict is not Verdict.WINNABLE


def _lost_the_game(scene: Scene) -> bool:
    return _loses(scene.after) and solve(scene.position, 20).verdict is not Verdict.UNWINNABLE


def _is_needed_by_none(scene: Scene) -> bool:
    card = scene.move.card
    assert card
    left = (c for c in FULL_DECK if c.rank > max(scene.position.home_rank(c.suit), 1))
    return scene.move.to == HOME and not any(each.fits_on(card) for each in left)


def _depth(position: Position, card: Card) -> int:
    return sum(len(column.down) for column in position.columns if column.up[:1] == (card,))


def _plays(scene: Scene, card: Card, test: Callable[[Position, Move], object]) -> bool:
    return any(move.card == card and test(table, move) for table, move in scene.steps)


def _place(scene: Scene, card: Card) -> bool:
    return _plays(scene, card, lambda table, move: _lands_on(table, move) == scene.move.card)


def _cleared(scene: Scene, card: Card) -> bool:
    cleared = [each for each in COLUMNS if scene.position.pile(each) and not scene.after.pile(each)]
    return _plays(scene, card, lambda _, move: move.to in cleared)


def _in_stock(scene: Scene, test: Callable[[Scene, Card], bool]) -> bool:
    return any(test(scene, card) for card in scene.position.stock)


def _brought_up(scene: Scene, card: Card) -> bool:
    return _comes_up(scene.after, card) and not _comes_up(scene.position, card)


def _is_last(position: Position, card: Card) -> bool:
    return any(position.pile(pile)[-1:] == (card,) for pile in (*COLUMNS, "waste", card.suit))


def _is_on_the_waste(scene: Scene, card: Card | None) -> bool:
    return scene.position.waste[-1:] == (card,)


def _can_go_up(scene: Scene, more: int) -> bool:
    """The solver's line is replayed here."""
    most = result_of(sending_most_home(scene.position, 20, time.process_time))
    return (
        sum(scene.position.after(most.moves).foundations) >= sum(scene.position.foundations) + more
    )


def _tapped_to(scene: Scene, taps: int, card: Card | None = None) -> bool:
    top = scene.position.after([DRAW] * taps).waste[-1]
    return scene.plan[taps].card == top and (top == card if card else top in scene.position.stock)


_CHECKS: dict[str, Callable[..., object]] = {
    # Hints
    "MOVE": lambda s: s.position.allows(s.move),
    "MOVE, to turn a card": lambda s: _turns(s.position, s.move),
    "MOVE, so that CARD can follow and turn a card": lambda s, card: any(
        _lands_on(s.after, move) == s.move.card and _turns(s.after, move)
        for move in s.after.moves_of(card)
    ),
    "MOVE, to make a place for CARD": _place,
    "MOVE, to make a place for a card of the stock": lambda s: _in_stock(s, _place),
    "MOVE, to uncover CARD": lambda s, c: _is_last(s.after, c) and not _is_last(s.position, c),
    "MOVE, to clear a column for CARD": _cleared,
    "MOVE, to clear a column for a king": lambda s: _in_stock(s, _cleared),
    "MOVE, so that taps can reach CARD": _brought_up,
    "MOVE, so that other cards come up in the stock": lambda s: _in_stock(s, _brought_up),
    "MOVE, since no card needs it in the columns": _is_needed_by_none,
    "Tap the stock once, for CARD": lambda s, card: _tapped_to(s, 1, card),
    "Tap the stock NUMBER times, for CARD": _tapped_to,
    "Tap the stock once, for a card that you have yet to see": lambda s: _tapped_to(s, 1),
    "Tap the stock NUMBER times, for a card that you have yet to see": _tapped_to,
    "The goal: uncover CARD": lambda s, card: (
        any(_is_last(s.position.after(s.plan[: made + 1]), card) for made in range(len(s.plan)))
        and card in s.position.hidden
    ),
    "Tap the stock, to see more of it": lambda s: (
        s.move == DRAW and not s.unseen.isdisjoint(s.position.after(s.plan).waste)
    ),
    "MOVE, before a tap covers it": lambda s: _is_on_the_waste(s, s.move.card) and DRAW in s.plan,
    "NUMBER more cards? can go up": _can_go_up,
    "The goal: turn the card under CARD": lambda s, card: _plays(s, card, _turns),
    "The goal: CARD to its foundation": lambda s, c: _plays(s, c, lambda _, m: m.to == HOME),
    "Not MOVE yet: it would shut out CARD": _stops_at,
    "Not MOVE yet: it would shut out a card of the stock": lambda s: _in_stock(s, _stops_at),
    "MOVE would turn a card, but lose": lambda s: _turns(s.position, s.move) and _loses(s.after),
    "This relies on a hidden card": lambda s: s.position.face_down + len(s.unseen) > 1,
    # Lessons
    "MOVE took the place that CARD needed": lambda s, card: (
        _stops_at(s, card) and s.position.columns[int(s.move.to) - 1].takes(card)
    ),
    "MOVE left no place for CARD": lambda s, c: _stops_at(s, c) and c.fits_on(s.move.card),
    "MOVE kept CARD from its foundation": lambda s, card: (
        _stops_at(s, card) and s.after.home_rank(card.suit) < s.position.home_rank(card.suit)
    ),
    "MOVE covered CARD, which had to go to its foundation": lambda s, card: (
        _stops_at(s, card) and card in s.position.pile(s.move.to)
    ),
    "MOVE buried CARD, which had to come down": lambda s, card: (
        _stops_at(s, card) and card in s.after.pile(s.move.pile)[:-1]
    ),
    "MOVE put CARD out of reach": lambda s, card: (
        _comes_up(s.position, card) and not _comes_up(s.after, card)
    ),
    "After MOVE, CARD no longer comes up when it is needed": lambda s, card: (
        _stops_at(s, card) and card in s.after.waste + s.after.stock
    ),
    "After MOVE, no card could be turned": lambda s: not _can_turn_a_card(s.after),
    "There was still a way to move CARD, and turn a card": lambda s, c: _plays(s, c, _turns),
    "MOVE lost the game": _lost_the_game,
    "On NUMBER tables like this, MOVE won NUMBER and the better plan NUMBER": (
        lambda _, total, worse, better: worse < better <= total  # The benchmark plays them out.
    ),
    "On NUMBER tables like this, MOVE cost about NUMBER cards? against the better plan": (
        lambda s, total, cards: s.position.passes and total and cards  # Those too.
    ),
    "The better plan plays CARD before a tap covers it": lambda s, card: (
        s.move == DRAW and _is_on_the_waste(s, card) and _plays(s, card, lambda *_: True)
    ),
    "On this deal, though, the better plan loses": lambda s: _loses(s.position.after(s.plan)),
    "The better plan needs CARD, which you had yet to see": lambda s, card: (
        card in s.position.stock and _plays(s, card, lambda *_: True)
    ),
    "CARD lay on more hidden cards: NUMBER against NUMBER": lambda s, card, more, fewer: (
        _plays(s, card, _turns) and _depth(s.position, card) == more > fewer
    ),
    "You took NUMBER plays to turn a card, and the way to CARD takes NUMBER": (
        lambda s, more, card, fewer: more > fewer == len(s.plan) - s.plan.count(DRAW)
    ),
    "Taking CARD lets taps reach CARD": lambda s, twin, card: (
        _plays(s, twin, lambda table, move: _comes_up(table.play(move), card))
        and not _comes_up(s.after, card)
    ),
}
