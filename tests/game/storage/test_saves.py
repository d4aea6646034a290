import pytest

from game.history.rows import Row
from game.state import Phase
from game.state.settings import CHOICES
from tests.rig import MemoryStorage, Rig, win
from tests.tables import CHOICE_DECK, link, played
from tools.long_history import long_history, stored


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "cut short"),
        (lambda text: text.replace('"version":4', '"version":99'), "newer version"),
        (lambda text: text.replace(" D", " KS>F"), "At move 1"),
        (lambda text: text.replace(" D", " X"), "is unreadable"),
        (lambda text: text.replace(",p1 0 0", ",p2 0 0"), "Move 2 is unreadable"),
        (lambda text: "[" * 50_000, "cut short or damaged"),
        (lambda text: '{"version":4,"row":' + "[" * 50_000, "cut short or damaged"),
    ],
)
def test_an_unreadable_game_is_kept_aside_and_the_rest_survives(damage, cause):
    rig = Rig()
    rig.do("draw")
    rig.choose("tap", "select")
    rig.storage["game"] = damaged = damage(rig.storage["game"])
    reopened = rig.reopened()
    state = reopened.state
    assert cause in reopened.notice
    assert rig.storage["unreadable:game:1"] == damaged
    assert (state.log, state.settings) == (rig.state.log, rig.state.settings)
    assert (state.phase, state.game.cursor) == (Phase.PLAYING, 0)


def long_played():
    rig = Rig()
    win(rig)
    for _ in range(60):
        rig.do("new", "draw")
    return rig


def test_a_damaged_row_costs_no_other():
    rig = long_played()
    key = min(key for key in rig.storage if key.startswith("games:"))
    rig.storage[key] = damaged = rig.storage[key].replace(",oU,", ",o?,", 1)
    reopened = rig.reopened()
    assert reopened.notice.startswith("Some of your earlier games could not be opened.")
    assert rig.storage["unreadable:games:1"] == damaged
    assert reopened.rows == [rig.rows[0], *rig.rows[2:]]
    assert reopened.reopened().state.notice is None


@pytest.mark.parametrize("history", ["{", None])
def test_the_games_are_found_again_if_their_index_is_damaged_or_gone(history):
    rig = long_played()
    rig.storage.set("history", history) if history else rig.storage.remove("history")
    assert rig.reopened().reopened().record() == rig.record()


def test_a_game_whose_page_is_gone_is_logged_again():
    rig = Rig()
    rig.do("draw")
    rig.storage.remove(next(key for key in rig.storage if key.startswith("games:")))
    reopened = rig.reopened()
    assert reopened.rows == rig.rows
    assert reopened.notice == (
        "Some of your earlier games could not be opened. "
        "They are missing from this browser's storage. If you have an earlier export, import it."
    )


def test_a_saved_debt_of_time_is_forgiven():
    row = Row.of(played(Rig(link(CHOICE_DECK)).game, "AH>F").undo())
    assert row._replace(play="0 0 10 AH>F").game().redo().score == 10


@pytest.mark.parametrize("name", CHOICES)
def test_every_choice_of_every_setting_survives_saving(name):
    rig = Rig(storage=MemoryStorage(stored(long_history(1500))))  # With points for every look.
    for value in CHOICES[name]:
        rig.choose(name, str(value))
        assert getattr(rig.reopened().state.settings, name) is value
