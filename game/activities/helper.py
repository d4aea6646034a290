"""The helper, for a game that is being played elsewhere: its table is set up, and then coached."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Card, Cards, Column, Deal, Game, Kind, Move, Position, Rules, Scoring
from engine.cards import FULL_DECK, RANKS
from engine.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from game.helper.copied import Copied, Question, Told, followed
from game.helper.draft import FACE_DOWN, STOCK_COUNT, Draft, Place
from game.play import copies, moves
from game.play.keys import UNDO_KEYS
from game.state import Activity, News, Shown, State, Step, WayBack
from game.state.commands import Action, Commands
from game.state.events import Moved, TookBack, Turned
from solver.coach.advice import Hint
from solver.coach.gate import InSight
from solver.coach.hints import best_hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.reasons import up_to_goal

_BARE = Position(1, (Column((), ()),) * len(COLUMNS), FULL_DECK)  # It lies under the setup.


@dataclass(frozen=True, kw_only=True)
class Helper(Activity):
    """What setting up and coaching share: the picker, and being saved."""

    name, is_of_a_game = "helper", False

    draft: Draft
    earlier: "Helper | None" = None  # For Undo.
    typed: str = ""  # A rank, which waits for its suit.
    refused: Card | None = None  # It was typed, and is not on offer.
    origin: Copied | None = None  # The table that a link, Edit or Clear has replaced.

    @property
    def copied(self) -> Copied:
        raise NotImplementedError

    @property
    def offered(self) -> list[str]:
        """What can be picked now."""
        raise NotImplementedError

    def picked(self, state: State, name: str) -> Step:
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier)

    def undone(self, state: State) -> Step:
        return Step(replace(state.cleared(), activity=self.earlier))

    def edited(
        self, state: State, draft: Draft, cursor: Place | None, *, afresh: bool = False
    ) -> Step:
        """Goes on to set up that draft. If it is begun `afresh`, this table becomes its origin."""
        origin = self.copied.as_origin() if afresh else self.origin
        is_untouched = self.copied.is_untouched and draft == self.draft
        setup = opened(Copied(draft, cursor, origin=origin, is_untouched=is_untouched))
        return Step(copies.begin(state, replace(setup, earlier=self)))

    def noted(self, state: State) -> State:
        return replace(state, copied=self.copied)

    def left(self, state: State) -> State:
        """Stores the helper as closed, so that a reload goes on with the player's own game."""
        return replace(state, copied=state.copied and state.copied._replace(is_open=False))

    def caught_up(self, state: State) -> State:
        theirs = state.copied and state.copied._replace(is_open=True)
        if theirs and theirs != self.copied:
            return replace(state.cleared(), activity=opened(theirs))
        return state


