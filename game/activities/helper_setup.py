"""Setting up the helper's table, a place at a time, and the ways into the helper."""

from dataclasses import dataclass, replace

from engine.cards import FULL_DECK, Card, Cards
from engine.deals import Deal, Kind
from engine.game import Game
from engine.moves import COLUMNS, STOCK
from engine.position import Column, Position
from engine.rules import Rules
from game.activities.helper import Coached, Helper, HelperCommand
from game.helper.copied import Copied
from game.helper.draft import FACE_DOWN, MOST_FACE_DOWN, Draft, Place
from game.play import copies
from game.state import State, Step
from game.state.activity import Shown, WayBack
from game.state.commands import Action, Commands

_BARE = Position(1, (Column((), ()),) * len(COLUMNS), FULL_DECK)  # It lies under the setup.


@dataclass(frozen=True, kw_only=True)
class SettingUp(Helper):
    cursor: Place | None  # None once nothing more is to be asked.
    complains: bool = False  # Of the trouble at the cursor, since it kept the table from starting.
    origin: Copied | None = None

    @property
    def copied(self) -> Copied:
        return Copied(self.draft, self.cursor, origin=self.origin)

    @property
    def offered(self) -> list[str]:
        if self.cursor and self.cursor.depth == FACE_DOWN:
            return list(map(str, range(MOST_FACE_DOWN + 1)))
        return list(map(str, self.draft.offered(self.cursor))) if self.cursor else []

    def picked(self, state: State, name: str) -> Step:
        place = self.cursor
        assert place
        if place.depth == FACE_DOWN:
            draft = self.draft.with_face_down(place.pile, int(name))
        else:
            draft = self.draft.with_card(place, Card.parse(name))
        # Until the stock is reached, a game in progress still has its counts and runs to ask for.
        mends = self.draft.card_at(place) and (draft.is_new or draft.stock)
        return _edited(state, draft, _first_trouble(draft) if mends else _after(place, draft))

    def shown(self) -> Shown:
        cursor = self.cursor
        is_in_stock = cursor and cursor.pile == STOCK and self.draft.card_at(cursor)
        parts = {"setting-up", "picking", "can-insert" if is_in_stock else "can-skip"}
        return Shown(frozenset(parts), types=HelperCommand.TYPE)


def resume(state: State) -> Step:
    """Where the player left it, or at a blank table."""
    return Step(copies.begin(state, _opened(state.copied or Copied(Draft(state.settings.draw)))))


def open_table(state: State, position: Position, unknown: Cards) -> Step:
    """One that was read. It needs setting up only if it lacks cards of the stock."""
    draft = Draft.of(position, unknown)
    trouble, earlier = _first_trouble(draft), state.copied and _opened(state.copied)
    helper = _opened(Copied(draft, trouble, None if trouble else ()))
    return Step(copies.begin(state, replace(helper, earlier=earlier)))


def caught_up(state: State) -> State:
    """With what another tab has told its helper."""
    theirs = state.copied and state.copied._replace(is_open=True)
    if theirs and Helper.is_on(state) and theirs != Helper.of(state).copied:
        return replace(state.cleared(), activity=_opened(theirs))
    return state


def closed_if_left(state: State, before: State) -> State:
    """So that a reload goes on with the player's own game. Another tab's helper stays open."""
    if state.copied and Helper.is_on(before) and not Helper.is_on(state):
        return replace(state, copied=state.copied._replace(is_open=False))
    return state


def _opened(copied: Copied) -> Helper:
    """A table that has just been cleared can still be brought back."""
    draft, cursor, told, _, origin = copied
    if told is not None:
        return Coached.after(draft, told)
    is_blank = draft == Draft(draft.draw)
    game = Game(Deal(Rules(1), Kind.SHARED, "", _BARE))
    earlier = _opened(origin) if origin and is_blank else None
    return SettingUp(game, WayBack(), draft=draft, earlier=earlier, cursor=cursor, origin=origin)


def _edited(state: State, draft: Draft, cursor: Place | None, *, afresh: bool = False) -> Step:
    helper = Helper.of(state)
    origin = helper.copied._replace(origin=None) if afresh else helper.copied.origin
    edited = replace(_opened(Copied(draft, cursor)), earlier=helper)
    return Step(SettingUp.changed(copies.begin(state, edited), origin=origin))


def _as_it_stands(coached: Coached) -> Draft:
    return Draft.of(coached.game.position, coached.unknown)


def _first_trouble(draft: Draft) -> Place | None:
    return next((place for place, _ in draft.troubles()), None)


