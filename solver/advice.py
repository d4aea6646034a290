"""What is known about positions, and the move to suggest in each."""

from engine.game import Game
from engine.moves import DRAW, FOUNDATIONS, HOME, WASTE, Line, Move
from engine.position import Position
from solver.solving import Verdict

_NEAR_MOVES = 30


class Knowledge:
    """Proved wins and losses, by position. Following `winning_move` always ends in a win."""

    def __init__(self) -> None:
        self._wins: dict[Position, Line] = {}
        self._lost: set[Position] = set()

    def learn_win(self, position: Position, line: Line) -> None:
        """Replay a line, and remember it for each position on the way."""
        positions = [position]
        for move in line:
            positions.append(positions[-1].play(move))
        if not positions[-1].won:
            raise ValueError("the line does not win")
        # From the end, and never overwriting, so that lines which cross cannot form a cycle.
        rest: Line = ()
        for position, move in zip(positions[-2::-1], line[::-1], strict=True):
            rest = self._wins.setdefault(position, (move, *rest))

    def learn_loss(self, position: Position) -> None:
        self._lost.add(position)

    def verdict(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def line(self, position: Position) -> Line:
        return self._wins.get(position, ())

    def nearest_line(self, game: Game) -> Line:
        """The line of the latest position in this game that has one, if that is not long ago."""
        recent = [game.deal.start, *(entry.position for entry in game.entries[: game.cursor])]
        return next(filter(None, map(self.line, recent[: -_NEAR_MOVES - 1 : -1])), ())

    def winning_move(self, position: Position) -> Move | None:
        return next(iter(self.line(position)), None)


def useful_move(position: Position) -> Move | None:
    """The legal move that looks best without any search."""
    return max(position.legal_moves(), key=lambda move: _usefulness(position, move), default=None)


def _usefulness(position: Position, move: Move) -> int:
    if move == DRAW or move.card is None:
        return 1
    source, run = position.lift(move.card)
    if source in FOUNDATIONS:
        return -1
    if source == WASTE:
        return 4 if move.to == HOME else 3
    face_down = len(position.pile(source)) - len(position.playable(source))
    whole_run = run == position.playable(source)
    if whole_run and face_down:
        return 5 + face_down
    if move.to == HOME:
        return 4
    return 2 if whole_run and position.playable(move.to) else 0