@dataclass(frozen=True, kw_only=True)
class Coached(Helper):
    told: Told
    unknown: Cards
    asked: Question | None
    hint: Hint | None = None
    wins: bool | None = None  # Only where the unknown cards cannot matter.
    is_thinking: bool = True

    @staticmethod
    def after(draft: Draft, told: Told, earlier: Helper | None, origin: Copied | None) -> "Coached":
        game, told, unknown, asked = followed(draft, told)
        coached = Coached(game, WayBack(), draft=draft, told=told, unknown=unknown, asked=asked)
        return replace(coached, earlier=earlier, origin=origin)

    @property
    def copied(self) -> Copied:
        return Copied(self.draft, None, self.told, origin=self.origin)

    @property
    def offered(self) -> list[str]:
        return list(map(str, self.unknown)) if self.asked else []

    @property
    def unseen_stock(self) -> frozenset[Card]:
        position = self.game.position
        return frozenset(self.unknown).intersection(position.waste + position.stock)

    @property
    def takes_moves(self) -> bool:
        return not (self.asked or self.game.won)

    def instead_of(self, state: State, move: Move) -> Step:
        state = self._told(state, (*self.told, move))
        game, asked = state.game, Coached.of(state).asked
        if asked and asked.pile == WASTE:
            return Step(state)
        if asked:
            return Step(state, Moved(self.game.position, move, game.position, 0))
        return Step(state, *moves.events_of_move(game, game.cursor - 1))

    def picked(self, state: State, name: str) -> Step:
        state = self._told(state, (*self.told, card := Card.parse(name)))
        if state.game.cursor > self.game.cursor:  # The move that had waited for it is now made.
            return Step(state, *moves.events_of_move(state.game, self.game.cursor))
        return Step(state, Turned(card))

    @property
    def can_undo(self) -> bool:
        return bool(self.told or self.earlier)

    def undone(self, state: State) -> Step:
        """A card that was given is taken back by itself, so that it can be corrected."""
        if not self.told:
            return super().undone(state)
        state = self._told(state, self.told[:-1])
        return Step(state, *map(TookBack, self.game.entries[state.game.cursor :]))

    def followed(self, known: Knowledge) -> Self:
        if not self.takes_moves:
            return self
        position, allowed = self.game.position, self._allowed(known)
        best = best_hint(self.game, allowed, self.unseen_stock)
        hint = best if isinstance(best, Hint) else None
        if hint and position.until_a_turn(hint.line):
            hint = hint._replace(line=up_to_goal(position, hint.line))
        is_thinking = isinstance(best, Job)
        return replace(self, hint=hint, wins=allowed.wins(position), is_thinking=is_thinking)

    def next_job(self, known: Knowledge) -> Job[object] | None:
        best = self.takes_moves and best_hint(self.game, self._allowed(known), self.unseen_stock)
        return best if isinstance(best, Job) else None

    def shown(self) -> Shown:
        is_over = self.game.won or not (self.hint or self.is_thinking)
        stage = "picking" if self.asked else "helped" if is_over else "helping"
        return Shown(
            frozenset({"coached", stage}),
            hinted=self.hint and self.hint.move,
            asked=self.asked and self.asked.pile,
            types=HelperCommand.TYPE if self.asked else None,
            unseen=self.unseen_stock,
        )

    def _allowed(self, known: Knowledge) -> Knowledge:
        """What it may use: only the cards in sight, until at most one card is unknown."""
        is_all_known = len(self.unknown) <= 1
        return known if is_all_known else InSight(known, self.game.position, self.unseen_stock)

    def _told(self, state: State, told: Told) -> State:
        coached = Coached.after(self.draft, told, self.earlier, self.origin)
        return replace(state.cleared(), activity=coached)


@dataclass(frozen=True, kw_only=True)
class SettingUp(Helper):
    cursor: Place | None  # None once nothing more is to be asked.
    complains: bool = False  # Of the trouble at the cursor, since it kept the table from starting.
    is_untouched: bool = False  # Nothing has been entered since it replaced `origin`.

    @property
    def copied(self) -> Copied:
        return Copied(self.draft, self.cursor, origin=self.origin, is_untouched=self.is_untouched)

    @property
    def offered(self) -> list[str]:
        if self.cursor and self.cursor.depth == FACE_DOWN:
            return list(map(str, range(self.draft.most_at(self.cursor) + 1)))
        return list(map(str, self.draft.offered(self.cursor))) if self.cursor else []

    def picked(self, state: State, name: str) -> Step:
        place = self.cursor
        assert place
        if place.depth == FACE_DOWN:
            draft = self.draft.with_face_down(place.pile, int(name))
        else:
            draft = self.draft.with_card(place, Card.parse(name))
        # Until the stock is reached, a game in progress still has its counts and runs to ask for.
        mends = self.draft.card_at(place) and (draft.is_new or draft.stock or draft.turned)
        if mends:
            return self.edited(state, draft, draft.first_trouble())
        return self.moved_on(state, draft, place)

    def moved_on(self, state: State, draft: Draft, place: Place) -> Step:
        """If the cursor has to go back, the player is told why."""
        places, cursor = draft.places(), draft.place_after(place)
        is_back = cursor and cursor.pile != STOCK and place in places[places.index(cursor) + 1 :]
        return Step(
            SettingUp.changed(
                self.edited(state, draft, cursor).state,
                complains=bool(is_back) and not draft.is_new,
            )
        )

    def shown(self) -> Shown:
        cursor = self.cursor
        is_in_stock = cursor and cursor.pile == STOCK and self.draft.card_at(cursor)
        parts = {"setting-up", "picking", "can-insert" if is_in_stock else "can-skip"}
        return Shown(frozenset(parts), types=HelperCommand.TYPE)


