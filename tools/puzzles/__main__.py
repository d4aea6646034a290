"""Mines the puzzles again: `python -m tools.puzzles FILE`. A run that is stopped resumes.

It is seeded, and gave assets/puzzles.txt. A number must name the same puzzle in every release,
so new ones may only be added at the end of that file.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from engine import Deal, Kind, Position, Rules, numbered_deck
from game.learn.puzzles import Choice, Puzzle
from solver.fair.replay import plays_in
from tools.bench.checkpoints import resumable
from tools.players import careful, hasty
from tools.puzzles.choices import choice_in, played_out
from tools.puzzles.ratings import rating_of
from tools.puzzles.ways import way_in

_FIRST_DEAL = 7_000_000
_GAMES = {1: 5000, 3: 4000}
_LONG = 8  # Plays. Longer ways are of one kind with these.
_WAYS_OF_A_KIND, _CHOICES_OF_A_KIND = 20, 24
_FEWEST_HIDDEN = 3


def mined() -> list[Puzzle]:
    """The easiest first."""
    games = [
        list(map(Puzzle.parse, lines))
        for draw, count in _GAMES.items()
        for lines in resumable(f"puzzles-{draw}", partial(_found_in_game, draw), count)
    ]
    chosen = list(_varied(games))
    finished = resumable("puzzles-rated", partial(_finished, list(map(str, chosen))), len(chosen))
    return sorted(map(Puzzle.parse, filter(None, finished)), key=lambda puzzle: puzzle.rating)


def _found_in_game(draw: int, index: int) -> list[str]:
    """Still unrated. Each is the table just after a card has been played."""
    position = Position.deal(numbered_deck(_FIRST_DEAL + 100_000 * draw + index), draw)
    found = []
    for move in (hasty, careful)[index % 2](position, Random(index)):
        position = position.play(move)
        if not move.card or position.face_down < _FEWEST_HIDDEN:
            continue
        deal = partial(Deal.of_position, position, Rules(draw), Kind.SHARED)
        if not _turns_at_once(position):
            found += [Puzzle(0, way[0], deal(), way[1])] if (way := way_in(position)) else []
        elif choice := choice_in(position):
            found.append(Puzzle(0, choice[0], deal(), choice[1], Choice(choice[2], 0, 0)))
    return list(map(str, found))


def _turns_at_once(position: Position) -> bool:
    return any(position.moves_of(up[0]) for down, up in position.columns if down)


def _varied(games: list[list[Puzzle]]) -> Iterator[Puzzle]:
    """From each game, one at most: that of the kind that is scarcest."""
    supply, taken = Counter(_kind(each) for game in games for each in game), Counter[object]()
    for game in games:
        for puzzle in sorted(game, key=lambda each: supply[_kind(each)]):
            if taken[_kind(puzzle)] < (_CHOICES_OF_A_KIND if puzzle.choice else _WAYS_OF_A_KIND):
                taken[_kind(puzzle)] += 1
                yield puzzle
                break


def _kind(puzzle: Puzzle) -> object:
    length = 0 if puzzle.choice else min(plays_in(puzzle.solution), _LONG)
    return puzzle.deal.rules.draw, puzzle.idea, length


def _finished(lines: list[str], index: int) -> str | None:
    puzzle = Puzzle.parse(lines[index])
    if puzzle.choice:
        if not (choice := played_out(puzzle.deal.start, puzzle.solution, puzzle.choice.worse)):
            return None
        puzzle = puzzle._replace(choice=choice)
    return str(puzzle._replace(rating=rating_of(puzzle)))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_text("".join(f"{puzzle}\n" for puzzle in mined()), newline="\n")
