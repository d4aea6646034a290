from dataclasses import replace

import pytest
from hypothesis import given

from engine import scoring
from engine.formats.links import read_link
from engine.game import Actor, Help
from engine.moves import read_line
from tests.tables import game_on, games, played, table

ACES = table("AC", "AD", "AH", "9S | AS", "2H", stock="5C")


@pytest.mark.parametrize(
    ("position", "move", "points"),
    [
        (table("8S", waste="7H"), "7H>1", 5),
        (table(waste="AH"), "AH>F", 10),
        (table("AH"), "AH>F", 10),
        (table("2C | AH"), "AH>F", 15),
        (table("2C | 7H", "8S"), "7H>2", 5),
        (table("8C 7H", "8S"), "7H>2", 0),
        (table("8S", home="7H"), "7H>1", -15),
        (table(stock="2C"), "D", 0),
        (table(waste="2C"), "D", -100),
        (table(waste="2C", draw=3), "D", 0),
    ],
)
def test_what_moves_score(position, move, points):
    with_200 = replace(game_on(position), time_charged=-200)
    assert played(with_200, move).score == 200 + points


def test_each_full_ten_seconds_costs_two_down_to_zero():
    game = played(game_on(ACES), "AC>F")
    assert [game.tick(ms).score for ms in (9_999, 10_000, 29_999, 500_000)] == [10, 8, 6, 0]
    assert played(game.tick(500_000), "AD>F").score == 10


def test_the_clock_runs_from_the_first_move_to_the_win():
    game = game_on(table("KS", "KH", home="KC KD QH QS")).tick(5000)
    assert game.clock_ms == 0
    game = played(game, "KS>F").undo().tick(2000)
    assert played(game, "KS>F KH>F").tick(9000).clock_ms == 2000


@pytest.mark.parametrize(("seconds", "bonus"), [(30, 0), (31, 22_580), (700, 1000)])
def test_a_win_adds_a_bonus_that_undo_takes_back(seconds, bonus):
    game = played(game_on(table("KS", "KH", home="KC KD QH QS")), "KS>F").tick(seconds * 1000)
    won = played(game, "KH>F")
    assert won.score == game.score + 10 + bonus
    assert won.undo().score == game.score


def test_undo_gives_back_what_a_move_really_cost():
    game = played(game_on(ACES), "AC>F AD>F AS>F D")
    assert game.score == 35
    assert played(game, "D").score == 0
    assert played(game, "D").undo().score == 35


def test_time_stays_charged_through_undo_and_redo():
    game = played(game_on(ACES), "AC>F AD>F").tick(20_000)
    assert (game.score, game.undo().score, game.undo().redo().score) == (16, 6, 16)


def test_an_undo_that_meets_the_floor_leaves_nothing_owed():
    game = played(read_link("#deal=577090038"), "AD>F").tick(51_000).undo()
    scores = []
    for move in read_line("QC>7 3S>1"):
        while not game.position.allows(move):
            game = played(game, "D")
        game = game.play([move])
        scores.append(game.score)
    assert scores == [5, 10]


@given(games())
def test_a_move_adds_to_the_score_on_show_exactly_what_it_is_worth(game):
    for move in game.position.legal_moves():
        worth = scoring.worth(game.position, move)
        assert game.play([move]).score == max(game.score + worth, 0)


def test_a_redone_cost_meets_the_floor_anew():
    game = played(game_on(ACES), "AC>F AD>F D D").undo().tick(50_000)
    assert game.score == game.redo().undo().score == 10


def test_a_cycle_does_not_keep_raising_the_score():
    game, scores = game_on(table("8S", home="7H")), []
    for _ in range(5):
        game = played(game, "7H>1 7H>F")
        scores.append(game.score)
    assert scores == [10] * 5


def test_the_finish_is_one_step_and_its_waste_turns_are_free():
    before = played(game_on(table("KS", stock="KH QH", home="KC KD JH QS")), "KS>F")
    game = before.play(read_line("D D D D D QH>F KH>F"), Actor.FINISH)
    assert (game.won, game.score) == (True, 30)
    assert (game.undo().position, game.undo().score) == (before.position, 10)
    assert game.undo().redo() == game.helped_by(Help.UNDO)


def test_undo_stops_at_the_deal_and_a_new_move_ends_redo():
    game = played(game_on(ACES), "AC>F D").undo().undo().undo()
    assert (game.position, game.can_undo, game.can_redo) == (ACES, False, True)
    assert not played(game, "AH>F").can_redo


@given(games())
def test_undo_is_exact(game):
    for move in game.position.legal_moves():
        moved = game.play([move])
        assert (moved.undo().position, moved.undo().score) == (game.position, game.score)
        assert moved.undo().redo() == moved.undo().play([move]) == moved.helped_by(Help.UNDO)