def opened(copied: Copied) -> Helper:
    """The helper at a stored table. Undo leads to its origin, unless that would lose entries."""
    draft, cursor, told, _, origin, is_untouched = copied
    can_go_back = told is not None or is_untouched or draft == Draft(draft.draw)
    earlier = opened(origin) if origin and can_go_back else None
    if told is not None:
        return Coached.after(draft, told, earlier, origin)
    game = Game(Deal(Rules(1), Kind.SHARED, "", _BARE))
    setup = SettingUp(game, WayBack(), draft=draft, earlier=earlier, origin=origin, cursor=cursor)
    return replace(setup, is_untouched=is_untouched)


def _pick(state: State, name: str) -> Step:
    is_offered = name in Helper.of(state).offered
    refused = next((card for card in FULL_DECK if str(card) == name and not is_offered), None)
    state = Helper.changed(state, typed="", refused=refused)
    return Helper.of(state).picked(state, name) if is_offered else Step(state)


def _type(state: State, key: str) -> Step:
    """Takes a key: a count, or a rank and then a suit, as 7 H. A ten is T, or 1 0."""
    helper, key = Helper.of(state), key.upper()
    if any(map(str.isdigit, helper.offered)):
        may_go_on = not helper.typed and key != "0" and f"{key}0" in helper.offered
        return (
            Step(Helper.changed(state, typed=key))
            if may_go_on
            else _pick(state, helper.typed + key)
        )
    if helper.typed and key in FOUNDATIONS:
        return _pick(state, helper.typed + key)
    rank = "T" if key in ("1", "0") else key
    return Step(Helper.changed(state, typed=rank, refused=None) if rank in tuple(RANKS) else state)


def _undo(state: State) -> Step:
    if Helper.of(state).typed:
        return Step(Helper.changed(state, typed=""))
    return Helper.of(state).undone(state)


def _can_undo(state: State) -> bool:
    return Helper.is_on(state) and bool(Helper.of(state).typed or Helper.of(state).can_undo)


def _has_hint(state: State) -> bool:
    return Coached.is_on(state) and bool(Coached.of(state).hint)


def _follow_hint(state: State) -> Step:
    hint = Coached.of(state).hint
    assert hint
    return moves.tap_stock(state, hint.taps) if hint.taps else moves.play(state, hint.move)


class HelperCommand(Commands):
    PICK = Action(_pick, Helper.is_on)
    TYPE = Action(_type, Helper.is_on)
    HELPER_UNDO = Action(_undo, _can_undo, (*UNDO_KEYS, "backspace"))
    HELPER_NEXT = Action(_follow_hint, _has_hint, ("n",))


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
    if setup.cursor == STOCK_COUNT and setup.typed:  # A digit that could have had another after it.
        return _pick(state, setup.typed)
    return setup.moved_on(state, setup.draft, setup.cursor)


def _erase(state: State) -> Step:
    draft, cursor = SettingUp.of(state).draft, SettingUp.of(state).cursor
    assert cursor
    draft = draft.erased(cursor)
    cursor = cursor if cursor in draft.places() else draft.first_trouble()
    return Helper.of(state).edited(state, draft, cursor)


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


def _choose(state: State, draw: int, is_new: bool, passes: int | None = None) -> Step:
    setup = SettingUp.of(state)
    draft = setup.draft._replace(draw=draw, passes=passes)
    if is_new == setup.draft.is_new:
        return Helper.of(state).edited(state, draft, setup.cursor)
    draft = draft.as_a_new_deal() if is_new else draft._replace(is_new=False)
    cursor = draft.first_trouble() if is_new else draft.places()[0]
    return Helper.of(state).edited(state, draft, cursor)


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
    draw, passes = helper.draft.draw, helper.draft.passes
    if passes and not helper.draft.is_new:  # Those were the passes left, and most likely of Vegas.
        passes = max(passes, Rules.of(draw, Scoring.VEGAS).passes or 0)
    blank = Copied(Draft(draw, passes=passes))
    has_entries = helper.draft != blank.draft
    return Helper.of(state).edited(state, blank.draft, blank.cursor, afresh=has_entries)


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
