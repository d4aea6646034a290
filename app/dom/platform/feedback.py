"""Tells what has happened by other means than the table: speech, sound and vibration."""

from random import Random

import js

from app.dom.browser import Element, by_id, make, plain
from app.view.sounds import SAMPLES_A_SECOND, Sound, samples, sound_of, vibration_ms
from game.state import Step
from game.words.speech import announcement

_TAKES = 3  # Of each sound. Each is made when it is first wanted, and played at varying speeds.


def announce(words: str) -> None:
    """A new element each time, so that the same words twice are spoken twice."""
    by_id("speech").replaceChildren(make("p", words))


class Feedback:
    def __init__(self) -> None:
        self._audio: Element = None
        self._takes: dict[tuple[Sound, int], Element] = {}
        self._random = Random()
        self._was_on: bool | None = None

    def show(self, step: Step) -> None:
        if words := announcement(step):
            announce(words)
        settings = step.state.settings
        is_switched_on, self._was_on = self._was_on is False and settings.sound, settings.sound
        sound = Sound.DRAW if is_switched_on else sound_of(step)
        if not sound or js.document.hidden or not (settings.sound or settings.vibration):
            return
        if settings.sound and _has_been_touched():
            self._play(sound)
        if settings.vibration and hasattr(js.navigator, "vibrate") and vibration_ms(sound):
            js.navigator.vibrate(plain(vibration_ms(sound)))

    def _play(self, sound: Sound) -> None:
        audio = self._audio = self._audio or js.AudioContext.new()
        audio.resume()
        take = sound, self._random.randrange(_TAKES)
        if take not in self._takes:
            wave = samples(sound, self._random)
            self._takes[take] = audio.createBuffer(1, len(wave), SAMPLES_A_SECOND)
            self._takes[take].getChannelData(0).assign(wave)
        source = audio.createBufferSource()
        source.buffer = self._takes[take]
        source.playbackRate.value = self._random.uniform(0.93, 1.07)
        source.connect(audio.destination)
        source.start()


def _has_been_touched() -> bool:
    """A browser holds back any sound until then, and would play it late."""
    activation = getattr(js.navigator, "userActivation", None)  # Firefox has it from 120.
    return not activation or bool(activation.hasBeenActive)
