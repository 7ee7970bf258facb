"""One tab: its library, the screen that the address names, and the notices over it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any, NamedTuple

from game import games
from game.core import IllegalStep, RecordError, SetupError
from game.core.messages import Translations, _, use
from game.kit import Game
from game.library import Library
from game.library.saves import CannotOpen
from game.match.address import Address
from game.match.text import plain
from game.session.driver import Driver
from game.session.session import Session
from game.session.tasks import Task, Tasks
from game.session.thinker import Thinker
from game.ui.node import Child, h
from game.ui.parts import icon_button
from game.ui.platform import Focus, Page, Platform

if TYPE_CHECKING:  # playing alone imports none of it
    from game.party.manager import PartyManager

RETRY_EVERY = 3  # seconds, for whatever the store would not take


class Refusal(Exception):
    """An address cannot be opened, for a reason that the player is told."""


class Screen:
    phase = ""  # for <body data-phase>
    session: Session | None = None  # the one that it watches

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def title(self) -> str:
        return ""

    def view(self) -> Child:
        return None

    def regions(self) -> Mapping[str, Child]:
        return {"screen": self.view()}

    def open(self) -> None:
        """Called as it takes the last screen's place."""

    def close(self) -> None:
        """Called when another screen takes its place."""

    def saving_changed(self) -> None:
        """Called when something has gone unsaved, or been saved after all."""

    def language_changed(self) -> None:
        """Called so that it can drop or retell any words that it has kept."""

    def layer_closed(self) -> None:
        """Called when the back button takes away what `set_layer` added."""


class _Notice(NamedTuple):
    text: str = ""
    kind: str = ""  # "refusal" or "unsaved", which go by themselves
    number: int = 0  # so that the same words twice are spoken twice


