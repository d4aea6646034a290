"""Where every card at home pays: how many could still get there, after each move of a game."""

from typing import NamedTuple

from engine import Game
from engine.cards import FULL_DECK
from solver.coach.jobs import Job, SendMostHome
from solver.coach.knowledge import Knowledge

_MOST_UNPROVED = 4  # Searches that may run out of time before the rest is left open.


class Possible(NamedTuple):
    cards: int
    is_proved: bool  # If not, there may be more.


def cards_possible(
    game: Game, known: Knowledge
) -> tuple[list[Possible | None], Job[object] | None]:
    """How many cards could go home, and the job needed. The falls are found by halving."""
    end, last_won = len(game.entries), known.bounds(game).last_won
    found: list[Possible | None] = [None] * (end + 1)
    found[: last_won + 1] = [Possible(len(FULL_DECK), True)] * (last_won + 1)
    spans, unproved = [(max(last_won, 0), end)], 0
    while spans:
        first, last = spans.pop()
        for moves in (last, first):
            if not found[moves]:
                if not (most := known.answer(job := SendMostHome(game.position_at(moves)))):
                    return found, job
                least = max([most.cards, *(later.cards for later in found[moves:] if later)])
                found[moves], unproved = (
                    Possible(least, most.is_proved),
                    unproved + (not most.is_proved),
                )
        before, after = found[first], found[last]
        assert before
        assert after
        if before.cards <= after.cards or unproved >= _MOST_UNPROVED:
            is_proved = before.is_proved and before.cards == after.cards
            found[first + 1 : last] = [Possible(after.cards, is_proved)] * (last - first - 1)
        elif last - first > 1:
            spans += [(first, middle := (first + last) // 2), (middle, last)]
    return found, None
