"""The table of commands: what each does, when it is allowed, and its keys.

A command gives a new state and events, and has no side effects. A button with
`data-do="play-today"` gives PLAY_TODAY, and is disabled while that is not allowed. Each activity
adds a table of its own.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import attrgetter

from engine.moves import DRAW as STOCK_TAP
from game import links
from game.activities import helper
from game.activities.attempt import AttemptCommand
from game.activities.helper import HelperCommand, SetupCommand
from game.activities.learning import LearnCommand
from game.activities.puzzle import PuzzleCommand
from game.activities.review import ReviewCommand
from game.activities.show_me import ShowMeCommand
from game.activities.try_again import TryAgainCommand
from game.coach import going_back, hints, losses
from game.deals import opening
from game.play import choices, clock, copies, dialogs, games, moves, taps, tips, your_games
from game.play.keys import HINT_KEYS, REDO_KEYS, UNDO_KEYS
from game.state import Dialog, News, Phase, State, Step
from game.state.commands import Action, Commands
from game.state.events import BrowserTask, DealWanted
from game.storage import importing

_takes_moves, _in_play = attrgetter("takes_moves"), attrgetter("is_in_play")


def _while(phase: Phase) -> Callable[[State], bool]:
    return lambda state: state.phase is phase


def _unpaused(state: State) -> bool:
    return state.phase is not Phase.PAUSED


def _can_undo(state: State) -> bool:
    return not state.activity and _unpaused(state) and state.own.game.can_undo


def _ask_browser(task: BrowserTask) -> Callable[[State], Step]:
    return lambda state: Step(state, task)


class Command(Commands):
    # At the table, in the player's game or in an activity
    TAP = Action(taps.tap, _takes_moves)
    SELECT = Action(taps.select, _takes_moves)
    PLAY = Action(moves.play, _takes_moves)
    DRAW = Action(partial(moves.play, move=STOCK_TAP), _takes_moves, keys=("d",))
    RUN_STOCK = Action(hints.run_stock, hints.can_run_stock, keys=("r",))
    ESCAPE = Action(taps.escape, _unpaused, keys=("escape",))
    DONE = Action(copies.done, lambda state: state.activity is not None)
    REOPEN = Action(helper.resume, helper.was_left_open)  # After a reload.
    BACK = Action(copies.close_top_layer, lambda state: copies.layers(state) > 0)

    # In the player's game
    UNDO = Action(moves.undo, _can_undo, UNDO_KEYS)
    REDO = Action(moves.redo, lambda state: state.is_in_play and state.game.can_redo, REDO_KEYS)
    HINT = Action(hints.ask, lambda s: s.is_in_play and not s.has_ended_in_loss, HINT_KEYS)
    REWIND = Action(going_back.ask, lambda s: s.is_in_play and not losses.never_was_winnable(s))
    END_HERE = Action(losses.end_here, losses.can_end)
    PAUSE = Action(clock.pause, _in_play)
    RESUME = Action(clock.resume, _while(Phase.PAUSED))
    FINISH = Action(moves.finish, moves.can_finish)
    FINISH_NEXT = Action(moves.show_next_of_finish, _while(Phase.FINISHING))
    FINISH_SKIP = Action(moves.skip_finish, _while(Phase.FINISHING))

    # Other games
    NEW = Action(lambda state: Step(state, DealWanted(News.NEW_GAME)))
    RESTART = Action(games.restart, attrgetter("is_of_a_game"))
    PREVIOUS = Action(your_games.on_previous(games.resume), your_games.has_previous)
    OPEN_ENTERED = Action(links.open_entered)
    OPEN_LINK = Action(links.follow)
    PLAY_DAILY = Action(opening.play_daily)
    RESUME_DAILY = Action(opening.resume_daily)
    PLAY_TODAY = Action(opening.play_today)
    PLAY_TODAY_AS_CHOSEN = Action(opening.play_today_as_chosen)

    # Your games
    CONTINUE_GAME = Action(your_games.by_id(games.resume))
    REPLAY_GAME = Action(your_games.by_id(your_games.replay))
    SHARE_GAME = Action(your_games.by_id(your_games.share))
    STAR_GAME = Action(your_games.star)
    DELETE_GAME = Action(your_games.delete)
    RESTORE_GAME = Action(your_games.restore)

    # Dialogs and notices
    OPEN_DIALOG = Action(dialogs.open_dialog)
    CLOSE_DIALOG = Action(dialogs.close_dialog)
    LIST_KEYS = Action(partial(dialogs.open_dialog, dialog=Dialog.KEYS), keys=("?",))
    LIST_GAMES = Action(partial(dialogs.open_dialog, dialog=Dialog.GAMES))
    PREVIEW = Action(lambda state, position: Step(replace(state, entered=position)))
    NOTIFY = Action(lambda state, notice: Step(replace(state, notice=notice)))
    DO_WITHOUT_COACH = Action(hints.do_without)
    DISMISS = Action(lambda state: Step(replace(state, notice=None)))
    DISMISS_TIP = Action(tips.dismiss)
    CHOOSE = Action(choices.choose)
    SWITCH = Action(choices.switch)
    USE_REWARD = Action(choices.use_what_was_earned, lambda s: bool(choices.just_earned(s)))
    CHOOSE_LANGUAGE = Action(choices.choose_language)
    REWORD = Action(dialogs.close_those_worded_once)
    RESET_STATISTICS = Action(your_games.reset_statistics)
    RESET_VEGAS_TOTAL = Action(your_games.reset_vegas_total)
    OFFER_FILE = Action(importing.offer_file)
    IMPORT = Action(importing.accept, importing.is_offered)

    # For the browser to do
    EXPORT = Action(_ask_browser(BrowserTask.EXPORT))
    PICK_IMPORT = Action(_ask_browser(BrowserTask.PICK_IMPORT))
    INSTALL = Action(_ask_browser(BrowserTask.INSTALL))
    UPDATE = Action(_ask_browser(BrowserTask.UPDATE))
    RELOAD = Action(_ask_browser(BrowserTask.RELOAD))
    READ_PILE = Action(_ask_browser(BrowserTask.READ_PILE), _unpaused, keys=("c",))
    READ_TABLE = Action(_ask_browser(BrowserTask.READ_TABLE), _unpaused, keys=("t",))


_TABLES: tuple[type[Commands], ...] = (
    *(Command, ReviewCommand, ShowMeCommand, TryAgainCommand, AttemptCommand),
    *(PuzzleCommand, LearnCommand, HelperCommand, SetupCommand),
)
BY_SLUG = {command.slug: command for table in _TABLES for command in table}
