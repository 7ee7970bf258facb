"""The widgets that bring in a code: the camera, and the relay of a reply to another tab."""

import asyncio
from typing import Any

from pyodide.ffi import JsException, create_proxy

from game.ui.node import Widget
from game.ui.peers.widgets import ReplyRelay, Viewfinder
from game.web import bridge


class Scanner:
    def __init__(self, video: Any) -> None:
        self._video = video
        self._task: asyncio.Task[None] | None = None

    def update(self, widget: Viewfinder, light: object) -> None:
        if widget.on:
            self._task = self._task or asyncio.ensure_future(self._scan(widget))
        else:
            self.close()

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def _scan(self, widget: Viewfinder) -> None:
        camera = (await bridge.load("camera")).Camera.new(self._video)
        found = create_proxy(widget.found)
        try:
            await camera.scan(found)
        except JsException as error:
            widget.failed(error.name)
        finally:
            camera.stop()
            asyncio.get_event_loop().call_soon(found.destroy)


class Relay:
    def __init__(self, element: Any) -> None:
        self._element = element
        self._task: asyncio.Task[None] | None = None

    def update(self, widget: ReplyRelay, light: object) -> None:
        self._task = self._task or asyncio.ensure_future(self._run(widget.link))

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self, link: str) -> None:
        relay = (await bridge.load("reply")).relay(link)
        self._element.append(relay.root)
        try:
            await asyncio.Event().wait()  # until it is closed
        finally:
            relay.stop()


def mount(widget: Widget, element: Any) -> Scanner | Relay:
    return Scanner(element) if isinstance(widget, Viewfinder) else Relay(element)