def _after(place: Place, draft: Draft) -> Place | None:
    """A new deal, and the stock, ask only for what is missing. Other places come in turn."""
    places = draft.places()
    if place not in places:  # A stock that the table leaves no room for has lost its last place.
        return _first_trouble(draft)
    if draft.is_new or place.pile == STOCK:
        tops = [Place(pile) for pile in COLUMNS] if draft.is_new else []
        gaps = [p for p in places if (p in tops or p.pile == STOCK) and not draft.card_at(p)]
        later = [each for each in gaps if places.index(each) > places.index(place)]
        return next(iter(later + gaps), None) or _first_trouble(draft)
    following = next(iter(places[places.index(place) + 1 :]), None)
    is_stock_next = not following or following.pile == STOCK
    return _first_trouble(draft) if is_stock_next else following


def _skip(state: State) -> Step:
    """A column's last place ends it, and a foundation that is passed over stays as it is."""
    setup = SettingUp.of(state)
    assert setup.cursor
    return _edited(state, setup.draft, _after(setup.cursor, setup.draft))


def _erase(state: State) -> Step:
    draft, cursor = SettingUp.of(state).draft, SettingUp.of(state).cursor
    assert cursor
    draft = draft.erased(cursor)
    return _edited(state, draft, cursor if cursor in draft.places() else _first_trouble(draft))


def _insert(state: State) -> Step:
    setup = SettingUp.of(state)
    assert setup.cursor
    return _edited(state, setup.draft.with_gap(setup.cursor.depth), setup.cursor)


def _point_at(state: State, number: str) -> Step:
    """By its number among the places."""
    cursor = next(iter(SettingUp.of(state).draft.places()[int(number) :]), None)
    return Step(SettingUp.changed(state, cursor=cursor, complains=False, typed=""))


def _point_on(by: int) -> Action:
    def point(state: State) -> Step:
        places, cursor = SettingUp.of(state).draft.places(), SettingUp.of(state).cursor
        here = places.index(cursor) if cursor else len(places)
        return _point_at(state, str((here + by) % len(places)))

    keys = ("arrowright", "arrowdown") if by > 0 else ("arrowleft", "arrowup")
    return Action(point, SettingUp.is_on, keys)


def _choose(state: State, draw: int, is_new: bool) -> Step:
    setup = SettingUp.of(state)
    draft = setup.draft._replace(draw=draw, is_new=is_new)
    if is_new == setup.draft.is_new:
        return _edited(state, draft, setup.cursor)
    return _edited(state, draft, _first_trouble(draft) if is_new else draft.places()[0])


def _start(state: State) -> Step:
    """A table that was opened to be corrected, and is as it was, keeps its moves."""
    setup = SettingUp.of(state)
    if trouble := _first_trouble(setup.draft):
        return Step(SettingUp.changed(state, cursor=trouble, complains=True, typed=""))
    before = setup.origin and _opened(setup.origin)
    if isinstance(before, Coached) and _as_it_stands(before) == setup.draft._replace(is_new=False):
        return Step(copies.begin(state, before))
    return Step(copies.begin(state, Coached.after(setup.draft, (), earlier=setup)))


def _edit(state: State) -> Step:
    return _edited(state, _as_it_stands(Coached.of(state)), None, afresh=True)


def _clear(state: State) -> Step:
    helper = Helper.of(state)
    blank = Copied(Draft(helper.draft.draw))
    return _edited(state, blank.draft, blank.cursor, afresh=helper.draft != blank.draft)


def _has_cursor(state: State) -> bool:
    return SettingUp.is_on(state) and bool(SettingUp.of(state).cursor)


class SetupCommand(Commands):
    HELPER = Action(resume)
    POINT_AT = Action(_point_at, SettingUp.is_on)
    POINT_ON = _point_on(1)
    POINT_BACK = _point_on(-1)
    SET_UP_AS = Action(_choose, SettingUp.is_on)
    SKIP_PLACE = Action(_skip, _has_cursor, ("n",))
    ERASE_PLACE = Action(_erase, _has_cursor, ("delete",))
    INSERT_PLACE = Action(_insert, lambda s: "can-insert" in s.shown_by_activity.parts, ("insert",))
    START_HELPER = Action(_start, SettingUp.is_on)
    EDIT_TABLE = Action(_edit, lambda s: Coached.is_on(s) and not Coached.of(s).asked)
    CLEAR_TABLE = Action(_clear, Helper.is_on)
