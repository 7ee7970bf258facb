"""`#dice/GAME`: a game's dice on their own, for people who have the pieces but not those."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.core.messages import _
from game.kit import Die, Game, Thing, View
from game.kit.beats import Beat
from game.kit.dice import Face
from game.kit.words import listed
from game.match.address import Address
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import icon, page
from game.ui.table.stage import Stage


def _scene(showing: tuple[Face | None, ...], view: View) -> Iterator[Thing]:
    room = view.box.middle(view.width * 0.86, view.height * 0.56)
    for number, box in enumerate(room.tiles(len(showing), gap=24, most=180)):
        yield Thing(str(number), Die(showing[number]), box)


class DiceScreen(Screen):
    phase = "dice"

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self._game, self._unrolled = game, (None,) * len(game.dice)
        self._rolls, self._rolling = 0, False
        self._stage = Stage(
            replace(game, scene=_scene),
            View(0, 0, ()),
            self._unrolled,
            lambda: not app.platform.reduced_motion(),
        )

    @property
    def title(self) -> str:
        title = _("The {game} dice") if self._game.dice[1:] else _("The {game} die")
        return title.format(game=self._game.title)

    def view(self) -> Node:
        result: Child = None if self._rolling else _("Nothing is rolled yet.")
        if self._rolls and not self._rolling:
            # With a key, so that the same roll twice is spoken twice.
            faces = listed(face.title for face in self._stage.position)
            result = h("strong", faces, key=self._rolls)
        canvas = h("canvas", widget=self._stage, aria_hidden=True)
        box = h(
            "div.box.stack.lone-dice",
            h(
                "div.stage",
                canvas,
                role="group",
                aria_label=_("Dice"),
                tabindex=-1,
                on_click=self._roll,
            ),
            h("p", result, role="status"),
            h("button.primary", icon("die"), _("Roll"), on_click=self._roll),
        )
        keys = dict.fromkeys("rR", self._roll)
        return page(self.title, box, back=f"#rules/{self._game.id}", on_keys=keys)

    async def _roll(self) -> None:
        if self._rolling:
            return
        self._rolls, self._rolling = self._rolls + 1, True
        faces = tuple(map(self.app.platform.random.choice, self._game.dice))
        self.app.redraw()
        self.app.sound("roll")
        self._stage.show(self._unrolled)
        await self._stage.play(Beat("", faces))
        self._rolling = False


async def enter(app: App, address: Address) -> Screen:
    game = await app.find_game(address.path)
    if not game.dice:
        raise Refusal(_("{game} has no dice.").format(game=game.title))
    return DiceScreen(app, game)
