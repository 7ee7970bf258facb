"""How long things take at the table."""

import asyncio
from contextlib import suppress

from game.web import settings

_PACES = {"steady": 1.0, "brisk": 0.5, "instant": 0.0}


class Pace:
    def __init__(self) -> None:
        self.skipping = False  # to the end of the match
        self._hurried = asyncio.Event()  # until a person is next asked for something

    def motion(self) -> float:
        """What to multiply every animation's length by."""
        if self.skipping or settings.reduced_motion():
            return 0
        return _chosen() * (0.25 if self._hurried.is_set() else 1)

    def hurry(self) -> None:
        self._hurried.set()

    def relax(self) -> None:
        self._hurried.clear()

    async def before_bot(self) -> None:
        """Long enough for the eye to take in the step before."""
        await self._wait(0.55 * self.motion())

    def reveal(self) -> float:
        """With no animation, the seconds for which people's throws stay in sight."""
        return 0 if self.skipping or self.motion() else 0.9 * _chosen()

    async def for_undo(self) -> None:
        """Long enough to take back a slip, before a bot's roll makes it final."""
        await self._wait(_chosen() * (0.7 if settings.reduced_motion() else 1.5))

    async def to_read(self, words: str) -> None:
        """Long enough to read a step, when a replay plays by itself."""
        await asyncio.sleep((0.3 + len(words) / 40) * max(_chosen(), 0.2))

    async def _wait(self, seconds: float) -> None:
        if seconds:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurried.wait(), seconds)


def _chosen() -> float:
    return _PACES.get(settings.get("pace"), 1)
