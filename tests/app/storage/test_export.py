import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.commands import Command
from app.storage import export, parts, store
from app.storage.parts import PARTS
from engine import ReadError
from engine.formats.encoding import decoded
from tests.app.rig import MemoryStorage, Rig, kept, sample_save
from tests.app.storage.test_store import SAMPLE, damaged

EXPORT = export.write_export(SAMPLE, MemoryStorage())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_whole(encoding):
    content = json.dumps(json.loads(EXPORT), indent=2).replace("\n", "\r\n").encode(encoding)
    assert kept(export.read_export(decoded(content), Rig().state)) == kept(SAMPLE)


def test_what_was_set_aside_travels_with_an_export_and_overwrites_nothing():
    content = export.write_export(SAMPLE, MemoryStorage({"unreadable:game:1": "theirs"}))
    storage = MemoryStorage({"unreadable:game:1": "ours"})
    for _ in range(2):
        export.restore_set_aside(content, storage)
    assert storage == {"unreadable:game:1": "ours", "unreadable:game:2": "theirs"}


@pytest.mark.parametrize("aside", [None, [], {"unreadable:game:1": 5}, {"picture": "x"}])
def test_an_import_restores_only_texts_of_known_parts(aside):
    storage = MemoryStorage()
    content = json.dumps(json.loads(EXPORT) | {"unreadable": aside})
    export.restore_set_aside(content, storage)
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
        (
            EXPORT.replace('"points": 1', '"points": -1'),
            '"points" cannot be "-1"; the fault is in "records"',
        ),
        ('["klondike-export", ' + "[" * 100_000, "cut short or damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_by_cause(content, cause):
    with pytest.raises(ReadError, match=cause):
        export.read_export(content, SAMPLE)


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_import_is_refused_or_can_be_saved_again(data):
    try:
        state = export.read_export(damaged(data, EXPORT), SAMPLE)
    except ReadError:
        return
    again = export.write_export(state, MemoryStorage())
    assert kept(export.read_export(again, SAMPLE)) == kept(state)


@pytest.mark.parametrize("version", [1, 2])
def test_an_export_of_an_earlier_version_imports_whole(version):
    stored = {key: json.loads(text) for key, text in sample_save(version).items()}
    content = json.dumps({"format": "klondike-export", "version": version, **stored})
    rig = Rig()
    rig.session.do(Command.IMPORT, content)
    assert kept(rig.reopened().state) == kept(Rig(storage=sample_save(version)).state)


def test_a_new_part_is_one_entry_and_exports_without_it_still_import(monkeypatch):
    told = parts.Part(
        "told",
        source=lambda state: state.dead_end_told,
        write=lambda state: {"told": state.dead_end_told},
        read=lambda state, data: replace(state, dead_end_told=data["told"]),
    )
    for module in (export, store):
        monkeypatch.setattr(module, "PARTS", (*PARTS, told))
    assert kept(export.read_export(EXPORT, Rig().state)) == kept(SAMPLE)
    newer = export.write_export(replace(SAMPLE, dead_end_told=True), MemoryStorage())
    assert export.read_export(newer, SAMPLE).dead_end_told
    assert "told" in Rig().storage
