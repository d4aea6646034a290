"""Makes the tables of proved deals that ship with the game.

python -m tools.bank bank           writes app/deals/bank.txt: graded deals, with their lines
python -m tools.bank daily          writes app/deals/daily.txt, which is frozen, if it is missing
python -m tools.bank check-daily    wins every daily deal again
"""

import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from app.deals.proofs import Proof
from engine import Position, numbered_deck
from engine.deals import random_number
from engine.moves import Line, write_line
from engine.position import DRAW_MODES
from klondike.workspace import ROOT
from solver.grading import GRADES, grading
from solver.solving import Solving, result_of

BANK, DAILY = ROOT / "app/deals/bank.txt", ROOT / "app/deals/daily.txt"
DEALS_A_GRADE = 55
DAYS = 3653
_FIRST_DAILY_NUMBER = 2_026_000_000
_SLICES_A_DEAL = 200  # Counted in place of seconds, so that every machine makes the same tables.


def winning_line(number: int, draw: int, *, short: bool, slices: int = _SLICES_A_DEAL) -> Line:
    position = Position.deal(numbered_deck(number), draw)
    return Solving(position, slices, count().__next__, short=short).finish().moves


def graded_deals(draw: int, each: int, seed: int) -> Iterator[tuple[int, str]]:
    """So many winnable deal numbers of each grade."""
    random, wanted = Random(seed), dict.fromkeys(GRADES, each)
    while any(wanted.values()):
        number = random_number(random.randrange)
        grade = result_of(grading(Position.deal(numbered_deck(number), draw)))
        if wanted[grade] and winning_line(number, draw, short=False):
            wanted[grade] -= 1
            yield number, grade


def _bank_rows() -> Iterator[str]:
    for draw in DRAW_MODES:
        for number, grade in graded_deals(draw, DEALS_A_GRADE, seed=draw):
            line = write_line(winning_line(number, draw, short=True))
            yield str(Proof(str(draw), str(number), grade, line))


def _daily_numbers(draw: int) -> Iterator[int]:
    numbers = count(_FIRST_DAILY_NUMBER + draw * 100_000)
    return islice((n for n in numbers if winning_line(n, draw, short=False, slices=40)), DAYS)


def main(task: str) -> str | None:
    if task == "bank":
        BANK.write_text("".join(f"{row}\n" for row in _bank_rows()), newline="\n")
    elif task == "daily":
        if DAILY.exists():
            return f"{DAILY.name} is frozen: every release must give the same deal on a date."
        days = zip(*map(_daily_numbers, DRAW_MODES), strict=True)
        DAILY.write_text("".join(f"{one} {three}\n" for one, three in days), newline="\n")
    elif task == "check-daily":
        for row in DAILY.read_text().splitlines():
            for number, draw in zip(row.split(), DRAW_MODES, strict=True):
                if not winning_line(int(number), draw, short=False, slices=100_000):
                    return f"Deal {number} was not won in Draw {draw}."
        print("Every daily deal was won, and its line replayed.")
    else:
        return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
