"""`#table/ID`: a match that is played with other devices."""

from game.web import app
from game.web.app import Address, Refusal, Screen
from game.web.peers import parties
from game.web.peers.lobby import Lobby
from game.web.peers.sitting import PeerSitting
from game.web.peers.steward import Steward
from game.web.table.screen import Table


async def enter(address: Address) -> Screen:
    party = await parties.resume(address.path)
    if party is None:
        raise Refusal("This device has no seat at that table. Ask a player there for an invite.")
    table = party.device.table
    if table is None or not (table.started or table.seating.continues):
        app.rename("#lobby")
        return Lobby(party)
    app.rename(f"#table/{table.seating.id}")
    return SharedTable(PeerSitting(party, table), parties.steward())


class SharedTable(Table):
    def __init__(self, sitting: PeerSitting, steward: Steward) -> None:
        super().__init__(sitting, back="#lobby")
        self._peers, self._steward = sitting, steward
        steward.screens += 1

    def shown(self) -> None:
        super().shown()
        self._steward.look()
        self._entitle()

    def close(self) -> None:
        super().close()
        self._steward.screens -= 1
        self._steward.look()

    def changed(self) -> None:
        super().changed()
        if not self.director.busy:
            self._panel.rested()  # the account of the dice lists the devices too
        self._entitle()

    def _entitle(self) -> None:
        app.set_title(f"Your turn · {self.title}" if self._peers.my_turn else self.title)
