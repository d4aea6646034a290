import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import ReadError
from engine.moves import DRAW
from game.commands import Command
from game.history.rows import Outcome
from game.state.dialogs import Dialog
from game.storage.handover import read_link, write_link
from tests.rig import Rig, kept, nearly_win
from tests.tables import EASY_DECK, EASY_OPENING, link


def playing():
    rig = Rig()
    for _ in range(9):
        rig.do("draw")
        rig.wait(4)
    rig.do("undo")
    return rig


LINK = write_link(playing().state)


def hand_over(giver, taker):
    taker.open_link(write_link(giver.state))
    asked = taker.asked
    taker.do("import")
    return asked


def packed(text):
    return f"#continue={urlsafe_b64encode(zlib.compress(text.encode())).decode()}"


def as_received(rows):
    return [row._replace(sittings=3) for row in rows]


def test_a_first_visit_asks_and_then_has_the_real_game_with_its_clock_and_its_undone_moves():
    phone, laptop = playing(), Rig(LINK, seed=1000)
    assert (laptop.asked[1:], laptop.rows) == (["This game is new here.", ""], [])
    laptop.do("import")
    assert (laptop.reopened().game, laptop.rows) == (phone.game, as_received(phone.rows))


def test_a_game_goes_there_and_back_and_counts_once():
    phone, laptop = Rig(link(EASY_DECK)), Rig(seed=1000)
    phone.play(EASY_OPENING[:5])
    laptop.begin_a_game()
    assert hand_over(phone, laptop)[2] == "Your game on the table will be kept in Your games."
    assert laptop.offers == ["previous", "review-previous"]
    laptop.play(EASY_OPENING[5:])
    assert hand_over(laptop, phone)[1:] == [
        "Your copy of this game will stand as it does in the link.",
        "",
    ]
    phone.do("finish")
    assert laptop.add(phone.export()).figures("played wins unaided") == ["2", "1", "1"]


def test_an_old_link_takes_no_move_back():
    phone = playing()
    phone.do("redo", "draw")
    phone.open_link(LINK)
    assert phone.asked[1].startswith("You have played this game further here")
    phone.do("import")
    assert [row.moves for row in phone.rows] == [phone.game.cursor] == [10]


def test_moves_that_were_undone_on_the_other_device_arrive_undone():
    phone, laptop = playing(), Rig(seed=1000)
    hand_over(phone, laptop)
    phone.wait(60)
    laptop.do("undo")
    hand_over(laptop, phone)
    assert (phone.game.cursor, phone.game.seconds, len(phone.rows)) == (7, 96, 1)


def test_a_line_that_has_parted_comes_on_the_table_and_the_other_is_kept():
    phone, laptop = Rig(link(EASY_DECK)), Rig(seed=1000)
    phone.play(EASY_OPENING[:5])
    hand_over(phone, laptop)
    phone.play([DRAW])
    laptop.play(EASY_OPENING[5:7])
    assert hand_over(laptop, phone)[1].startswith("You played this game another way here.")
    assert (phone.game.entries, sorted(r.moves for r in phone.rows)) == (
        laptop.game.entries,
        [6, 7],
    )


def test_a_link_brings_back_a_game_that_was_deleted_here():
    phone = playing()
    game = phone.game
    phone.on_game("delete-game", game)
    phone.open_link(LINK)
    phone.do("import", "new", "previous")
    assert phone.game == game


def test_a_second_attempt_is_not_unaided_on_another_device():
    phone, laptop = Rig(), Rig(seed=1000)
    for _ in range(2):
        nearly_win(phone)
    hand_over(phone, laptop)
    laptop.do("finish")
    assert laptop.figures("wins unaided") == ["1", "0"]


def test_a_deal_with_no_move_goes_as_it_is():
    phone, laptop = Rig(), Rig(seed=1000)
    hand_over(phone, laptop)
    assert (laptop.game.deal, laptop.rows) == (phone.game.deal, [])


def test_a_link_cannot_claim_a_win_that_its_moves_do_not_make():
    row = str(playing().rows[0]._replace(outcome=Outcome.WON, score=99_999))
    index = f'{{"previous":0,"recent":[],"carried":[],"games":["{row}"]}}'
    rig = Rig(packed(f'{{"version":4,"history":{index}}}'))
    rig.do("import")
    assert (rig.state.log.points, rig.rows) == (0, as_received(playing().rows))


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}.",
        f"{LINK}&fbclid=x",
        f"Here: https://example.org/{LINK} see you",
        f"> {LINK[:40]}\r\n> {LINK[40:]}\r\n",
        f" {LINK[1:]} ",
    ],
)
def test_a_link_as_it_is_really_sent_is_the_same(text):
    assert read_link(text) == read_link(LINK)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-3], "cut short or damaged"),
        ("#continue=", "cut short or damaged"),
        (LINK.lower(), "cut short or damaged"),
        (LINK + "A" * 50_000, "longer than 50,000 characters"),
        (packed(" " * 10**7), "too long for a link"),
        (packed('{"version":99}'), "newer version"),
        (packed("[" * 50_000), "cut short or damaged"),
        (packed('{"version":4}'), "cut short or damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_gets_its_cause_and_changes_nothing(text, cause):
    rig = playing()
    before = kept(rig.state)
    rig.open_link(text)
    rig.do("import")
    assert rig.notice.startswith("This link cannot be opened.")
    assert (cause in rig.notice, kept(rig.state)) == (True, before)


@given(st.integers(len("#continue="), len(LINK) - 2), st.sampled_from(["", "A", "_", "xx"]))
def test_any_slip_in_a_link_is_noticed(place, letters):
    with suppress(ReadError):
        assert read_link(LINK[:place] + letters + LINK[place + 1 :]) == read_link(LINK)


def test_a_game_that_is_too_long_for_a_link_says_so():
    state = playing().state
    game = state.own.game
    with pytest.raises(ReadError, match="too long for a link"):
        write_link(state.with_own_game(replace(game, entries=game.entries[:1] * 40_000)))


def test_an_old_link_to_a_game_that_was_won_and_deleted_leaves_the_table_alone():
    rig = Rig()
    nearly_win(rig)
    old = write_link(rig.state)
    rig.do("finish", "finish-skip", "undo")
    rig.session.do(Command.OPEN_DIALOG, Dialog.MENU)
    assert not rig.shows("unfinished")
    rig.on_game("delete-game", rig.game)
    table = rig.game
    rig.open_link(old)
    assert rig.asked[1].startswith("You have played this game further here")
    rig.do("import")
    assert rig.game == table
