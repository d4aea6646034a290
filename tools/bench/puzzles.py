"""How often simulated everyday players solve the puzzles that ask for a card to be turned."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from game.learn.puzzles import Puzzle
from klondike.site.builder import PUZZLES
from tools.bench.checkpoints import resumable
from tools.players import careful, hasty

_TRIES = 4
_BANDS = 5


def solved_by_everyday_players() -> Iterator[str]:
    lines = PUZZLES.read_text().splitlines()
    results = filter(None, resumable("puzzles-solved", _solved, len(lines)))
    ranked = sorted(results, key=lambda each: each[0])
    for band in range(_BANDS):
        ratings, *rates = zip(
            *ranked[band * len(ranked) // _BANDS : (band + 1) * len(ranked) // _BANDS], strict=True
        )
        yield (
            f"{len(ratings)} puzzles rated {ratings[0]} to {ratings[-1]}: "
            f"hasty {mean(rates[0]):.1%}, careful {mean(rates[1]):.1%}"
        )


def _solved(index: int) -> tuple[int, float, float] | None:
    rating, _, deal, _, choice = Puzzle.parse(PUZZLES.read_text().splitlines()[index])
    if choice:
        return None
    start = deal.start
    hastily, carefully = (
        mean(bool(start.until_a_turn(player(start, Random(f"{index} {n}")))) for n in range(_TRIES))
        for player in (hasty, careful)
    )
    return rating, hastily, carefully
