"""Judges moves under a limit on passes, by the cards that they cost. It only raises doubts.

So each of its mistakes has been counted: see counting.py.
"""

from collections.abc import Generator
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import FULL_DECK
from engine.moves import HOME
from solver.bits import BIT
from solver.fair.chances import chance_of, rated
from solver.fair.drawing import model_of
from solver.fair.ideas import Diagnosis, Idea, diagnosis, shut_by
from solver.fair.judge import Judgement, Mistake
from solver.fair.options import BlindModel, End, Option
from solver.fair.player import line_for
from solver.fair.replay import blind
from solver.fair.sight import Sight
from solver.fair.ways import weighing
from solver.fair.weights import Skill, learnt
from solver.lines.steps import take_step

_SERIOUS = 1 / len(FULL_DECK)  # One card.


class _Best(NamedTuple):
    worth: float  # The share of the deck that is expected at home.
    plan: Line
    end: End


def judging_by_cards(
    position: Position, moves: Line, unseen: set[Card]
) -> Generator[None, None, list[Judgement]]:
    chance, judgements = learnt(position.draw, Skill.LIMITED).chance, []
    sight = Sight.of(position, unseen)
    best = yield from _best(sight)
    for made, move in enumerate(moves):
        following = position.play(move)
        is_news = position.turned_by(move) or not unseen.isdisjoint(following.waste)
        next_sight = Sight.of(following, unseen := unseen - {*following.waste})
        next_best = yield from _best(next_sight)
        loss = best.worth - (_worth_before_its_news(sight, move) if is_news else next_best.worth)
        is_in_doubt = loss >= _SERIOUS and best.end is not End.STOP and best.plan[:1] != (move,)
        named = _named(position, moves[made:], best) if is_in_doubt else None
        doubt = named and Mistake(best.plan, loss, named)
        judgements.append(Judgement(chance(best.worth), chance(next_best.worth), doubt=doubt))
        position, sight, best = following, next_sight, next_best
    return judgements


def _best(sight: Sight) -> Generator[None, None, _Best]:
    model = model_of(sight)
    options = yield from rated(model, model.table())
    worth, option, plan, _, _ = (yield from weighing(model, options, None))[0]
    return _Best(worth, line_for(sight, plan, option.end), option.end)


def _worth_before_its_news(sight: Sight, move: Move) -> float:
    model = model_of(sight)
    return chance_of(model, model.table(), _as_an_option(model, sight, move))


def _as_an_option(model: BlindModel, sight: Sight, move: Move) -> Option:
    if not move.card:
        up, locked, home, stock, cursor = model.start
        drawn = up, locked, home, stock, cursor + min(sight.draw, len(sight.stock))
        return Option(model.settled(drawn), (), End.DRAW)
    taken = take_step(model, model.start, (BIT[move.card], move.to == HOME))
    assert taken
    return Option(model.settled(taken[0]), ((0.0, BIT[move.card], 0, 0),))


def _named(position: Position, played: Line, best: _Best) -> Diagnosis | None:
    """None where no lesson could say what to do differently."""
    table, move = blind(position), played[0]
    shut = shut_by(table, move, best.plan)
    if not move.card:
        is_passed_by = any(step.card in position.waste[-1:] for step in best.plan)
        return Diagnosis(Idea.TAKE_IT_NOW, shut, position.waste[-1]) if is_passed_by else None
    if best.end is End.TURN:
        return diagnosis(table, played, best.plan, frozenset())
    return None if position.until_a_turn(played[:2]) else Diagnosis(Idea.HAVE_A_REASON, shut)
