import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.state.notices import News
from game.storage.forms import encode
from game.storage.parts import KEYS
from tests.rig import MemoryStorage, Rig, kept, sample_save
from tests.tables import (
    EASY_DECK,
    EASY_OPENING,
    link,
)

SAMPLE = Rig(storage=sample_save()).state
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def damaged(data, value):
    """Stored JSON with a piece of its text, or one value at any depth, replaced."""
    if data.draw(st.booleans()):
        start = data.draw(st.integers(0, len(value)))
        end = start + data.draw(st.sampled_from([0, 1, 2, 10**6]))
        return value[:start] + data.draw(st.text('0-19 ",[{DS>', max_size=3)) + value[end:]
    whole = holder = json.loads(value)
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.booleans())):
            holder[key] = data.draw(JSON_VALUES)
            return json.dumps(whole)
        holder = holder[key]


@settings(max_examples=150)
@given(st.sampled_from([*KEYS, "deals", "line"]), st.data())
def test_any_damage_to_any_key_still_gives_a_game_and_spares_the_rest(key, data):
    rig = Rig(storage=sample_save())
    rig.storage["deals"] = encode({"ready": ["3 5 easy D"], "used": ["3 5"]})
    rig.storage["challenge"] = encode({"deal": "5", "rules": "3", "result": "120.205.u"})
    rig.storage["line"] = encode({"deck": " ".join(map(str, EASY_DECK)), "moves": "D"})
    rig.storage[key] = broken = damaged(data, rig.storage[key])
    rig = Rig(storage=rig.storage)
    for part in {"settings", "game"} - {key}:
        assert kept(rig.state)[part] == kept(SAMPLE)[part]
    assert key == "history" or rig.state.log.previous == SAMPLE.log.previous
    assert bool(rig.state.notice) == (rig.storage.get(f"unreadable:{key}:1") == broken)
    rig.do("resume", "draw", "hint", "undo", "new", "previous")


@given(st.sampled_from(["game", "previous", "records"]), st.data())
def test_any_damage_to_an_earlier_version_spares_the_rest(key, data):
    storage = sample_save(2)
    storage[key] = broken = damaged(data, storage[key])
    rig = Rig(storage=storage)
    assert bool(rig.state.notice) == (storage.get(f"unreadable:{key}:1") == broken)
    assert key == "records" or rig.state.log.points == 2
    assert key == "game" or str(rig.game.deal.day) == "2026-03-05"
    assert key == "previous" or rig.state.log.previous.won
    assert kept(rig.reopened().state) == kept(rig.state)


def test_the_warning_about_damaged_saves_lasts_until_it_is_dismissed():
    rig = Rig(storage=MemoryStorage({"records": "{", "settings": "{"}))
    rig.do("draw", "undo", "pause", "resume", "hint")
    assert rig.notice == (
        "Your saved settings could not be opened. Some of your saved data could not be opened. "
        "The data is cut short or damaged. The data has been kept aside."
    )
    rig.do("escape")
    assert rig.state.notice is None


def test_a_full_storage_is_reported_and_saving_resumes_when_there_is_room():
    rig = Rig()
    rig.storage.room = 0
    rig.do("draw")
    assert (rig.game.cursor, rig.state.saving, rig.state.notice) == (1, False, News.NOT_SAVING)
    rig.storage.room = 10**6
    rig.do("resume")
    assert (rig.state.saving, rig.state.notice) == (True, None)
    assert kept(rig.reopened().state) == kept(rig.state)


def test_caches_give_way_to_the_game():
    rig = Rig()
    rig.do("draw")
    rig.storage["picture"] = "x" * 500
    rig.storage.room = sum(map(len, rig.storage.values()))
    rig.do("draw")
    assert (rig.state.saving, "picture" in rig.storage) == (True, False)


def test_a_damaged_save_is_never_overwritten_when_there_is_no_room_to_move_it():
    storage = MemoryStorage(game="damaged " * 100)
    storage.room = 1200
    rig = Rig(storage=storage)
    rig.do("draw")
    assert (storage["game"], rig.state.saving) == ("damaged " * 100, False)


def test_two_tabs_add_to_each_others_moves_and_count_a_win_once():
    first = Rig(link(EASY_DECK))
    second = first.reopened()
    for index, move in enumerate(EASY_OPENING):
        (first, second)[index % 2].play([move])
    first.do("finish")
    second.do("finish")
    second.session.set_visible(False)
    rig = first.reopened()
    assert (rig.game.won, rig.state.log.points, rig.record().played) == (True, 1, 1)


def test_a_tab_leaves_alone_what_a_newer_release_has_saved_meanwhile():
    rig = Rig()
    rig.storage["game"] = newer = '{"version":99}'
    rig.do("draw")
    assert (rig.storage["game"], rig.state.saving) == (newer, False)
