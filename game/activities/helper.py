"""The helper coaches a game that is being played elsewhere. It asks for each card that turns."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import RANKS, SUITS, Card, Cards
from engine.moves import Move, Pile
from game.helper.copied import Copied, Told, followed
from game.helper.draft import Draft
from game.play import moves
from game.play.keys import UNDO_KEYS
from game.state import State, Step
from game.state.activity import Activity, Shown, WayBack
from game.state.commands import Action, Commands
from game.state.events import Moved, TookBack, Turned
from solver.coach.advice import Hint
from solver.coach.gate import InSight
from solver.coach.hints import best_hint
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.reasons import up_to_goal


@dataclass(frozen=True, kw_only=True)
class Helper(Activity):
    """What setting up and coaching share: the picker, and being saved."""

    name, is_of_a_game = "helper", False

    draft: Draft
    earlier: "Helper | None" = None  # For Undo.
    typed: str = ""  # A rank, which waits for its suit.
    refused: str = ""  # A card that was typed, and is not on offer.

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

    def noted(self, state: State) -> State:
        return replace(state, copied=self.copied)


@dataclass(frozen=True, kw_only=True)
class Coached(Helper):
    told: Told
    unknown: Cards
    asked: Pile | None
    hint: Hint | None = None
    wins: bool | None = None  # Only where the unknown cards cannot matter.
    is_thinking: bool = True

    @staticmethod
    def after(draft: Draft, told: Told, earlier: Helper | None = None) -> "Coached":
        game, told, unknown, asked = followed(draft, told)
        return Coached(
            game, WayBack(), draft=draft, earlier=earlier, told=told, unknown=unknown, asked=asked
        )

    @property
    def copied(self) -> Copied:
        return Copied(self.draft, None, self.told)

    @property
    def offered(self) -> list[str]:
        return list(map(str, self.unknown)) if self.asked else []

    @property
    def takes_moves(self) -> bool:
        return not (self.asked or self.game.won)

    def instead_of(self, state: State, move: Move) -> Step:
        state = self._told(state, (*self.told, move))
        game, is_asking = state.game, Coached.of(state).asked
        if is_asking:
            return Step(state, Moved(self.game.position, move, game.position, 0))
        return Step(state, *moves.events_of_move(game, game.cursor - 1))

    def picked(self, state: State, name: str) -> Step:
        return Step(self._told(state, (*self.told, Card.parse(name))), Turned(Card.parse(name)))

    @property
    def can_undo(self) -> bool:
        return bool(self.told or self.earlier)

    def undone(self, state: State) -> Step:
        """A card that was given is taken back by itself, so that it can be corrected."""
        if not self.told:
            return super().undone(state)
        events = [TookBack(self.game.entries[-1])] if isinstance(self.told[-1], Move) else []
        return Step(self._told(state, self.told[:-1]), *events)

    def followed(self, known: Knowledge) -> Self:
        if not self.takes_moves:
            return self
        position, allowed = self.game.position, self._allowed(known)
        best = best_hint(self.game, allowed)
        hint = best if isinstance(best, Hint) else None
        if hint and position.face_down:
            hint = hint._replace(line=up_to_goal(position, hint.line))
        is_thinking = isinstance(best, Job)
        return replace(self, hint=hint, wins=allowed.wins(position), is_thinking=is_thinking)

    def next_job(self, known: Knowledge) -> Job[object] | None:
        best = best_hint(self.game, self._allowed(known)) if self.takes_moves else None
        return best if isinstance(best, Job) else None

    def shown(self) -> Shown:
        stage = "picking" if self.asked else "helped" if self.game.won else "helping"
        return Shown(
            frozenset({"coached", stage}),
            hinted=self.hint and self.hint.move,
            asked=self.asked,
            types=HelperCommand.TYPE if self.asked else None,
            knows_the_stock=True,
        )

    def _allowed(self, known: Knowledge) -> Knowledge:
        """A last unknown card is known, since all the others are."""
        return known if len(self.unknown) <= 1 else InSight(known, self.game.position)

    def _told(self, state: State, told: Told) -> State:
        return replace(state.cleared(), activity=Coached.after(self.draft, told, self.earlier))


def _pick(state: State, name: str) -> Step:
    if name not in Helper.of(state).offered:
        return Step(Helper.changed(state, typed="", refused=name if name[1:] else ""))
    state = Helper.changed(state, typed="", refused="")
    return Helper.of(state).picked(state, name)


def _type(state: State, key: str) -> Step:
    """A rank and then a suit, as 7 H. A ten is T, or 1 0."""
    helper, key = Helper.of(state), key.upper()
    if key in helper.offered or (helper.typed and key in SUITS):
        return _pick(state, helper.typed + key)
    rank = "T" if key in "10" else key
    return Step(Helper.changed(state, typed=rank, refused="") if rank in RANKS else state)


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
