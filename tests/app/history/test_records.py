import pytest

from app.history.records import MOST_RECENT, ModeRecord, Records
from app.view import statistics
from engine.game import Actor
from engine.moves import read_line
from tests.app.rig import Rig, sample_save
from tests.tables import (
    EASY_DECK,
    EASY_OPENING,
    game_on,
    link,
    played,
    table,
)


def win(rig, *before_finish):
    rig.open_link(link(EASY_DECK))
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


def records_after(*steps, draw=1):
    game, records = game_on(table("KS", "KH", home="KC KD QH QS", draw=draw)), Records()
    for step in steps:
        before, game = game, step(game)
        records, game = records.updated(before, game)
    return records


@pytest.mark.parametrize(("draw", "points"), [(1, 1), (3, 2)])
def test_only_the_first_win_of_a_game_counts(draw, points):
    records = records_after(
        lambda game: played(game, "KS>F").tick(40_000),
        lambda game: played(game, "KH>F"),
        lambda game: game.undo().undo().tick(9000),
        lambda game: game.redo().redo(),
        draw=draw,
    )
    assert records.points == points
    assert records.modes[draw] == ModeRecord(1, 1, 17_512, 40, 2, 1, 1, ((1, 17_512),))
    assert records.modes[4 - draw] == ModeRecord()


def test_a_game_counts_as_played_from_its_first_move():
    assert records_after(lambda game: game.tick(1000)) == Records()
    assert records_after(lambda game: played(game, "KS>F")).modes[1] == ModeRecord(played=1)


def test_moves_from_a_link_earn_nothing_even_when_undone():
    records = records_after(
        lambda game: game.play(read_line("KS>F"), Actor.LINK).undo(),
        lambda game: played(game, "KH>F KS>F"),
    )
    assert records == Records()
