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
        """Take a line that the solver has replayed.

        Only a shorter line displaces another, so every hinted move shortens the line.
        """
        if len(line) < len(self._wins.setdefault(position, line)):
            self._wins[position] = line

    def check_win(self, position: Position, line: Line) -> None:
        """Take a line from storage, once it has been replayed here."""
        if not position.after(line).won:
            raise ValueError("the line does not win")
        self.learn_win(position, line)

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """What a move shows: a line goes on, and a lost game stays lost."""
        line = self.line(before)
        if line[:1] == (move,):
            self.learn_win(after, line[1:])
        elif before in self._lost:
            self._lost.add(after)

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
        recent = range(game.cursor, max(game.cursor - _NEAR_MOVES, -1), -1)
        return next(filter(None, (self.line(game.position_at(index)) for index in recent)), ())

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