class App:
    def __init__(
        self, platform: Platform, enter: Callable[["App", Address], Awaitable[Screen]]
    ) -> None:
        self.platform = platform
        self.tasks = Tasks(self.fail)
        self.library = Library(platform.store, platform.now)
        self.thinker = Thinker(platform.fetch_data, self.tasks, self._warn_of_estimates)
        self.screen = Screen(self)
        self.session: Session | None = None  # of a match on this device, while a screen watches it
        self.parties: PartyManager | None = None  # once this tab has had to do with one
        self.describe_fault: Callable[[BaseException], str] = _describe_fault
        self._enter = enter
        self._notice = self._announcement = _Notice()
        self._regions: Mapping[str, Child] = {}
        self._focus: Focus | None = None
        self._reveal = ""
        self._stale = self._drawing = False
        self._visits = 0
        self._language = ""  # the setting that is in force
        self._translations: Translations | None = None
        self._fragment = self._entering = "#"
        self.turn = asyncio.Lock()  # held while a screen is entered
        self._retrying: Task | None = None
        self.library.buffer.changed = self._unsaved_changed

    async def _open_library(self) -> None:
        if earlier := self.platform.earlier_storage():
            from game.library.migration import move_in  # needed once, so not at every start

            with suppress(OSError):  # it is all still there at the next start
                if any(key.startswith("party") for key in earlier):
                    await self.platform.fetch_games()
                if await move_in(self.library, earlier):
                    self.platform.clear_earlier_storage(list(earlier))
        await asyncio.gather(self.library.settings.load(), self.library.people.load())
        await self.follow_language()

    # The address.

    def go(self, fragment: str, *, replace: bool = False) -> None:
        """Open an address, even if it is the present one."""
        self.platform.set_fragment(fragment, replace=replace)
        self.tasks.spawn(self.visit())

    def rename(self, fragment: str) -> None:
        """Give the screen that is showing, or being entered, another address."""
        if not self.turn.locked():
            self._fragment = fragment
        elif self._entering != self.platform.fragment():
            return  # the player has moved on, and the address is another screen's
        self._entering = fragment
        self.platform.set_fragment(fragment, replace=True)

    async def visit(self) -> None:
        """Open the present address. Visits take turns, so the last is the one that shows."""
        async with self.turn:
            if self._visits:
                self.notice()
            if not self.library.settings.loaded:
                await self._open_library()
            self._entering = self.platform.fragment()
            try:
                screen = await self._enter(self, Address.parse(self._entering))
            except (Refusal, CannotOpen, SetupError, RecordError) as refusal:
                # Whatever was showing stays, so that a bad link never costs a match.
                self.rename(self._fragment)
                self.notice(str(refusal))
                if self._visits and self.screen.phase != "home":
                    return
                # Afresh, since it may have news of the trouble.
                screen = await self._enter(self, Address.parse("#"))
            self._fragment = self._entering
            self.show(screen)

    def show(self, screen: Screen) -> None:
        self.screen.close()
        if self.session is not screen.session:
            self.disown()
        self.screen, self._regions = screen, {}
        self.announce("")
        if self._visits:
            self.focus("#screen h1", "#home h1")
        self._visits += 1
        screen.open()
        self.redraw()

    async def fetch_games(self, game_id: str = "") -> None:
        """Before a game is first used, or with no id, any game. Raises Refusal."""
        try:
            await self.platform.fetch_games(game_id)
        except OSError:
            raise Refusal(_("That game could not be downloaded. Check your connection.")) from None

    async def find_game(self, game_id: str) -> Game[Any]:
        """Raises Refusal or SetupError."""
        await self.fetch_games(plain(game_id))
        return games.find(plain(game_id))

    # Matches.

    def new_session(self, driver: Driver) -> Session:
        return Session(driver, self.thinker, self.tasks, self._match_ended)

    def own(self, session: Session) -> None:
        """Run a session for as long as the screen that is showing watches it."""
        self.session = session
        session.start()

    def disown(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def _match_ended(self, session: Session) -> None:
        if "human" in session.driver.seats:
            self.tasks.spawn(self.library.captain.learnt(session.match.definition))

    # The page.

    def handle(self, handler: Callable[..., Any], *given: object, redraw: bool) -> Task | bool:
        """Call one of the page's handlers, and show what it did before anything else can happen."""
        result = None
        try:
            result = handler(*given)
        except Exception as error:  # a game under invention may raise anything
            self.fail(error)
        work = self.tasks.spawn(result) if iscoroutine(result) else None
        if work:
            work.add_done_callback(lambda _task: self.redraw())
        self._stale |= redraw
        self.draw()
        return work or result is True

    def redraw(self) -> None:
        """Any number of calls make one redraw."""
        if not self._stale:
            self._stale = True
            self.platform.soon(self.draw)

    def redraw_now(self) -> None:
        self._stale = True
        self.draw()

    def draw(self) -> None:
        if self._drawing:
            return
        # Drawing may measure something, move the focus or fail, and so call for another redraw.
        for _round in range(4):
            if not self._stale:
                break
            try:
                self._regions = self.screen.regions()
            except Exception as error:
                self.fail(error)
            page = self._page()
            self._stale, self._drawing, self._focus, self._reveal = False, True, None, ""
            try:
                self.platform.draw(page)
            except Exception as error:
                self.fail(error)
            self._drawing = False
        self._stale = False

    def focus(self, *selectors: str, only_from: str = "") -> None:
        self._focus = Focus(selectors, only_from)
        self.redraw()

    def reveal(self, selector: str) -> None:
        self._reveal = selector
        self.redraw()

    def notice(self, text: str = "", kind: str = "") -> None:
        """Show an error or a warning until it is dismissed or replaced. With no text, clear it."""
        self._notice = _Notice(text, kind, self._notice.number + 1)
        self.redraw()

    def refuse(self, text: str = "") -> None:
        """A notice that does not stay: the next call, with text or without, takes it away."""
        if text or self._notice.kind == "refusal":
            self.notice(text, "refusal" if text else "")

    @property
    def has_notice(self) -> bool:
        return bool(self._notice.text)

    def announce(self, text: str) -> None:
        """Say something to a screen reader alone."""
        self._announcement = _Notice(text, "", self._announcement.number + 1)
        self.redraw()

    def fail(self, error: BaseException) -> None:
        if isinstance(error, IllegalStep | Refusal | CannotOpen):
            self.refuse(str(error))
        else:
            self.notice(self.describe_fault(error))
            self.platform.report(error)

    def _page(self) -> Page:
        notice, said, title = self._notice, self._announcement, self.screen.title
        dismiss = icon_button("close", _("Dismiss"), on_click=self.notice)
        notices = {
            "notice": [h("span", notice.text, key=notice.number), dismiss] if notice.text else None,
            "announcer": h("p", said.text, key=said.number) if said.text else None,
        }
        return Page(
            title=f"{title} · Pyramidion" if title else "Pyramidion",
            phase=self.screen.phase or "loading",
            theme=self.library.settings.get("theme"),
            language=self._language,
            unsaved=bool(self.library.buffer.failure),
            visit=self._visits,
            regions={**notices, **self._regions},
            focus=self._focus,
            reveal=self._reveal,
        )

    # The device.

    def choose(self, setting: str, value: str) -> None:
        self.tasks.spawn(self.library.settings.put(setting, value))
        if setting == "language":
            self.tasks.spawn(self.follow_language())
        self.redraw()

    async def follow_language(self) -> None:
        """Speak the language of the settings. If it cannot be had, the last one stays."""
        setting = self.library.settings.get("language")
        if setting == self._language:
            return
        try:
            translations = await self.platform.fetch_language(setting)
        except OSError:
            self._language = self._language or "en"
            self.notice(_("That language could not be downloaded. Check your connection."))
            return
        if setting != self.library.settings.get("language"):
            return  # another has been chosen meanwhile
        self._language = setting
        if translations is not self._translations:
            self._translations = translations
            use(translations)
            self.notice()
            self.announce("")
            self._unsaved_changed()
            self.screen.language_changed()
        self.redraw()

    def sound(self, name: str) -> None:
        if self.library.settings.get("sound") == "on":
            self.platform.sound(name)

    async def share(self, link: str) -> str:
        """Offer a link to the share sheet, or else copy it. Returns a word on the copying."""
        if self.platform.can_share and await self.platform.share(link):
            return ""
        return _("The link is copied.") if await self.platform.copy(link) else ""

    def _unsaved_changed(self) -> None:
        failure = self.library.buffer.failure
        if failure:
            words = _("Your changes are not being saved: {cause}. They last until the tab closes.")
            self.notice(words.format(cause=failure), "unsaved")
            self._retrying = self._retrying or self.tasks.spawn(self._retry())
        elif self._notice.kind == "unsaved":
            self.notice()
        self.screen.saving_changed()
        self.redraw()

    async def _retry(self) -> None:
        while self.library.buffer.failure:
            await asyncio.sleep(RETRY_EVERY)
            await self.library.buffer.retry()
        self._retrying = None

    def _warn_of_estimates(self) -> None:
        self.notice(
            _(
                "The table of perfect play could not be downloaded. "
                "Until then, the master bot and the coach use estimates."
            )
        )


def _describe_fault(error: BaseException) -> str:
    cause = f"{type(error).__name__}: {error}"
    return _("Something went wrong ({cause}). Reloading may help.").format(cause=cause)
