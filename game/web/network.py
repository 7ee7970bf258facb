"""What a party needs, as a real browser gives it: WebRTC, a wake lock and the tab's own memory."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from js import document, navigator, window
from pyodide.ffi import JsException, create_proxy

from game.core.messages import _
from game.net.contacts import Contact
from game.net.keys import Keys
from game.party.network import Channel, LinkError
from game.web import bridge
from game.web.events import BLOCKED, listen

_THIS_TAB = "pyramidion.party"


class WebNetwork:
    def __init__(self, link: Any, reply: Any, keys: Any) -> None:
        """Given assets/js/link.js, reply.js and keys.js."""
        self.keys: Keys = keys
        self.ice_servers = bridge.ice_servers()
        self._link, self._reply = link, reply
        self._wake_lock: Any = None
        self._awake = False
        # The browser takes the lock back whenever the page is hidden.
        listen(document, "visibilitychange", lambda _event: self._renew())

    def channel(self, servers: list[dict[str, Any]], tell: Callable[[str, str], None]) -> Channel:
        return _DataChannel(self._link, servers, tell)

    def listen(self, take_reply: Callable[[str], str | None], unload: Callable[[], None]) -> None:
        self._reply.listen(create_proxy(take_reply))
        # Closing tells the others at once. A page that is only put aside may yet come back.
        listen(window, "pagehide", lambda event: None if event.persisted else unload())

    def remember(self, device: str) -> None:
        with suppress(*BLOCKED):
            window.sessionStorage.setItem(_THIS_TAB, device)

    def remembered(self) -> str:
        with suppress(*BLOCKED):
            return window.sessionStorage.getItem(_THIS_TAB) or ""
        return ""

    def keep_awake(self, wanted: bool) -> None:
        if wanted != self._awake:
            self._awake = wanted
            self._renew()

    def _renew(self) -> None:
        self._renewing = asyncio.ensure_future(self._settle())

    async def _settle(self) -> None:
        lock = None
        # Plain HTTP has no wake lock, and a low battery may refuse one.
        with suppress(AttributeError, JsException):
            if self._awake and not document.hidden:
                lock = await navigator.wakeLock.request("screen")
        if self._wake_lock:
            self._wake_lock.release()
        self._wake_lock = lock
        if lock and not self._awake:
            lock.release()


class _DataChannel:
    def __init__(
        self, module: Any, servers: list[dict[str, Any]], tell: Callable[[str, str], None]
    ) -> None:
        self._proxy = create_proxy(tell)
        try:
            self._link = module.Link.new(json.dumps(servers), self._proxy)
        except JsException as error:
            self._proxy.destroy()
            why = _(
                "This browser has WebRTC switched off or blocked, and devices need it to link. "
                "Allow it, or use another browser."
            )
            raise LinkError(why) from error

    async def describe(self) -> Contact:
        with _trying():
            return Contact.from_description(await self._link.describe())

    async def hear(self, contact: Contact, *, offer: bool) -> None:
        with _trying():
            await self._link.hear("offer" if offer else "answer", contact.description(offer=offer))

    def call(self, candidates: list[str]) -> None:
        self._link.call("\n".join(candidates))

    def send(self, text: str) -> None:
        self._link.send(text)

    def close(self) -> None:
        self._link.close()
        # Not at once, since this may be running inside the proxy.
        asyncio.get_event_loop().call_soon(self._proxy.destroy)


@contextmanager
def _trying() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        why = _("The browser refused the link. {cause}").format(cause=error.message)
        raise LinkError(why) from error
