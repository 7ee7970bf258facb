"""How long things take at the table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.library.settings import Settings

_PACES = {"steady": 1.0, "brisk": 0.5, "instant": 0.0}


class Pace:
    def __init__(self, settings: Settings, reduced_motion: Callable[[], bool]) -> None:
        self.skipping = False  # to the end of the match
        self._settings, self._reduced_motion = settings, reduced_motion
        self._hurried = asyncio.Event()  # until a person is next asked for something

    @property
    def confirms(self) -> bool:
        """Whether a bot's roll waits until the person before it says so."""
        return self._settings.get("confirm") == "on"

    def motion(self) -> float:
        """What to multiply every animation's length by."""
        if self.skipping or self._reduced_motion():
            return 0
        return self._chosen * (0.25 if self._hurried.is_set() else 1)

    def hurry(self) -> None:
        self._hurried.set()

    def relax(self) -> None:
        self._hurried.clear()

    def reveal(self) -> float:
        """With no animation, the seconds for which people's throws stay in sight."""
        return 0 if self.skipping or self.motion() else 0.9 * self._chosen

    async def before_bot(self) -> None:
        """Long enough for the eye to take in the step before."""
        await self._wait(0.55 * self.motion())

    async def for_undo(self) -> None:
        """Long enough to take back a slip, before a bot's roll makes it final."""
        await self._wait(self._chosen * (0.7 if self._reduced_motion() else 1.5))

    async def to_read(self, words: str) -> None:
        """Long enough to read a step, when a replay plays by itself."""
        await asyncio.sleep((0.3 + len(words) / 40) * max(self._chosen, 0.2))

    @property
    def _chosen(self) -> float:
        return _PACES.get(self._settings.get("pace"), 1)

    async def _wait(self, seconds: float) -> None:
        if seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurried.wait(), seconds)
