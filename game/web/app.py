"""One screen at a time, chosen by the address after the `#`."""

import asyncio
from importlib import import_module

from js import document, history, location, performance, window

from game.core import RecordError, SetupError
from game.library.saves import CannotOpen
from game.match.address import Address as Address
from game.web import bridge, dom, settings, storage

# Each of these modules has `async def enter(address) -> Screen`, and is imported when first needed.
ROUTES = {
    "": "screens.home",
    "setup": "screens.setup",
    "new": "screens.new",
    "match": "screens.match",
    "rules": "screens.rules",
    "settings": "screens.settings",
    "replay": "saves.shared",
    "review": "coach.review",
    "lobby": "peers.lobby",
    "invite": "peers.join",
    "reply": "peers.reply",
    "table": "peers.playing",
    "learn": "learn.lesson",
    "dice": "learn.dice",
    "captain": "captain.screen",
}


class Refusal(Exception):
    """An address cannot be opened, for a reason that the player is told."""


class Screen:
    def __init__(self, phase: str, title: str, root: dom.Element | None) -> None:
        self.phase = phase  # for <body data-phase>
        self.title = title
        self.root = root

    def shown(self) -> None:
        """Called once the root is in the page."""

    def close(self) -> None:
        """Called when another screen takes its place."""


class _Shown:
    screen: Screen | None = None
    fragment = "#"
    entering = "#"
    visits = 0
    turn = asyncio.Lock()


async def start() -> None:
    _put_home_behind()
    dom.listen(window, "hashchange", lambda _: dom.spawn(_visit()))
    added = bridge.outside()
    await (import_module("game.web.inventing").begin(added, _visit) if added else _visit())
    chooser = dom.by_id("open-file")
    dom.update(chooser, on_change=_open_file)
    if chooser.files.length:  # chosen before Python was up
        await _open_file(dom.Event(chooser, None))


def go(fragment: str, *, replace: bool = False) -> None:
    """Open an address, even if it is the present one."""
    (history.replaceState if replace else history.pushState)(None, "", fragment)
    dom.spawn(_visit())


def rename(fragment: str) -> None:
    """Give the screen that is showing, or being entered, another address."""
    if not _Shown.turn.locked():
        _Shown.fragment = fragment
    elif _Shown.entering != (location.hash or "#"):
        return  # the player has moved on, and the address is another screen's
    _Shown.entering = fragment
    history.replaceState(None, "", fragment)


def show(screen: Screen) -> None:
    if _Shown.screen:
        _Shown.screen.close()
    _Shown.screen = screen
    dom.fill(dom.by_id("screen"), [screen.root])
    set_phase(screen.phase)
    set_title(screen.title)
    window.scrollTo(0, 0)
    heading = (screen.root or dom.by_id("home")).querySelector("h1")
    if heading and _Shown.visits > 1:
        heading.focus(dom.options(preventScroll=True))
    screen.shown()


def set_phase(phase: str) -> None:
    document.body.dataset.phase = phase


def set_title(title: str) -> None:
    document.title = f"{title} · Pyramidion" if title else "Pyramidion"


async def _visit() -> None:
    """Visits take turns, so the screen that was built last is the one that shows."""
    async with _Shown.turn:
        if not _Shown.visits:
            await storage.open_library()
            settings.apply_theme()
        fragment = _Shown.entering = location.hash or "#"
        if _Shown.screen:
            dom.notice()
        _Shown.visits += 1
        try:
            screen = await _enter(fragment)
        except (Refusal, CannotOpen, SetupError, RecordError) as refusal:
            # Whatever was showing stays, so that a bad link never costs a match.
            rename(_Shown.fragment)
            dom.notice(str(refusal))
            if _Shown.screen and _Shown.screen.phase != "home":
                return
            screen = await _enter("#")  # afresh, since it may have news of the trouble
        _Shown.fragment = _Shown.entering
        show(screen)


async def _enter(fragment: str) -> Screen:
    address = Address.parse(fragment)
    if address.route not in ROUTES:
        raise Refusal("That link leads nowhere in this version of Pyramidion.")
    screen: Screen = await import_module(f"game.web.{ROUTES[address.route]}").enter(address)
    return screen


async def _open_file(event: dom.Event) -> None:
    opener = getattr(_Shown.screen, "open_file", None)  # home lists what a backup brings
    await (opener or import_module("game.web.saves.backup").open_file)(event)


def _put_home_behind() -> None:
    """After following a link from elsewhere, the back button leads home, not out of the app."""
    arrival = performance.getEntriesByType("navigation")
    fragment = location.hash
    if fragment and len(arrival) and arrival[0].type == "navigate" and "#" in arrival[0].name:
        history.replaceState(None, "", "#")
        history.pushState(None, "", fragment)
