"""A whole game, from the judgements of its stretches: its accuracy and its turning point."""

from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from app.solving.jobs import PROBE_SECONDS, Job, Judge
from app.solving.knowledge import Bounds, Knowledge
from app.state.advice import Blame, TurningPoint
from engine.game import Actor, Entry, Game
from engine.position import Position
from solver import Verdict
from solver.fair.judge import Judgement, Mark
from solver.solving import Polish

_BETTER_PLAN_SECONDS = 1.0
_MOST_UNDECIDED = 4  # Positions that may defeat the solver before a hunt gives up.
_CERTAIN = Judgement(1.0, 1.0)

Judgements = list[Judgement | None]  # One for each move, or None while it is not worked out.


class Analysis(NamedTuple):
    bounds: Bounds
    judgements: Judgements
    turning_point: TurningPoint | None
    is_hunting: bool  # For the losing move.
    job: Job[object] | None  # What the turning point still needs.


def analysed(game: Game, known: Knowledge) -> Analysis:
    bounds, judgements = known.bounds(game), judgements_of(game, known)
    point, job, probe = None, None, _next_probe(game, known, bounds)
    if bounds.losing_move:
        point, job = _losing_move(game, bounds.last_won, judgements, known)
    elif not bounds.never_winnable and all(judgements):
        faults = [(j.loss, n) for n, j in enumerate(judgements) if j and j.mark is Mark.MISTAKE]
        point = mistake(game, max(faults)[1], judgements, bounds) if faults else None
    return Analysis(bounds, judgements, point, probe is not None, probe or job)


def stretches(game: Game) -> list[tuple[int, Judge]]:
    """Each ends as a card turns, and comes with the moves made before it. Undone ones count."""
    return _stretches(game.deal.start, game.entries) if game.deal.rules.stock_is_known else []


def judgements_of(game: Game, known: Knowledge) -> Judgements:
    """The solver's moves are nobody's mistakes, so they keep only their chances."""
    found: Judgements = [None] * len(game.entries)
    is_won = game.position_at(len(game.entries)).won
    for made, job in stretches(game):
        unjudged = _CERTAIN if is_won and not job.position.face_down else None
        judged: Judgements = [*(known.answer(job) or ())] or [unjudged] * len(job.moves)
        found[made : made + len(job.moves)] = judged
    return [
        Judgement(each.before, each.after) if each and entry.by is Actor.SOLVER else each
        for entry, each in zip(game.entries, found, strict=True)
    ]


def next_to_judge(game: Game, judgements: Judgements, first_at: int = 0) -> Judge | None:
    """The stretch that goes on from `first_at` moves, and then the others in order."""
    waiting = [(made, job) for made, job in stretches(game) if not judgements[made]]
    urgent = [job for made, job in waiting if made <= first_at < made + len(job.moves)]
    return next(iter(urgent + [job for _, job in waiting]), None)


def accuracy(judgements: Judgements) -> int | None:
    """Each move keeps a share of it, which is all but the chance that it gave away."""
    return round(100 * prod(1 - j.loss for j in judgements if j)) if all(judgements) else None


def mistake(game: Game, made: int, judgements: Judgements, bounds: Bounds) -> TurningPoint:
    """One that is not known to have lost the game."""
    blame = Blame.RISKY if made < bounds.last_won else Blame.MISTAKE
    return TurningPoint(made, game.entries[made].move, blame, judgements[made])


@lru_cache(maxsize=4)  # A game is judged while another is played, and asked about at every move.
def _stretches(start: Position, entries: tuple[Entry, ...]) -> list[tuple[int, Judge]]:
    found, first, unseen, seen = [], 0, start.stock, set(start.waste)
    for made, entry in enumerate(entries, 1):
        seen.update(entry.position.waste)
        if entry.position.face_down < start.face_down or made == len(entries):
            found.append((first, Judge(start, tuple(e.move for e in entries[first:made]), unseen)))
            first, start = made, entry.position
            unseen = tuple(card for card in unseen if card not in seen)
    return found


def _next_probe(game: Game, known: Knowledge, bounds: Bounds) -> Job[object] | None:
    """A binary search for the losing move, which steps round positions that stay undecided."""
    (low, high), end = bounds, len(game.entries)
    between = range(low + 1, end + 1 if high is None else high)
    untried = [n for n in between if known.to_solve(game.position_at(n), PROBE_SECONDS)]
    if high is None and end in untried:
        moves = end
    elif 0 in untried and len(untried) < len(between):
        moves = 0  # A hard game may be one that never was winnable.
    elif untried and len(between) - len(untried) < _MOST_UNDECIDED:
        moves = untried[len(untried) // 2]
    else:
        return None
    game = replace(game, cursor=moves)
    return known.to_solve(game.position, PROBE_SECONDS, game, Polish.TIDY)


def _losing_move(
    game: Game, made: int, judgements: Judgements, known: Knowledge
) -> tuple[TurningPoint, Job[object] | None]:
    """It was avoidable only if it was a mistake, and the better plan is proved to win."""
    judged, game = judgements[made], replace(game, cursor=made)
    blame = Blame.UNLUCKY
    job: Job[object] | None = None
    if not game.deal.rules.stock_is_known:
        blame = Blame.UNJUDGED
    elif not judged:
        job = next_to_judge(game, judgements, first_at=made)
    elif judged.mark is Mark.MISTAKE:
        end = game.position.after(judged.better)
        job = known.to_solve(end, _BETTER_PLAN_SECONDS, near=game)
        blame = Blame.AVOIDABLE if known.verdict(end) is Verdict.WINNABLE else Blame.MISTAKE
    return TurningPoint(made, game.entries[made].move, Blame.PENDING if job else blame, judged), job
