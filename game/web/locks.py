"""Locks, as Web Locks."""

import asyncio
from collections.abc import Callable
from typing import Any

from game.library.locks import Release

_PREFIX = "pyramidion/"


class WebLocks:
    def __init__(self, module: Any) -> None:
        self._module = module

    async def take(
        self, name: str, lost: Callable[[], None], *, by_force: bool = False
    ) -> Release | None:
        lock = await self._module.take(_PREFIX + name, by_force)
        if lock is None:
            return None
        stolen = asyncio.ensure_future(lock.stolen)
        stolen.add_done_callback(lambda _: lost() if stolen.result() else None)
        release: Release = lock.release
        return release

    async def is_held(self, name: str) -> bool:
        return bool(await self._module.isHeld(_PREFIX + name))
