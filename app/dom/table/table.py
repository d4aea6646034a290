"""Draws a state on the table: each card's place, and the names and rings on cards and slots."""

import js

from app.dom.browser import Element, by_id, callback, find_all, pace, plain, set_attribute
from app.dom.table.card import CardView
from app.view.attributes import Attributes, descriptions, rings, targets
from app.view.layout import UNDEALT, lay_out, longest_column
from engine import Card, Game, Move, Pile, Position
from engine.moves import STOCK
from game.play.taps import Spot
from game.state import Step
from game.state.events import Happened, Refused

_DEAL_STAGGER_MS = 22


class Table:
    def __init__(self) -> None:
        self.element = by_id("table")
        self.slots = {Pile(slot.dataset.slot): slot for slot in find_all("[data-slot]")}
        self.cards: dict[Card, CardView] = {}
        self.was_painted = False  # Whether the player saw this game before Python started.
        self._views = [CardView(element) for element in find_all("#table .card")]
        self._start: Position | None = None  # Of the deal on the table.
        self._attributes: dict[str, Attributes] = {}  # What is on the page, by kind.
        self._reading_order = ""
        self._has_size = False
        js.ResizeObserver.new(callback(self._resized)).observe(self.element)
        js.ResizeObserver.new(callback(self._make_room)).observe(by_id("messages"))

    def show(self, step: Step) -> None:
        game, speed = step.state.game, pace(step.state.settings)
        self.element.style.setProperty("--longest", longest_column(game))
        is_first, is_another_deal = self._start is None, game.deal.start != self._start
        if is_another_deal:
            self._take_deal(game)
        if Happened.DEALT in step.events and game.deal.is_fresh and not game.cursor:
            self._deal_out(game, speed)
        else:
            revealed, unseen = step.state.shown_by_activity.revealed, step.state.unseen_stock
            for card, place in lay_out(game, revealed, unseen).items():
                self.cards[card].put(place, speed)
            if is_another_deal and not (is_first and self.was_painted):
                self.land_all()
        self._set("rings", rings(step.state))
        self._describe(descriptions(step.state))
        for event in step.events:
            if isinstance(event, Refused) and speed:
                for card in game.position.lift(event.card)[1]:
                    self.cards[card].shake()

    def show_targets(self, moves: list[Move], landing: Move | None) -> None:
        self._set("drag", targets(moves, landing))

    def land_all(self) -> None:
        for animation in self.element.getAnimations(plain({"subtree": True})):
            animation.finish()

    def element_of(self, spot: Spot) -> Element:
        return self.cards[spot.card].element if spot.card else self.slots[spot.pile]

    def spot_of(self, element: Element) -> Spot | None:
        """The spot that a slot or a playable card stands for."""
        if not (element and element.matches("#table [role]")):
            return None
        data = element.dataset
        if hasattr(data, "slot"):
            return Spot(Pile(data.slot))
        return Spot(Pile(data.pile), Card.parse(data.card))

    def focused(self) -> Spot | None:
        return self.spot_of(js.document.activeElement)

    def _take_deal(self, game: Game) -> None:
        """Elements go by dealing order, so that a face-down one gives nothing away."""
        for kind in self._attributes:
            self._set(kind, {})
        self.cards = dict(zip(game.deal.start.dealing_order(), self._views, strict=True))
        if self._start is None:
            self.was_painted = self._is_painted(game)
        self._start = game.deal.start

    def _is_painted(self, game: Game) -> bool:
        for card, place in lay_out(game).items():
            element = self.cards[card].element
            painted = element.getAttribute("data-pile"), element.style.zIndex
            if painted != (place.pile, str(place.height + 1)):
                return False
        return True

    def _deal_out(self, game: Game, speed: float) -> None:
        places = lay_out(game)
        for card, view in self.cards.items():
            view.put(places[card] if places[card].pile == STOCK else UNDEALT, 0)
        self.land_all()
        for index, (card, view) in enumerate(self.cards.items()):
            view.put(places[card], speed, wait_ms=index * _DEAL_STAGGER_MS * speed)
        self.element.getAnimations()  # This starts the transitions, which then keep their delays.
        for view in self._views:
            view.element.style.removeProperty("--wait")

    def _resized(self, *_: object) -> None:
        """Or the cards would trail behind their slots. The first call only reports the size."""
        if self._has_size:
            self.land_all()
        self._has_size = True

    def _make_room(self, *_: object) -> None:
        self.element.style.setProperty("--said", f"{by_id('messages').offsetHeight}px")

    def _describe(self, attributes: Attributes) -> None:
        self._set("descriptions", attributes)
        # The elements never change places, so screen readers are told the order of the table.
        named = [owner for owner, name in attributes if name == "aria-label"]
        order = " ".join(f"slot-{o}" if isinstance(o, Pile) else self.cards[o].id for o in named)
        if order != self._reading_order:
            self._reading_order = order
            self.element.setAttribute("aria-owns", order)

    def _set(self, kind: str, new: Attributes) -> None:
        old, self._attributes[kind] = self._attributes.get(kind, {}), new
        for owner, name in {key for key, _ in old.items() ^ new.items()}:
            element = self.slots[owner] if isinstance(owner, Pile) else self.cards[owner].element
            set_attribute(element, name, new.get((owner, name)))
