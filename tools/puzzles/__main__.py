"""Keeps assets/puzzles.txt: `python -m tools.puzzles`. It is seeded, and a stopped run resumes.

It mines what the file lacks of _WANTED, and rates every puzzle. A number must name the same
puzzle in every release, so new ones only go at the end.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from engine import Deal, Kind, Line, Position, numbered_deck
from engine.position import DRAW_MODES
from game.learn.puzzles import Choice, Puzzle, Task
from klondike.site.builder import PUZZLES
from solver.fair.ideas import Idea
from tools.bench.checkpoints import resumable
from tools.players import careful, fair, hasty, reshuffled
from tools.puzzles.choices import choice_in, played_out
from tools.puzzles.finishes import cash_in, win_in
from tools.puzzles.ratings import rating_of
from tools.puzzles.traps import way_in

_FIRST_DEAL, _GAMES_A_BATCH = 12_000_000, 400
_FINDERS = {Task.TURN: way_in, Task.WIN: win_in, Task.CASH: cash_in}
# How many of a task and an idea the file is to have, in Draw 1 and in Draw 3.
_WANTED = {
    Task.TURN: {Idea.NOT_HOME_YET: (45, 14), Idea.LOOK_FIRST: (0, 66)},
    Task.CHOOSE: {Idea.DIG_DEEPEST: (63, 63), Idea.SHORTEST_WAY: (63, 63)},
    Task.WIN: {
        Idea.STEP_ASIDE: (55, 40),
        Idea.BORROW_IT_BACK: (40, 35),
        Idea.FIND_THE_WAY: (25, 20),
        Idea.COUNT_IN_THREES: (0, 15),
        Idea.HAVE_A_REASON: (0, 8),
        Idea.NOT_HOME_YET: (0, 12),
    },
    Task.CASH: {
        Idea.TAKE_IT_NOW: (63, 63),
        Idea.HAVE_A_REASON: (20, 20),
        Idea.FIND_THE_WAY: (15, 15),
        Idea.STEP_ASIDE: (15, 15),
        Idea.WHICH_KING: (12, 15),
        Idea.WHICH_TWIN: (17, 12),
        Idea.NOT_HOME_YET: (20, 38),
    },
}


def main() -> None:
    puzzles = list(map(Puzzle.parse, PUZZLES.read_text().splitlines()))
    new = [each for task in Task for draw in DRAW_MODES for each in _mined(task, draw, puzzles)]
    Random(0).shuffle(new)  # Or a number would give the idea away.
    lines = list(map(str, puzzles + new))
    rated = resumable("puzzles-rated", partial(_rated, lines), len(lines))
    PUZZLES.write_text("".join(f"{line}\n" for line in rated), newline="\n")


def _mined(task: Task, draw: int, there: list[Puzzle]) -> Iterator[Puzzle]:
    """A game gives one puzzle at most."""
    lacking = Counter({idea: n[DRAW_MODES.index(draw)] for idea, n in _WANTED[task].items()})
    lacking -= Counter(p.idea for p in there if (p.task, p.deal.rules.draw) == (task, draw))
    games = 0
    while lacking:
        games, name = games + _GAMES_A_BATCH, f"puzzles-{task}-{draw}"
        found, room = [], lacking.copy()
        for lines in resumable(name, partial(found_in_game, task, draw), games)[-_GAMES_A_BATCH:]:
            if wanted := [each for each in map(Puzzle.parse, lines) if room[each.idea]]:
                found.append(str(puzzle := max(wanted, key=lambda each: room[each.idea])))
                room[puzzle.idea] -= 1
        checked = resumable(f"{name}-{games}", partial(_checked, found), len(found))
        for puzzle in map(Puzzle.parse, filter(None, checked)):
            lacking -= Counter([puzzle.idea])
            yield puzzle
        print(f"{task}, Draw {draw}, {games:,} games: {lacking.total()} to find", flush=True)


def _checked(lines: list[str], index: int) -> str | None:
    puzzle = Puzzle.parse(lines[index])
    if not puzzle.choice:
        return str(puzzle)
    choice = played_out(puzzle.deal.start, puzzle.solution, puzzle.choice.worse)
    return choice and str(puzzle._replace(choice=choice))


def _rated(lines: list[str], index: int) -> str:
    puzzle = Puzzle.parse(lines[index])
    return str(puzzle._replace(rating=rating_of(puzzle)))


def found_in_game(task: Task, draw: int, index: int) -> list[str]:
    """Still unrated, and for a choice not yet played out."""
    deck = numbered_deck(_FIRST_DEAL + 1_000_000 * draw + index)
    start, random, found = Position.deal(deck, draw, task.rules(draw).passes), Random(index), []
    for position in _tables(task, start, random):
        deal = Deal.of_position(position, task.rules(draw), Kind.SHARED)
        if task is Task.CHOOSE and (choice := choice_in(position)):
            found.append(Puzzle(0, choice[0], task, deal, choice[1], Choice(choice[2], 0, 0)))
        elif task is not Task.CHOOSE and (way := _FINDERS[task](position)):
            found.append(Puzzle(0, way[0], task, deal, way[1]))
    return list(map(str, found))


def _tables(task: Task, start: Position, random: Random) -> Iterator[Position]:
    """Those of a game that suit a task. Each is just after a card has been played."""
    line = fair(start) if task is Task.WIN else random.choice((hasty, careful))(start, random)
    positions = list(_after_each_play(start, line))
    if task is Task.WIN:  # Few late tables are hard as they lie.
        late = [each for each in positions if each.face_down <= 8 and sum(each.foundations) < 36]
        yield from (reshuffled(each, random) for each in random.sample(late, min(len(late), 8)))
    elif task is Task.CASH:
        yield from (each for each in positions if each.passes == 1 and 3 <= len(each.stock) <= 15)
    elif task is Task.CHOOSE:
        yield from (each for each in positions[::2] if each.face_down >= 3)
    else:  # With the waste turned over, a pass is free.
        stuck = (each for each in positions if each.face_down >= 3 and not _turns_at_once(each))
        yield from (replace(each, stock=each.waste + each.stock, waste=()) for each in stuck)


def _after_each_play(position: Position, line: Line) -> Iterator[Position]:
    for move in line:
        position = position.play(move)
        yield from [position] if move.card else []


def _turns_at_once(position: Position) -> bool:
    return any(position.moves_of(up[0]) for down, up in position.columns if down)


if __name__ == "__main__":
    main()
