import json

import pytest
from hypothesis import given

from app.state.settings import Settings
from app.storage import saves
from tests.app.rig import Rig, sample_save
from tests.tables import games


@given(games())
def test_a_game_survives_saving(game):
    assert saves.game_from_data(saves.decode(saves.encode(saves.game_to_data(game)))) == game


def test_version_1_opens_whole():
    """Never edit the sample or these figures: players have saves like it."""
    state = Rig(storage=sample_save(1)).state
    game, record = state.game, state.records.modes[1]
    assert state.notice is None
    assert (game.deal.draw, game.deal.name, game.cursor, len(game.entries)) == (3, "5", 30, 32)
    assert (game.score, game.seconds, state.paused) == (47, 96, True)
    assert (state.previous.won, state.previous.undo().cursor) == (True, 27)
    assert (state.records.points, state.records.modes[3].played) == (1, 1)
    assert (record.played, record.wins, record.best_score, record.best_seconds) == (1, 1, 13577, 54)
    assert state.settings == Settings(draw=3, deals="shuffle", tap="select")


def test_version_2_opens_whole():
    stored = sample_save(2)
    state = Rig(storage=sample_save(2)).state
    for part in saves.PARTS:
        sample = json.loads(stored[part])
        del sample["version"]
        assert json.loads(json.dumps(saves.part_to_data(part, state))).items() >= sample.items()
    assert (state.game.deal.day, state.records.modes[3].days_won) == ("2026-03-05", ("2026-03-04",))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "cut short"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer version"),
        (lambda text: text.replace('"D 0 0', '"KS>F 0 0'), "at move 1"),
        (lambda text: text.replace('"D 0 0', '"D 0 50'), "cannot score"),
        (lambda text: text.replace('"cursor":1', '"cursor":2'), "past its last move"),
    ],
)
def test_an_unreadable_game_is_kept_aside_and_the_rest_survives(damage, cause):
    rig = Rig()
    rig.do("draw")
    rig.session.choose("tap", "select")
    rig.storage["game"] = damaged = damage(rig.storage["game"])
    state = rig.reopened().state
    assert cause in state.notice.text
    assert rig.storage["unreadable:game:1"] == damaged
    assert (state.records, state.settings) == (rig.state.records, rig.state.settings)
    assert (state.phase, state.game.cursor) == ("playing", 0)
