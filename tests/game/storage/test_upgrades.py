"""Never edit the samples or these figures: players have saves like them."""

import json
import re
from itertools import permutations
from zlib import crc32

import pytest

from engine.rules import Scoring
from game.deals.calendar import Daily, calendar
from game.history.carried import Carried, Totals
from game.history.log import Log
from game.history.rows import WINS, Outcome
from game.learn.mistakes import unmended
from game.learn.rating import best_run, rating
from game.state import Phase
from game.state.settings import Settings
from game.storage.parts import KEYS
from klondike.workspace import ROOT
from tests.rig import FIXTURES, MemoryStorage, Rig, sample_save

FIGURES = "played wins rate streak best-streak best-time best-score fewest-moves unaided"


def imported(text):
    return Rig().add(text)


def export_of(storage):
    """As version 2 wrote them."""
    parts = {key: json.loads(text) for key, text in storage.items()}
    return json.dumps({"format": "klondike-export", "version": 2, **parts})


@pytest.fixture(params=["stored", "stored and reloaded", "exported"])
def opened(request):
    def opened(version):
        if request.param == "exported":
            if (file := FIXTURES / f"export-v{version}.json").exists():
                return imported(file.read_text()).reopened()
            text = export_of(sample_save(version))
            return imported(text.replace('"version": 2', f'"version": {version}', 1)).reopened()
        rig = Rig(storage=sample_save(version))
        assert rig.state.notice is None
        return rig if request.param == "stored" else rig.reopened()

    return opened


def test_version_1_opens_whole(opened):
    rig = opened(1)
    game, previous = rig.game, rig.state.log.previous.game()
    assert (game.deal.rules.draw, game.deal.name, game.cursor, len(game.entries)) == (
        3,
        "5",
        30,
        32,
    )
    assert (game.score, game.seconds, rig.state.phase) == (47, 96, Phase.PAUSED)
    assert (previous.won, previous.undo().cursor) == (True, 27)
    assert (rig.state.log.points, rig.record(3).played) == (1, 1)
    assert rig.figures("played wins best-score best-time") == ["1", "1", "13,577", "0:54"]
    assert rig.state.settings == Settings(draw=3, deals="shuffle", tap="select")


