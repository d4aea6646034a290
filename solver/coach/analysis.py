"""A whole game: the judgements of its moves, and the hunt for the one that lost it."""

from dataclasses import replace
from functools import lru_cache

from engine import Actor, Game, Position
from engine.game import Entry
from solver.coach.advice import Decisions
from solver.coach.jobs import PROBE_SECONDS, Count, Job, Judge
from solver.coach.knowledge import Bounds, Knowledge
from solver.fair.judge import Judgement, Mistake
from solver.solving import Polish

_MOST_UNDECIDED = 4  # Positions that may defeat the solver before a hunt gives up.
_CERTAIN = Judgement(1.0, 1.0)
_NOT_JUDGED = (Actor.HINT, Actor.SOLVER, Actor.AUTO, Actor.FINISH)

Judgements = list[Judgement | None]  # One for each move, or None while it is not worked out.


def stretches(game: Game) -> list[tuple[int, Judge]]:
    """Splits a game, undone moves too, where cards turn. Each part has the moves before it.

    An open table has none for the fair player to judge: the solver's verdict says all.
    """
    return [] if game.deal.rules.is_open else _stretches(game.deal.start, game.entries)


def judgements_of(game: Game, known: Knowledge) -> Judgements:
    """A move that the player did not choose is nobody's mistake, so it keeps only its chances."""
    found: Judgements = [None] * len(game.entries)
    is_won = game.position_at(len(game.entries)).won
    for made, job in stretches(game):
        unjudged = _CERTAIN if is_won and not job.position.face_down else None
        judged: Judgements = [*(known.answer(job) or ())] or [unjudged] * len(job.moves)
        found[made : made + len(job.moves)] = judged
    for made, (entry, each) in enumerate(zip(game.entries, found, strict=True)):
        if each and entry.by in _NOT_JUDGED:
            found[made] = Judgement(each.before, each.after)
        elif each and each.doubt and (tally := known.answer(count_of(game, made, each.doubt))):
            mistake = each.doubt._replace(tally=tally) if tally.is_clear else None
            found[made] = each._replace(mistake=mistake, doubt=None, is_counted=True)
    return found


def count_of(game: Game, made: int, doubt: Mistake) -> Count:
    """The job that settles a doubt about the move that follows `made` others."""
    position = game.position_at(made)
    unseen = game.as_it_was(made).unseen_stock if position.passes else frozenset()
    return Count(position, game.entries[made].move, doubt.better, unseen)


def next_to_judge(game: Game, judgements: Judgements, first_at: int = 0) -> Judge | None:
    """The stretch that goes on from `first_at` moves, and then the others in order."""
    waiting = [(made, job) for made, job in stretches(game) if not judgements[made]]
    urgent = [job for made, job in waiting if made <= first_at < made + len(job.moves)]
    return next(iter(urgent + [job for _, job in waiting]), None)


def decisions(game: Game, judgements: Judgements) -> Decisions | None:
    """Counts each way to turn a card as one. It is real if it went wrong, or could have."""
    if not (all(judgements) and game.deal.rules.is_graded):
        return None
    good = bad = 0
    for made, job in stretches(game):
        end = made + len(job.moves)
        judged = list(filter(None, judgements[made:end]))
        is_led = any(entry.by in (Actor.HINT, Actor.SOLVER) for entry in game.entries[made:end])
        if any(each.mistake for each in judged):
            bad += 1
        elif is_led or any(each.doubt for each in judged):
            continue
        elif game.position_at(end).has_turned_since(job.position):
            good += any(each.is_a_choice for each in judged)
    return Decisions(good, good + bad)


@lru_cache(maxsize=4)  # A game is judged while another is played, and asked about at every move.
def _stretches(start: Position, entries: tuple[Entry, ...]) -> list[tuple[int, Judge]]:
    found, first, unseen, seen = [], 0, start.stock, set(start.waste)
    for made, entry in enumerate(entries, 1):
        seen.update(entry.position.waste)
        if entry.position.has_turned_since(start) or made == len(entries):
            found.append((first, Judge(start, tuple(e.move for e in entries[first:made]), unseen)))
            first, start = made, entry.position
            unseen = tuple(card for card in unseen if card not in seen)
    return found


def next_probe(game: Game, known: Knowledge, bounds: Bounds) -> Job[object] | None:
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
