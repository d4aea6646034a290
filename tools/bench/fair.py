"""How often the fair player wins fresh deals, and whether its chances come true."""

import time
from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import NamedTuple

import leather

from engine import Position
from engine.cards import FULL_DECK
from engine.moves import DRAW
from engine.position import DRAW_MODES
from klondike.workspace import ROOT
from solver import advise
from tools.bench.checkpoints import resumable
from tools.train.calibration import Band, bands

QUICK_DEALS, DEEP_DEALS = 3000, 500


class FairGame(NamedTuple):
    won: bool
    chances: list[float]  # Of each decision with a card unknown.
    seconds: list[float]
    detours: list[bool]  # Where one move would turn a card: whether it went to the stock.


def win_rates() -> Iterator[str]:
    calibration: dict[str, list[Band]] = {}
    for draw in DRAW_MODES:
        quick, deep = games(draw, QUICK_DEALS, quick=True), games(draw, DEEP_DEALS, quick=False)
        for title, played in (("quick", quick), ("a card further", deep)):
            found = bands([(chance, game.won) for game in played for chance in game.chances])
            calibration[f"Draw {draw}, {title}"] = found
            yield (
                f"Draw {draw}, {title}: {with_interval([game.won for game in played])} of "
                f"{len(played):,} deals; median decision "
                f"{1000 * median(s for game in played for s in game.seconds):.1f} ms; chances off "
                f"by at most {max(abs(band.said - band.won) for band in found):.1%}; the stock "
                f"first in {mean(each for game in played for each in game.detours):.1%}"
            )
        gains = [further.won - first.won for first, further in zip(quick, deep, strict=False)]
        yield f"Draw {draw}, the gain on the same deals: {with_interval(gains)}"
    _plot(calibration)


def _plot(calibration: dict[str, list[Band]]) -> None:
    chart, ticks = leather.Chart("Chances given, against games won"), range(0, 101, 20)
    chart.add_x_axis(ticks, name="Chance given, %")
    chart.add_y_axis(ticks, name="Games won, %")
    chart.add_line([(0, 0), (100, 100)], name="Exact", stroke_color="#888", width=1)
    for title, found in calibration.items():
        chart.add_dots([(100 * said, 100 * won) for said, won in found], name=title, radius=4)
    chart.to_svg(str(ROOT / "docs" / "calibration.svg"), 520, 480)


def games(draw: int, deals: int, *, quick: bool) -> list[FairGame]:
    played = resumable(f"fair-{draw}-{quick}", partial(_play, draw, quick), deals)
    return [FairGame(*game) for game in played]


def fresh_deal(draw: int, number: int) -> Position:
    return Position.deal(Random(f"benchmark {number}").sample(FULL_DECK, len(FULL_DECK)), draw)


def _play(draw: int, quick: bool, number: int) -> FairGame:
    position, chances, seconds, detours = fresh_deal(draw, number), [], [], []
    while not position.won:
        started = time.process_time()
        advice = advise(position, quick)
        if not advice.moves:
            break
        if not position.is_open:
            chances.append(advice.chance)
            seconds.append(time.process_time() - started)
        if any(map(position.turned_by, position.legal_moves())):
            detours.append(DRAW in advice.moves)
        position = position.after(advice.moves)
    return FairGame(position.won, chances, seconds, detours)


def with_interval(values: list[int]) -> str:
    return f"{mean(values):.2%} ± {1.96 * stdev(values) / sqrt(len(values)):.2%}"