@pytest.mark.parametrize("version", [2, "2-long"])
def test_version_2_keeps_its_games_settings_results_and_days(opened, version):
    rig = opened(version)
    old = {key: json.loads(text) for key, text in sample_save(version).items()}
    for key, game in (("game", rig.game), ("previous", rig.state.log.previous.game())):
        deal, words = game.deal, [entry.split() for entry in old[key]["entries"]]
        assert [(str(e.move), e.seconds, e.points, e.by) for e in game.entries] == [
            (move, int(ms) // 1000, int(points), by) for move, ms, points, by in words
        ]
        assert [deal.name, deal.rules.draw, deal.kind, deal.grade or "", str(deal.day or "")] == [
            old[key][name] for name in ("deal", "draw", "kind", "grade", "day")
        ]
        for name in ("cursor", "clock_ms", "time_charged", "practice"):
            assert getattr(game, name) == old[key][name]
    del old["settings"]["version"]
    assert {name: getattr(rig.state.settings, name) for name in old["settings"]} == old["settings"]
    assert rig.state.log.points == old["records"]["points"]
    days = calendar(rig.state.log)
    for draw in (1, 3):
        mode = old["records"][f"draw{draw}"]
        scores = [row.score if row.outcome in WINS else None for row in rig.record(draw).results]
        assert scores == [score for _, score in mode["recent"]]
        assert [
            str(day) for (day, d, _), got in days.items() if d == draw and got >= Daily.WON
        ] == mode["days_won"]


def test_version_2_shows_the_figures_that_it_showed(opened):
    rig = opened("2-long")
    assert " ".join(rig.figures(FIGURES, 1)) == "46 41 89% 13 21 0:35 20,619 76 26"
    assert " ".join(rig.figures(FIGURES, 3)) == "3 2 67% 0 2 1:33 8,193 106 0"


def test_winning_the_previous_game_of_version_2_mends_its_streak():
    rig = Rig(storage=sample_save("2-long"))
    rig.do("previous")
    while not rig.game.won:
        rig.play([rig.hint()])
    assert rig.figures("played wins streak best-streak", 3) == ["3", "3", "3", "3"]


def test_a_file_with_more_wins_than_games_is_refused():
    text = (FIXTURES / "export-v2-long.json").read_text().replace('"played": 46', '"played": 5')
    assert "more wins than" in imported(text).notice


def test_version_3_opens_whole(opened):
    rig = opened(3)
    state, game = rig.state, rig.game
    assert (game.deal.name, game.cursor, len(game.entries), game.seconds) == ("5", 7, 8, 16)
    assert (state.phase, state.language, state.tips_given) == (
        Phase.PAUSED,
        "de",
        {"coach", "thumb"},
    )
    assert state.settings == Settings(difficulty="hard", felt="wine", mirrored=True)
    assert (state.challenge.result.moves, state.log.points, len(rig.rows)) == (120, 47, 37)
    assert (state.log.previous.game().score, state.log.previous.game().deal.name) == (-52, "9")
    assert [row.game().won for row in rig.rows if row.starred] == [True]
    assert " ".join(rig.figures(FIGURES)) == "48 42 88% 1 21 0:35 20,619 76 27"


def sample_export(version):
    return (FIXTURES / f"export-v{version}.json").read_text()


def check_the_figures_that_version_3_showed_after_its_resets(rig):
    log = rig.state.log
    assert (len(rig.rows), log.points, log.vegas_total(rig.game)) == (57, 6, -42)
    assert sorted(map(str, log.days_won)) == ["2026-03-04", "2027-01-15"]
    assert " ".join(rig.figures(FIGURES)) == "4 3 75% 3 3 1:10 10,611 76 0"
    assert rig.figures("played wins", 3) == ["45", "0"]
    assert [rig.record(draw, Scoring.VEGAS).played for draw in (1, 3)] == [1, 0]
    assert [(row.starred, row.deleted) for row in rig.rows if row.starred or row.deleted] == [
        (False, True),
        (True, False),
    ]
    assert [row.name for row in log.rows() if row.outcome is Outcome.SEEN] == ["15"]


def test_version_3_keeps_its_resets_its_stars_and_its_deletions(opened):
    """Written by the release 90c0030, with the figures that it showed."""
    rig = opened("3-resets")
    check_the_figures_that_version_3_showed_after_its_resets(rig)
    game = rig.game
    assert (game.deal.name, game.cursor, len(game.entries), game.seconds) == ("11", 6, 7, 21)
    assert (rig.state.settings.felt, rig.state.log.previous.won) == ("blue", False)


def test_version_4_keeps_its_games_its_puzzles_and_the_helpers_table(opened):
    rig = opened(4)
    game, log = rig.game, rig.state.log
    assert (game.deal.name, game.cursor, len(game.entries), game.seconds) == ("5", 2, 3, 13)
    assert (rig.figures("played wins"), rig.state.settings.felt) == (["2", "1"], "wine")
    assert (len(log.tries), rating(log.tries)) == (3, 814)
    (mistake,) = unmended(log)
    assert (mistake.lapse, mistake.due) == ((54, "which-twin", 22), 1_800_763_369_000)
    rig.do("helper")
    assert (rig.game.cursor, str(rig.game.position.columns[4].up[0])) == (10, "3C")


@pytest.mark.parametrize("order", list(permutations(["3-before-resets", "3-resets", 2])))
def test_exports_of_one_device_from_three_times_add_up_to_the_latest(order):
    rig = Rig()
    for version in order:
        rig.add(export_of(sample_save(2)) if version == 2 else sample_export(version))
        rig.do("new")
    assert rig.figures("played wins") == ["4", "3"]
    rig.on_game("continue-game", next(row for row in rig.rows if row.name == "11"))
    check_the_figures_that_version_3_showed_after_its_resets(rig)


def test_the_totals_of_two_devices_add_up_once():
    rig = Rig(storage=sample_save("2-long"))
    for _ in range(2):
        rig.add(export_of(sample_save(2))).add(sample_export("2-long"))
        assert (rig.state.log.points, rig.figures("played wins", 3)) == (48, ["4", "3"])
        assert rig.figures("wins best-streak best-time") == ["41", "21", "0:35"]


def played_on_in_version_2(scores):
    """The long sample, with more games of Draw 1."""
    storage = sample_save("2-long")
    records = json.loads(storage["records"])
    mode = records["draw1"]
    for score in scores:
        mode["played"] += 1
        mode["wins"] += bool(score)
        records["points"] += bool(score)
        mode["recent"] = [*mode["recent"][1:], [mode["played"], score]]
    return export_of(storage | {"records": json.dumps(records)})


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [([], [4001, None, 4002]), ([], [4000 + n for n in range(40)]), ([5001], [None, 4001, 4002])],
    ids=["a later export", "a much later one", "two devices that began with one export"],
)
def test_totals_that_hold_the_same_games_count_them_once(ours, theirs):
    wins = len(list(filter(None, ours + theirs)))
    for first, second in permutations([ours, theirs]):
        rig = imported(played_on_in_version_2(first)).add(played_on_in_version_2(second))
        assert (rig.state.log.points, rig.record().wins) == (46 + wins, 41 + wins)
        assert rig.record().played - 46 - len(ours + theirs) in ((0, 1) if ours else (0,))


