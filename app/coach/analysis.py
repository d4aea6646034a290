"""A whole game, from the judgements of its stretches: its accuracy and its turning point."""

from collections.abc import Iterator
from math import prod

from app.coach.fair_knowledge import FairKnowledge, Stretch
from app.coach.knowledge import Knowledge
from app.state.advice import Analysis, Blame, Bounds, TurningPoint
from engine.game import Game
from solver import Verdict
from solver.fair.judge import Judgement, Mark

BETTER_PLAN_SECONDS = 1.0
_CERTAIN = Judgement(1.0, 1.0)


def stretches(game: Game) -> Iterator[tuple[int, Stretch]]:
    """Each with the moves made before it. Undone moves are among them."""
    first, unseen, seen = 0, game.deal.start.stock, set(game.deal.start.waste)
    for made, entry in enumerate(game.entries, 1):
        start = game.position_at(first)
        seen.update(entry.position.waste)
        if entry.position.face_down < start.face_down or made == len(game.entries):
            yield first, Stretch(start, tuple(e.move for e in game.entries[first:made]), unseen)
            first, unseen = made, tuple(card for card in unseen if card not in seen)


def judgements_of(game: Game, fair: FairKnowledge) -> list[Judgement | None]:
    """One for each move, or None while it is not worked out."""
    is_won = game.position_at(len(game.entries)).won and game.deal.rules.stock_is_known
    found: list[Judgement | None] = []
    for _, stretch in stretches(game):
        unjudged = _CERTAIN if is_won and not stretch.start.face_down else None
        found += fair.judgements.get(stretch) or [unjudged] * len(stretch.moves)
    return found


def next_to_judge(game: Game, fair: FairKnowledge, first_at: int = 0) -> Stretch | None:
    """The stretch that goes on from `first_at` moves, and then the others in order."""
    if game.deal.rules.has_pass_limit:
        return None
    judgements = judgements_of(game, fair)
    waiting = [(made, stretch) for made, stretch in stretches(game) if not judgements[made]]
    urgent = [s for made, s in waiting if made <= first_at < made + len(s.moves)]
    return next(iter(urgent + [stretch for _, stretch in waiting]), None)


def accuracy(judgements: list[Judgement | None]) -> int | None:
    """Each move keeps a share of it, which is all but the chance that it gave away."""
    losses = [judgement.loss for judgement in judgements if judgement]
    return (
        round(100 * prod(1 - loss for loss in losses)) if len(losses) == len(judgements) else None
    )


def analysed(game: Game, bounds: Bounds, known: Knowledge, fair: FairKnowledge) -> Analysis:
    judgements = judgements_of(game, fair)
    point = None
    if bounds.losing_move:
        point = _losing_move(game, bounds.last_won, judgements[bounds.last_won], known)
    elif not bounds.never_winnable:
        point = _worst_mistake(game, judgements, bounds)
    return Analysis(tuple(judgements), accuracy(judgements), point)


def _losing_move(game: Game, made: int, judged: Judgement | None, known: Knowledge) -> TurningPoint:
    """It was avoidable only if it was a mistake, and the better plan is proved to win."""
    point = TurningPoint(made, game.entries[made].move, Blame.PENDING, judged)
    if not judged:
        return point._replace(blame=Blame.UNJUDGED) if game.deal.rules.has_pass_limit else point
    if judged.mark is not Mark.MISTAKE:
        return point._replace(blame=Blame.UNLUCKY)
    end = game.position_at(made).after(judged.better)
    if known.worth_asking(end, BETTER_PLAN_SECONDS):
        return point
    wins = known.verdict(end) is Verdict.WINNABLE
    return point._replace(blame=Blame.AVOIDABLE if wins else Blame.MISTAKE)


def _worst_mistake(
    game: Game, judgements: list[Judgement | None], bounds: Bounds
) -> TurningPoint | None:
    mistakes = [(j.loss, n) for n, j in enumerate(judgements) if j and j.mark is Mark.MISTAKE]
    if not (mistakes and all(judgements)):
        return None
    _, made = max(mistakes)
    return mistake(game, made, judgements[made], bounds)


def mistake(game: Game, made: int, judged: Judgement | None, bounds: Bounds) -> TurningPoint:
    """One that is not known to have lost the game."""
    blame = Blame.RISKY if made < bounds.last_won else Blame.MISTAKE
    return TurningPoint(made, game.entries[made].move, blame, judged)
