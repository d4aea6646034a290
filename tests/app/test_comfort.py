from dataclasses import replace

import pytest

from app.history.records import MOST_RECENT
from app.play import moves as intents
from app.state import State
from app.state.settings import Settings
from app.view import speech, statistics
from engine.moves import Move
from tests.app.rig import Rig, sample_save
from tests.tables import CHOICE_DECK, EASY_DECK, EASY_OPENING, game_on, link, table


def with_auto_home(position, moves):
    state = State(game_on(position), settings=Settings(auto_home=True))
    for move in moves.split():
        state = intents.play(state, Move.parse(move))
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


def win(rig, *before_finish):
    rig.session.open_link(link(EASY_DECK))
    rig.play(EASY_OPENING)
    rig.do(*before_finish, "finish")


def test_leaving_a_started_game_ends_the_streak_and_going_back_mends_it():
    rig = Rig()
    win(rig)
    win(rig, "undo", "redo")
    rig.do("new", "new")
    assert rig.state.records.modes[1].streak == 2
    rig.do("draw", "new")
    assert rig.state.records.modes[1].streak == 0
    rig = rig.reopened()
    rig.do("previous")
    shown = statistics.fields(rig.state.records)
    names = ("played", "wins", "rate", "streak", "best-streak", "fewest-moves", "unaided", "points")
    assert [shown[f"{name}-1"] for name in names] == ["3", "2", "67%", "2", "2", "76", "1", "2"]


def test_history_is_bounded_and_the_streak_outlives_it():
    rig = Rig()
    for _ in range(MOST_RECENT + 3):
        win(rig)
    record = rig.reopened().state.records.modes[1]
    assert (len(record.recent), record.streak) == (MOST_RECENT, MOST_RECENT + 3)


def test_a_reset_keeps_the_points_and_never_leaves_more_wins_than_games():
    rig = Rig()
    win(rig)
    win(rig, "reset-statistics")
    record = rig.state.records.modes[1]
    assert (rig.state.records.points, record.played, record.wins) == (2, 1, 1)


def test_records_of_version_1_carry_over():
    rig = Rig(storage=sample_save(1))
    win(rig)
    records = rig.reopened().state.records
    assert (records.points, records.modes[1].wins, records.modes[3].recent) == (2, 2, ((1, None),))


def test_taps_on_a_columns_last_card_widen_the_selection():
    rig = Rig(link(CHOICE_DECK, moves=["QD>4"]))
    rig.session.choose("tap", "select")
    selected = []
    for _ in range(3):
        rig.tap("4", "QD")
        selected.append(str(rig.state.selected))
    assert selected == ["QD", "KS", "None"]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("7H>1", "7 of hearts to column 1. Turned over the 2 of clubs."),
        ("D", "Drew the king of diamonds. 0 left."),
        ("8S>2", "The 8 of spades cannot go there."),
    ],
)
def test_announcements(move, words):
    state = State(game_on(table("8S", "2C | 7H", stock="KD")))
    assert speech.announcement(state, intents.play(state, Move.parse(move))) == words
    assert speech.announcement(state, replace(state)) == ""
