"""One WebRTC data channel, from the exchange of contacts to its closing."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from pyodide.ffi import JsException, create_proxy

from game.net.contacts import Contact
from game.web.bridge import ice_servers

_names = map(str, count(1))


class LinkError(Exception):
    """This device cannot make a link. The message says why, in a player's words."""


class Link:
    """One end calls `offer` and then `accept`. The other calls `answer`."""

    def __init__(
        self, bridge: Any, internet: bool, tell: Callable[["Link", str, str], None], peer: str = ""
    ) -> None:
        self.name, self.internet = next(_names), internet
        self.peer = peer  # who was dialled; an invite is open to whoever answers it
        self.opened = self.closed = False
        servers = json.dumps(ice_servers() if internet else [])
        self._proxy = create_proxy(lambda event, text: tell(self, event, text))
        try:
            self._channel = bridge.Link.new(servers, self._proxy)
        except JsException as error:
            self._proxy.destroy()
            raise LinkError(
                "This browser has WebRTC switched off or blocked, and devices need it to link. "
                "Allow it, or use another browser."
            ) from error

    async def offer(self) -> Contact:
        with self._trying():
            return await self._describe()

    async def answer(self, offer: Contact) -> Contact:
        with self._trying():
            await self._channel.hear("offer", offer.description(offer=True))
            mine = await self._describe()
        # A browser with no address to try gives up for good, so it is given its own as well.
        self._call(offer, *mine.candidate_lines()[:1])
        return mine

    async def accept(self, answer: Contact) -> None:
        with self._trying():
            await self._channel.hear("answer", answer.description(offer=False))
        self._call(answer)

    def send(self, text: str) -> None:
        self._channel.send(text)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._channel.close()
            # Not at once, since this may be running inside the proxy.
            asyncio.get_event_loop().call_soon(self._proxy.destroy)

    async def _describe(self) -> Contact:
        contact = self._mine = Contact.from_description(await self._channel.describe())
        if not contact.candidates:
            raise LinkError(
                "This device has no network address to offer. Join a Wi-Fi network, "
                "switch off any VPN, and try again."
            )
        return contact

    def _call(self, contact: Contact, *more: str) -> None:
        if not self.internet:
            # Its player has not agreed to contact anyone else, such as the other end's relay.
            contact = contact.near(self._mine)
        self._channel.call("\n".join([*contact.candidate_lines(), *more]))

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except JsException as error:
            raise LinkError(f"The browser refused the link. {error.message}") from error
