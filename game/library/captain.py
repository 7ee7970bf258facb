"""This device's Starship Captain list. Each change is made to the list as it is stored."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from game.kit import Game
from game.library import ranking
from game.library.buffer import Buffer
from game.library.store import Entries, StoreError, Writes

KEY = "captain"


class CaptainList:
    """A list that is damaged or too new raises Damaged or TooNew, and is never written over."""

    def __init__(self, buffer: Buffer) -> None:
        self._buffer = buffer

    @property
    def is_saved(self) -> bool:
        return not self._buffer.is_unsaved(KEY)

    async def load(self) -> tuple[list[str], StoreError | None]:
        """With a failure, the names are only those that were added in this visit."""
        entries, failure = await self._buffer.read([KEY])
        return _names(entries), failure

    async def add(self, name: str, place: int = ranking.MOST) -> list[str]:
        """At the foot, unless a place is given. Raises ValueError, with the reason."""
        return await self._change(
            lambda names: ranking.moved(ranking.added(names, name), name, place)
        )

    async def move(self, name: str, place: int) -> list[str]:
        return await self._change(lambda names: ranking.moved(names, name, place))

    async def remove(self, name: str) -> list[str]:
        gone = ranking.key(name)
        return await self._change(lambda names: [n for n in names if ranking.key(n) != gone])

    async def learnt(self, game: Game[Any]) -> None:
        """Count a game whose lesson or match has been finished."""
        if game.pyramids:
            with suppress(ValueError):  # it is there already, or the list's screen will say why not
                await self.add(game.title)

    async def _change(self, edit: Callable[[list[str]], list[str]]) -> list[str]:
        names: list[str] = []

        def decide(entries: Entries) -> Writes:
            before = _names(entries)
            names[:] = edit(before)
            return {} if names == before else {KEY: ranking.write(names)}

        await self._buffer.change([KEY], decide)
        return names


def merge(entries: Mapping[str, str], incoming: str) -> tuple[Writes, bool]:
    """What adds another list's games to the stored one, and whether they all went in."""
    try:
        here, theirs = _names(entries), ranking.parse(incoming)
    except ValueError:
        return {}, False
    names = ranking.joined(here, theirs)
    whole = {*map(ranking.key, theirs)} <= {*map(ranking.key, names)}
    return {} if names == here else {KEY: ranking.write(names)}, whole


def _names(entries: Mapping[str, str]) -> list[str]:
    return ranking.parse(entries[KEY]) if KEY in entries else []
