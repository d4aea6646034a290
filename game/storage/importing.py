"""Adding the games of a file or a link. The player is first told what that would change."""

from contextlib import suppress
from dataclasses import replace

from engine import Game, Kind, ReadError
from game.history.difference import difference
from game.history.families import covers
from game.history.log import Log
from game.history.play_text import clock_of
from game.play import dialogs, games
from game.state import Dialog, News, Offer, Own, Save, State, Step
from game.state.events import Happened, Imported
from game.state.notices import Tip, Unreadable
from game.storage import export, handover, saves


def offer_file(state: State, text: str) -> Step:
    try:
        return _asked(state, export.read_export(text), is_link=False)
    except ReadError as error:
        return Step(replace(state, notice=Unreadable("import", error), dialogs=()))


def offer_link(state: State, text: str) -> Step:
    try:
        return _asked(state, handover.read_link(text), is_link=True)
    except ReadError as error:
        return Step(replace(state, notice=Unreadable("link", error), dialogs=()))


def is_offered(state: State) -> bool:
    return state.offer is not None and Dialog.CONFIRM_IMPORT in state.dialogs


def accept(state: State) -> Step:
    """Adds what is on offer. The session takes a file's games back if they cannot be saved."""
    assert state.offer
    offer, state = state.offer, replace(state, offer=None, dialogs=())
    if state.history != offer.before:  # Another tab has played meanwhile.
        offer = _offer(state, offer.save, is_link=offer.is_link)
    state = saves.with_merged_log(state, offer.after)
    return _continued(state, offer.save) if offer.is_link else _imported(state, offer)


def _asked(state: State, save: Save, *, is_link: bool) -> Step:
    offer = _offer(state, save, is_link=is_link)
    notice = None if state.notice is News.READING_FILE else state.notice
    return dialogs.open_dialog(replace(state, offer=offer, notice=notice), Dialog.CONFIRM_IMPORT)


def _offer(state: State, save: Save, *, is_link: bool) -> Offer:
    before = state.history
    after = _sparing(state.own.game, before, saves.log_with(state, save))
    game, then = state.own.game, saves.with_merged_log(state, after).own.game
    moves_on = (game.cursor, game.entries) != (then.cursor, then.entries)
    changes = difference(before, after, save.log)
    return Offer(save, is_link, before, after, changes, moves_on)


def _sparing(game: Game, before: Log, after: Log) -> Log:
    """The game on the table is not deleted with the copy that it left on another device."""
    row = before.find(game.id)
    if not row or row.deleted or not (now := after.covering(row)).deleted or now.won != row.won:
        return after
    now = now._replace(play=row.play) if now.won else now.played_as(game)
    return after.with_row(now._replace(deletions=now.deletions + 1))


def _imported(state: State, offer: Offer) -> Step:
    state = replace(state.cleared(), activity=None, notice=News.IMPORTED)
    if offer.takes_over:
        left, state = state.own.game, saves.with_choices_of(state, offer.save)
        tips = state.tips_given - {Tip.INSTALL}  # Each browser gives this tip for itself.
        state = saves.with_table_of(replace(state, tips_given=tips), offer.save)
        if left.deal.kind is Kind.SHARED and left.deal != state.own.game.deal:
            state = replace(state, log=state.log.with_previous(left))  # The player entered it.
    resumed = [Happened.RESUMED] if offer.takes_over or offer.moves_table_on else []
    return Step(state, Imported(offer.save.set_aside), *resumed)


def _continued(state: State, save: Save) -> Step:
    """The game goes on as it was sent, unless this device has it further on."""
    assert save.own
    game = save.own.game
    if sent := save.log.find(game.id):
        here = state.log.covering(sent)
        if here.won and not here.play:
            return Step(state)
        clock_ms = max(game.clock_ms, clock_of(here.play) if here.play else 0)
        game = replace(game, id=here.id, help=here.help, clock_ms=clock_ms)
        if here.play and not covers(sent, here):
            with suppress(ReadError):
                game = here.game()
        if not here.won:  # So it is still open if the sender leaves their copy of it.
            log = state.log.with_row(here._replace(sittings=here.sittings + 2))
            state = replace(state, log=log.with_game_resumed(game))
        if here.deleted:  # To ask for a game brings it back, as a move does.
            state = replace(state, log=state.log.with_game(game, just_played=True))
    if game.id and game.id == state.own.game.id:
        return Step(replace(state.cleared(), own=Own(game), activity=None), Happened.RESUMED)
    left, step = state.own.game, games.resume(state, game)
    notice = News.GAME_KEPT if left.started and not left.won else step.state.notice
    return Step(replace(step.state, notice=notice), *step.events)
