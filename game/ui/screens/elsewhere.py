"""What a tab shows in place of a match or a table that another tab has."""

from game.core.messages import _
from game.ui.app import App, Screen
from game.ui.node import Action, Node, h
from game.ui.parts import page


class Elsewhere(Screen):
    phase = "elsewhere"

    def __init__(self, app: App, words: str, take_over: Action | None = None) -> None:
        """`words` is a message that has yet to be translated."""
        super().__init__(app)
        self._words, self._take_over = words, take_over

    @property
    def title(self) -> str:
        return _("Open in another tab")

    def view(self) -> Node:
        button = h("button.primary", _("Take over and play here"), on_click=self._take_over)
        box = h("div.box.stack", h("p", _(self._words)), button if self._take_over else None)
        return page(self.title, box)
