"""Whether the judge's mistakes are real: both choices are played out over reshuffled cards."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random
from statistics import mean

from app.coach.analysis import stretches
from engine import Position
from engine.deals import Deal, Kind
from engine.game import Game
from engine.moves import Line
from engine.position import DRAW_MODES, Column
from engine.rules import Rules
from klondike.parallel import in_order
from solver.fair.judge import Mark, judging
from solver.fair.player import playing_out
from solver.solving import result_of
from tools.bench.grades import casual_game

_MISTAKES_A_MODE = 20
_SHUFFLES = 100

_Choice = tuple[Position, Line, Line]  # The better plan, and the move made.


def check() -> Iterator[str]:
    rates: list[tuple[float, float]] = []
    for draw in DRAW_MODES:
        rates += in_order(_played_out, islice(_mistakes(draw), _MISTAKES_A_MODE), jobs=2)
    better, made = (mean(each) for each in zip(*rates, strict=True))
    yield (
        f"The better plan won more often in {sum(b > m for b, m in rates)} of {len(rates)} "
        f"mistakes, and less often in {sum(b < m for b, m in rates)}: "
        f"{better:.0%} against {made:.0%}"
    )


def reshuffled(position: Position, random: Random) -> Position:
    hidden = [card for column in position.columns for card in column.down]
    cards = iter(random.sample(hidden, len(hidden)))
    columns = (Column(tuple(islice(cards, len(down))), up) for down, up in position.columns)
    return replace(position, columns=tuple(columns))


def _mistakes(draw: int) -> Iterator[_Choice]:
    """The first in each game of a casual player, while two or more cards are face down."""
    for number in count(1):
        deal = Deal.named(str(number), Rules(draw), Kind.SHARED)
        yield from islice(_mistakes_in(Game(deal).play(casual_game(deal.start, Random(number)))), 1)


def _mistakes_in(game: Game) -> Iterator[_Choice]:
    for first, job in stretches(game):
        start, moves, unseen = job.position, job.moves, job.unseen
        for made, judged in enumerate(result_of(judging(start, moves, set(unseen)))):
            if judged.mark is Mark.MISTAKE and start.face_down > 1:
                yield game.position_at(first + made), judged.better, (moves[made],)


def _played_out(choice: _Choice) -> tuple[float, float]:
    position, *lines = choice
    tables = [reshuffled(position, Random(seed)) for seed in range(_SHUFFLES)]
    better, made = (mean(_wins(table.after(line)) for table in tables) for line in lines)
    return better, made


def _wins(position: Position) -> bool:
    return all(advice.moves for advice in result_of(playing_out(position, quick=True)))
