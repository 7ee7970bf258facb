"""Home. Its cards are in the page already; this adds what needs Python."""

from game.web import dom
from game.web.app import Address, Screen
from game.web.saves.shelf import Shelf


async def enter(_: Address) -> Screen:
    shelf = Shelf()
    await shelf.load()
    return Home(shelf)


class Home(Screen):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__("home", "", None)
        self._shelf = shelf

    def shown(self) -> None:
        dom.fill(dom.by_id("saves"), [self._shelf.root])
        self._shelf.show()

    async def open_file(self, event: dom.Event) -> None:
        await self._shelf.open_file(event)

    def close(self) -> None:
        for part in ("saves", "continue"):
            dom.fill(dom.by_id(part), [])
