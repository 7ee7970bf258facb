"""The whole app with no browser: tabs whose pages are plain data, on a clock that never waits."""

import asyncio
import functools
import re
import selectors
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

from game import Match
from game.match.text import File
from game.ui import routes
from game.ui.app import App
from game.ui.node import Node, text_of
from game.ui.table.stage import Stage
from game.ui.widgets import RecordText
from tests.library.devices import Browser
from tests.party.channels import MemoryNetwork

SITE = "https://example.test/"


class _Impatient(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout):
        assert timeout is not None, "Everything is waiting for something else."
        self.now += timeout
        return []


def in_no_time(test):
    """Runs an async test. Whenever all are waiting for the clock, it jumps."""

    def run(*given, **named):
        selector = _Impatient()

        def loop():
            made = asyncio.SelectorEventLoop(selector)
            made.time = lambda: selector.now
            return made

        with asyncio.Runner(loop_factory=loop) as runner:
            runner.run(test(*given, **named))

    @functools.wraps(test)
    def apart(*given, **named):
        # After a browser test, Playwright's own loop is still running in this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(run, *given, **named).result()

    return apart


class Device(Browser):
    """What the tabs of one browser share: the store, which may have `trouble`, and the locks."""

    def __init__(self, **settings):
        super().__init__({f"setting/{name}": value for name, value in settings.items()})
        self.held = {}
        self.relays = []  # of its copy of the site
        self.languages, self.prefers = {}, "en"  # translations by code, or None if out of reach

    async def read(self, keys):
        await asyncio.sleep(0.001)
        return await super().read(keys)

    async def open(self, fragment="#", **options):
        tab = Tab(self, fragment, **options)
        await tab.start()
        return tab


