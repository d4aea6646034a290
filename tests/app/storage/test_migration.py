"""Never edit the samples or these figures: players have saves like them."""

import json

import pytest

from app.commands import Command
from app.history.records import WINS, Daily, calendar
from app.history.rows import Flag
from app.state import Phase
from app.state.settings import Settings
from app.storage import export
from tests.app.rig import FIXTURES, Rig, sample_save

FIGURES = "played wins rate streak best-streak best-time best-score fewest-moves unaided"


def imported(text):
    rig = Rig()
    rig.session.do(Command.IMPORT, export.decode_export(text))
    return rig


@pytest.fixture(params=["stored", "stored and reloaded", "exported"])
def opened(request):
    def opened(version):
        if request.param == "exported":
            if (file := FIXTURES / f"export-v{version}.json").exists():
                return imported(file.read_text()).reopened()
            parts = {key: json.loads(text) for key, text in sample_save(version).items()}
            built = json.dumps({"format": "klondike-export", "version": 2, **parts})
            return imported(built).reopened()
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
    assert rig.state.settings == Settings(**old["settings"])
    assert rig.state.log.points == old["records"]["points"]
    days = calendar(rig.state.log)
    for draw in (1, 3):
        mode = old["records"][f"draw{draw}"]
        scores = [row.score if row.outcome in WINS else None for row in rig.record(draw).results]
        assert scores == [score for _, score in mode["recent"]]
        assert [day for day, d in days if d == draw and days[day, d] >= Daily.WON] == mode[
            "days_won"
        ]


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
    with pytest.raises(export.ReadError, match="more wins than"):
        imported(text)


def test_version_3_opens_whole(opened):
    rig = opened(3)
    state, game = rig.state, rig.game
    assert (game.deal.name, game.cursor, len(game.entries), game.seconds) == ("5", 7, 8, 16)
    assert (state.phase, state.language, state.tips_given) == (Phase.PAUSED, "de", {"coach"})
    assert state.settings == Settings(difficulty="hard", felt="wine", mirrored=True)
    assert (state.challenge.result.moves, state.log.points, len(rig.rows)) == (120, 47, 37)
    assert (state.log.previous.game().score, state.log.previous.game().deal.name) == (-52, "9")
    assert [row.game().won for row in rig.rows if Flag.STARRED in row.flags] == [True]
    assert " ".join(rig.figures(FIGURES)) == "48 42 88% 1 21 0:35 20,619 76 27"
