import json
import re
from dataclasses import replace
from operator import itemgetter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import ReadError
from engine.formats.encoding import decoded
from game.commands import BY_SLUG
from game.state.notices import News
from game.storage import export, parts, saves, store
from game.storage.parts import PARTS
from game.storage.set_aside import restore_set_aside
from tests.game.storage.test_store import SAMPLE, damaged
from tests.rig import FIXTURES, MemoryStorage, Rig, kept

EXPORT = export.write_export(SAMPLE, {})


def saved(state):
    """All that is saved, however the log is laid out."""
    log = state.history
    return kept(state) | {"history": (log.rows(), log.carried, log.previous, log.recent)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_whole(encoding):
    content = json.dumps(json.loads(EXPORT), indent=2).replace("\n", "\r\n").encode(encoding)
    assert saved(Rig().add(decoded(content)).state) == saved(SAMPLE)


def test_what_was_set_aside_travels_with_an_export_and_overwrites_nothing():
    content = export.write_export(SAMPLE, {"unreadable:game:1": "theirs"})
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
        (EXPORT.replace('"history"', '"story"'), "damaged; the fault is in the games and records"),
        (EXPORT.replace('"game"', '"name"'), "damaged; the fault is in the game on the table"),
        (EXPORT.replace('"green"', '"gren"'), 'right: "gren"; the fault is in the settings'),
        (EXPORT.replace('"wins": 1', '"wins": 50'), "more wins than"),
        (re.sub(r'"i\d+,', '"i7,', EXPORT), "twice"),
        (
            EXPORT.replace('"points": 1', '"points": -1'),
            'cannot be right: "-1"; the fault is in the games and records',
        ),
        ('["klondike-export", ' + "[" * 99_000, "cut short or damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_import_is_refused_by_cause(content, cause):
    with pytest.raises(ReadError, match=cause):
        export.read_export(content)


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_import_is_refused_or_can_be_saved_again(data):
    rig = Rig().add(damaged(data, EXPORT))
    if rig.state.notice is News.IMPORTED:
        assert saved(Rig().add(rig.export()).state) == saved(rig.state)


def test_a_new_part_is_one_entry_and_exports_without_it_still_import(monkeypatch):
    told = parts.Part("told", "is_nudged", lambda is_told: {"is": is_told}, itemgetter("is"))
    for module in (export, saves, store):
        monkeypatch.setattr(module, "PARTS", (*PARTS, told))
    monkeypatch.setattr(store, "KEYS", (*parts.KEYS, told.key))
    assert saved(Rig().add(EXPORT).state) == saved(SAMPLE)
    newer = export.write_export(replace(SAMPLE, is_nudged=True), {})
    assert export.read_export(newer).others["is_nudged"]
    assert "told" in Rig().storage


@pytest.mark.parametrize("version", ["3-resets", 4])
@pytest.mark.parametrize("day", ["2026-13-01", "0000-00-01", "9999-12-01", "2027-02-30"])
def test_a_daily_win_on_a_day_that_cannot_be_is_refused(version, day):
    text = (FIXTURES / "export-v3-resets.json").read_text()
    text = Rig().add(text).export() if version == 4 else text
    for sound in ("2027-01-15", "2026-03-04"):  # Of a row, and of carried totals.
        rig = Rig().add(text.replace(sound, day))
        assert (rig.notice.startswith("This file cannot be imported."), rig.rows) == (True, [])


def test_numbers_at_the_limit_of_the_format_keep_working():
    most = "9" * 15
    row = f"i{most},oU,r1,ke,n5,m2,w{most}:0,q{most},j{most},x{most[:-1]}8,p2 {'9' * 12} 0"
    data = json.loads(EXPORT)
    data["game"]["row"] = row = row + f" D+{'9' * 9}" * 2
    data["history"]["games"] = [row]
    rig = Rig().add(json.dumps(data))
    rig.do("resume")
    rig.wait(100)
    rig.do("draw", "reset-statistics", "reset-vegas-total", "draw")
    for slug in ("star-game", "delete-game", "restore-game"):
        rig.session.do(BY_SLUG[slug], int(most))
    for again in (rig.reopened(), Rig().add(rig.export())):
        assert (again.state.saving, [row.moves for row in again.rows]) == (True, [4])


def test_an_era_at_the_limit_of_version_3_can_be_reset():
    rig = Rig().add(
        (FIXTURES / "export-v3.json").read_text().replace('"era": 1', '"era": ' + "9" * 12)
    )
    rig.do("reset-statistics")
    assert (rig.reopened().state.notice, len(Rig().add(rig.export()).rows)) == (None, 37)
