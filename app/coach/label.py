"""What is said of the deal on the table: whether it can be won, and how hard it is."""

from app.solving.jobs import GradeDeal, Job
from app.solving.knowledge import Bounds, Knowledge
from app.state import State
from app.state.advice import Label, Light
from engine.deals import Deal, Kind
from solver.grading import Grade


def label_of(deal: Deal, known: Knowledge, bounds: Bounds) -> Label:
    """A shuffle promises nothing, and a grade of Expert would say that it can be won."""
    verdict = Light.WINNABLE if deal.kind in (Kind.WINNABLE, Kind.DAILY) else None
    if deal.kind is Kind.SHARED and known.peeks:
        verdict = Light.of(bounds.verdict(0), bool(known.to_solve(deal.start)))
    if not _has_a_grade(deal):
        return Label(verdict)
    known.to_play_fairly(deal.start)  # This takes in the latest plan, which may end its game.
    wins_fairly = known.fair_wins.get(deal.start)
    is_expert = wins_fairly is False and verdict is Light.WINNABLE
    found = Grade.EXPERT if is_expert else known.answer(GradeDeal(deal.start))
    return Label(verdict, deal.grade or found, bool(wins_fairly))


def for_verdict(state: State, known: Knowledge) -> Job[object] | None:
    """The deal's own: it labels an entered deal, words a loss, and is compared with a win."""
    game = state.game
    is_decided = game.won or state.findings.bounds.first_lost is not None
    return known.to_solve(game.deal.start) if is_decided or game.deal.kind is Kind.SHARED else None


def for_grade(deal: Deal, known: Knowledge) -> Job[object] | None:
    job = known.to_play_fairly(deal.start) if _has_a_grade(deal) else None
    is_wanted = known.fair_wins.get(deal.start) and not deal.grade
    return job or (known.lacks(GradeDeal(deal.start)) if is_wanted else None)


def _has_a_grade(deal: Deal) -> bool:
    return deal.is_fresh and deal.rules.stock_is_known
