"""What a screen reader hears from the table, besides the log.

Live regions that change together are spoken in any order. So the banner and the prompt wait for a
moment, and what has happened is heard before what to do next.
"""

import asyncio
from collections.abc import Callable

from game.kit.words import sentences

_PAUSE = 0.3  # seconds; Chromium gathers the changes of up to half that


class Voice:
    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._banner = self._prompt = self._last_banner = ""
        self._timer: asyncio.TimerHandle | None = None

    def say(self, words: str) -> None:
        """At once, and in place of a prompt that has not been heard."""
        self._prompt = ""
        self._announce(words)

    def banner(self, words: str) -> None:
        if words != self._last_banner:
            self._banner = self._last_banner = words
            self._wait()

    def prompt(self, words: str) -> None:
        self._prompt = words
        self._wait()

    def hush(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _wait(self) -> None:
        self.hush()
        if self._banner or self._prompt:
            self._timer = asyncio.get_event_loop().call_later(_PAUSE, self._speak)

    def _speak(self) -> None:
        if words := sentences(self._banner, self._prompt):
            self._announce(words)
        self._banner = self._prompt = ""
