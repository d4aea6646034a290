import json

import pytest
from hypothesis import given

from app.state.modes import Paused, Playing
from app.state.settings import CHOICES, Settings
from app.storage.forms import decode, encode
from app.storage.games import game_from_data, game_to_data
from app.storage.parts import PARTS
from tests.app.rig import Rig, sample_save
from tests.tables import (
    CHOICE_DECK,
    games,
    link,
    played,
)


@given(games())
def test_a_game_survives_saving(game):
    assert game_from_data(decode(encode(game_to_data(game)))) == game


def test_version_1_opens_whole():
    """Never edit the sample or these figures: players have saves like it."""
    state = Rig(storage=sample_save(1)).state
    game, record = state.game, state.records.modes[1]
    assert state.notice is None
    assert (game.deal.draw, game.deal.name, game.cursor, len(game.entries)) == (3, "5", 30, 32)
    assert (game.score, game.seconds, state.mode) == (47, 96, Paused())
    assert (state.previous.won, state.previous.undo().cursor) == (True, 27)
    assert (state.records.points, state.records.modes[3].played) == (1, 1)
    assert (record.played, record.wins, record.best_score, record.best_seconds) == (1, 1, 13577, 54)
    assert state.settings == Settings(draw=3, deals="shuffle", tap="select")


def test_version_2_opens_whole():
    stored = sample_save(2)
    state = Rig(storage=sample_save(2)).state
    for part in PARTS:
        sample = json.loads(stored[part.key])
        del sample["version"]
        assert json.loads(json.dumps(part.write(state))).items() >= sample.items()
    assert (state.game.deal.day, state.records.modes[3].days_won) == ("2026-03-05", ("2026-03-04",))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:40], "cut short"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer version"),
        (lambda text: text.replace('"D 0 0', '"KS>F 0 0'), "At move 1"),
        (lambda text: text.replace('"D 0 0', '"D 0 50'), "cannot score"),
        (lambda text: text.replace('"cursor":1', '"cursor":2'), '"cursor" cannot be "2"'),
        (lambda text: "[" * 50_000, "cut short or damaged"),
        (lambda text: '{"version":2,"entries":' + "[" * 50_000, "cut short or damaged"),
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
    assert (state.records, state.settings) == (rig.state.records, rig.state.settings)
    assert (state.mode, state.game.cursor) == (Playing(), 0)


def test_a_saved_debt_of_time_is_forgiven():
    data = game_to_data(played(Rig(link(CHOICE_DECK)).game, "AH>F").undo()) | {"time_charged": 10}
    assert game_from_data(data).redo().score == 10


@pytest.mark.parametrize("name", CHOICES)
def test_every_choice_of_every_setting_survives_saving(name):
    rig = Rig()
    for value in CHOICES[name]:
        rig.choose(name, str(value))
        assert getattr(rig.reopened().state.settings, name) is value