class Tab:
    """It is the app's platform, and has what a person does to the page."""

    size, can_share, can_scan, agrees = (1280, 720), False, True, False

    def __init__(self, device, fragment, seed=1, motion=False):
        self.store, self.locks, self.random = device, self, Random(seed)
        self.address, self.motion = fragment, motion
        self.page, self.focused, self._walked = None, (), (None, [])
        self.sounds, self.downloads, self.heard, self.errors, self.questions = [], [], [], [], []
        self.clipboard, self.buzzes = "", 0
        self.net, self.reloaded = MemoryNetwork(device.relays), False

    async def start(self):
        self.app = App(self, routes.enter)
        await self.app.visit()
        await self.settle()

    def close(self):
        self.net.unload()
        self.app.screen.close()
        for task in self.app.tasks._running:
            task.cancel()
        self.store.held = {name: it for name, it in self.store.held.items() if it[0] is not self}

    async def reload(self):
        self.close()
        self.reloaded = True
        await self.start()

    # What a person does. Each waits for whatever follows at once, but not for a bot's pause.

    async def settle(self, seconds=0.05):
        await asyncio.sleep(seconds)
        assert not self.errors, self.errors

    async def go(self, fragment):
        self.app.go(fragment)
        await self.settle()

    async def fire(self, node, kind, *given):
        self.app.handle(node.attributes[f"on_{kind}"], *given, redraw=True)
        await self.settle()

    async def press(self, label):
        """A button or a link, by its name, or a node."""
        node = label if isinstance(label, Node) else self.named(label, "button", "a")
        await (
            self.go(node.attributes["href"])
            if "href" in node.attributes
            else self.fire(node, "click")
        )

    async def resume(self):
        """On home, the first of the matches that wait."""
        await self.press(next(n for n in walk(self.page.regions["continue"]) if n.selector == "a"))

    async def touch(self, offer):
        (node,) = self.all(data_offer=offer)
        await self.press(node)

    async def fill(self, label, value):
        node = self.named(label, "input", "select", "textarea")
        await self.fire(node, "input" if "on_input" in node.attributes else "change", value)

    async def check(self, name, value=True):
        """A switch by its `name`, or with a value, one of its radio buttons."""
        (node,) = self.all(
            "input", name=name, **{} if isinstance(value, bool) else {"value": value}
        )
        await self.fire(node, "change", bool(value))

    async def open_file(self, content):
        async def read(start, end):
            return content[start:end]

        self.app.handle(routes.open_file, self.app, File(len(content), read), redraw=True)
        await self.settle()

    async def until(self, condition, seconds=600):
        for _ in range(int(seconds / 0.05)):
            if condition():
                return
            await self.settle()
        raise AssertionError(f"It never happened. The page says: {self.text()}")

    async def ready(self):
        await self.until(lambda: self.offers or self.phase == "over")

    # What the page holds.

    def all(self, selector="", **attributes):
        """Nodes by `tag#id.class`, any part of which may be left out, and by attributes."""
        if self._walked[0] is not self.page:
            self._walked = self.page, [*walk(list(self.page.regions.values()))]
        return [
            node
            for node in self._walked[1]
            if attributes.items() <= node.attributes.items() and _is(node, selector)
        ]

    def named(self, label, *tags):
        found = [
            node
            for tag in tags
            for node in self.all(tag)
            if (node.attributes.get("aria_label") or text_of(node)) == label
            and not node.attributes.get("hidden")
        ]
        assert len(found) == 1, f"{len(found)} are called {label!r}. The page says: {self.text()}"
        return found[0]

    def text(self, selector=""):
        return (
            text_of(self.all(selector)) if selector else text_of([*self.page.regions.values()], " ")
        )

    @property
    def phase(self):
        return self.page.phase

    @property
    def notice(self):
        return text_of(self.page.regions["notice"])

    @property
    def offers(self):
        return [
            offer for node in self.all("button") if (offer := node.attributes.get("data_offer"))
        ]

    @property
    def match(self) -> Match:
        """As `#record` has it."""
        (widget,) = (node.attributes["widget"] for node in self.all("#record"))
        assert isinstance(widget, RecordText)
        return widget.match

    # The platform.

    def draw(self, page):
        said = page.regions["announcer"]
        if said and (self.page is None or said != self.page.regions["announcer"]):
            self.heard.append(text_of(said))
        self.page, self.focused = page, page.focus.selectors if page.focus else self.focused
        for node in self.all("canvas"):
            if isinstance(stage := node.attributes["widget"], Stage) and not stage.view.width:
                stage.resize(356, 480, None)

    def soon(self, call):
        asyncio.get_running_loop().call_soon(call)

    async def painted(self):
        await asyncio.sleep(0.01)

    def report(self, error):
        self.errors.append(error)

    def now(self):
        return 1_800_000_000 + asyncio.get_running_loop().time()

    def date(self, time):
        return "15/1/2027"

    def reduced_motion(self):
        return not self.motion

    def fragment(self):
        return self.address

    def set_fragment(self, fragment, *, replace):
        self.address = fragment

    def link_to(self, fragment):
        return SITE + fragment

    def set_layer(self, wanted):
        pass

    async def fetch_games(self, game_id=""):
        pass

    @property
    def languages(self):
        return {code: code for code in ["en", *self.store.languages]}

    async def fetch_language(self, setting):
        code = setting if setting in self.languages else self.store.prefers
        if code != "en" and not self.store.languages[code]:
            raise OSError(code)
        return self.store.languages.get(code)

    async def fetch_data(self, path):
        raise OSError(path)  # natively, the bots read their tables from the package

    async def qr_rows(self, text):
        return ["#.", ".#"] if len(text) < 2900 else []

    def cover(self, game_id):
        return f"{game_id}.svg"

    async def network(self):
        return self.net

    def sound(self, name):
        self.sounds.append(name)

    def vibrate(self):
        self.buzzes += 1

    def confirm(self, question):
        self.questions.append(question)
        return self.agrees

    def download(self, name, text, kind=""):
        self.downloads.append(text)

    async def copy(self, text):
        self.clipboard = text
        return True

    def persist(self):
        pass

    def earlier_storage(self):
        return {}

    async def take(self, name, lost, *, by_force=False):
        held = self.store.held
        if name in held and not by_force:
            return None
        if name in held:
            asyncio.get_running_loop().call_soon(held[name][1])
        mine = held[name] = self, lost
        return lambda: self.store.held.get(name) is mine and self.store.held.pop(name)

    async def is_held(self, name):
        return name in self.store.held


def walk(child):
    waiting = [child]
    while waiting:
        child = waiting.pop()
        if isinstance(child, Node):
            yield child
            waiting.extend(reversed(child.children))
        elif isinstance(child, list | tuple):
            waiting.extend(reversed(child))


@cache
def _parts(selector):
    return frozenset(re.findall(r"[.#]?[\w-]+", selector))


def _is(node, selector):
    parts, classes = _parts(node.selector), node.attributes.get("classes")
    if classes:
        parts |= {f".{name}" for name in classes if classes[name]}
    return _parts(selector) <= parts
