"""Preferences. Each is an entry of its own, stored only once it has been chosen."""

from collections.abc import Coroutine, Mapping
from typing import Any

from game.library.buffer import Buffer
from game.library.store import Writes, under

SETTING = "setting/"
DEFAULTS = {
    "language": "auto",
    "theme": "auto",
    "sound": "on",
    "pace": "steady",
    "confirm": "off",
    "name": "",
    "reactions": "on",
}
_LONGEST = 10_000


class Settings:
    def __init__(self, buffer: Buffer) -> None:
        self.loaded = False
        self._buffer = buffer
        self._chosen: dict[str, str] = {}  # as last read, since a screen cannot wait for one

    def get(self, name: str) -> str:
        return self._chosen.get(name) or DEFAULTS.get(name, "")

    def starting(self, start: str) -> list[str]:
        """The names of those that have been chosen, and start so."""
        return [name for name in self._chosen if name.startswith(start)]

    async def load(self) -> None:
        entries, failure = await self._buffer.read([f"{SETTING}*"])
        self._chosen = (self._chosen if failure else {}) | under(entries, SETTING)
        self.loaded = not failure

    def put(self, name: str, value: str) -> Coroutine[Any, Any, None]:
        """The choice holds at once. Awaiting the result stores it."""
        self._chosen[name] = value
        return self._buffer.change([SETTING + name], lambda _: {SETTING + name: value or None})


def entries_for(settings: Mapping[str, str]) -> Writes:
    """What stores those of these settings that this version knows."""
    return {
        SETTING + name: value
        for name, value in settings.items()
        if (name in DEFAULTS or name.startswith("setup."))
        and value
        and len(name + value) <= _LONGEST
    }
