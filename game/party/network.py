"""All that a party needs of a browser. `web` has the real one, and the tests one in memory."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.net.contacts import Contact
from game.net.keys import Keys


class LinkError(Exception):
    """This device cannot make a link. The message says why, in a player's words."""


class Channel(Protocol):
    """One WebRTC data channel. Its coroutines raise LinkError."""

    def hurry(self) -> None:
        """Have `describe` wait only a moment for a STUN server, which may never answer."""

    async def describe(self) -> Contact:
        """This end's offer, or its answer if it has heard one."""

    async def hear(self, contact: Contact, *, offer: bool) -> None: ...

    def call(self, candidates: list[str]) -> None:
        """Try these addresses, now and whenever the channel is not working."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """It tells nothing more afterwards."""


class Socket(Protocol):
    """To one relay. A room is named by its secret, from which its tag and its key are derived."""

    def subscribe(self, name: str, secrets: Sequence[str]) -> None: ...

    def unsubscribe(self, name: str) -> None: ...

    def publish(self, secret: str, text: str) -> str:
        """Returns the event's id."""

    def close(self) -> None:
        """It tells nothing more afterwards."""


class Nostr(Protocol):
    key: str  # public, and made for the occasion

    def now(self) -> float:
        """In seconds since 1970, by the site's clock if this device's is wrong."""

    async def set_clock(self) -> None: ...

    def encrypt(self, key: str, text: str) -> str:
        """For the holder of that key alone."""

    def decrypt(self, key: str, text: str) -> str:
        """Empty unless the holder of that key made it for this one."""

    def connect(self, address: str, tell: Callable[[str, str, str], None]) -> Socket:
        """Raises LinkError. `tell` hears an event, what it is about, and a text:

        | "open", "close" | | |
        | "subscribed", "unsubscribed" | the subscription's name | why, such as "blocked" |
        | "accepted", "refused" | the event's id | why |
        | "message" | the room's secret | what was published there |
        """


class Network(Protocol):
    ice_servers: list[dict[str, Any]]  # the site's STUN and TURN servers; there may be none
    relays: list[str]  # likewise
    keys: Keys

    async def nostr(self) -> Nostr:
        """It contacts nobody until it is told to. Raises OSError."""

    def channel(self, servers: list[dict[str, Any]], tell: Callable[[str, str], None]) -> Channel:
        """`tell` hears "open", "message" and "close", with a message's text. Raises LinkError."""

    def listen(
        self,
        take_reply: Callable[[str], str | None],
        wake: Callable[[], None],
        unload: Callable[[], None],
    ) -> None:
        """Hear of replies that open in other tabs, of this page or its network coming back, and
        of the page's end.

        `take_reply` returns "" if it took the reply, the cause if not, or None to leave it be.
        """

    def keep_awake(self, wanted: bool) -> None:
        """Keep the screen on, since a phone that locks itself drops out of the party."""

    def remember(self, device: str) -> None:
        """For this tab alone, and through a reload."""

    def remembered(self) -> str: ...
