"""Names the idea that a mistake overlooked. Each is given only if its facts hold on the cards."""

from collections.abc import Iterator, Set
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import KING
from engine.moves import COLUMNS, FOUNDATIONS, HOME
from engine.stock import reachable_by_taps
from solver.fair.replay import plays_in, replayed, replayed_after


class Idea(StrEnum):
    DIG_DEEPEST = "dig-deepest"
    LOOK_FIRST = "look-first"
    HAVE_A_REASON = "have-a-reason"
    COUNT_IN_THREES = "count-in-threes"
    WHICH_TWIN = "which-twin"
    WHICH_KING = "which-king"
    NOT_HOME_YET = "not-home-yet"
    BORROW_IT_BACK = "borrow-it-back"
    STEP_ASIDE = "step-aside"
    FIND_THE_WAY = "find-the-way"
    SHORTEST_WAY = "shortest-way"
    TAKE_IT_NOW = "take-it-now"


class Harm(Enum):
    """What a move did to the card that it shut out."""

    TOOK_ITS_PLACE = auto()
    LEFT_NO_PLACE = auto()
    KEPT_FROM_HOME = auto()
    COVERED = auto()
    BURIED = auto()  # On its foundation, from which it had to come down.
    OUT_OF_REACH = auto()
    OUT_OF_STEP = auto()  # It is out of reach once the plan's earlier cards have been taken.


class Shut(NamedTuple):
    card: Card
    harm: Harm


class Diagnosis(NamedTuple):
    idea: Idea
    shut: Shut | None = None
    key: Card | None = None  # Unseen, borrowed or stepping aside; or the one that the player moved.


def diagnosis(position: Position, played: Line, better: Line, unseen: Set[Card]) -> Diagnosis:
    """What a plan knew that the first move of `played` did not. That goes on until a card turns."""
    move, shut = played[0], shut_by(position, played[0], better)
    if not move.card:
        # The plan may make a place for the card that the tap covers, though only by its last move.
        if not shut and (end := position.after(better)).waste == position.waste != ():
            shut = shut_by(position, move, (*better, *end.moves_of(end.waste[-1])[:1]))
        return Diagnosis(Idea.COUNT_IN_THREES, shut) if shut else trick_of(position, better)
    turns_a_card = bool(position.until_a_turn(played))
    is_idle = not (turns_a_card and (not played[1:] or replayed(position, played[1:]).stuck))
    awaited = [each.card for each in better if each.card in unseen]
    if shut and awaited:
        return Diagnosis(Idea.LOOK_FIRST, shut, shut.card if shut.card in unseen else awaited[0])
    if shut and (idea := _idea_of_harm(position, move, shut)):
        return Diagnosis(idea, shut)
    if is_idle and (shut or all(each.card != move.card for each in better)):
        return Diagnosis(Idea.HAVE_A_REASON, shut)
    theirs = played[-1].card if turns_a_card else None
    if theirs and hidden_under(position, better[-1].card) > hidden_under(position, theirs):
        return Diagnosis(Idea.DIG_DEEPEST, shut, theirs)
    if theirs and plays_in(better) < plays_in(played):
        return Diagnosis(Idea.SHORTEST_WAY, shut)
    return trick_of(position, better)._replace(shut=shut)


def trick_of(position: Position, way: Line) -> Diagnosis:
    return next(tricks_in(position, way), Diagnosis(Idea.FIND_THE_WAY))


def shut_by(position: Position, move: Move, plan: Line) -> Shut | None:
    """The first card that a plan can no longer play after a move, if the move is in its way."""
    _, end, stuck = replayed_after(position, move, plan)
    if not (stuck and (card := stuck.card)) or card == move.card:
        return None
    pile, run = end.lift(card)
    if not pile and card in end.waste + end.stock:
        was, now = (card in reachable_by_taps(each) for each in (position, position.play(move)))
        return Shut(card, Harm.OUT_OF_REACH if was and not now else Harm.OUT_OF_STEP)
    if not (moved := move.card):
        return None
    is_home = end.home_rank(moved.suit) >= moved.rank
    if not pile:
        holds = {Harm.BURIED: is_home and moved.suit == card.suit and move.to == HOME}
    elif stuck.to == HOME:
        has_come_down = position.source_of(moved) == card.suit and not is_home
        holds = {Harm.COVERED: moved in run, Harm.KEPT_FROM_HOME: has_come_down}
    else:
        is_its_place = move.to != HOME and position.columns[COLUMNS.index(move.to)].takes(card)
        holds = {
            Harm.TOOK_ITS_PLACE: is_its_place and moved in end.playable(move.to),
            Harm.LEFT_NO_PLACE: move.to == HOME and is_home and card.fits_on(moved),
        }
    return next((Shut(card, harm) for harm, is_so in holds.items() if is_so), None)


def brought_up_by_twin(position: Position, move: Move, plan: Line, twin: Card) -> Card | None:
    """A card of the plan that taps reach once the twin is taken, but not once the move is made."""
    index = [step.card for step in plan].index(twin)
    gained = {*reachable_by_taps(position.after(plan[: index + 1]))}
    gained -= {*reachable_by_taps(position.play(move)), move.card}
    return next((step.card for step in plan[index + 1 :] if step.card in gained), None)


def hidden_under(position: Position, card: Card | None) -> int:
    return sum(len(down) for down, up in position.columns if up[:1] == (card,))


def queen_waiting_for(position: Position, king: Card) -> Card | None:
    """One that covers a hidden card."""
    return next((up[0] for down, up in position.columns if down and up[0].fits_on(king)), None)


def _idea_of_harm(position: Position, move: Move, shut: Shut) -> Idea | None:
    assert move.card
    if shut.harm in (Harm.OUT_OF_REACH, Harm.OUT_OF_STEP):
        return Idea.COUNT_IN_THREES
    if shut.harm is Harm.TOOK_ITS_PLACE and shut.card.rank == KING:
        return Idea.WHICH_KING
    if shut.harm is Harm.TOOK_ITS_PLACE:
        if position.draw == 3 and {shut.card, move.card} <= {*position.waste, *position.stock}:
            return Idea.COUNT_IN_THREES  # Neither covers a card, but they lie in different threes.
        covers_more = hidden_under(position, shut.card) > hidden_under(position, move.card)
        return Idea.WHICH_TWIN if covers_more else None
    return Idea.NOT_HOME_YET if shut.harm in (Harm.LEFT_NO_PLACE, Harm.BURIED) else None


def tricks_in(position: Position, plan: Line) -> Iterator[Diagnosis]:
    for move in plan:
        source = move.card and position.source_of(move.card)
        if source in FOUNDATIONS:
            yield Diagnosis(Idea.BORROW_IT_BACK, key=move.card)
        if source in COLUMNS and move.to != HOME and position.playable(source)[0] != move.card:
            yield Diagnosis(Idea.STEP_ASIDE, key=move.card)
        position = position.play(move)
