"""Tells what has happened by other means than the table: speech, sound and vibration."""

import js

from app.dom.browser import Element, by_id, plain
from app.state import State
from app.view import speech

# Each note is a pitch in hertz, a start and a length in seconds.
_SOUNDS: dict[str, list[tuple[int, float, float]]] = {
    "draw": [(260, 0, 0.05)],
    "place": [(190, 0, 0.07)],
    "home": [(660, 0, 0.12)],
    "refused": [(140, 0, 0.06), (120, 0.09, 0.08)],
    "won": [(523, 0, 0.3), (659, 0.13, 0.3), (784, 0.26, 0.3), (1047, 0.39, 0.7)],
}
_VIBRATIONS_MS = {"refused": [20, 50, 20], "won": [40, 60, 40, 60, 120]}
_LOUDNESS = 0.09


def announce(words: str) -> None:
    """A new element each time, so that the same words twice are spoken twice."""
    line = js.document.createElement("p")
    line.textContent = words
    by_id("speech").replaceChildren(line)


class Feedback:
    def __init__(self) -> None:
        self._audio: Element = None

    def give(self, old: State, new: State) -> None:
        if words := speech.announcement(old, new):
            announce(words)
        event = _event(old, new)
        if not event or js.document.hidden:
            return
        if new.settings.sound:
            self._sound(event)
        if new.settings.vibration and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(plain(_VIBRATIONS_MS.get(event, [8])))

    def _sound(self, event: str) -> None:
        audio = self._audio = self._audio or js.AudioContext.new()
        audio.resume()
        for pitch, delay, length in _SOUNDS[event]:
            tone, volume, start = (
                audio.createOscillator(),
                audio.createGain(),
                audio.currentTime + delay,
            )
            tone.type, tone.frequency.value = "triangle", pitch
            volume.gain.setValueAtTime(_LOUDNESS, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)


def _event(old: State, new: State) -> str:
    if new.refused:
        return "refused"
    if new.phase == "won" and old.phase in ("playing", "finishing"):
        return "won"
    moves = new.shown.cursor
    if new.game.deal != old.game.deal or moves == old.shown.cursor:
        return ""
    move = new.game.entries[moves - 1].move if moves > old.shown.cursor else None
    return "draw" if not (move and move.card) else "home" if move.to == "F" else "place"
