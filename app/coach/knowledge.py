"""What is known about positions, and what follows from it for a whole game."""

from app.state.advice import Bounds
from engine.game import Game
from engine.moves import Line, Move
from engine.position import Position
from solver.most_home import MostHome
from solver.solving import Verdict

_NEAR_MOVES = 30
_MOST_UNDECIDED = 4  # Positions that may defeat the solver before a hunt gives up.


class Knowledge:
    """Proved wins and losses, by position. Following each `line` always ends in a win."""

    def __init__(self) -> None:
        self._wins: dict[Position, Line] = {}
        self._lost: set[Position] = set()
        self._undecided: dict[Position, float] = {}  # The seconds that were not enough.
        self.most_home: dict[Position, MostHome] = {}  # With limited passes, where no win is known.

    def learn_win(self, position: Position, line: Line) -> None:
        """Take a line that the engine has replayed.

        Only a shorter line displaces another, so every hinted move shortens the line.
        """
        if len(line) < len(self._wins.setdefault(position, line)):
            self._wins[position] = line

    def learn_from(self, position: Position, plan: Line) -> None:
        """A plan that ends in a win is the start of one."""
        if (
            position not in self._wins
            and self.verdict(end := position.after(plan)) is Verdict.WINNABLE
        ):
            self.learn_win(position, plan + self.line(end))

    def learn_most_home(self, position: Position, line: Line, *, is_proved: bool) -> None:
        end = position.after(line)
        self.most_home[position] = MostHome(line, sum(end.foundations), is_proved)
        if end.won:
            self.learn_win(position, line)
        elif is_proved:
            self.learn_loss(position)

    def learn_loss(self, position: Position) -> None:
        self._lost.add(position)

    def learn_nothing(self, position: Position, seconds: float) -> None:
        self._undecided[position] = seconds

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """What a move shows: a line goes on, and a lost game stays lost."""
        most = self.most_home.get(before)
        # Where an unproved line ends, a new search may find more.
        if most and most.moves[:1] == (move,) and (most.moves[1:] or most.is_proved):
            self.most_home[after] = most._replace(moves=most.moves[1:])
        line = self.line(before)
        if line[:1] == (move,):
            self.learn_win(after, line[1:])
        elif before in self._lost:
            self._lost.add(after)

    def verdict(self, position: Position) -> Verdict:
        if position.won or position in self._wins:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if position in self._lost else Verdict.UNKNOWN

    def worth_asking(self, position: Position, seconds: float) -> bool:
        tried = self._undecided.get(position, 0)
        return tried < seconds and self.verdict(position) is Verdict.UNKNOWN

    def line(self, position: Position) -> Line:
        return self._wins.get(position, ())

    def nearest_line(self, game: Game, moves: int) -> Line:
        """The latest line known in this game, if that is not long before so many moves."""
        recent = range(moves, max(moves - _NEAR_MOVES, -1), -1)
        return next(filter(None, (self.line(game.position_at(index)) for index in recent)), ())

    def bounds(self, game: Game) -> Bounds:
        """Over all of a game's moves, those undone included."""
        first_lost = None
        for moves in range(len(game.entries), -1, -1):
            verdict = self.verdict(game.position_at(moves))
            if verdict is Verdict.WINNABLE:
                return Bounds(moves, first_lost)
            if verdict is Verdict.UNWINNABLE:
                first_lost = moves
        return Bounds(-1, first_lost)

    def next_probe(self, game: Game, seconds: float) -> int | None:
        """Where to look next in the hunt for the losing move, or None when the hunt is over."""
        low, high = self.bounds(game)
        end = len(game.entries)
        if high is None and self.worth_asking(game.position_at(end), seconds):
            return end
        between = range(low + 1, end + 1 if high is None else high)
        untried = [n for n in between if self.worth_asking(game.position_at(n), seconds)]
        if 0 in untried and len(untried) < len(between):
            return 0  # A hard game may be one that never was winnable.
        if not untried or len(between) - len(untried) >= _MOST_UNDECIDED:
            return None
        return untried[len(untried) // 2]
