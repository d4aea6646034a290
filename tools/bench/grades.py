"""Whether the grades and the easy daily deals hold for simulated people who did not grade them.

The hasty and the careful player have the habits of two grading ones, in other code. The student
and the fair player search for plans, as no grading one does.
"""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import mean

from engine import Deal, Game, Kind, Position, Rules, numbered_deck
from engine.position import DRAW_MODES
from game.deals import bank, daily
from game.deals.level import grade_for
from game.history.rows import Row
from game.learn.course import LESSONS
from solver.grading import GRADES
from tools.bench.checkpoints import resumable
from tools.players import Player, careful, fair, hasty
from tools.student import Student

_DEALS = 200
_EASY_DAYS = "easy daily"
_PEOPLE: dict[str, Player] = {
    "hasty": hasty,
    "careful": careful,
    "student": lambda deal, random: Student(set(LESSONS), random, most_plays=3).game(deal),
    "fair": lambda deal, _: fair(deal),
}


def win_rates() -> Iterator[str]:
    for draw in DRAW_MODES:
        for name in _PEOPLE:
            rates = [f"{each} {_win_rate(name, draw, each):.0%}" for each in (_EASY_DAYS, *GRADES)]
            level = _at_their_level(name, draw)
            yield f"Draw {draw}, {name}: {', '.join(rates)}; My level {level:.0%}"


def _win_rate(player: str, draw: int, grade: str) -> float:
    work = partial(wins, player, draw, grade)
    return float(mean(resumable(f"grades-{draw}-{player}-{grade}", work, _DEALS)))


def wins(player: str, draw: int, grade: str, index: int) -> bool:
    if grade == _EASY_DAYS:
        number = int(daily.numbers(daily.Tier.EASY, draw)[index])
    else:
        number = bank.numbers(bank.shelf_name(Rules(draw), grade))[index]
    position = Position.deal(numbered_deck(number), draw)
    return position.after(_PEOPLE[player](position, Random(number))).won


def _at_their_level(player: str, draw: int) -> float:
    rows: list[Row] = []
    for index in range(_DEALS):
        grade = grade_for(rules := Rules(draw), rows)
        deal = Deal.named(
            str(bank.numbers(bank.shelf_name(rules, grade))[index]), rules, Kind.WINNABLE
        )
        game = Game(deal).play(_PEOPLE[player](deal.start, Random(index)))
        rows.append(Row.of(game)._replace(grade=grade))
    return mean(row.won for row in rows)
