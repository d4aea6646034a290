"""Names the idea that a mistake overlooked. Each is given only if its facts hold on the cards."""

from collections.abc import Iterator, Set
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine import Card, Line, Move, Position
from engine.cards import KING
from engine.moves import COLUMNS, FOUNDATIONS, HOME
from engine.stock import reachable_by_taps
from solver.fair.replay import first_stuck, shut_out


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


class Harm(Enum):
    """What a move did to the card that it shut out."""

    TOOK_ITS_PLACE = auto()
    LEFT_NO_PLACE = auto()
    KEPT_FROM_HOME = auto()
    COVERED = auto()
    OUT_OF_REACH = auto()
    OUT_OF_STEP = auto()  # It is out of reach once the plan's earlier cards have been taken.


class Shut(NamedTuple):
    card: Card
    harm: Harm


class Diagnosis(NamedTuple):
    idea: Idea
    shut: Shut | None = None
    key: Card | None = None  # Unseen, borrowed or stepping aside; or the one that the player moved.


def diagnosis(
    position: Position, played: Line, better: Line, unseen: Set[Card]
) -> Diagnosis | None:
    """Of the first move of `played`, which goes on until a card turns or the game ends."""
    move, shut = played[0], shut_by(position, played[0], better)
    if not move.card:
        return shut and Diagnosis(Idea.COUNT_IN_THREES, shut)
    turns_a_card = bool(position.until_a_turn(played))
    is_idle = not (turns_a_card and (not played[1:] or first_stuck(position, played[1:])))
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
    return shut and diagnosis_of_a_miss(position, better)._replace(shut=shut)


def diagnosis_of_a_miss(position: Position, way: Line) -> Diagnosis:
    return next(tricks_in(position, way), Diagnosis(Idea.FIND_THE_WAY))


def shut_by(position: Position, move: Move, plan: Line) -> Shut | None:
    if not (stuck := shut_out(position, move, plan)) or stuck.card == move.card:
        return None
    card = stuck.card
    if stuck.is_out_of_reach and card in position.waste + position.stock:
        is_at_once = card in {*reachable_by_taps(position)} - {
            *reachable_by_taps(position.play(move))
        }
        return Shut(card, Harm.OUT_OF_REACH if is_at_once else Harm.OUT_OF_STEP)
    if stuck.is_for_home:
        is_covered = position.playable(move.pile)[-1:] == (card,)
        return Shut(card, Harm.COVERED if is_covered else Harm.KEPT_FROM_HOME)
    is_taken = move.card and move.to in COLUMNS and position.columns[int(move.to) - 1].takes(card)
    return Shut(card, Harm.TOOK_ITS_PLACE if is_taken else Harm.LEFT_NO_PLACE)


def hidden_under(position: Position, card: Card | None) -> int:
    return sum(len(down) for down, up in position.columns if up[:1] == (card,))


def queen_waiting_for(position: Position, king: Card) -> Card | None:
    """One that covers a hidden card."""
    return next((up[0] for down, up in position.columns if down and up[0].fits_on(king)), None)


def plays_in(line: Line) -> int:
    return sum(bool(move.card) for move in line)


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
    is_parent = move.to == HOME and shut.harm is Harm.LEFT_NO_PLACE and shut.card.fits_on(move.card)
    return Idea.NOT_HOME_YET if is_parent else None


def tricks_in(position: Position, plan: Line) -> Iterator[Diagnosis]:
    for move in plan:
        source = move.card and position.source_of(move.card)
        if source in FOUNDATIONS:
            yield Diagnosis(Idea.BORROW_IT_BACK, key=move.card)
        if source in COLUMNS and move.to != HOME and position.playable(source)[0] != move.card:
            yield Diagnosis(Idea.STEP_ASIDE, key=move.card)
        position = position.play(move)
