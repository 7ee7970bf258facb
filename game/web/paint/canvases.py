"""A browser may wipe any canvas, as when its graphics process restarts. Then all are repainted.

All, because one that was spared may since have copied from a sprite that was not.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from js import Event, document
from pyodide.ffi import create_proxy

REPAINT = "repaint"  # the event that asks a canvas to draw itself afresh
caches: list[Callable[[], None]] = []  # each forgets some canvases that others copy from

_wiped: list[Any] = []


def context_of(canvas: Any) -> Any:
    canvas.addEventListener("contextrestored", _RESTORED)
    return canvas.getContext("2d")


def _restored(event: Any) -> None:
    if not _wiped:  # hundreds come back together
        asyncio.get_event_loop().call_soon(_repaint)
    _wiped.append(event.target)


def _repaint() -> None:
    aside = [canvas for canvas in _wiped if not canvas.isConnected]
    _wiped.clear()
    for forget in caches:
        forget()
    for canvas in (*document.querySelectorAll("canvas"), *aside):
        canvas.dispatchEvent(Event.new(REPAINT))


_RESTORED = create_proxy(_restored)
