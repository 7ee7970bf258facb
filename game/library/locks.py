"""One tab owns a match or a party."""

from collections.abc import Callable
from typing import Protocol

Release = Callable[[], None]


class Locks(Protocol):
    """A lock goes by itself when its tab does.

    Plain HTTP has none, and grants every one. There, as everywhere, a tab also gives way when a
    write finds that another has been there first.
    """

    async def take(
        self, name: str, lost: Callable[[], None], *, by_force: bool = False
    ) -> Release | None:
        """None if another tab has it. `lost` is called if one takes it by force."""

    async def is_held(self, name: str) -> bool: ...
