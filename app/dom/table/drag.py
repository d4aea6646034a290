"""A run of cards in the hand, and where it would land."""

from app.dom.browser import box_of
from app.dom.table.measuring import pile_areas
from app.dom.table.table import Table
from engine import Card, Move, Position
from game.play.geometry import Touch, landing_move

_SHAKE_PX = 18  # A card that is pressed at its edge has not been left within this.


class Drag:
    def __init__(self, table: Table, position: Position, card: Card, grabbed: Touch) -> None:
        self.landing: Move | None = None
        self.has_left = False  # The hand has been outside the place that the card came from.
        self._table, self._position, self._touch = table, position, grabbed
        self._grabbed = grabbed
        self._moves = position.moves_of(card)
        self._run = [table.cards[member] for member in position.lift(card)[1]]
        self._measure()
        home, width = self._home, self._home.right - self._home.left
        # In card widths, so that the screen may rotate meanwhile.
        self._grip = (grabbed.x - home.left) / width, (grabbed.y - home.top) / width
        for view in self._run:
            view.pick_up()

    def follow(self, touch: Touch) -> None:
        self._touch, home = touch, self._home
        self.has_left |= not home.holds(touch) and touch.distance(self._grabbed) > _SHAKE_PX
        x, y = (share * (home.right - home.left) for share in self._grip)
        offset = round(touch.x - x - home.left), round(touch.y - y - home.top)
        for view in self._run:
            view.carry(*offset)
        self.landing = landing_move(home.shifted(*offset), self._moves, self._areas)
        self._table.show_targets(self._moves, self.landing)

    def refit(self) -> None:
        """Keeps the drag in step after the table has changed size."""
        for view in self._run:
            view.carry(0, 0)
        self._measure()
        self.follow(self._touch)

    def let_go(self, pace: float) -> None:
        for view in self._run:
            view.let_go(pace)
        self._table.show_targets([], None)

    def _measure(self) -> None:
        for view in self._run:
            view.land()
        self._home = box_of(self._run[0].element)
        self._areas = pile_areas(self._table, self._position, self._moves)
