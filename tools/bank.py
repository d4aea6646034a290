"""Makes the tables of proved deals that ship with the game.

python -m tools.bank bank           writes game/deals/bank.txt: the numbers of winnable deals
python -m tools.bank daily          writes game/deals/daily.txt, which is frozen, if it is missing
python -m tools.bank check-daily    wins every daily deal again
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, pairwise

from engine import Line, Position, Rules, numbered_deck
from engine.position import DRAW_MODES
from engine.rules import OFFERED_RULES
from game.deals import bank
from klondike.parallel import in_order
from klondike.workspace import ROOT
from solver.grading import GRADES, grade_of, results
from solver.solving import Polish, result_of, winning_within

BANK, DAILY = ROOT / "game/deals/bank.txt", ROOT / "game/deals/daily.txt"
DEALS_A_SHELF = 400
DAYS = 3653
_FIRST_BANK_NUMBER, _NUMBERS_A_BATCH = 1_000_000, 200
_FIRST_GAMES = 6  # Of the grading. A deal that loses them all is passed over, as most are.
_LEAST_WINS = {1: 4, 3: 1}  # So that an Expert deal still gives a careful player a chance.
_FIRST_DAILY_NUMBER = 2_026_000_000
_SLICES_A_DEAL = 200  # Counted in place of seconds, so that every machine makes the same tables.


def winning_line(number: int, draw: int, polish: Polish, slices: int = _SLICES_A_DEAL) -> Line:
    position = Position.deal(numbered_deck(number), draw)
    return result_of(winning_within(position, slices, polish))


def grades_under(rules: Rules) -> tuple[str | None, ...]:
    return GRADES if rules.stock_is_known else (None,)


def bank_lines(rules: Rules) -> Iterator[str]:
    """Each set of rules has its own numbers, since a deal that was seen is no first attempt."""
    first = _FIRST_BANK_NUMBER * (1 + OFFERED_RULES.index(rules))
    grades, found = grades_under(rules), defaultdict(list)
    for batch in in_order(partial(_graded, rules), count(first, _NUMBERS_A_BATCH), jobs=2):
        for number, grade in batch:
            found[grade].append(number)
        if all(len(found[grade]) >= DEALS_A_SHELF for grade in grades):
            break
    for grade in grades:
        steps = (b - a for a, b in pairwise([0, *found[grade][:DEALS_A_SHELF]]))
        yield " ".join([bank.shelf_name(rules, grade), *map(str, steps)]) + "\n"


def _graded(rules: Rules, first: int) -> list[tuple[int, str | None]]:
    found: list[tuple[int, str | None]] = []
    for number in range(first, first + _NUMBERS_A_BATCH):
        position = Position.deal(numbered_deck(number), rules.draw, rules.passes)
        games = results(position)
        wins = sum(islice(games, _FIRST_GAMES)) if rules.stock_is_known else None
        if wins == 0 or not bank.quick_win(position):
            continue
        if wins is None:
            found.append((number, None))
        elif (wins := wins + sum(games)) >= _LEAST_WINS[rules.draw]:
            found.append((number, grade_of(wins, rules.draw)))
    return found


def _daily_numbers(draw: int) -> Iterator[int]:
    numbers = count(_FIRST_DAILY_NUMBER + draw * 100_000)
    return islice((n for n in numbers if winning_line(n, draw, Polish.TIDY, slices=40)), DAYS)


def main(task: str) -> str | None:
    if task == "bank":
        lines = [line for rules in OFFERED_RULES for line in bank_lines(rules)]
        BANK.write_text("".join(lines), newline="\n")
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