def test_a_stored_day_that_never_was_costs_only_its_row():
    storage = sample_save("3-resets")
    for key in [key for key in storage if key.startswith("log:")]:
        text = storage.pop(key).replace("2027-01-15", "2026-13-01")
        storage[f"{key[:-8]}{crc32(text.encode()):08x}"] = text
    rig = Rig(storage=storage)
    assert rig.notice.startswith("Some of your earlier games could not be opened.")
    assert (len(rig.rows), "2026-13-01" in storage["unreadable:games:1"]) == (56, True)
    assert calendar(rig.reopened().state.log)


def test_changes_that_version_3_left_pending_are_finished():
    storage = sample_save("3-resets")
    storage["pending"] = json.dumps({key: storage.pop(key) for key in ("game", "history")})
    check_the_figures_that_version_3_showed_after_its_resets(Rig(storage=storage).reopened())
    assert not [key for key in storage if key.startswith(("log:", "pending"))]


def test_what_an_earlier_release_set_aside_is_taken_back_and_its_games_are_added():
    """Version 3 finds every part too new, and starts afresh beside the pages."""
    rig = Rig(storage=sample_save("2-long"))
    rig.choose("felt", "slate")
    before, storage = rig.state, rig.storage
    for key in KEYS:
        storage[f"unreadable:{key}:1"] = storage.pop(key)
    storage |= sample_save("3-resets")
    rig = Rig(storage=storage).reopened()
    assert (rig.state.settings, rig.state.notice) == (before.settings, None)
    assert (rig.state.log.points, rig.game.deal.name) == (46 + 6, "11")
    assert before.history.find(before.own.game.id) in rig.rows
    assert not [key for key in storage if key.startswith("unreadable:")]


@pytest.mark.parametrize("version", [2, 3])
def test_a_game_that_a_yet_earlier_release_set_aside_is_taken_back(version):
    game = Rig(storage=sample_save(version)).game
    rig = Rig(storage=MemoryStorage({"unreadable:game:1": sample_save(version)["game"]}))
    assert (rig.game.entries, "unreadable:game:1" in rig.storage) == (game.entries, False)


def test_a_game_that_crashed_the_page_stays_aside():
    aside = {"unreadable:game:1800000000000": sample_save(3)["game"]}
    rig = Rig(storage=MemoryStorage(aside))
    assert (rig.game.cursor, aside.items() <= rig.storage.items()) == (0, True)


def test_nothing_outside_the_upgrades_knows_an_earlier_version():
    names = re.compile(r"""[Vv]ersions? [123]\b|"(records|era|lineage|ever_won)"|"log:""")
    sources = [path for path in (ROOT / "game").rglob("*.py") if path.parent.name != "upgrades"]
    assert [path.name for path in sources if names.search(path.read_text("utf-8"))] == []


def test_a_copy_that_was_set_aside_from_the_table_still_counts_as_one_with_its_game():
    rig = Rig("#deal=5")
    rig.do("draw", "draw", "review", "review-back", "play-from-here")
    for key in KEYS:
        rig.storage[f"unreadable:{key}:1"] = rig.storage.pop(key)
    again = rig.reopened()
    assert (again.game, again.rows, again.figures("played")) == (rig.game, rig.rows, ["1"])


def test_one_score_that_two_devices_share_by_chance_does_not_make_them_one():
    ours, theirs = (Totals(9, 2, last_scores=(4000, 0, last)) for last in (5000, 6000))
    assert Log(carried=(Carried(1, 2, ours), Carried(2, 2, theirs))).points == 4


@pytest.mark.parametrize("never_peek", [False, True])
@pytest.mark.parametrize("light", [False, True])
def test_the_light_and_never_peek_carry_over_into_the_coach_setting(light, never_peek):
    export = json.loads(sample_export(3))
    export["settings"] |= {"light": light, "never_peek": never_peek}
    settings = Rig().add(json.dumps(export)).state.settings
    assert (settings.light, settings.never_peek) == (light, never_peek)


@pytest.mark.parametrize("way_in", ["storage", "import"])
def test_the_samples_with_house_rules_and_a_run_open_whole(way_in):
    exported = (FIXTURES / "export-v4-house.json").read_text()
    rig = Rig(storage=sample_save("4-house")) if way_in == "storage" else Rig().add(exported)
    state = rig.state
    won = [(str(row.rules), row.score) for row in state.log.rows() if row.won]
    assert won == [("1/2/untimed", 625), ("1//standard/open", 625), ("1/1/vegas", 208), ("1", 625)]
    assert (str(state.own.game.deal.rules), state.own.game.cursor) == ("3/2/none", 6)
    assert (best_run(state.log.tries), len(state.log.tries)) == (3, 6)
    assert (state.settings.columns_first, state.copied.draft.passes) == (True, 2)
