"""Keeps in memory whatever the store will not take, until it will.

Every read and every change sees the stored entries with the unsaved ones laid over them.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.library.store import Decide, Entries, MemoryStore, Store, StoreError, Writes, select

Reconcile = Callable[[Mapping[str, str], str, str], Writes]  # what is stored, a key, its own text
_KNOWN = 32  # entries, against which changes are decided while the store cannot be read


class _Unsaved(NamedTuple):
    text: str | None  # None for a deletion
    base: str | None  # the stored text that it replaces


class Reading(NamedTuple):
    entries: Entries
    failure: StoreError | None  # if so, the entries are only the unsaved ones


class Buffer:
    def __init__(self, store: Store, reconcile: Reconcile) -> None:
        self.failure: StoreError | None = None  # why anything is unsaved, if it is
        self.changed: Callable[[], None] = lambda: None  # called when the unsaved keys change
        self._store, self._reconcile = store, reconcile
        self._unsaved: dict[str, _Unsaved] = {}
        self._known: Writes = {}  # the latest entries read by name or written, the oldest first
        self._turn = asyncio.Lock()

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    @property
    def unsaved(self) -> list[str]:
        return list(self._unsaved)

    async def read(self, keys: Sequence[str]) -> Reading:
        async with self._turn:
            try:
                stored = await self._store.read(self._with_unsaved(keys))
            except StoreError as error:
                return Reading(self._over({}, keys), error)
            was = self.unsaved
            self._rebase(stored)
            self._note({key: stored.get(key) for key in keys})
            entries = self._over(stored, keys)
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
        if self._unsaved:
            await self.change((), lambda _: {})

    async def _change(self, keys: Sequence[str], decide: Decide, hold: bool) -> None:
        decided: list[tuple[Entries, Writes]] = []

        def within(stored: Entries) -> Writes:
            self._rebase(stored)
            decided[:] = [(stored, decide(self._over(stored, keys)))]
            return decided[0][1]

        try:
            await self._store.change(self._with_unsaved(keys), within)
        except StoreError as error:
            if not hold:
                raise
            self.failure = error
            known = {key: text for key, text in self._known.items() if text is not None}
            self._hold(*decided[0] if decided else (known, decide(self._over(known, keys))))
            return
        self._stored(decided[0][1])
        # Apart from the change itself, so that a deletion gets through when storage is full.
        if self._unsaved:
            with suppress(StoreError):
                await self._store.change(self._with_unsaved(()), self._rebase)
                self._stored(self._writes())

    def _with_unsaved(self, keys: Sequence[str]) -> list[str]:
        # By their starts, since a match that has diverged is kept under a longer key.
        return [*keys, *(f"{key}*" for key in self._unsaved)]

    def _writes(self) -> Writes:
        return {key: unsaved.text for key, unsaved in self._unsaved.items()}

    def _over(self, stored: Entries, keys: Sequence[str]) -> Entries:
        view = MemoryStore(stored)
        view.write(self._writes())
        return select(view.entries, keys)

    def _rebase(self, stored: Entries) -> Writes:
        """Reconcile whatever another tab has changed meanwhile. Returns what is left to write."""
        crossed = [key for key, each in self._unsaved.items() if stored.get(key) != each.base]
        for key, text in [(key, self._unsaved.pop(key).text) for key in crossed]:
            if text is not None and text != stored.get(key):  # a crossed deletion lapses
                self._hold(stored, self._reconcile(self._over(stored, ["*"]), key, text))
        return self._writes()

    def _hold(self, stored: Entries, writes: Writes) -> None:
        for key, text in writes.items():
            base = self._unsaved[key].base if key in self._unsaved else stored.get(key)
            self._unsaved[key] = _Unsaved(text, base)
            if text == base:
                del self._unsaved[key]

    def _stored(self, writes: Writes) -> None:
        self._note(writes)
        for key in writes:
            self._unsaved.pop(key, None)

    def _note(self, entries: Writes) -> None:
        older = [each for each in self._known.items() if each[0] not in entries]
        self._known = dict([*older, *entries.items()][-_KNOWN:])

    def _report(self, was: list[str]) -> None:
        if not self._unsaved:
            self.failure = None
        if self.unsaved != was:
            self.changed()
