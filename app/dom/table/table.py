"""Draws a state on the table, and answers where things are."""

from collections.abc import Iterable

import js

from app.dom.browser import Element, box_of, by_id, find_all, pace, set_attribute
from app.dom.table.card import CardView
from app.dom.table.motion import Motion
from app.play.geometry import Box, Touch, pile_at
from app.play.keys import surviving_focus, tab_stops
from app.play.taps import Spot
from app.state import State
from app.view.attributes import Marks, descriptions, rings, target_marks
from app.view.layout import UNDEALT, lay_out
from engine.cards import Card
from engine.game import Game
from engine.moves import COLUMNS, PILES, STOCK, WASTE, Move
from engine.position import Position


class TableView:
    def __init__(self) -> None:
        self.element = by_id("table")
        self.was_painted = False  # Whether the player saw this game before Python started.
        self._slots = {slot.dataset.slot: slot for slot in find_all("[data-slot]")}
        self._views = [CardView(element) for element in find_all("#table .card")]
        self._cards: dict[Card, CardView] = {}
        self._state: State | None = None
        self._position: Position
        self._marks: dict[str, Marks] = {}  # What is on the page, by kind.
        self._described: State | None = None
        self._reading_order: list[str] = []
        self._stops: list[Spot] = []
        self._slot_boxes: dict[str, Box] = {}
        self._measured_in: tuple[Box, Box] | None = None
        self._motion = Motion(self.element, self._views, self._describe)

    def draw(self, state: State) -> None:
        focus = self.focused()
        old, self._state = self._state, state
        self._motion.pace = pace(state.settings)
        game = state.shown
        self._position = game.position
        flying = False
        if old is None:
            self.was_painted = self._is_painted(game)
            self._lay_out_anew(game, resumed=self.was_painted)
        elif old.game.deal != game.deal or _restarted(old.game, game):
            self._lay_out_anew(game, resumed=False)
        else:
            flying = self._move_cards()
        self._mark("rings", rings(state))
        if focus or not flying:  # Otherwise it can wait until they are all on their way.
            self._describe()
        if state.refused and self._motion.pace:
            for card in game.position.lift(state.refused)[1]:
                self._cards[card].shake()
        if focus and self._stops:
            kept = focus if focus in self._stops else surviving_focus(game.position, focus)
            if (element := self.element_of(kept)) != js.document.activeElement:
                element.focus()

    # Drawing

    def _is_painted(self, game: Game) -> bool:
        """Whether the first paint has already shown this position."""
        places = lay_out(game.position)
        elements = [view.element for view in self._views]
        painted = [(each.getAttribute("data-pile"), each.style.zIndex) for each in elements]
        order = game.deal.start.dealing_order()
        return painted == [(places[card].pile, str(places[card].height + 1)) for card in order]

    def _lay_out_anew(self, game: Game, *, resumed: bool) -> None:
        for kind in self._marks:
            self._mark(kind, {})
        self._described = None
        order = game.deal.start.dealing_order()
        self._cards = dict(zip(order, self._views, strict=True))
        places = lay_out(game.position)
        dealing = self._motion.pace and game.deal.is_fresh and not (resumed or game.cursor)
        for card, view in self._cards.items():
            view.assign(places[card])
            view.put(UNDEALT if dealing and view.place.pile != STOCK else view.place)
        self._motion.deal([view for view in self._views if view.heading is UNDEALT])

    def _move_cards(self) -> bool:
        """Whether any are now on their way."""
        places, changed = lay_out(self._position), []
        for card, view in self._cards.items():
            if view.dropped or view.place != places[card]:
                view.assign(places[card])
                changed.append(view)
        if not self._motion.pace:
            for view in changed:
                view.put(view.place)
        elif changed:
            self._motion.move(changed)
        return bool(changed and self._motion.pace)

    def _describe(self) -> None:
        if self._state is None or self._state is self._described:
            return
        self._described = self._state
        self._stops = tab_stops(self._state)
        self._mark("descriptions", marks := descriptions(self._position, self._stops))
        # The elements never change places, so screen readers are told the order of the table.
        named = [owner for owner, attribute in marks if attribute == "aria-label"]
        order = [f"slot-{o}" if isinstance(o, str) else self._cards[o].id for o in named]
        if order != self._reading_order:
            self._reading_order = order
            self.element.setAttribute("aria-owns", " ".join(order))

    def _mark(self, kind: str, new: Marks) -> None:
        old, self._marks[kind] = self._marks.get(kind, {}), new
        for owner, attribute in {key for key, _ in old.items() ^ new.items()}:
            element = self._slots[owner] if isinstance(owner, str) else self._cards[owner].element
            set_attribute(element, attribute, new.get((owner, attribute)))

    # Focus

    def element_of(self, spot: Spot) -> Element:
        return self._cards[spot.card].element if spot.card else self._slots[spot.pile]

    def stop_elements(self) -> list[Element]:
        self._describe()
        return [self.element_of(stop) for stop in self._stops]

    def spot_of(self, element: Element) -> Spot | None:
        if not element or not element.matches("#table *"):
            return None
        self._describe()  # Or a card that has just been put away would still pass for playable.
        if not element.hasAttribute("role"):
            return None
        data = element.dataset
        return Spot(data.slot) if hasattr(data, "slot") else Spot(data.pile, Card.parse(data.card))

    def focused(self) -> Spot | None:
        return self.spot_of(js.document.activeElement)

    # Pointing

    def spot_at(self, touch: Touch) -> Spot | None:
        """What is there once cards have come to rest, so that a quick hand is never misread."""
        pile = pile_at(touch, self._slot_areas())
        if pile is None and self._position.waste:  # Its fan may reach past its slot.
            top = self._cards[self._position.waste[-1]]
            top.land()
            pile = WASTE if box_of(top.element).holds(touch) else None
        if pile is None or pile == STOCK:
            return Spot(pile) if pile else None
        for card in self._position.pile(pile):
            self._cards[card].land()
        for card in reversed(self._position.playable(pile)):
            if box_of(self._cards[card].element).holds(touch):
                return Spot(pile, card)
        return Spot(pile)

    def _slot_areas(self) -> dict[str, Box]:
        """Measured again only when the table has been resized or mirrored."""
        frame = box_of(self.element), box_of(self._slots[STOCK])
        if frame != self._measured_in:
            self._measured_in = frame
            self._slot_boxes = {pile: box_of(self._slots[pile]) for pile in PILES}
        return self._slot_boxes

    def pile_areas(self, targets: Iterable[str]) -> dict[str, Box]:
        """Each pile's place. A target column has room for the next card, where people aim."""
        areas = dict(self._slot_areas())
        for pile in set(targets).intersection(COLUMNS):
            views = [self._cards[card] for card in self._position.pile(pile)]
            if views:
                for view in views:
                    view.land()
                last = box_of(views[-1].element)
                areas[pile] = areas[pile]._replace(
                    bottom=last.bottom + (last.bottom - last.top) / 4
                )
        return areas

    def view_of(self, card: Card) -> CardView:
        return self._cards[card]

    def show_drag(self, moves: list[Move], landing: Move | None) -> None:
        self._mark("drag", target_marks(moves, landing))


def _restarted(old: Game, new: Game) -> bool:
    return bool(old.entries) and not new.entries
