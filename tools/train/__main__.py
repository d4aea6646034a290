"""Train the fair player: `python -m tools.train DRAW SKILL CHECKPOINTS`.

Run it again with the same arguments to resume. The result is the same however often it is stopped.
"""

import argparse
import pickle
from pathlib import Path
from random import Random
from typing import Any

import solver.fair
from engine.position import DRAW_MODES
from solver.fair.features import SIZE
from solver.fair.weights import CURVE_POINTS, Skill, file_of, packed
from tools.train.calibration import bands
from tools.train.self_play import Played, learn, play, worth_of

GAMES_A_ROUND = 500
ROUNDS = 300
ROUNDS_REMEMBERED = 120
REPLAYS = 4  # Of remembered games, for each new one.
FIRST_RATE, LAST_RATE = 0.002, 0.0001


def train(draw: int, skill: Skill, folder: Path, rounds: int, seed: int) -> bytes:
    folder.mkdir(parents=True, exist_ok=True)
    name = f"draw{draw}-{skill}-seed{seed}-of{rounds}"
    checkpoint = folder / f"{name}.pickle"

    def games_of(number: int) -> Path:
        return folder / f"{name}-games{number % (ROUNDS_REMEMBERED + 1)}.pickle"

    done, weights = (
        _load(checkpoint) if checkpoint.exists() else (0, [0.0] * SIZE * (1 + skill.phases))
    )
    memory = [_load(games_of(number)) for number in range(done)[-ROUNDS_REMEMBERED:]]
    for number in range(done, rounds):
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / rounds)
        games = _round(draw, skill, f"{seed} {number}", weights, memory, rate)
        memory = [*memory, games][-ROUNDS_REMEMBERED:]
        _save(games_of(number), games)
        _save(checkpoint, (number + 1, weights))
        lately = [game.worth for games in memory[-20:] for game in games]
        print(f"Round {number + 1} of {rounds}: {sum(lately) / len(lately):.1%}", flush=True)
    return packed(weights, *_curve(weights, [game for games in memory for game in games]))


def _curve(weights: list[float], games: list[Played]) -> tuple[list[float], list[float]]:
    """What the weights say of the remembered choices, and how often those were won."""
    outcomes = [(worth_of(weights, c), game.won) for game in games for c in game.choices]
    points = bands(outcomes, CURVE_POINTS)
    return [point.said for point in points], sorted(point.won for point in points)


def _round(
    draw: int,
    skill: Skill,
    seed: str,
    weights: list[float],
    memory: list[list[Played]],
    rate: float,
) -> list[Played]:
    random, games = Random(seed), []
    for number in range(GAMES_A_ROUND):
        games.append(play(draw, skill, f"training {seed} {number}", weights))
        learn(weights, games[-1], rate)
        for _ in range(REPLAYS):
            learn(weights, random.choice(random.choice(memory or [games])), rate)
    return games


def _load(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


def _save(path: Path, value: object) -> None:
    (unfinished := path.with_suffix(".part")).write_bytes(pickle.dumps(value))
    unfinished.replace(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=DRAW_MODES)
    parser.add_argument("skill", type=Skill, choices=list(Skill))
    parser.add_argument("checkpoints", type=Path, help="a folder")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    learnt = train(given.draw, given.skill, given.checkpoints, given.rounds, given.seed)
    Path(solver.fair.__file__).with_name(file_of(given.draw, given.skill)).write_bytes(learnt)
