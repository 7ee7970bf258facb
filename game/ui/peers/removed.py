"""What a device shows once the others have put it out of their party."""

from game.core.messages import N_, _
from game.ui.app import Screen
from game.ui.node import Node, h
from game.ui.parts import page

WORDS = N_("A player has removed you from the table. To come back, you need a new link or invite.")


class Removed(Screen):
    phase = "lobby"

    @property
    def title(self) -> str:
        return _("You have been removed")

    def view(self) -> Node:
        home = h("a.button.primary", _("Choose a game"), href="#")
        return page(self.title, h("div.box.stack", h("p", _(WORDS), role="alert"), home))
