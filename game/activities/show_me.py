"""Show me: the solver plays a winning line on a copy, which the player can take over."""

from dataclasses import dataclass, replace
from functools import partial

from engine import Actor, Help, Line
from game.activities.review import Review
from game.coach import losses
from game.play import copies, dialogs, moves
from game.play.keys import REDO_KEYS, UNDO_KEYS
from game.state import Activity, Dialog, News, Shown, State, Step
from game.state.commands import Action, Commands
from game.state.cues import Request
from game.state.events import TookBack
from solver.coach.jobs import Job
from solver.coach.knowledge import Knowledge
from solver.coach.reasons import up_to_goal

_MOVE_MS = 900


@dataclass(frozen=True)
class ShowMe(Activity):
    name, opens_the_gate = "show-me", True

    line: Line
    start: int  # The moves made before it.
    is_running: bool = True

    @property
    def rest(self) -> Line:
        return self.line[self.game.cursor - self.start :]

    @property
    def takes_moves(self) -> bool:
        return bool(self.rest)

    def before_move(self, state: State) -> State:
        return _take_over(state).state

    def shown(self) -> Shown:
        if not self.rest:
            return Shown(frozenset({"show-ended"}))
        if self.is_running:
            timed = ShowMeCommand.SHOW_NEXT, _MOVE_MS
            return Shown(frozenset({"showing", "show-running"}), timed=timed)
        return Shown(frozenset({"showing", "show-paused"}), hinted=self.rest[0])


def _can_ask(state: State) -> bool:
    is_winnable = state.game.cursor <= state.findings.bounds.last_won and not state.game.won
    is_reviewing = Review.is_on(state) and not Review.of(state).plays_plan
    return state.is_in_play or (is_reviewing and is_winnable)


def _ask(state: State, *, is_agreed: bool = False) -> Step:
    """The player is asked first, unless the game is won or is practice."""
    row = state.log.find(state.game.id)
    is_agreed = is_agreed or state.game.practice or bool(row and row.won)
    request = Request(partial(_decide, is_agreed), peeks=is_agreed or None)
    return Step(state.cleared().with_cues(request=request))


def _decide(is_agreed: bool, state: State, known: Knowledge) -> Job[object] | Step:
    game = state.game
    if known.bounds(game).is_lost(game.cursor):
        return Step(losses.tell(state.helped_by(Help.HINT)))
    if job := known.to_solve(game.position, near=game):
        return job
    if known.peeks and not known.line(game.position):
        return Step(replace(state, notice=News.NO_LINE_TO_SHOW))
    if not is_agreed:
        return dialogs.open_dialog(state, Dialog.CONFIRM_SHOW_ME)
    copy = replace(game.helped_by(Help.SHOW_ME), id=0, started=False, practice=True)
    show = ShowMe(copy, copies.way_back(state), known.line(game.position), game.cursor)
    return Step(copies.begin(copies.note_help(state, game, Help.SHOW_ME), show))


def _goes_on(state: State) -> bool:
    return ShowMe.is_on(state) and state.takes_moves


def _play(state: State, count: int = 1, **changes: bool) -> Step:
    game = state.game.play(ShowMe.of(state).rest[:count], Actor.SOLVER)
    return moves.advance(ShowMe.changed(state, **changes), game)


def _step_back(state: State) -> Step:
    game = state.game.go_to(state.game.cursor - 1)
    state = ShowMe.changed(state.cleared(), game=game, is_running=False)
    return Step(state, TookBack(game.entries[game.cursor]))


def _skip_to_key_move(state: State) -> Step:
    """Skips to just before the next move that turns a card, or else the last move."""
    rest = ShowMe.of(state).rest
    after = state.game.position.play(rest[0])
    count = len(up_to_goal(after, rest[1:])) if after.face_down else len(rest) - 1
    step = _play(state, max(count, 1), is_running=False)
    return Step(step.state, *step.events[-1:])


def _take_over(state: State) -> Step:
    return copies.play_on(state, state.game, state.game.cursor)


class ShowMeCommand(Commands):
    SHOW_ME = Action(_ask, _can_ask)
    SHOW_ME_CONFIRMED = Action(partial(_ask, is_agreed=True), _can_ask)
    SHOW_NEXT = Action(_play, _goes_on)
    SHOW_STEP = Action(partial(_play, is_running=False), _goes_on, REDO_KEYS)
    SHOW_BACK = Action(
        _step_back, lambda s: ShowMe.is_on(s) and s.game.cursor > ShowMe.of(s).start, UNDO_KEYS
    )
    SHOW_KEY_MOVE = Action(_skip_to_key_move, _goes_on)
    SHOW_PAUSE = Action(lambda s: Step(ShowMe.changed(s, is_running=False)), _goes_on)
    SHOW_PLAY = Action(lambda s: Step(ShowMe.changed(s, is_running=True)), _goes_on)
    TAKE_OVER = Action(_take_over, _goes_on)
