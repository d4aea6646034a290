"""What a player typed or stored is not replaced unsaid, and nothing from outside is trusted."""

import json
from dataclasses import replace

import pytest

from engine.deals import Kind
from engine.rules import Rules
from game.history.log import Log
from game.history.pages import Page
from game.history.rows import Outcome, Row
from game.state import Host
from game.state.dialogs import Dialog
from game.storage import handover
from game.storage.page_store import texts_of
from tests.rig import MemoryStorage, Rig, fill, kept, page_of, sample_save, win
from tests.tables import DEAD_END, LOST_DEAL, SLIP, UNKNOWN_LINK
from tools.long_history import long_history, stored


def with_a_typed_table(**options):
    rig = Rig(**options)
    rig.do("helper")
    rig.press(*"7h10sqd")
    return rig


def test_where_the_helper_asks_for_a_count_a_key_gives_a_count_or_nothing():
    rig = Rig()
    rig.do("helper")
    rig.give("set-up-as", 1, False)
    rig.press(*"nnnn7")
    assert (rig.field("coach-title"), rig.field("coach-aside")) == ("Column 1, face down", "")
    rig.press("3")
    assert len(rig.activity.draft.columns[0].down) == 3


@pytest.mark.parametrize("has_a_table_too", [False, True])
def test_an_import_leaves_the_helpers_table(has_a_table_too):
    rig, other = with_a_typed_table(), Rig(UNKNOWN_LINK if has_a_table_too else "", seed=1)
    draft = rig.activity.draft
    rig = rig.add(other.export()).reopened()
    rig.do("helper")
    assert rig.activity.draft == draft
    assert Rig().add(rig.export()).state.copied.draft == draft


def test_an_import_leaves_a_way_back_to_a_deal_that_was_entered():
    win(other := Rig(seed=1))
    rig = Rig("#deal=77").add(other.export()).reopened()
    rig.do("previous")
    assert rig.game.deal.name == "77"


@pytest.mark.parametrize("link", [UNKNOWN_LINK, UNKNOWN_LINK[:-48] + "??" * 24])
def test_a_table_that_links_have_replaced_comes_back_after_a_reload(link):
    rig = with_a_typed_table()
    draft = rig.activity.draft
    rig.open_link(link)
    assert rig.notice == "This table has replaced your last one. Undo brings that back."
    rig = rig.reopened(link.replace("draw=3", "draw=1")).reopened()
    rig.do("helper-undo")
    rig = rig.reopened()
    rig.do("helper-undo")
    assert rig.activity.draft == rig.reopened().activity.draft == draft


@pytest.mark.parametrize("fragment", [UNKNOWN_LINK, "#puzzle=90"])
def test_commands_that_need_a_game_refuse_in_the_helper_and_in_a_puzzle(fragment):
    rig = Rig(fragment)
    rig.do("draw")
    before = rig.activity, kept(rig.state)
    rig.do("restart", "review", "play-from-here", "play-from-attempt", "take-over", "show-me")
    assert (rig.activity, kept(rig.state)) == before


def forged_link(rig, **fields):
    (row,) = rig.rows
    state = replace(rig.state, log=Log().with_rows(new=[row._replace(**fields)]))
    return handover.write_link(state.with_own_game(row._replace(**fields).game()))


def test_a_link_that_says_lost_of_a_winnable_game_is_not_believed():
    sender = Rig("#deal=9")
    sender.play(SLIP[:3])
    rig = Rig(forged_link(sender, outcome=Outcome.LOST, lost_at=1), seed=1)
    rig.do("import")
    rig.let_solver_finish()
    assert not any(step.state.has_ended_in_loss for step in rig.steps)
    assert (rig.game.cursor, rig.game.lost, rig.rows[0].outcome) == (3, False, Outcome.UNFINISHED)


def test_a_game_that_is_lost_is_shown_so_again_once_that_is_proved():
    sender = Rig(DEAD_END)
    sender.do("draw", "hint")
    sender.let_solver_finish()
    assert sender.reopened().state.has_ended_in_loss, "its own save needs no second proof"
    rig = Rig(handover.write_link(sender.state), seed=1)
    rig.do("import")
    assert not rig.state.has_ended_in_loss
    rig.let_solver_finish()
    assert rig.state.has_ended_in_loss


def test_a_link_that_calls_a_lost_deal_winnable_is_not_believed():
    sender = Rig(LOST_DEAL)
    sender.do("draw")
    rig = Rig(forged_link(sender, kind=Kind.WINNABLE), seed=1)
    rig.do("import")
    rig.let_solver_finish()
    assert {page_of(step.state)["deal-note"] for step in rig.steps[-2:]} == {
        "Checking…",
        "Unwinnable deal",
    }


