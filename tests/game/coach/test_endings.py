from datetime import timedelta

import pytest

from app.view import your_games
from app.view.attributes import descriptions
from engine.moves import STOCK
from game.history.rows import Outcome
from tests.rig import Rig, win
from tests.tables import SLIP
from tools.bench.lessons import careful_game


def lost_game(draw=3, number=17, coach="hints"):
    rig = Rig(f"#draw={draw}&deal={number}")
    rig.choose("coach", coach)
    rig.play(careful_game(draw, number)[1])
    assert not rig.shows("lost")
    rig.let_solver_finish()
    return rig


@pytest.mark.parametrize("coach", ["hints", "fair"])
def test_a_dead_end_has_a_result_that_outlasts_taps_and_reloads(coach):
    rig = lost_game(coach=coach)
    home = sum(rig.game.position.foundations)
    for _ in range(12):
        rig.do("draw", "escape")
        assert rig.field("coach-aside") == f"On the foundations: {home} of 52"
    again = rig.reopened()
    assert (again.shows("lost"), descriptions(again.state)[STOCK, "data-spent"]) == (True, "lost")
    assert (again.field("deal-note"), again.notice) == ("", "")


def test_it_gives_the_lesson_that_the_review_opens_on():
    rig = lost_game(1, 13)
    idea, rule = rig.field("coach-words").split(" · ")
    rig.do("review", "why")
    assert (rig.field("coach-title").endswith(idea), rule in rig.field("coach-why")) == (True, True)


def test_your_games_says_lost_and_offers_the_review_until_it_is_taken_back():
    rig = lost_game()
    rig.do("new")
    (row,) = rig.reopened().rows
    listed = your_games.listed(row, rig.state)
    assert (listed.texts["title"], listed.commands[0].slug) == ("Lost", "review-game")
    assert not your_games.Filter.UNFINISHED.admits(row)
    rig.on_game("continue-game", row)
    rig.do("rewind")
    rig.let_solver_finish()
    assert (rig.shows("lost"), rig.reopened().rows[0].outcome) == (False, Outcome.UNFINISHED)


def test_a_game_that_a_hint_finds_lost_can_be_played_on_and_stays_lost():
    rig = Rig("#deal=9")
    rig.play(SLIP)
    rig.hint()
    rig.do("draw", "undo")
    rig.wait(60)
    assert (rig.shows("lost"), rig.game.seconds) == (True, 0)
    while not (moves := [move for move in rig.game.position.legal_moves() if move.card]):
        rig.do("draw")
    rig.play(moves[:1])
    rig.do("undo", "redo")
    for each in (rig, rig.reopened()):
        assert (each.shows("lost"), each.rows[0].outcome) == (False, Outcome.LOST)
    assert not on_the_next_day(rig)


@pytest.mark.parametrize(("coach", "way"), [("hints", "win"), ("fair", "turn a card")])
def test_twice_round_the_stock_for_nothing_is_told_once_that_there_is_a_way(coach, way):
    rig = Rig("#draw=3&deal=5")
    rig.choose("coach", coach)
    for _ in range(18):
        assert not rig.notice
        rig.do("draw")
        rig.let_solver_finish()
    rig.do("draw")
    assert (rig.notice, rig.offers) == (f"Stuck? There is still a way to {way}.", ["hint"])
    rig.do("dismiss", *["draw"] * 20)
    for each in (rig, rig.reopened()):
        each.let_solver_finish()
        assert not each.notice


def on_the_next_day(rig):
    rig.today += timedelta(days=1)
    rig.session.set_visible(True)
    return rig.game.deal.day == rig.today


def test_a_new_day_opens_on_todays_deal_once_unless_a_game_is_in_progress():
    rig = Rig()
    assert not on_the_next_day(rig), "a newcomer's first deal is an easy one"
    rig.do("draw")
    assert not on_the_next_day(rig)
    win(rig)
    assert (on_the_next_day(rig), rig.notice) == (True, "Here is today's easy deal.")
    rig.do("new")
    rig.session.set_visible(True)
    assert not rig.game.deal.day
