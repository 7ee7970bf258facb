"""`#reply/CODE` in a page that is already running. Any other is left to reply.js."""

from game.core.messages import _
from game.match.address import Address
from game.net import invites
from game.net.invites import CodeError
from game.ui.app import App, Refusal, Screen
from game.ui.node import Node, h
from game.ui.peers.lobby import Lobby
from game.ui.peers.widgets import ReplyRelay


class PassingOn(Screen):
    phase = "reply"

    def __init__(self, app: App, link: str) -> None:
        super().__init__(app)
        self._link = link

    @property
    def title(self) -> str:
        return _("A reply")

    def view(self) -> Node:
        return h("div", widget=ReplyRelay(self._link))


async def enter(app: App, address: Address) -> Screen:
    manager, fragment = app.parties, f"#reply/{address.path}"
    party = manager and manager.current
    if not manager or not party or not party.note.issued:
        return PassingOn(app, app.platform.link_to(fragment))
    try:
        party.exchanges.take(invites.read(fragment, "reply"))
    except CodeError as error:
        raise Refusal(str(error)) from None
    app.rename("#lobby")
    return Lobby(app, manager, party)
