"""The log of a keen player, for tests and benchmarks."""

from dataclasses import replace
from functools import cache
from random import Random

from engine import Deal, Game, Kind, Rules
from engine.position import DRAW_MODES
from game.deals import bank
from game.history.folding import folded
from game.history.log import Log
from game.history.rows import Row
from game.storage.forms import encode
from game.storage.page_store import index_of, texts_of
from game.storage.parts import HISTORY
from solver.grading import GRADES
from solver.solving import Polish, solve_with

_FIRST_MOMENT = 1_700_000_000_000
_HOUR = 3_600_000
_DIFFERENT_GAMES = 40


def long_history(games: int, first: int = _FIRST_MOMENT) -> Log:
    """Some hundred moves each, a few seconds apart. Two in three are won."""
    played = _played_games()
    rows = [played[n % len(played)]._replace(id=first + n * _HOUR) for n in range(games)]
    return Log().with_rows(new=rows)


def fitted(log: Log, characters: int) -> Log:
    """With its oldest games folded, as in a storage of that size."""
    return folded(log, log.size - characters, on_table=0)[0]


def stored(log: Log) -> dict[str, str]:
    """Its keys in localStorage, without their prefix."""
    return {HISTORY.key: encode(HISTORY.write(log) | index_of(log)), **texts_of(log)}


@cache
def _played_games() -> list[Row]:
    random, rows = Random(0), []
    for number in range(_DIFFERENT_GAMES):
        rules, grade = Rules(random.choice(DRAW_MODES)), random.choice(GRADES).value
        name = str(random.choice(bank.numbers(bank.shelf_name(rules, grade))))
        deal = replace(Deal.named(name, rules, Kind.WINNABLE), grade=grade)
        line = solve_with(Polish.TIDY, deal.start, 60).moves
        game = Game(deal)
        for move in line if number % 3 else line[: len(line) // 2]:
            game = game.tick(random.randrange(6000)).play([move])
        rows.append(Row.of(game))
    return rows
