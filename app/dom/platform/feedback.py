"""Tells what has happened by other means than the table: speech, sound and vibration."""

import js

from app.dom.browser import Element, by_id, make, plain
from app.view.sounds import Note, sound_of
from game.state import Step
from game.words.speech import announcement

_LOUDNESS = 0.09


def announce(words: str) -> None:
    """A new element each time, so that the same words twice are spoken twice."""
    by_id("speech").replaceChildren(make("p", words))


class Feedback:
    def __init__(self) -> None:
        self._audio: Element = None

    def show(self, step: Step) -> None:
        if words := announcement(step):
            announce(words)
        settings, sound = step.state.settings, sound_of(step)
        if not sound or js.document.hidden:
            return
        if settings.sound:
            for note in sound.notes:
                self._play(note)
        if settings.vibration and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(plain(sound.vibration_ms))

    def _play(self, note: Note) -> None:
        audio = self._audio = self._audio or js.AudioContext.new()
        audio.resume()
        tone, volume = audio.createOscillator(), audio.createGain()
        start = audio.currentTime + note.start
        tone.type, tone.frequency.value = "triangle", note.hertz
        volume.gain.setValueAtTime(_LOUDNESS, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + note.length)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + note.length)
