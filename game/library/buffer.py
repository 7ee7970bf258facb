"""Keeps in memory whatever the store will not take, until it will.

Every read and every change sees the stored entries with the unsaved ones laid over them.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.library.store import Decide, Entries, MemoryStore, Store, StoreError, Writes, select

Reconcile = Callable[[Mapping[str, str], str, str], Writes]  # what is stored, a key, its own text


class Reading(NamedTuple):
    entries: Entries
    failure: StoreError | None  # if so, the entries are only the unsaved ones


class Buffer:
    def __init__(self, store: Store, reconcile: Reconcile) -> None:
        self.failure: StoreError | None = None  # why anything is unsaved, if it is
        self.changed: Callable[[], None] = lambda: None  # called when the unsaved keys change
        self._store, self._reconcile = store, reconcile
        self._memory = MemoryStore()
        self._bases: Writes = {}  # for each unsaved key, the stored text that it replaces
        self._turn = asyncio.Lock()

    def is_unsaved(self, key: str) -> bool:
        return key in self._bases

    @property
    def unsaved(self) -> list[str]:
        return list(self._bases)

    async def read(self, keys: Sequence[str]) -> Reading:
        async with self._turn:
            try:
                stored = await self._store.read(self._with_unsaved(keys))
            except StoreError as error:
                return Reading(select(self._memory.entries, keys), error)
            was = self.unsaved
            entries = self._view(stored, keys)
        self._report(was)
        return Reading(entries, None)

    async def change(self, keys: Sequence[str], decide: Decide, *, hold: bool = True) -> None:
        """`decide` writes only among `keys`. Without `hold`, a refusal raises StoreError."""
        async with self._turn:
            was = self.unsaved
            try:
                await self._change(keys, decide, hold)
            finally:
                self._report(was)

    async def retry(self) -> None:
        """Offer the store whatever is unsaved."""
        if self._bases:
            await self.change((), lambda _: {})

    async def _change(self, keys: Sequence[str], decide: Decide, hold: bool) -> None:
        decided: list[tuple[Entries, Writes]] = []

        def within(stored: Entries) -> Writes:
            decided[:] = [(stored, decide(self._view(stored, keys)))]
            return decided[0][1]

        try:
            await self._store.change(self._with_unsaved(keys), within)
        except StoreError as error:
            if not hold:
                raise
            self.failure = error
            self._hold(*decided[0] if decided else ({}, decide(select(self._memory.entries, keys))))
            return
        self._forget(list(decided[0][1]))
        # Apart from the change itself, so that a deletion gets through when storage is full.
        if self._bases:
            with suppress(StoreError):
                await self._store.change(self._with_unsaved(()), self._rebased)
                self._forget(self.unsaved)

    def _with_unsaved(self, keys: Sequence[str]) -> list[str]:
        # By their starts, since a match that has diverged is kept under a longer key.
        return [*keys, *(f"{key}*" for key in self._bases)]

    def _view(self, stored: Entries, keys: Sequence[str]) -> Entries:
        if not self._bases:
            return stored
        self._rebased(stored)
        return select(stored | self._memory.entries, keys)

    def _rebased(self, stored: Entries) -> Writes:
        """The unsaved entries, once those that another tab has changed are reconciled."""
        crossed = [key for key, base in self._bases.items() if stored.get(key) != base]
        mine = {key: self._memory.entries[key] for key in crossed}
        self._forget(crossed)
        for key, text in mine.items():
            if text != stored.get(key):
                self._hold(stored, self._reconcile(stored | self._memory.entries, key, text))
        return dict(self._memory.entries)

    def _hold(self, stored: Entries, writes: Writes) -> None:
        """A deletion drops what is unsaved, but is not itself put off: much may change by then."""
        self._memory.write(writes)
        for key, text in writes.items():
            if text in (None, self._bases.setdefault(key, stored.get(key))):
                self._forget([key])

    def _forget(self, keys: Sequence[str]) -> None:
        self._memory.write(dict.fromkeys(keys))
        for key in keys:
            self._bases.pop(key, None)

    def _report(self, was: list[str]) -> None:
        if not self._bases:
            self.failure = None
        if self.unsaved != was:
            self.changed()
