import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.storage import export as backup
from app.storage import saves
from app.view.first_paint import picture_of
from app.view.words import names as text
from engine import ReadError
from tests.app.rig import MemoryStorage, Rig, sample_save
from tests.tables import EASY_DECK, EASY_OPENING, link

SAMPLE = Rig(storage=sample_save()).state
EXPORT = backup.export(SAMPLE, MemoryStorage())
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def kept(state):
    return [saves.value_of(part, state) for part in saves.PARTS]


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


@settings(max_examples=300)
@given(st.sampled_from([*saves.PARTS, "deals", "line"]), st.data())
def test_any_damage_to_any_key_still_gives_a_game_and_spares_the_rest(key, data):
    rig = Rig(storage=sample_save())
    rig.storage["deals"] = saves.encode({"ready": ["3 5 easy D"], "used": ["3 5"]})
    rig.storage["line"] = saves.encode({"deck": " ".join(map(str, EASY_DECK)), "moves": "D"})
    rig.storage[key] = broken = damaged(data, rig.storage[key])
    rig = Rig(storage=rig.storage)
    for part in set(saves.PARTS) - {key}:
        assert saves.value_of(part, rig.state) == saves.value_of(part, SAMPLE)
    assert bool(rig.state.notice) == (rig.storage.get(f"unreadable:{key}:1") == broken)
    rig.do("resume", "draw", "hint", "undo", "new", "previous")


def test_the_warning_about_damaged_saves_lasts_until_it_is_dismissed():
    rig = Rig(storage=MemoryStorage({"records": "{", "settings": "{"}))
    rig.do("draw", "undo", "pause", "resume", "hint")
    assert rig.state.notice.text == (
        "Your saved settings and records could not be opened: the data is cut short or damaged. "
        "The data has been kept aside."
    )
    rig.do("escape")
    assert rig.state.notice is None


def test_the_stored_picture_is_of_the_game_that_will_resume():
    rig = Rig("#draw=3&deal=5")
    rig.do("draw", "draw")
    picture = picture_of(rig.state)
    rig.do("review", "review-back")
    assert picture_of(rig.state) == picture
    assert json.loads(picture)["stock"] == 18


def test_a_full_storage_is_reported_and_saving_resumes_when_there_is_room():
    rig = Rig()
    rig.storage.room = 0
    rig.do("draw")
    assert (rig.game.cursor, rig.state.saving, rig.state.notice.text) == (1, False, text.NOT_SAVING)
    rig.storage.room = 10**6
    rig.do("dismiss")
    assert rig.state.saving
    assert kept(rig.reopened().state) == kept(rig.state)


def test_caches_give_way_to_the_game():
    rig = Rig()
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
    state = first.reopened().state
    assert (state.game.won, state.records.points, state.records.modes[1].played) == (True, 1, 1)


def test_a_tab_leaves_alone_what_a_newer_release_has_saved_meanwhile():
    rig = Rig()
    rig.storage["game"] = newer = '{"version":99}'
    rig.do("draw")
    assert (rig.storage["game"], rig.state.saving) == (newer, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_whole(encoding):
    content = json.dumps(json.loads(EXPORT), indent=2).replace("\n", "\r\n").encode(encoding)
    assert kept(backup.imported(content, Rig().state)) == kept(SAMPLE)


def test_what_was_set_aside_travels_with_an_export_and_overwrites_nothing():
    content = backup.export(SAMPLE, MemoryStorage({"unreadable:game:1": "theirs"})).encode()
    storage = MemoryStorage({"unreadable:game:1": "ours"})
    for _ in range(2):
        backup.restore_set_aside(content, storage)
    assert storage == {"unreadable:game:1": "ours", "unreadable:game:2": "theirs"}


@pytest.mark.parametrize("aside", [None, [], {"unreadable:game:1": 5}, {"picture": "x"}])
def test_an_import_restores_only_texts_of_known_parts(aside):
    storage = MemoryStorage()
    content = json.dumps(json.loads(EXPORT) | {"unreadable": aside}).encode()
    backup.restore_set_aside(content, storage)
    assert storage == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a file exported from this game"),
        ('{"version": 1}', "not a file exported from this game"),
        (EXPORT[:500], "cut short"),
        (EXPORT + " " * 2_000_000, "too large"),
        (json.dumps(json.loads(EXPORT) | {"version": 99}), "newer version"),
        (EXPORT.replace('"records"', '"record"'), '"records" is missing'),
        (EXPORT.replace('"points": 1', '"points": -1'), 'in "records", "points" is out of range'),
        ('["klondike-export", ' + "[" * 100_000, "cut short or damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_by_cause(content, cause):
    with pytest.raises(ReadError, match=cause):
        backup.imported(content.encode(), SAMPLE)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_import_is_refused_or_can_be_saved_again(data):
    with suppress(ReadError):
        state = backup.imported(damaged(data, EXPORT).encode(), SAMPLE)
        again = backup.export(state, MemoryStorage()).encode()
        assert kept(backup.imported(again, SAMPLE)) == kept(state)