def test_a_hint_is_still_given_when_another_tab_saves_a_grade():
    asking = Rig("#deal=9")
    other = asking.reopened()
    asking.do("hint")
    other.let_background_finish()
    other.do("dismiss")
    asking.session.catch_up()
    assert asking.game.deal.grade
    asking.let_solver_finish()
    assert asking.state.cues.hint


def play_until(rig, notice):
    for _ in range(60):
        win(rig)
        if notice in rig.notice:
            return
    raise AssertionError(notice)


def test_the_player_is_warned_before_any_game_loses_its_moves():
    rig = Rig(storage=MemoryStorage(stored(long_history(40))))
    rig.storage["another site"] = "x" * 1000
    rig.storage.room = sum(map(len, rig.storage.values()))
    play_until(rig, "Storage is nearly full")
    rig.do("new", "draw")
    assert (rig.notice[:22], rig.offers) == ("Storage is nearly full", ["export"])
    assert all(row.play for row in rig.reopened().rows)


def test_an_export_just_after_folding_still_has_every_move():
    rig = Rig(storage=MemoryStorage(stored(long_history(40))))
    fill(rig.storage)
    play_until(rig, "Export now")
    assert (all(row.play for row in rig.rows), rig.offers) == (False, ["export"])
    assert all(row.play for row in Rig(seed=1).add(rig.export()).rows)


ROW = "i5,oU,r1,ke,n9,m1,p1 0 0 D"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: {"games": [ROW + " D" * 3_000_000]}, "too many moves: the limit is 50,000"),
        (lambda: {"games": [ROW + " D" * n for n in range(2000)]}, "given twice"),
        (
            lambda: {"games": [f"i{n},oU,r1,ke,n9,b5,p0 0 0" for n in range(6, 2006)]},
            "too many copies of one game: the limit is 50",
        ),
        (lambda: {"unreadable": {f"unreadable:game:{n}": str(n) for n in range(10_000)}}, "200"),
        (lambda: {"games": [[]] * 2_700_000}, "too many items of one kind: the limit is 100,000"),
        (lambda: {"recent": [1] * 2_700_000}, "too many items of one kind: the limit is 250,000"),
    ],
)
def test_an_import_past_a_limit_is_refused_by_that_limit(change, cause):
    rig = Rig()
    data, changed = json.loads(rig.export()), change()
    (data if "unreadable" in changed else data["history"]).update(changed)
    rig.offer(json.dumps(data))
    assert rig.notice.startswith("This file cannot be imported.")
    assert cause in rig.notice


@pytest.mark.parametrize("change", [("r1,", "r1/4/standard,"), ("r1,", "r1//golf,"), ("oW", "oX")])
def test_rows_of_a_later_release_are_set_aside_though_their_page_is_sound(change):
    win(rig := Rig())
    win(rig)
    rig.do("new")
    page = Page(rig.state.log.pages[0].text.replace(*change, 1))
    rig.storage.update(texts_of(Log((page,))))
    rig = rig.reopened()
    assert "from a newer version of the game. The data has been kept aside." in rig.notice
    assert (rig.storage["unreadable:games:1"], rig.figures("wins")) == (page.lines[0], ["1"])
    assert rig.reopened().notice == ""


def test_rows_that_an_earlier_release_set_aside_are_taken_back():
    row = Row(5, Outcome.WON, Rules(1), Kind.SHARED, "9")
    rig = Rig(storage=MemoryStorage({"unreadable:games:1": str(row)}))
    assert (rig.rows, "unreadable:games:1" in rig.storage) == ([row], False)


def test_a_vegas_challenge_of_the_last_release_still_opens():
    storage = sample_save(4)
    storage["challenge"] = '{"version":4,"deal":"12","rules":"3v","result":"120"}'
    assert Rig("#draw=3&rules=vegas&deal=12", storage).state.to_beat.moves == 120


def test_a_safari_tab_offers_to_install_once_between_games_after_a_few():
    rig, opened = Rig(host=Host.SAFARI_TAB), []
    rig.do("draw", "new", "draw", "new", "draw", "new")  # Slips are no games.
    for _ in range(6):
        rig.begin_a_game()
        assert not rig.state.dialogs
        rig.do("new")
        opened.append(rig.state.dialogs)
        rig = rig.reopened()
    assert opened == [(), (), (Dialog.KEEP_GAMES,), (), (), ()]
    app = Rig(host=Host.INSTALLED_APP, seed=2)
    assert app.offers == ["pick-import"]
    assert (len(app.add(rig.export()).rows), app.reopened().notice) == (9, "")


def test_no_other_browser_is_asked_to_install():
    rig = Rig()
    rig.do(*["draw", "new"] * 4)
    assert (rig.state.dialogs, Rig().notice) == ((), "")
