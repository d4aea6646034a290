"""The winnable deals that ship with the game. Each is a number, and is proved as it is dealt.

A line of bank.txt has the name of a shelf, and then the steps from each number to the next.
"""

from functools import cache
from itertools import accumulate
from pkgutil import get_data

from engine import Deal, Line, Position, Rules
from solver.solving import Polish, result_of, winning_within

_SLICES = 12  # About as many milliseconds. The bank has only deals that are won within them.


def shelf_name(rules: Rules, grade: str | None) -> str:
    """The scoring, and whether the table is open, make no difference to what can be won."""
    shelf = f"{rules.draw}/{rules.passes}" if rules.passes else str(rules.draw)
    return f"{shelf}-{grade}" if grade else shelf


@cache
def numbers(shelf: str) -> list[int]:
    lines = (get_data("game.deals", "bank.txt") or b"").decode().splitlines()
    steps = next((line.split()[1:] for line in lines if line.startswith(f"{shelf} ")), [])
    return list(accumulate(map(int, steps)))


def has(deal: Deal) -> bool:
    return deal.is_numbered and int(deal.name) in numbers(shelf_name(deal.rules, deal.grade))


def quick_win(position: Position) -> Line:
    """A win that the engine has replayed. It is empty if the solver needs longer."""
    return result_of(winning_within(position, _SLICES, Polish.NONE))
