import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.storage import export, parts, store
from app.storage.parts import PARTS
from app.storage.set_aside import restore_set_aside
from engine import ReadError
from engine.formats.encoding import decoded
from tests.app.rig import MemoryStorage, Rig, kept
from tests.app.storage.test_store import SAMPLE, damaged

EXPORT = export.write_export(SAMPLE, MemoryStorage())


def read(text, state):
    return export.read_export(export.decode_export(text), state)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_whole(encoding):
    content = json.dumps(json.loads(EXPORT), indent=2).replace("\n", "\r\n").encode(encoding)
    assert kept(read(decoded(content), Rig().state)) == kept(SAMPLE)


def test_what_was_set_aside_travels_with_an_export_and_overwrites_nothing():
    content = export.write_export(SAMPLE, MemoryStorage({"unreadable:game:1": "theirs"}))
    storage = MemoryStorage({"unreadable:game:1": "ours"})
    for _ in range(2):
        restore_set_aside(json.loads(content)["unreadable"], storage)
    assert storage == {"unreadable:game:1": "ours", "unreadable:game:2": "theirs"}


@pytest.mark.parametrize("aside", [None, [], {"unreadable:game:1": 5}, {"picture": "x"}])
def test_an_import_restores_only_texts_of_known_parts(aside):
    storage = MemoryStorage()
    content = json.dumps(json.loads(EXPORT) | {"unreadable": aside})
    restore_set_aside(json.loads(content)["unreadable"], storage)
    assert storage == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a file exported from this game"),
        ('{"version": 1}', "not a file exported from this game"),
        (EXPORT[:500], "cut short"),
        (EXPORT + " " * 12_000_000, "too large"),
        (json.dumps(json.loads(EXPORT) | {"version": 99}), "newer version"),
        (EXPORT.replace('"history"', '"story"'), '"history" is missing'),
        (EXPORT.replace('"wins": 1', '"wins": 50'), "more wins than"),
        (EXPORT.replace('"2,U,', '"1,U,'), "twice"),
        (
            EXPORT.replace('"points": 1', '"points": -1'),
            '"points" cannot be "-1"; the fault is in "history"',
        ),
        ('["klondike-export", ' + "[" * 100_000, "cut short or damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_by_cause(content, cause):
    with pytest.raises(ReadError, match=cause):
        read(content, SAMPLE)


@settings(max_examples=settings().max_examples * 3 // 2)
@given(st.data())
def test_a_damaged_import_is_refused_or_can_be_saved_again(data):
    try:
        state = read(damaged(data, EXPORT), SAMPLE)
    except ReadError:
        return
    again = export.write_export(state, MemoryStorage())
    assert kept(read(again, SAMPLE)) == kept(state)


def test_a_new_part_is_one_entry_and_exports_without_it_still_import(monkeypatch):
    told = parts.Part(
        "told",
        source=lambda state: state.dead_end_told,
        write=lambda state: {"told": state.dead_end_told},
        read=lambda state, data: replace(state, dead_end_told=data["told"]),
    )
    for module in (export, store):
        monkeypatch.setattr(module, "PARTS", (*PARTS, told))
    monkeypatch.setattr(store, "KEYS", (*parts.KEYS, told.key))
    assert kept(read(EXPORT, Rig().state)) == kept(SAMPLE)
    newer = export.write_export(replace(SAMPLE, dead_end_told=True), MemoryStorage())
    assert read(newer, SAMPLE).dead_end_told
    assert "told" in Rig().storage
