"""All that the screens need of a browser. `web` has the real one, and the tests one in memory."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.core.messages import Translations
from game.library.locks import Locks
from game.library.store import Store
from game.ui.node import Child

if TYPE_CHECKING:  # playing alone imports none of it
    from game.party.network import Network


class Focus(NamedTuple):
    """Once the page is drawn, the first of these selectors that finds an element gets the focus."""

    selectors: Sequence[str]
    only_from: str = ""  # if given, only when the focus was in such an element


class Page(NamedTuple):
    title: str
    phase: str  # for <body data-phase>
    theme: str
    language: str  # the setting that is in force, once one is
    unsaved: bool
    visit: int  # a new number starts the screen afresh, from the top
    regions: Mapping[str, Child]  # by the id of an element of index.html; any other is emptied
    focus: Focus | None
    reveal: str  # the selector of an element to scroll into view


class Platform(Protocol):
    store: Store
    locks: Locks
    random: Random
    size: tuple[int, int]  # of the window
    can_share: bool
    can_scan: bool
    languages: Mapping[str, str]  # each one's name for itself, by its code
    reloaded: bool  # whether this page was reloaded, and not opened

    def draw(self, page: Page) -> None: ...

    def soon(self, call: Callable[[], None]) -> None:
        """Call it when the present task has ended, and before the next frame."""

    async def painted(self) -> None:
        """Wait until the next frame has been painted, if the page is in sight."""

    def report(self, error: BaseException) -> None:
        """Leave a traceback where a developer will find it."""

    def now(self) -> float:
        """In seconds since 1970."""

    def date(self, time: float) -> str:
        """The day, as the page's language writes it."""

    def reduced_motion(self) -> bool: ...

    # The address.

    def fragment(self) -> str:
        """The address from its `#` on, which is always there."""

    def set_fragment(self, fragment: str, *, replace: bool) -> None: ...

    def link_to(self, fragment: str) -> str: ...

    def set_layer(self, wanted: bool) -> None:
        """Add or take away an entry in the history, so that the back button can close a panel."""

    # What the site holds besides.

    async def fetch_games(self, game_id: str = "") -> None:
        """Make a game ready to import, or else all that a first move leaves out. Raises OSError."""

    async def fetch_language(self, setting: str) -> Translations | None:
        """The one with this code, or else the browser's. None is English. Raises OSError."""

    async def fetch_data(self, path: str) -> bytes:
        """A .bin file of the package, such as "game/games/x/table.bin". Raises OSError."""

    async def qr_rows(self, text: str) -> list[str]:
        """A QR code, in which `#` is dark. There are no rows if the text cannot fit."""

    def cover(self, game_id: str) -> str:
        """The address of a game's picture."""

    # The device.

    async def network(self) -> "Network":
        """What a party needs. It is asked for once."""

    def sound(self, name: str) -> None: ...

    def vibrate(self) -> None: ...

    def confirm(self, question: str) -> bool: ...

    def download(self, name: str, text: str, kind: str = "text/plain") -> None: ...

    async def copy(self, text: str) -> bool: ...

    async def share(self, link: str, text: str = "") -> bool:
        """Offer the share sheet. False if it failed, which being dismissed is not."""

    def persist(self) -> None:
        """Ask the browser not to clear the site."""

    def earlier_storage(self) -> dict[str, str]:
        """What version 0.1 left in local storage."""

    def clear_earlier_storage(self, keys: Sequence[str]) -> None: ...
