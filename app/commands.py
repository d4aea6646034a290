"""The one table of commands: what each does, when it is allowed, and its keys.

A command gives a new state and events, and has no side effects. A button with
`data-do="play-from-here"` gives PLAY_FROM_HERE, and is disabled while that is not allowed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from app.coach import hints, review, second_try, show_me
from app.deals import daily
from app.play import choices, clock, dialogs, games, looking, moves, taps, tips, your_games
from app.state import State, Step
from app.state.dialogs import Dialog
from app.state.events import BrowserTask
from app.state.modes import Finishing, Paused, Request, Reviewing, Showing
from app.storage import export
from engine.game import Game


@dataclass(frozen=True, eq=False)
class Rule:
    action: Callable[..., Step]  # It is given the state, and then the command's own arguments.
    when: Callable[[State], bool] = lambda _: True
    keys: tuple[str, ...] = ()  # As `app.play.keys.chord` names them.


def _in_play(state: State) -> bool:
    return state.takes_moves


def _while(mode: type) -> Callable[[State], bool]:
    return lambda state: isinstance(state.mode, mode)


def _unpaused(state: State) -> bool:
    return not isinstance(state.mode, Paused)


def _has_previous(state: State) -> bool:
    return state.log.previous is not None


def _stepped_through(state: State) -> Game:
    """In a review, Undo and Redo step through the moves and leave the game alone."""
    return state.shown if isinstance(state.mode, Reviewing) else state.game


def _can_undo(state: State) -> bool:
    return _unpaused(state) and _stepped_through(state).can_undo


def _can_redo(state: State) -> bool:
    return _unpaused(state) and _stepped_through(state).can_redo


def _undo(state: State) -> Step:
    return review.step_back(state) if isinstance(state.mode, Reviewing) else moves.undo(state)


def _redo(state: State) -> Step:
    return review.step_on(state) if isinstance(state.mode, Reviewing) else moves.redo(state)


def _ask_browser(task: BrowserTask) -> Callable[[State], Step]:
    return lambda state: Step(state, task)


class Command(Enum):
    # At the table
    TAP = Rule(taps.tap, _in_play)
    SELECT = Rule(taps.select, _in_play)
    PLAY = Rule(moves.play, _in_play)
    DRAW = Rule(moves.draw, _in_play, keys=("d",))
    UNDO = Rule(_undo, _can_undo, keys=("ctrl+z",))
    REDO = Rule(_redo, _can_redo, keys=("ctrl+y", "ctrl+shift+z"))
    ESCAPE = Rule(taps.escape, _unpaused, keys=("escape",))
    PAUSE = Rule(clock.pause, _in_play)
    RESUME = Rule(clock.resume, _while(Paused))
    FINISH = Rule(moves.finish, moves.can_finish)
    FINISH_NEXT = Rule(moves.show_next_of_finish, _while(Finishing))
    FINISH_SKIP = Rule(moves.skip_finish, _while(Finishing))

    # Other games
    NEW = Rule(games.new_game)
    DEAL_AS_CHOSEN = Rule(games.deal_as_chosen)
    RESTART = Rule(games.restart)
    PREVIOUS = Rule(your_games.on_previous(games.resume), _has_previous)
    OPEN_GAME = Rule(games.open_game)
    OPEN_LINK = Rule(games.open_link)
    PLAY_DAILY = Rule(your_games.play_daily)
    PLAY_TODAY = Rule(daily.play_today)
    PLAY_TODAY_AS_CHOSEN = Rule(daily.play_today_as_chosen)

    # Your games
    CONTINUE_GAME = Rule(your_games.by_id(games.resume))
    REVIEW_GAME = Rule(your_games.by_id(review.review_game))
    REPLAY_GAME = Rule(your_games.by_id(your_games.replay))
    SHARE_GAME = Rule(your_games.by_id(your_games.share))
    STAR_GAME = Rule(your_games.star)
    DELETE_GAME = Rule(your_games.delete)
    RESTORE_GAME = Rule(your_games.restore)

    # The coach
    HINT = Rule(partial(hints.ask, request=Request.HINT), _in_play, keys=("h",))
    REWIND = Rule(partial(hints.ask, request=Request.REWIND), _in_play)
    REVIEW = Rule(review.open_review, review.can_open)
    REVIEW_PREVIOUS = Rule(your_games.on_previous(review.review_game), _has_previous)
    REVIEW_BACK = Rule(review.step_back, _while(Reviewing))
    REVIEW_ON = Rule(review.step_on, _while(Reviewing))
    REVIEW_SEEK = Rule(review.seek, _while(Reviewing))
    KEY_MOMENT = Rule(review.seek_key_moment, review.has_key_moments)
    BETTER_PLAN = Rule(review.show_better_plan, review.has_better_plan)
    TRY_AGAIN = Rule(second_try.begin, second_try.can_begin)
    PLAY_FROM_HERE = Rule(review.play_from_here, review.can_play_from_here)
    SHOW_ME = Rule(show_me.offer, show_me.can_ask)
    SHOW_ME_CONFIRMED = Rule(show_me.ask, show_me.can_ask)
    SHOW_NEXT = Rule(show_me.play_next, _while(Showing))
    SHOW_STEP = Rule(show_me.step_once, _while(Showing))
    SHOW_BACK = Rule(show_me.step_back, show_me.can_step_back)
    SHOW_KEY_MOVE = Rule(show_me.skip_to_key_move, _while(Showing))
    SHOW_PAUSE = Rule(partial(show_me.set_running, running=False), _while(Showing))
    SHOW_PLAY = Rule(partial(show_me.set_running, running=True), _while(Showing))
    TAKE_OVER = Rule(show_me.take_over, _while(Showing))
    DONE = Rule(looking.done, lambda state: state.away is not None)

    # Dialogs and notices
    OPEN_DIALOG = Rule(dialogs.open_dialog)
    CLOSE_DIALOG = Rule(dialogs.close_dialog)
    LIST_KEYS = Rule(partial(dialogs.open_dialog, dialog=Dialog.KEYS), keys=("?",))
    PREVIEW = Rule(dialogs.preview)
    NOTIFY = Rule(dialogs.notify)
    DISMISS = Rule(partial(dialogs.notify, notice=None))
    DISMISS_TIP = Rule(tips.dismiss)
    STOCK_TO_THUMB = Rule(tips.move_stock_to_thumb)
    CHOOSE = Rule(choices.choose)
    CHOOSE_LANGUAGE = Rule(choices.choose_language)
    REWORD = Rule(dialogs.keep_only_settings)
    RESET_STATISTICS = Rule(your_games.reset_statistics)
    RESET_VEGAS_TOTAL = Rule(your_games.reset_vegas_total)
    IMPORT = Rule(export.take_import)

    # For the browser to do
    EXPORT = Rule(_ask_browser(BrowserTask.EXPORT))
    PICK_IMPORT = Rule(_ask_browser(BrowserTask.PICK_IMPORT))
    INSTALL = Rule(_ask_browser(BrowserTask.INSTALL))
    UPDATE = Rule(_ask_browser(BrowserTask.UPDATE))
    RELOAD = Rule(_ask_browser(BrowserTask.RELOAD))
    READ_PILE = Rule(_ask_browser(BrowserTask.READ_PILE), _unpaused, keys=("c",))
    READ_TABLE = Rule(_ask_browser(BrowserTask.READ_TABLE), _unpaused, keys=("t",))

    @property
    def slug(self) -> str:
        """Its name in the markup."""
        return self.name.lower().replace("_", "-")

    def allowed(self, state: State) -> bool:
        return self.value.when(state)

    def run(self, state: State, *arguments: object) -> Step:
        """Every command is safe at any time: one that is not allowed does nothing."""
        return self.value.action(state, *arguments) if self.allowed(state) else Step(state)


BY_SLUG = {command.slug: command for command in Command}
BY_KEY = {key: command for command in Command for key in command.value.keys}
