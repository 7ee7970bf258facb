"""This tab's library, and what the page does about whatever it could not store."""

import asyncio
import time
from contextlib import suppress
from functools import cache

from js import Object, document, navigator, window
from pyodide.ffi import JsException

from game.library import Library
from game.web import dom
from game.web.database import Database

RETRY_EVERY = 3  # seconds
UNSAVED = "not being saved"

_LOCAL = "pyramidion."
# Where storage is blocked, even naming it is an error, or it is null.
BLOCKED = (JsException, AttributeError)

library = Library(Database(), time.time)
unsaved_changed = asyncio.Event()


async def open_library() -> None:
    library.buffer.changed = _show_unsaved
    await _move_from_local_storage()
    await library.settings.load()
    dom.spawn(_keep_trying())


@cache
def ask_to_persist() -> None:
    """Once a visit, and only when there is something to lose, since Firefox asks the player."""
    with suppress(AttributeError):  # plain HTTP has no navigator.storage
        navigator.storage.persist()


async def _move_from_local_storage() -> None:
    with suppress(*BLOCKED):
        items = Object.entries(window.localStorage).to_py()
        local = {key.removeprefix(_LOCAL): text for key, text in items if key.startswith(_LOCAL)}
        if local:
            from game.library.migration import move_in  # needed once, so not at every start

            for key in local if await move_in(library, local) else ():
                window.localStorage.removeItem(_LOCAL + key)


def _show_unsaved() -> None:
    failure, was = library.buffer.failure, document.documentElement.hasAttribute("data-unsaved")
    dom.update(document.documentElement, data_unsaved=bool(failure))
    if failure and not was:
        dom.notice(f"Your changes are {UNSAVED}: {failure}. They last until this tab is closed.")
    elif not failure and UNSAVED in dom.by_id("notice").textContent:
        dom.notice()
    unsaved_changed.set()
    unsaved_changed.clear()


async def _keep_trying() -> None:
    while True:
        await (asyncio.sleep(RETRY_EVERY) if library.buffer.unsaved else unsaved_changed.wait())
        await library.buffer.retry()
