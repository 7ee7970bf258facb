"""What a party needs, as a real browser gives it: WebRTC, relays, a wake lock and memory."""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from js import document, navigator, window
from pyodide.ffi import JsException, create_proxy

from game.core.messages import _
from game.net.contacts import Contact
from game.net.keys import Keys
from game.party.network import Channel, LinkError, Nostr, Socket
from game.web import bridge
from game.web.events import BLOCKED, listen

_THIS_TAB = "pyramidion.party"


class WebNetwork:
    def __init__(self, link: Any, reply: Any, keys: Any) -> None:
        """Given assets/js/link.js, reply.js and keys.js."""
        self.keys: Keys = keys
        self.ice_servers, self.relays = bridge.ice_servers(), bridge.relays()
        self._link, self._reply = link, reply
        self._wake_lock: Any = None
        self._awake = False
        # The browser takes the lock back whenever the page is hidden.
        listen(document, "visibilitychange", lambda _event: self._renew())
        # WebKit grants the first only during a tap.
        listen(document, "click", lambda _event: self._renew())

    async def nostr(self) -> Nostr:
        try:
            return _Nostr((await bridge.load("nostr")).Client.new())
        except JsException as error:
            raise OSError("nostr.js could not be downloaded") from error

    def channel(self, servers: list[dict[str, Any]], tell: Callable[[str, str], None]) -> Channel:
        return _DataChannel(self._link, servers, tell)

    def listen(
        self,
        take_reply: Callable[[str], str | None],
        wake: Callable[[], None],
        unload: Callable[[], None],
    ) -> None:
        self._reply.listen(create_proxy(take_reply))
        listen(window, "online", lambda _event: wake())
        listen(document, "visibilitychange", lambda _event: None if document.hidden else wake())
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
        held = self._wake_lock and not self._wake_lock.released
        if held and not self._awake:
            self._wake_lock.release()
            self._wake_lock = None
        # Plain HTTP has no wake lock.
        elif self._awake and not (held or document.hidden) and hasattr(navigator, "wakeLock"):
            # Asked for here and now, since this may be during a tap.
            asyncio.ensure_future(navigator.wakeLock.request("screen")).add_done_callback(self._got)

    def _got(self, request: "asyncio.Future[Any]") -> None:
        if not request.exception():  # a low battery may refuse one
            if self._wake_lock:
                self._wake_lock.release()
            self._wake_lock = request.result()
            if not self._awake:
                self._renew()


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

    def hurry(self) -> None:
        self._link.hurry()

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


class _Nostr:
    def __init__(self, client: Any) -> None:
        self._client, self.key = client, str(client.key)

    def now(self) -> float:
        return float(self._client.now())

    async def set_clock(self) -> None:
        await self._client.setClock()

    def encrypt(self, key: str, text: str) -> str:
        return str(self._client.encrypt(key, text))

    def decrypt(self, key: str, text: str) -> str:
        return str(self._client.decrypt(key, text))

    def connect(self, address: str, tell: Callable[[str, str, str], None]) -> Socket:
        return _Socket(self._client, address, tell)


class _Socket:
    def __init__(self, client: Any, address: str, tell: Callable[[str, str, str], None]) -> None:
        self._proxy = create_proxy(tell)
        try:
            with _trying():
                self._socket = client.connect(address, self._proxy)
        except LinkError:
            self._proxy.destroy()
            raise

    def subscribe(self, name: str, secrets: Sequence[str]) -> None:
        self._socket.subscribe(name, " ".join(secrets))

    def unsubscribe(self, name: str) -> None:
        self._socket.unsubscribe(name)

    def publish(self, secret: str, text: str) -> str:
        return str(self._socket.publish(secret, text))

    def close(self) -> None:
        self._socket.close()
        asyncio.get_event_loop().call_soon(self._proxy.destroy)  # as a channel does
