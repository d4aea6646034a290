"""Checks every way of saying "lost" on small random positions: `python -m tools.soundness`.

A win is checked by replaying it. A loss is checked by a plain search with no pruning.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice, product
from math import inf
from random import Random
from time import perf_counter

from engine import Card, Column, Position
from engine.cards import FULL_DECK, KING, SUITS
from engine.formats.json_positions import position_to_data
from engine.position import DRAW_MODES
from engine.rules import LIMITS
from solver.limited import LimitedModel
from solver.lines.moves import line_of
from solver.losses.open_stock import OpenStockModel
from solver.losses.prover import Prover
from solver.model import Model
from solver.most_home import sending_most_home
from solver.search import Search
from solver.solving import Polish, Verdict, result_of, solve_with
from tools.plain_search import can_win, most_cards_home


def small_position(random: Random, draw: int, stock_share: float = 0.4) -> Position:
    """12 to 28 cards, with low ones buried so that many positions are close to lost."""
    level = random.randint(7, 9)
    tops = tuple(min(KING, level + random.randint(-3, 3)) for _ in SUITS)
    left = [card for card in FULL_DECK if card.rank > tops[SUITS.index(card.suit)]]
    blur = random.choice([0.5, 1.5, 3])
    left.sort(key=lambda card: card.rank + random.gauss(0, blur))
    stock = [
        left.pop(random.randrange(len(left)))
        for _ in range(random.randint(0, int(len(left) * stock_share)))
    ]
    piles: list[list[Card]] = [[] for _ in range(random.choice([5, 6, 7, 7, 7, 7, 7, 7]))]
    for index, card in enumerate(reversed(left)):
        roomy = [pile for pile in piles if len(pile) < 7]
        if roomy:
            akin = [p for p in roomy if p and (p[-1].suit == card.suit or p[0].fits_on(card))]
            (piles[index] if index < len(piles) else random.choice(akin or roomy)).insert(0, card)
        else:
            stock.append(card)
    piles += [[]] * (7 - len(piles))
    turned = random.randint(0, len(stock))
    columns = tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    position = Position(draw, columns, tuple(stock[turned:]), tuple(stock[:turned]), tops)
    for _ in range(random.randrange(8)):  # Builds runs, and brings cards back from home.
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return position


def cramped_position(random: Random, draw: int) -> Position:
    """A small one with few passes left, and its low cards deep in the waste."""
    position = small_position(random, draw, stock_share=0.8)
    waste = tuple(sorted(position.waste, key=lambda card: card.rank + random.gauss(0, 3)))
    return replace(position, waste=waste, passes=random.choice([1, 1, 1, 1, 2, 3]))


def late_position(random: Random, draw: int) -> Position:
    """A whole deal, played at random into its last passes. Few are won, but cards can go home."""
    position = Position.deal(random.sample(FULL_DECK, len(FULL_DECK)), draw, passes=draw)
    for _ in range(random.randint(25, 60)):
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return position


def check(count: int, seed: int, most_positions: int) -> Counter[str]:
    """Tallies of what was checked. A false loss raises AssertionError."""
    random, tally = Random(seed), Counter[str]()
    for index in range(count):
        position = small_position(random, draw=3 if index % 2 else 1)
        plan = _searched(Model(position)).plan
        prover = Prover(Model(position))
        claims = {
            "search": plan is None,
            "fixpoint": prover.plainly_lost(),
            "prover": result_of(prover.prove()),
            "open stock": position.draw == 3 and _searched(OpenStockModel(position)).plan is None,
        }
        claimants = [name for name, lost in claims.items() if lost]
        if plan is None:
            winnable = can_win(position, most_positions)
        else:
            winnable = position.after(line_of(position, plan)).won
        if winnable and claimants:
            raise AssertionError(f"false loss by {claimants}: {position_to_data(position)}")
        if winnable is None:
            tally["losses too large for the plain search to finish"] += 1
        elif winnable:
            tally["wins replayed"] += 1
        else:
            tally.update(f"losses by {name} confirmed" for name in claimants)
    return tally


def check_limited(count: int, seed: int, most_positions: int) -> Counter[str]:
    """As `check`, with few passes left. The most cards home are checked too."""
    random, tally = Random(seed), Counter[str]()
    for index in range(count):
        position = (late_position if index % 4 < 2 else cramped_position)(
            random, 3 if index % 2 else 1
        )
        if (plan := _searched(LimitedModel(position)).plan) is not None:
            tally["limited wins replayed"] += position.after(line_of(position, plan)).won
        elif (most := most_cards_home(position, most_positions)) is None:
            tally["limited losses too large for the plain search to finish"] += 1
        elif most == len(FULL_DECK):
            raise AssertionError(f"false loss under a limit: {position_to_data(position)}")
        elif result_of(sending_most_home(position, inf, perf_counter))[1:] != (most, True):
            raise AssertionError(f"not the most cards home: {position_to_data(position)}")
        else:
            tally["limited losses and their most cards home confirmed"] += 1
    return tally


def check_each_limit(count: int, seed: int, most_positions: int) -> Counter[str]:
    """What `solve` and the search for the most cards say, under each limit that can be chosen."""
    random, tally = Random(seed), Counter[str]()
    for draw, passes in islice(cycle(product(DRAW_MODES, LIMITS)), count):
        position = replace(_nearly_stuck(random, draw), passes=passes)
        solution, rules = solve_with(Polish.NONE, position, 60), f"Draw {draw}, passes {passes}"
        if solution.verdict is Verdict.WINNABLE:
            tally[f"{rules}: wins replayed"] += position.after(solution.moves).won
        elif (most := most_cards_home(position, most_positions)) is not None:
            if result_of(sending_most_home(position, inf, perf_counter))[1:] != (most, True):
                raise AssertionError(f"not the most cards home: {position_to_data(position)}")
            if most == len(FULL_DECK):
                raise AssertionError(f"false loss: {position_to_data(position)}")
            tally[f"{rules}: losses and their most cards home confirmed"] += 1
    return tally


def _nearly_stuck(random: Random, draw: int) -> Position:
    """A small one that is lost with one pass, so that a further pass may or may not save it."""
    while True:
        position = replace(small_position(random, draw, stock_share=0.6), passes=1)
        if position.stock and _searched(LimitedModel(position)).plan is None:
            return position


def _searched(model: Model) -> Search:
    search = Search(model)
    for _ in search.slices():
        pass
    return search


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    checks = check, check_limited, check_each_limit
    tallies = (each(options.positions, options.seed, 3000) for each in checks)
    for outcome, number in sorted(sum(tallies, Counter[str]()).items()):
        sys.stdout.write(f"{number:7,} {outcome}\n")
