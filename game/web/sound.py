"""Quiet sounds, made on the spot from a few fading notes, and a phone's buzz."""

from typing import Any

from js import navigator, window

# Each note is its start and length in seconds, its pitch in hertz and its loudness.
_SOUNDS: dict[str, list[tuple[float, float, float, float]]] = {
    "pick": [(0, 0.05, 880, 0.03)],
    "place": [(0, 0.08, 330, 0.1), (0, 0.03, 1300, 0.03)],
    "roll": [
        (0.03 * n + 0.011 * n * n, 0.04, 620 + 170 * (n % 3), 0.06 - n / 140) for n in range(6)
    ],
    "score": [(0, 0.3, 659, 0.06), (0.09, 0.3, 784, 0.06), (0.18, 0.5, 1047, 0.06)],
    "capture": [(0, 0.12, 220, 0.13), (0.07, 0.2, 147, 0.13)],
    "refuse": [(0, 0.1, 185, 0.07)],
    "turn": [(0, 0.25, 587, 0.07), (0.13, 0.45, 880, 0.07)],
    "win": [(0.12 * n, 0.7, pitch, 0.06) for n, pitch in enumerate((523, 659, 784, 1047, 1319))],
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: str) -> None:
        if not _touched() or not hasattr(window, "AudioContext"):
            return
        audio = self._context = self._context or window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        for start, length, pitch, loudness in _SOUNDS[name]:
            when = audio.currentTime + start
            note, level = audio.createOscillator(), audio.createGain()
            note.type = "triangle"
            note.frequency.value = pitch
            level.gain.setValueAtTime(loudness, when)
            level.gain.exponentialRampToValueAtTime(0.0005, when + length)
            note.connect(level).connect(audio.destination)
            note.start(when)
            note.stop(when + length)

    def vibrate(self) -> None:
        if _touched() and hasattr(navigator, "vibrate"):  # Safari cannot
            navigator.vibrate(120)


def _touched() -> bool:
    """A browser allows no sound or vibration before the first touch, and complains if asked."""
    return not hasattr(navigator, "userActivation") or bool(navigator.userActivation.hasBeenActive)
