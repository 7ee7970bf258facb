"""One tab owns a match or a party. A Web Lock says which, and goes by itself when that tab does.

Plain HTTP has no locks. There, as everywhere, a tab also gives way when a write finds that another
has been there first.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import navigator
from pyodide.ffi import JsException, create_proxy

from game.web import dom


class Claim:
    def __init__(self, name: str) -> None:
        self.lost: Callable[[], None] = lambda: None  # called when another tab takes over
        self._name = f"pyramidion/{name}"
        self._released = asyncio.Event()

    async def take(self, *, by_force: bool = False) -> bool:
        """Whether this tab now owns it."""
        if not hasattr(navigator, "locks"):
            return True
        by_force = by_force or self._name in _held  # from this same tab, on its way out
        answer: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
        dom.spawn(self._hold(answer, by_force))
        return await answer

    def release(self) -> None:
        self._released.set()
        if _held.get(self._name) is self:
            del _held[self._name]

    async def _hold(self, answer: asyncio.Future[bool], by_force: bool) -> None:
        async def granted(lock: Any) -> None:
            answer.set_result(bool(lock))
            if lock:
                _held[self._name] = self
                await self._released.wait()

        if earlier := _held.get(self._name):
            earlier.release()
        callback = create_proxy(lambda lock: asyncio.ensure_future(granted(lock)))
        how = dom.options(steal=True) if by_force else dom.options(ifAvailable=True)
        with suppress(JsException):  # stolen, or refused along with all other storage
            await navigator.locks.request(self._name, how, callback)
        callback.destroy()
        if not answer.done():
            answer.set_result(True)
        elif answer.result() and not self._released.is_set():
            self.release()
            self.lost()


_held: dict[str, Claim] = {}


async def is_claimed(name: str) -> bool:
    with suppress(JsException, AttributeError):
        held = (await navigator.locks.query()).held
        return any(lock.name == f"pyramidion/{name}" for lock in held)
    return False
