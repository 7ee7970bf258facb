"""`#open`: paste or scan any link. An installed app needs it, since tapped links open elsewhere."""

from game.core.messages import _
from game.match.address import Address, last_link
from game.ui.app import App, Screen
from game.ui.node import Node, h
from game.ui.parts import page
from game.ui.peers.codes import Incoming


class Pasting(Screen):
    phase = "open"

    def __init__(self, app: App, back: str) -> None:
        super().__init__(app)
        self._back, self._incoming = back, Incoming(app, "link", self._take)

    @property
    def title(self) -> str:
        return _("Open a link")

    def open(self) -> None:
        self.app.focus("#link-input")

    def view(self) -> Node:
        how = _(
            "Paste the message that a friend sent, or scan the code on their screen. It may be a "
            "turn, a table’s link, an invite, a replay or a Captain list."
        )
        box = h("section.box.stack", h("p.soft", how), self._incoming.view())
        return page(self.title, box, back=self._back)

    def _take(self, text: str) -> None:
        if fragment := last_link(text):
            self._incoming.scanning = False
            self.app.go(fragment, replace=True)
        else:
            self.app.notice(_("There is no link of Pyramidion’s in that. Copy the whole message."))


async def enter(app: App, address: Address) -> Screen:
    asked = Address.parse(address.query.get("back", ""))
    return Pasting(app, f"#match/{asked.path}" if asked.route == "match" else "#")
