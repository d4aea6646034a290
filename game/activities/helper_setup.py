"""The ways into the helper, and the commands that set up its table a place at a time."""

from dataclasses import replace

from engine.cards import Cards
from engine.position import Position
from game.activities.helper import Coached, Helper, SettingUp, opened
from game.helper.copied import Copied
from game.helper.draft import Draft
from game.play import copies
from game.state import State, Step
from game.state.commands import Action, Commands
from game.state.notices import News


def resume(state: State) -> Step:
    """Opens the helper where the player left it, or at a blank table."""
    return Step(copies.begin(state, opened(state.copied or Copied(Draft(state.settings.draw)))))


def was_left_open(state: State) -> bool:
    return bool(state.copied and state.copied.is_open)


def open_table(state: State, position: Position, unknown: Cards) -> Step:
    """Opens a table that was read from text, in place of any other, which Undo brings back."""
    draft, old = Draft.of(position, unknown), state.copied
    trouble = draft.first_trouble()
    origin = old.as_origin() if old and old.draft != Draft(old.draft.draw) else old and old.origin
    helper = opened(Copied(draft, trouble, None if trouble else (), True, origin, True))
    return Step(replace(copies.begin(state, helper), notice=origin and News.TABLE_KEPT))


def _as_it_stands(coached: Coached) -> Draft:
    return Draft.of(coached.game.position, coached.unknown)


def _skip(state: State) -> Step:
    """A column's last place ends it, and a foundation that is passed over stays as it is."""
    setup = SettingUp.of(state)
    assert setup.cursor
    return Helper.of(state).edited(state, setup.draft, setup.draft.place_after(setup.cursor))


def _erase(state: State) -> Step:
    draft, cursor = SettingUp.of(state).draft, SettingUp.of(state).cursor
    assert cursor
    draft = draft.erased(cursor)
    return Helper.of(state).edited(
        state, draft, cursor if cursor in draft.places() else draft.first_trouble()
    )


def _insert(state: State) -> Step:
    setup = SettingUp.of(state)
    assert setup.cursor
    return Helper.of(state).edited(state, setup.draft.with_gap(setup.cursor.depth), setup.cursor)


def _point_at(state: State, number: str) -> Step:
    """Moves the cursor to the place with that number."""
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
        return Helper.of(state).edited(state, draft, setup.cursor)
    return Helper.of(state).edited(
        state, draft, draft.first_trouble() if is_new else draft.places()[0]
    )


def _start(state: State) -> Step:
    """A table that was opened to be corrected, and is as it was, keeps its moves."""
    setup = SettingUp.of(state)
    if trouble := setup.draft.first_trouble():
        return Step(SettingUp.changed(state, cursor=trouble, complains=True, typed=""))
    before = setup.origin and opened(setup.origin)
    if isinstance(before, Coached) and _as_it_stands(before) == setup.draft._replace(is_new=False):
        return Step(copies.begin(state, before))
    return Step(copies.begin(state, Coached.after(setup.draft, (), setup, None)))


def _edit(state: State) -> Step:
    return Helper.of(state).edited(state, _as_it_stands(Coached.of(state)), None, afresh=True)


def _clear(state: State) -> Step:
    helper = Helper.of(state)
    blank = Copied(Draft(helper.draft.draw))
    return Helper.of(state).edited(
        state, blank.draft, blank.cursor, afresh=helper.draft != blank.draft
    )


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
