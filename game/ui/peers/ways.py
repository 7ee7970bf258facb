"""The lobby's two ways in: one link for everyone, and swapping codes."""

from game.core.messages import _
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Node, h
from game.ui.peers.inviting import Inviting
from game.ui.peers.table_link import TableLink

REACHES = ("network", "internet", "link")  # that a link to the lobby can ask for


class Ways:
    def __init__(self, app: App, party: Party, reach: str) -> None:
        self._app, self._party, self._reach = app, party, reach
        self._link = TableLink(app, party)
        self._codes = Inviting(app, party.relays.network, party, internet=reach == "internet")
        self._failed = self._link.failed
        # The way in use comes first. That is settled now, so that a press moves neither.
        chosen = party.note.issued or reach in ("network", "internet")
        self._codes_first = self.in_use or bool(chosen and not self._link.agreed)

    @property
    def in_use(self) -> bool:
        return self._codes.under_way

    def open(self) -> None:
        self._codes.open()

    def close(self) -> None:
        self._codes.close()

    def changed(self) -> None:
        self._link.changed()
        self._codes.changed()
        was, self._failed = self._failed, self._link.failed
        if self._failed and not was:
            self._app.reveal(".table-link .relays")

    def view(self) -> Node:
        link = self._link
        link_serves = link.offered and not link.failed and (link.agreed or self._reach == "link")
        ways = [self._codes.view(only_way=not link.offered, urged=not link_serves)]
        if link.offered:
            one = h("div.way", h("h3", _("One link")), link.view(), key="link")
            ways.insert(self._codes_first or link.failed, one)
        no_relays = _("This copy of Pyramidion has no relays, which one link needs. Swap codes.")
        return h(
            "section.ways",
            h("div.heading", h("h2", _("Invite")), h("a", _("I have an invite"), href="#invite")),
            h("p.caution", no_relays) if self._reach == "link" and not link.offered else None,
            ways,
        )
