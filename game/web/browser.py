"""The platform that the screens run on, as a real browser gives it."""

import asyncio
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

from js import (
    URL,
    Blob,
    Object,
    console,
    document,
    history,
    location,
    navigator,
    performance,
    queueMicrotask,
    window,
)
from pyodide.ffi import JsException, create_once_callable, to_js

from game.core.messages import Translations
from game.library.locks import Locks
from game.library.store import Store
from game.ui.app import App
from game.ui.platform import Page
from game.web import bridge
from game.web.database import Database
from game.web.events import BLOCKED, listen, options
from game.web.locks import WebLocks
from game.web.page import Patcher
from game.web.sound import Speaker

if TYPE_CHECKING:
    from game.party.network import Network

_EARLIER = "pyramidion."
_LAYER = "layer"


class Browser:
    def __init__(self, module: Any) -> None:
        self._module = module
        self.store: Store = Database(module)
        self.locks: Locks = WebLocks(module)
        self.random: Random = SystemRandom()
        self.size: tuple[int, int] = window.innerWidth, window.innerHeight
        self.languages: Mapping[str, str] = bridge.languages()
        self.can_share = hasattr(navigator, "share")
        self.can_scan = hasattr(navigator, "mediaDevices")  # which plain HTTP lacks
        arrival = performance.getEntriesByType("navigation")
        self.reloaded = bool(len(arrival) and arrival[0].type == "reload")
        self._patcher, self._speaker = Patcher(module), Speaker()
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._asked_to_persist = False

    def connect(self, app: App) -> None:
        def resized(_: object) -> None:
            self.size = window.innerWidth, window.innerHeight
            app.redraw_now()

        def went_back(_: object) -> None:
            if history.state != _LAYER:
                app.screen.layer_closed()

        listen(window, "resize", resized)
        listen(window, "popstate", went_back)
        self.set_layer(False)  # which a reload may have left
        self._patcher.connect(app)

    def draw(self, page: Page) -> None:
        self._patcher.draw(page)

    def soon(self, call: Callable[[], None]) -> None:
        queueMicrotask(create_once_callable(call))

    async def painted(self) -> None:
        await self._module.painted()

    def report(self, error: BaseException) -> None:
        console.error("".join(traceback.format_exception(error)))

    def now(self) -> float:
        return time.time()

    def date(self, time: float) -> str:
        return str(self._module.day(time * 1000))

    def reduced_motion(self) -> bool:
        return bool(self._reduced_motion.matches)

    def fragment(self) -> str:
        return str(location.hash) or "#"

    def set_fragment(self, fragment: str, *, replace: bool) -> None:
        (history.replaceState if replace else history.pushState)(None, "", fragment)

    def link_to(self, fragment: str) -> str:
        return f"{location.origin}{location.pathname}{fragment}"

    def set_layer(self, wanted: bool) -> None:
        if wanted:
            history.pushState(_LAYER, "")
        elif history.state == _LAYER:
            history.back()

    async def fetch_games(self, game_id: str = "") -> None:
        await bridge.fetch_games(self._module, game_id)

    async def fetch_language(self, setting: str) -> Translations | None:
        return await bridge.fetch_language(self._module, setting)

    async def fetch_data(self, path: str) -> bytes:
        return await bridge.fetch_data(path)

    async def qr_rows(self, text: str) -> list[str]:
        return str((await bridge.load("qr")).rows(text)).split()

    def cover(self, game_id: str) -> str:
        return str(document.querySelector(f'#games a[href="#setup/{game_id}"] img').src)

    async def network(self) -> "Network":
        from game.web.network import WebNetwork  # which playing alone does not need

        return WebNetwork(*await asyncio.gather(*map(bridge.load, ["link", "reply", "keys"])))

    def sound(self, name: str) -> None:
        self._speaker.play(name)

    def vibrate(self) -> None:
        self._speaker.vibrate()

    def confirm(self, question: str) -> bool:
        return bool(window.confirm(question))

    def download(self, name: str, text: str, kind: str = "text/plain") -> None:
        link = document.createElement("a")
        blob = Blob.new(to_js([text]), options(type=f"{kind};charset=utf-8"))
        link.href, link.download = URL.createObjectURL(blob), name
        link.click()
        asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, link.href)

    async def copy(self, text: str) -> bool:
        with suppress(*BLOCKED):
            await navigator.clipboard.writeText(text)
            return True

        # Plain HTTP has no clipboard API.
        def fill(event: Any) -> None:
            event.clipboardData.setData("text/plain", text)
            event.preventDefault()

        stop = listen(document, "copy", fill)
        copied = bool(document.execCommand("copy"))
        stop()
        return copied

    async def share(self, link: str, text: str = "") -> bool:
        try:
            await navigator.share(options(url=link, **{"text": text} if text else {}))
        except JsException as error:
            return bool(error.name == "AbortError")
        return True

    def persist(self) -> None:
        # Once a visit, since Firefox asks the player. Plain HTTP has no navigator.storage.
        if not self._asked_to_persist and hasattr(navigator, "storage"):
            self._asked_to_persist = True
            navigator.storage.persist()

    def earlier_storage(self) -> dict[str, str]:
        items = []
        with suppress(*BLOCKED):
            items = Object.entries(window.localStorage).to_py()
        return {key[len(_EARLIER) :]: text for key, text in items if key.startswith(_EARLIER)}

    def clear_earlier_storage(self, keys: Sequence[str]) -> None:
        for key in keys:
            window.localStorage.removeItem(_EARLIER + key)
