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
from engine.deals import Deal, Kind, random_number
from engine.moves import Line
from engine.position import DRAW_MODES
from engine.rules import Rules, Scoring
from klondike.workspace import ROOT
from solver.grading import GRADES, Graded, fair_grading
from solver.solving import Polish, Solving, result_of

BANK, DAILY = ROOT / "app/deals/bank.txt", ROOT / "app/deals/daily.txt"
DEALS_A_GRADE = 55
VEGAS_DEALS = 120
DAYS = 3653
_FIRST_DAILY_NUMBER = 2_026_000_000
_SLICES_A_DEAL = 200  # Counted in place of seconds, so that every machine makes the same tables.


def winning_line(number: int, draw: int, polish: Polish, slices: int = _SLICES_A_DEAL) -> Line:
    position = Position.deal(numbered_deck(number), draw)
    return Solving(position, slices, count().__next__, polish=polish).finish().moves


def graded_deals(draw: int, each: int, seed: int) -> Iterator[tuple[int, Graded]]:
    """So many winnable deal numbers of each grade."""
    random, wanted = Random(seed), dict.fromkeys(GRADES, each)
    while grades := [grade for grade in GRADES if wanted[grade]]:
        number = random_number(random.randrange)
        if not winning_line(number, draw, Polish.TIDY):
            continue
        if graded := result_of(fair_grading(Position.deal(numbered_deck(number), draw), grades)):
            wanted[graded.grade] -= 1
            yield number, graded


def bank_rows(draw: int) -> Iterator[str]:
    for number, graded in graded_deals(draw, DEALS_A_GRADE, seed=draw):
        deal, line = (
            Deal.named(str(number), Rules(draw), Kind.WINNABLE),
            winning_line(number, draw, Polish.SHORT),
        )
        yield f"{Proof.of(deal, line, *graded)}\n"


def vegas_rows(draw: int) -> Iterator[str]:
    random = Random(f"vegas {draw}")
    names = (str(random_number(random.randrange)) for _ in count())
    deals = (Deal.named(name, Rules.of(draw, Scoring.VEGAS), Kind.WINNABLE) for name in names)
    lines = (
        (deal, Solving(deal.start, _SLICES_A_DEAL, count().__next__).finish().moves)
        for deal in deals
    )
    for deal, line in islice(((deal, line) for deal, line in lines if line), VEGAS_DEALS):
        yield f"{Proof.of(deal, line, None, False)}\n"


def _daily_numbers(draw: int) -> Iterator[int]:
    numbers = count(_FIRST_DAILY_NUMBER + draw * 100_000)
    return islice((n for n in numbers if winning_line(n, draw, Polish.TIDY, slices=40)), DAYS)


def main(task: str) -> str | None:
    if task == "bank":
        BANK.write_text(
            "".join(
                row for rows in (bank_rows, vegas_rows) for draw in DRAW_MODES for row in rows(draw)
            ),
            newline="\n",
        )
    elif task == "daily":
        if DAILY.exists():
            return f"{DAILY.name} is frozen: every release must give the same deal on a date."
        days = zip(*map(_daily_numbers, DRAW_MODES), strict=True)
        DAILY.write_text("".join(f"{one} {three}\n" for one, three in days), newline="\n")
    elif task == "check-daily":
        for row in DAILY.read_text().splitlines():
            for number, draw in zip(row.split(), DRAW_MODES, strict=True):
                if not winning_line(int(number), draw, Polish.TIDY, slices=100_000):
                    return f"Deal {number} was not won in Draw {draw}."
        print("Every daily deal was won, and its line replayed.")
    else:
        return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
