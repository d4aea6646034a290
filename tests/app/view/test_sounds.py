from cmath import exp, pi
from random import Random
from statistics import geometric_mean, mean

import pytest

from app.view.sounds import SAMPLES_A_SECOND, Sound, samples, sound_of
from tests.rig import Rig
from tests.tables import CHOICE_DECK, link


def flatness(wave):
    """Of its power up to 4,000 Hz. It is near 0 for a tone, and about 0.56 for white noise."""
    turns = [-2j * pi * hertz / SAMPLES_A_SECOND for hertz in range(100, 4000, 20)]
    powers = [abs(sum(x * exp(turn * n) for n, x in enumerate(wave))) ** 2 for turn in turns]
    return geometric_mean(powers) / mean(powers)


@pytest.mark.parametrize("sound", [Sound.DRAW, Sound.PLACE, Sound.TURN, Sound.DEAL])
def test_a_sound_is_noise_and_no_tone(sound):
    tone = [exp(2j * pi * 260 * n / SAMPLES_A_SECOND - n / 400).imag for n in range(3000)]
    assert flatness(samples(sound, Random(0))[:3000]) > 0.1 > 5 * flatness(tone)


@pytest.mark.parametrize("sound", Sound)
def test_takes_differ_and_are_heard_without_clipping_or_a_click_at_the_end(sound):
    takes = [samples(sound, Random(seed)) for seed in range(3)]
    assert takes[0] != takes[1] != takes[2]
    assert all(0.05 < max(map(abs, take)) < 1 and abs(take[-1]) < 0.01 for take in takes)


def test_each_kind_of_move_has_its_sound():
    rig, heard = Rig(link(CHOICE_DECK)), []
    for move in ("AH>F", "AH>2", *["D"] * 25):
        rig.play(move)
        heard.append(sound_of(rig.steps[-1]).name)
    assert heard == ["HOME", "PLACE", *["DRAW"] * 24, "GATHER"]
    rig.open_link("#deal=3194298829&moves=JC>3,QS>5")
    assert sound_of(rig.steps[-1]) is Sound.DEAL
    rig.play([rig.hint()])
    assert sound_of(rig.steps[-1]) is Sound.TURN
