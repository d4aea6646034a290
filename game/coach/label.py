"""Whether the deal on the table can be won, and how hard it and today's challenge are."""

from dataclasses import replace
from functools import lru_cache

from engine import Deal, Kind
from engine.position import DRAW_MODES
from game.deals import bank, daily
from game.deals.daily import Tier
from game.state import Dialog, State
from game.state.findings import Label, Light
from solver.coach.jobs import GradeDeal, Job
from solver.coach.knowledge import Bounds, Knowledge


def label_of(deal: Deal, known: Knowledge, bounds: Bounds) -> Label:
    """What may be said of a deal. A shuffle promises nothing, and a grade says it can be won."""
    if _is_shipped(deal):
        return Label(Light.WINNABLE, deal.grade)
    if deal.kind is not Kind.SHUFFLE and known.peeks:
        return Label(Light.of(bounds.verdict(0), bool(known.to_solve(deal.start))), deal.grade)
    return Label()


def for_verdict(state: State, known: Knowledge) -> Job[object] | None:
    """The job for the deal's own verdict, which labels an entered deal and words a loss."""
    game = state.game
    is_open = state.is_of_a_game and state.findings.bounds.last_won < 0
    is_labelled = game.deal.kind is not Kind.SHUFFLE and not _is_shipped(game.deal)
    is_wanted = state.findings.bounds.first_lost is not None or is_labelled
    return known.to_solve(game.deal.start) if is_open and is_wanted else None


def for_grade(state: State, known: Knowledge) -> Job[object] | None:
    deals = [state.own.game.deal] if _lacks_its_grade(state) else []
    deals += _challenges(state)
    return next(filter(None, (known.lacks(GradeDeal(deal.start)) for deal in deals)), None)


def with_grade(state: State, known: Knowledge) -> State:
    """Gives the player's game its grade, once that has been worked out."""
    game = state.own.game
    grade = known.answer(GradeDeal(game.deal.start)) if _lacks_its_grade(state) else None
    return (
        state.with_own_game(replace(game, deal=replace(game.deal, grade=grade.value)))
        if grade
        else state
    )


def todays_grades(state: State, known: Knowledge) -> tuple[str | None, ...]:
    return tuple(known.answer(GradeDeal(deal.start)) for deal in _challenges(state))


@lru_cache(maxsize=2)
def _is_shipped(deal: Deal) -> bool:
    """Whether it is of the proved deals that ship. A row from outside may only claim that it is."""
    if deal.kind is Kind.DAILY and deal.day:
        return any(daily.number_of(deal.day, deal.rules.draw, tier) == deal.name for tier in Tier)
    return deal.kind is Kind.WINNABLE and bank.has(deal)


def _lacks_its_grade(state: State) -> bool:
    game, deal = state.own.game, state.own.game.deal
    is_winnable = not state.activity and state.findings.label.verdict is Light.WINNABLE
    can_be_graded = is_winnable and deal.is_fresh and deal.rules.is_graded
    return can_be_graded and not (deal.grade or game.won)


def _challenges(state: State) -> list[Deal]:
    """Today's, while Choose a game is there to show their grades."""
    draws = DRAW_MODES if Dialog.CHOOSE in state.dialogs else ()
    return [daily.deal_of(state.today, draw, Tier.CHALLENGE) for draw in draws]
