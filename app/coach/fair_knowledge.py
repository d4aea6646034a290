"""What the fair player has said: its plans, its judgements, and whether it wins a deal."""

from typing import NamedTuple

from engine.cards import Cards
from engine.moves import Line, Move
from engine.position import Position
from solver import Advice
from solver.fair.judge import Judgement


class Stretch(NamedTuple):
    """Moves up to one that turns a card, which is what the judge takes at a time."""

    start: Position
    moves: Line
    unseen: Cards  # In the stock.


class FairKnowledge:
    def __init__(self) -> None:
        self.advice: dict[Position, Advice] = {}
        self.judgements: dict[Stretch, tuple[Judgement, ...]] = {}
        self.wins: dict[Position, bool] = {}  # By the position at the deal.
        self.grades: dict[Position, str] = {}  # Of those that it wins.
        self._reached: dict[Position, Position] = {}  # How far its own game has got.

    def follow(self, before: Position, move: Move, after: Position) -> None:
        """A plan is kept to until its card turns, so that hints cannot circle."""
        advice = self.advice.get(before)
        if advice and advice.moves[:1] == (move,) and advice.moves[1:]:
            self.advice[after] = Advice(advice.moves[1:], advice.chance)

    def play_on(self, start: Position) -> Position | None:
        """Its own game, as far as advice is known. Where more is needed, or None at the end."""
        while start not in self.wins:
            position = self._reached.get(start, start)
            if not position.won and position not in self.advice:
                return position
            if position.won or not self.advice[position].moves:
                self.wins[start] = position.won
            else:
                self._reached[start] = position.after(self.advice[position].moves)
        return None
