"""What the fair player makes of fresh shuffles when it has not seen the stock."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import mean, quantiles, stdev
from typing import NamedTuple

from engine.cards import FULL_DECK
from engine.position import DRAW_MODES
from solver import advise
from tools.bench.checkpoints import resumable
from tools.bench.fair import fresh_deal, with_interval

_VEGAS_DEALS, _OTHER_DEALS, _PAID_A_CARD = 20_000, 2_000, 5


class Cashed(NamedTuple):
    home: int
    expected: float | None  # At the first move.
    milliseconds: list[int]  # Of each decision.


def under_vegas_rules() -> Iterator[str]:
    return (_figures(draw, draw, _VEGAS_DEALS) for draw in DRAW_MODES)


def under_other_rules() -> Iterator[str]:
    for draw in DRAW_MODES:
        yield from (_figures(draw, n, _OTHER_DEALS) for n in (1, 2, 3, None) if n != draw)


def played(draw: int, passes: int | None, number: int) -> Cashed:
    """The engine makes every move, and refuses any that is not legal."""
    position, milliseconds, expected = replace(fresh_deal(draw, number), passes=passes), [], None
    unseen = {*position.stock}
    while not position.won:
        started = time.process_time()
        advice = advise(position, quick=True, unseen=unseen)
        milliseconds.append(round(1000 * (time.process_time() - started)))
        expected = expected or advice.cards
        if not advice.moves:
            break
        position = position.after(advice.moves)
        unseen -= {*position.waste}
    return Cashed(sum(position.foundations), expected, milliseconds)


def _figures(draw: int, passes: int | None, deals: int) -> str:
    results = resumable(f"unseen-{draw}-{passes}", partial(played, draw, passes), deals)
    games = [Cashed(*each) for each in results]
    paid = [_PAID_A_CARD * game.home for game in games]
    slow = quantiles([each for game in games for each in game.milliseconds], n=20)[-1]
    return (
        f"Draw {draw}, passes {passes}, {deals:,} deals: "
        f"returns {mean(paid):.2f} ± {1.96 * stdev(paid) / sqrt(deals):.2f}; "
        f"wins {with_interval([game.home == len(FULL_DECK) for game in games])}; "
        f"95% of decisions within {slow:.0f} ms"
    )
