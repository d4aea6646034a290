from datetime import date

from app.view import panels, win
from engine import Rules
from engine.formats.entry import read_entry
from engine.formats.links import write_challenge
from game.commands import Command
from game.deals import daily
from game.words import sharing
from solver.solving import Polish, solve_with
from tests.rig import Rig, kept
from tests.tables import EASY_DECK, EASY_OPENING, link


def feats(rig):
    return [feat.words for feat in win.feats(rig.state)]


def win_in(rig, seconds, fragment="", draws=0):
    rig.open_link(link(EASY_DECK) + fragment)
    rig.play(EASY_OPENING)
    rig.do(*["draw"] * draws)
    rig.wait(seconds)
    rig.do("finish", "finish-skip")


def test_the_card_names_only_what_this_win_achieved():
    rig = Rig()
    win_in(rig, 100)
    assert feats(rig) == ["First win", "★ Solo", "★ Quick hands"]
    win_in(rig, 100, draws=2)
    assert feats(rig)[-1:] == ["2 wins in a row"]
    assert "Best time yet" not in feats(rig)
    win_in(rig, 90)
    assert feats(rig.reopened()) == ["Best time yet", "Best score yet", "3 wins in a row"]
    rig.choose("hide_score", "True")
    assert feats(rig) == ["3 wins in a row"]
    rig.let_background_finish()
    shown = panels.fields(rig.state)
    assert (shown["won-deal"], shown["won-decisions"]) == ("Draw 1", "")


def test_a_practice_win_achieves_nothing():
    rig = Rig(link(EASY_DECK, moves=EASY_OPENING))
    rig.do("finish", "finish-skip")
    assert feats(rig) == []


def test_a_shared_result_reaches_a_friend_and_lasts_through_a_reload_and_a_slip():
    rig = Rig()
    win_in(rig, 100)
    result = sharing.result_of(rig.rows[-1], rig.state.settings)
    boast = sharing.boast(rig.rows[-1], result)
    assert (
        boast
        == "I won this Klondike deal (Draw 1): 1:40 · 76 moves · without help. Can you beat that?"
    )
    friend = Rig()
    message = f"{boast}\nhttps://example.org/{write_challenge(rig.game, result)}"
    friend.session.do(Command.OPEN_ENTERED, read_entry(message, Rules(3)))
    friend.do("draw", "new", "previous")
    assert kept(friend.reopened().state) == kept(friend.state)
    assert panels.fields(friend.state)["to-beat"] == "To beat: 1:40 · 76 moves · without help"
    win_in(friend, 99, f"&beat={result}")
    assert "Faster than your friend" in feats(friend)


def test_a_result_that_is_not_numbers_is_refused_with_its_cause():
    rig = Rig("#deal=5&beat=<b>hi")
    assert '"<b>hi" is not a result' in rig.notice


def test_todays_deal_is_on_offer_until_it_is_won_and_the_last_of_a_month_earns_gold():
    def offer():
        return rig.shows("today") and rig.field("today-note").split(" · ")[-1]

    def win_it():
        rig.play(solve_with(Polish.NONE, rig.game.position, 10).moves)
        rig.do("finish-skip")

    rig = Rig()
    rig.today = date(2027, 2, 28)
    for day in daily.days_of(rig.today)[:-1]:
        rig.play_daily(day, 1)
        win_it()
        assert bool(rig.field("won-badge")) == (day.day in (7, 15))
    rig.do("new")
    assert offer() == "27-day streak"
    rig.do("play-today", "draw")
    assert not offer()
    rig.choose("draw", "3")
    rig.do("new", "play-today")
    assert rig.game.cursor == 1
    win_it()
    shown = panels.fields(rig.state)
    assert (shown["won-title"], shown["won-badge"]) == (
        "Daily deal won!",
        "Gold: 2027-02-01",
    )
    assert "28-day streak" in feats(rig)
    rig.do("new")
    assert not offer()
    rig.today = date(2027, 3, 1)
    rig.session.catch_up()
    assert offer() == "28-day streak"


def test_in_the_sheet_todays_deal_takes_the_draw_that_is_chosen_there():
    rig = Rig()
    rig.do("play-today", "draw")
    rig.choose("draw", "3")
    rig.do("play-today-as-chosen")
    assert rig.game.deal == daily.deal_of(rig.today, 3, daily.Tier.CHALLENGE)


def test_only_the_first_win_of_all_is_called_that():
    rig = Rig()
    win_in(rig, 100)
    rig.open_link("#draw=3&deal=2")
    rig.play(solve_with(Polish.NONE, rig.game.position, 10).moves)
    rig.do("finish-skip")
    assert feats(rig) == ["★ Threes", "★ Borrower", "Without help"]


def test_a_look_cannot_be_chosen_until_the_win_that_earns_it_which_offers_it_once():
    rig, offers = Rig(), []
    for _ in range(11):
        rig.choose("back", "waves" if len(offers) < 10 else "red")
        assert rig.state.settings.back == "red"
        win_in(rig, 100)
        offers.append(rig.field("won-reward"))
        if offers[-1]:
            rig.do("use-reward")
            assert (rig.reopened().state.settings.back, rig.shows("reward-unused")) == (
                "waves",
                False,
            )
    assert offers == [""] * 9 + ["New: Waves · Card back", ""]
