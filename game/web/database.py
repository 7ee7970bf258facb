"""The store, in IndexedDB."""

import asyncio
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy, to_js

from game.library.store import Decide, Entries, StoreError, Writes


class Database:
    def __init__(self, module: Any) -> None:
        self._module = module

    async def read(self, keys: Sequence[str]) -> Entries:
        found: Entries = {}

        def note(entries: Entries) -> Writes:
            nonlocal found
            found = entries
            return {}

        await self._transact("readonly", keys, note)
        return found

    async def change(self, keys: Sequence[str], decide: Decide) -> None:
        await self._transact("readwrite", keys, decide)

    async def _transact(self, mode: str, keys: Sequence[str], decide: Decide) -> None:
        raised: list[Exception] = []

        def answer(found: Any) -> Any:
            texts = found.to_py()
            try:
                writes = decide(dict(zip(texts[::2], texts[1::2], strict=True)))
            except Exception as error:  # it is the caller's, and must not pass for the browser's
                raised.append(error)
                writes = {}
            return to_js(list(writes.items()))

        def finish(failure: str) -> None:
            proxy.destroy()
            if not finished.cancelled():
                finished.set_result(failure)

        proxy, finished = create_proxy(answer), asyncio.get_event_loop().create_future()
        self._module.transact(mode, to_js(list(keys)), proxy, create_once_callable(finish))
        failure = await finished
        if raised:
            raise raised[0]
        if failure:
            raise StoreError(full=failure == "full")
