"""Makes the tables of proved deals that ship with the game. A stopped run resumes.

python -m tools.bank bank           writes game/deals/bank.txt: the numbers of winnable deals
python -m tools.bank daily          writes the frozen tables of daily deals, if they are missing
python -m tools.bank check-daily    wins every daily deal again
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise

from engine import Line, Position, Rules, numbered_deck
from engine.position import DRAW_MODES
from engine.rules import USUAL_RULES
from game.deals import bank, daily
from game.deals.daily import Tier
from klondike.workspace import ROOT
from solver.grading import GAMES, GRADES, grade_of, results
from solver.solving import Polish, result_of, winning_within
from tools.bench.checkpoints import resumable

FOLDER = ROOT / "game/deals"
DEALS_A_SHELF = 2000
DAYS = {Tier.CHALLENGE: 3653, Tier.EASY: 1461}
_OTHER_LIMITS = (Rules(1, 2), Rules(1, 3), Rules(3, 1), Rules(3, 2))
_OPEN_TABLES = (Rules(1, is_open=True), Rules(3, is_open=True))
_BANKED = (*USUAL_RULES, *_OTHER_LIMITS, *_OPEN_TABLES)  # Their order gives their numbers.
SHELVES = [
    (rules, grade) for rules in _BANKED for grade in (GRADES if rules.is_graded else (None,))
]
_FIRST_DAILY = {
    Tier.CHALLENGE: {1: 2_026_100_000, 3: 2_026_300_000},
    Tier.EASY: {1: 2_027_100_000, 3: 2_027_300_000},
}
_LEAST_WINS_OF_AN_EASY_DAY = {1: 29, 3: 23}
_SLICES_A_DEAL = 200  # Counted in place of seconds, so that every machine makes the same tables.


def winning_line(number: int, draw: int, polish: Polish, slices: int = _SLICES_A_DEAL) -> Line:
    position = Position.deal(numbered_deck(number), draw)
    return result_of(winning_within(position, slices, polish))


def shelf_numbers(rules: Rules, grade: str | None) -> Iterator[int]:
    """Each shelf has numbers of its own, since a deal that was seen is no first attempt."""
    place = GRADES.index(grade) if grade else 0
    # A deal that nobody won is left out, so that even Expert can be won without peeking.
    wins = [each for each in range(1, GAMES + 1) if grade_of(each, rules.draw) == grade]
    for number in count(1_000_000 * (1 + _BANKED.index(rules)) + 100_000 * (1 + place)):
        position = Position.deal(numbered_deck(number), rules.draw, rules.passes)
        if (not grade or _has_wins_in(position, wins)) and bank.quick_win(position):
            yield number


def daily_numbers(tier: Tier, draw: int) -> Iterator[int]:
    wins = range(_LEAST_WINS_OF_AN_EASY_DAY[draw], GAMES + 1)
    for number in count(_FIRST_DAILY[tier][draw]):
        position = Position.deal(numbered_deck(number), draw)
        is_of_its_tier = tier is Tier.CHALLENGE or _has_wins_in(position, wins)
        if is_of_its_tier and winning_line(number, draw, Polish.TIDY, slices=40):
            yield number


def _has_wins_in(position: Position, wanted: Sequence[int]) -> bool:
    """Whether the grading players win so many games. They stop as soon as they cannot."""
    wins = 0
    for played, is_won in enumerate(results(position), 1):
        wins += is_won
        if wins > wanted[-1] or wins + GAMES - played < wanted[0]:
            return False
    return True


def _shelf_line(index: int) -> str:
    rules, grade = SHELVES[index]
    steps = (b - a for a, b in pairwise([0, *islice(shelf_numbers(rules, grade), DEALS_A_SHELF)]))
    return " ".join([bank.shelf_name(rules, grade), *map(str, steps)]) + "\n"


def _daily_column(tier: Tier, index: int) -> list[int]:
    return list(islice(daily_numbers(tier, DRAW_MODES[index]), DAYS[tier]))


def main(task: str) -> str | None:
    if task == "bank":
        lines = resumable("bank", _shelf_line, len(SHELVES))
        (FOLDER / "bank.txt").write_text("".join(lines), newline="\n")
    elif task == "daily":
        missing = [tier for tier in Tier if not (FOLDER / tier.file).exists()]
        for tier in missing:
            columns = resumable(f"daily-{tier}", partial(_daily_column, tier), len(DRAW_MODES))
            rows = (f"{one} {three}\n" for one, three in zip(*columns, strict=True))
            (FOLDER / tier.file).write_text("".join(rows), newline="\n")
        if not missing:
            return "The tables are frozen: every release must give the same deals on a date."
    elif task == "check-daily":
        for tier in Tier:
            for draw in DRAW_MODES:
                for number in daily.numbers(tier, draw):
                    if not winning_line(int(number), draw, Polish.TIDY, slices=100_000):
                        return f"Deal {number} was not won in Draw {draw}."
        print("Every daily deal was won, and its line replayed.")
    else:
        return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
