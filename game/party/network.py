"""All that a party needs of a browser. `web` has the real one, and the tests one in memory."""

from collections.abc import Callable
from typing import Any, Protocol

from game.net.contacts import Contact
from game.net.keys import Keys


class LinkError(Exception):
    """This device cannot make a link. The message says why, in a player's words."""


class Channel(Protocol):
    """One WebRTC data channel. Its coroutines raise LinkError."""

    async def describe(self) -> Contact:
        """This end's offer, or its answer if it has heard one."""

    async def hear(self, contact: Contact, *, offer: bool) -> None: ...

    def call(self, candidates: list[str]) -> None:
        """Try these addresses, now and whenever the channel is not working."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """It tells nothing more afterwards."""


class Network(Protocol):
    ice_servers: list[dict[str, Any]]  # the site's STUN and TURN servers; there may be none
    keys: Keys

    def channel(self, servers: list[dict[str, Any]], tell: Callable[[str, str], None]) -> Channel:
        """`tell` hears "open", "message" and "close", with a message's text. Raises LinkError."""

    def listen(self, take_reply: Callable[[str], str | None], unload: Callable[[], None]) -> None:
        """Hear of replies that open in other tabs, and of this page's end.

        `take_reply` returns "" if it took the reply, the cause if not, or None to leave it be.
        """

    def keep_awake(self, wanted: bool) -> None:
        """Keep the screen on, since a phone that locks itself drops out of the party."""

    def remember(self, device: str) -> None:
        """For this tab alone, and through a reload."""

    def remembered(self) -> str: ...
