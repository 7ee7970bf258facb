"""`#rules/GAME`."""

from typing import Any

from game.core.messages import _, ngettext
from game.kit import Game
from game.match.address import Address
from game.ui.app import App, Screen
from game.ui.guide import guide
from game.ui.node import Node, h
from game.ui.parts import page


class Rules(Screen):
    phase = "rules"

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self._game = game

    @property
    def title(self) -> str:
        return _("Rules of {game}").format(game=self._game.title)

    def view(self) -> Node:
        game = self._game
        links = [h("a.button.primary", _("Play"), href=f"#setup/{game.id}")]
        if game.lesson:
            links.append(h("a.button", _("Learn by playing"), href=f"#learn/{game.id}"))
            links.append(h("a.button", _("Read the lesson"), href=f"#learn/{game.id}?as=text"))
        if game.dice:
            roll = ngettext("Roll the die", "Roll the dice", len(game.dice))
            links.append(h("a.button", roll, href=f"#dice/{game.id}"))
        return page(
            game.title, h("div.row", links), h("div.box", guide(game, 300)), classes={"rules": True}
        )


async def enter(app: App, address: Address) -> Screen:
    return Rules(app, await app.find_game(address.path))
