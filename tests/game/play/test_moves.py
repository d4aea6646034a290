import pytest

from engine.moves import DRAW, Move
from game.commands import Command
from game.state import Own, State
from game.state.settings import Settings
from tests.rig import Rig
from tests.tables import (
    CHOICE_DECK,
    EASY_DECK,
    EASY_OPENING,
    cards,
    game_on,
    link,
    table,
)


def with_auto_home(position, moves):
    state = State(Own(game_on(position)), settings=Settings(auto_home=True))
    for move in moves.split():
        state = Command.PLAY.run(state, Move.parse(move)).state
    return state


@pytest.mark.parametrize(
    ("position", "sent"),
    [
        (table("3H", "2S", "AS", stock="9C 9D", home="2H 2C"), "AS>F 2S>F 3H>F"),
        (table("3H", stock="9C 9D", home="2H 2C AS"), ""),
        (table("KD | 5H", stock="AC 9D"), "AC>F"),
        (table("KD | 5H", stock="9C 9D AC 9H", draw=3), ""),
    ],
)
def test_only_safe_cards_go_home_and_they_undo_with_their_cause(position, sent):
    game = with_auto_home(position, "D").game
    assert " ".join(str(entry.move) for entry in game.entries[1:]) == sent
    assert game.undo().position == position
    assert game.undo().redo().entries == game.entries


def test_a_card_that_the_player_brought_down_stays_down():
    state = with_auto_home(table("3S", "KD | 5H", stock="9C 9D", home="2H"), "2H>1 D")
    assert state.game.position.home_rank("H") == 1


@pytest.mark.parametrize("before", [[], ["pause"]])
def test_switching_safe_cards_on_sends_them_at_once_and_starts_no_game(before):
    rig = Rig(link(CHOICE_DECK))
    rig.do(*before)
    phase = rig.state.phase
    rig.choose("auto_home", "True")
    assert (rig.game.position.pile("H"), rig.state.phase) == (cards("AH"), phase)
    assert (rig.game.started, rig.rows) == (False, [])
    assert not rig.game.touched


def nearly_won():
    rig = Rig(link(EASY_DECK))
    rig.play(EASY_OPENING)
    return rig


def test_the_finish_is_saved_before_it_is_shown_and_counts_once():
    rig = nearly_won()
    rig.wait(40)
    rig.do("finish")
    assert (rig.state.phase, rig.state.game.cursor) == (
        "finishing",
        len(EASY_OPENING),
    )
    rig.wait(5)
    reopened = rig.reopened()
    assert reopened.state.phase == "won"
    record = reopened.record()
    assert (reopened.state.log.points, record.wins, record.bests.seconds) == (1, 1, 40)
    reopened.do("undo", "redo", "undo", "finish", "new", "previous")
    assert reopened.record() == record


def test_the_game_finishes_by_itself_once_the_stock_is_empty_but_not_after_an_undo():
    rig = nearly_won()
    rig.play([DRAW] * 23)
    assert rig.state.phase == "playing"
    rig.do("draw")
    assert rig.state.phase == "finishing"
    rig.do("undo")
    for state in (rig.state, rig.reopened().state):
        assert (state.game.position.stock, Command.FINISH.allowed(state)) == ((), True)


def test_the_finish_does_not_take_back_a_card_that_the_player_brought_down():
    state = State(Own(game_on(table("KS", waste="KH", home="KC KD QH QS"))))
    assert Command.PLAY.run(state, Move.parse("QH>1")).state.is_in_play
    assert Command.PLAY.run(state, Move.parse("KH>2")).state.finish_moves_left == 2


def test_switching_safe_cards_on_leaves_undone_moves_to_be_redone():
    rig = Rig(link(CHOICE_DECK))
    rig.do("draw", "undo")
    rig.choose("auto_home", "True")
    assert [entry.move for entry in rig.game.entries] == [DRAW]
