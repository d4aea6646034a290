"""Whether the deal on the table can be won, and how hard it and today's deal are."""

from dataclasses import replace
from functools import lru_cache

from engine import Deal, Kind
from engine.position import DRAW_MODES
from game.deals import bank, daily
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
    if _shows_today(state):
        deals += [daily.deal_of(state.today, draw) for draw in DRAW_MODES]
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
    if not _shows_today(state):
        return ()
    return tuple(known.answer(GradeDeal(daily.deal_of(state.today, d).start)) for d in DRAW_MODES)


@lru_cache(maxsize=2)
def _is_shipped(deal: Deal) -> bool:
    """Whether it is of the proved deals that ship. A row from outside may only claim that it is."""
    if deal.kind is Kind.DAILY and deal.day:
        return daily.deal_of(deal.day, deal.rules.draw).name == deal.name
    return deal.kind is Kind.WINNABLE and bank.has(deal)


def _lacks_its_grade(state: State) -> bool:
    game, deal = state.own.game, state.own.game.deal
    is_winnable = not state.activity and state.findings.label.verdict is Light.WINNABLE
    can_be_graded = is_winnable and deal.is_fresh and deal.rules.stock_is_known
    return can_be_graded and not (deal.grade or game.won)


def _shows_today(state: State) -> bool:
    is_asked = Dialog.CHOOSE in state.dialogs or Dialog.DAILY in state.dialogs
    return is_asked or not state.own.game.touched
