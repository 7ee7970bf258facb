"""Sends each description of the page to assets/js/page.js, and calls the handlers that it names."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from js import Promise, window
from pyodide.ffi import create_once_callable, create_proxy

from game.match.text import File
from game.ui import routes
from game.ui.app import App
from game.ui.node import Pointer, Widget
from game.ui.platform import Page
from game.web import widgets
from game.web.events import listen

_QUIET = ("focus", "point")  # too frequent to redraw for


class Patcher:
    def __init__(self, module: Any) -> None:
        self._module = module
        self._named: list[Any] = []  # the handlers and widgets of the page, by number
        self._mounted: dict[int, widgets.Mounted] = {}  # by the number of its element
        self._system_dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._encode = json.JSONEncoder(
            default=self._name, separators=(",", ":"), check_circular=False
        ).encode

    def connect(self, app: App) -> None:
        listen(self._system_dark, "change", lambda _: app.redraw_now())
        self._module.hear(create_proxy(lambda *event: self._heard(app, *event)))

    def draw(self, page: Page) -> None:
        named = self._named = []
        found = json.loads(self._module.patch(self._encode(page._asdict())))
        dark = {"light": False, "dark": True}.get(page.theme, bool(self._system_dark.matches))
        light = widgets.Light(dark, window.devicePixelRatio)
        for number in self._mounted.keys() - dict(found).keys():
            self._mounted.pop(number).close()
        for number, index in found:
            if number not in self._mounted:
                self._mounted[number] = widgets.mount(named[index], self._module.element(number))
            self._mounted[number].update(named[index], light)

    def _name(self, thing: Callable[..., object] | Widget) -> int:
        self._named.append(thing)
        return len(self._named) - 1

    def _heard(self, app: App, kind: str, handler: int | None, *given: Any) -> Any:
        if kind == "point":
            given = (Pointer(*given),)
        elif kind == "file":
            given = (_file(given[0]),)
        action = partial(routes.open_file, app) if handler is None else self._named[handler]
        result = app.handle(action, *given, redraw=kind not in _QUIET)
        if isinstance(result, bool):
            return result
        # A promise of JavaScript's own, by which the button knows when to listen again.
        return Promise.new(
            create_once_callable(lambda done, _: result.add_done_callback(lambda _: done()))
        )


def _file(chosen: Any) -> File:
    async def read(start: int, end: int) -> bytes:
        content: bytes = (await chosen.slice(start, end).arrayBuffer()).to_bytes()
        return content

    return File(chosen.size, read)
