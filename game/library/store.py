"""Text by key. A key that ends in `*` stands for all that start so."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from game.core.messages import _

Entries = dict[str, str]
Writes = dict[str, str | None]  # None deletes
Decide = Callable[[Entries], Writes]


class StoreError(Exception):
    """The store would not read or write. Nothing was changed."""

    def __init__(self, *, full: bool = False) -> None:
        super().__init__("full" if full else "blocked")
        self.full = full

    def __str__(self) -> str:
        if self.full:
            return _("this browser’s storage is full")
        return _("this browser’s storage is blocked")


class Conflict(Exception):
    """Another tab has changed an entry since this one last saw it."""


class Store(Protocol):
    async def read(self, keys: Sequence[str]) -> Entries:
        """Those of the entries that exist. Raises StoreError."""

    async def change(self, keys: Sequence[str], decide: Decide) -> None:
        """Read, decide and write in one transaction. Raises StoreError.

        `decide` is called again if the transaction has to be.
        """


class MemoryStore:
    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self.entries = dict(entries or {})

    async def read(self, keys: Sequence[str]) -> Entries:
        return select(self.entries, keys)

    async def change(self, keys: Sequence[str], decide: Decide) -> None:
        self.write(decide(select(self.entries, keys)))

    def write(self, writes: Writes) -> None:
        for key, text in writes.items():
            if text is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = text


def select(entries: Mapping[str, str], keys: Sequence[str]) -> Entries:
    starts = tuple(key[:-1] for key in keys if key.endswith("*"))
    return {key: text for key, text in entries.items() if key in keys or key.startswith(starts)}


def under(entries: Mapping[str, str], start: str) -> Entries:
    """The entries whose keys start so, by the rest of the key."""
    return {key[len(start) :]: text for key, text in entries.items() if key.startswith(start)}
