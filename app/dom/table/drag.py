"""A run of cards in the hand, and where it would land."""

from functools import cached_property

from app.dom.browser import box_of
from app.dom.table.card import CardView
from app.dom.table.table import TableView
from app.play.geometry import Box, Touch, landing_move
from engine.cards import Card
from engine.moves import Move
from engine.position import Position

_CARDS_A_FRAME = 3


class Drag:
    """To lift a card restyles it, so a long run comes up a few cards to a frame."""

    def __init__(self, table: TableView, position: Position, card: Card, grabbed: Touch) -> None:
        self._table, self._position, self._card = table, position, card
        self._views = [table.view_of(member) for member in position.lift(card)[1]]
        for view in self._views:
            view.land()
        self._home = home = box_of(self._views[0].element)
        width = home.right - home.left
        # In card widths, so that the screen may rotate meanwhile.
        self._grip = (grabbed.x - home.left) / width, (grabbed.y - home.top) / width
        self._overhang = (box_of(self._views[-1].element).top - home.top) / width
        self._touch, self._offset = grabbed, (0, 0)
        self._areas: dict[str, Box] = {}
        self._held: list[CardView] = []
        self._shown = False  # Whether it has its shadow and its rings.

    def lift_some(self) -> bool:
        """Whether there is more to do after the next frame."""
        waiting = self._views[len(self._held) :]
        for view in waiting[:_CARDS_A_FRAME]:
            view.pick_up()
            view.carry(*self._offset)
            self._held.append(view)
        if not waiting:
            self._shown = True
            self.show_targets()
            self._views[0].cast_shadow(self._overhang)
        return bool(waiting)

    def follow(self, touch: Touch) -> None:
        self._touch, home = touch, self._home
        x, y = (share * (home.right - home.left) for share in self._grip)
        offset = round(touch.x - x - home.left), round(touch.y - y - home.top)
        if offset != self._offset:
            self._offset = offset
            for view in self._held:
                view.carry(*offset)

    def refit(self) -> None:
        x, y = self._offset
        self._home, self._areas = box_of(self._views[0].element).shifted(-x, -y), {}
        self.follow(self._touch)
        self.show_targets()

    @cached_property
    def _moves(self) -> list[Move]:
        return self._position.moves_of(self._card)

    @property
    def landing(self) -> Move | None:
        self._areas = self._areas or self._table.pile_areas(move.pile for move in self._moves)
        return landing_move(self._home.shifted(*self._offset), self._moves, self._areas)

    def show_targets(self) -> None:
        if self._shown:
            self._table.show_drag(self._moves, self.landing)

    def let_go(self) -> None:
        for view in self._held:
            view.let_go()
        self._table.show_drag([], None)
