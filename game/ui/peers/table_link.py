"""The table's one link: agreeing to it, showing it, and how the relays behind it are doing."""

import re

from game.core.messages import _, ngettext
from game.kit.words import listed, sentences
from game.party.network import Network
from game.party.party import Party
from game.party.relays.code import TableCode
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import icon
from game.ui.peers import advice
from game.ui.peers.codes import LinkBox


class TableLink:
    """Its owner calls `changed` whenever the party does."""

    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party, self._relays = app, party, party.relays
        self._code: TableCode | None = None
        self._box: LinkBox | None = None
        self._replaced = False  # whether the link has changed while this has shown it
        self.changed()

    @property
    def offered(self) -> bool:
        """Whether the site has relays."""
        return bool(self._relays.network.relays)

    @property
    def agreed(self) -> bool:
        return self._relays.agreed

    @property
    def failed(self) -> bool:
        """Whether no relay can be reached."""
        return self._relays.failed

    def changed(self) -> None:
        if (code := self._relays.code) and code != self._code:
            self._replaced, self._code, self._box = bool(self._code), code, None
            self._app.tasks.spawn(self._show(code))

    def view(self) -> Child:
        if not self.offered:
            return None
        if not self.agreed:
            label = _("Agree, and get the link")
            button = h("button#open-table.primary", icon("link"), label, on_click=self._open)
            return h("div.table-link.stack", who_learns(self._relays.network), button)
        how = _("Everyone scans this code, or opens the link, and presses Join.")
        new = _("This is a new link. The last one no longer lets anyone new in.")
        local = _(
            "A localhost link will not open on another device. Open this page by this "
            "computer’s network address."
        )
        return h(
            "div.table-link.stack",
            h("div.relays.stack", self._state(), role="status") if self.failed else None,
            h("p.how", new if self._replaced else how, tabindex=-1),
            self._box.view() if self._box else None,
            h("p.caution", local) if advice.is_localhost(self._app.platform.link_to("")) else None,
            h("div.relays", None if self.failed else self._state()),
            classes={"failed": self.failed},
        )

    def small_view(self) -> Child:
        if not self._box or self.failed:
            return None
        return h("figure.join-code", self._box.picture, h("figcaption", _("Scan to join")))

    def _state(self) -> Child:
        usable, total = self._relays.usable, len(self._relays.network.relays)
        if self.failed:
            words = _(
                "No relay can be reached, so the link will not work for now. Check that this "
                "device is online, or swap codes instead."
            )
            return h("p.caution", words, role="alert"), h(
                "button", _("Try again"), on_click=self._relays.call
            )
        if not usable:
            return advice.waiting(_("Reaching the relays…"))
        words = ngettext(
            "The link is open, through {count:,} relay of {total:,}.",
            "The link is open, through {count:,} relays of {total:,}.",
            usable,
        )
        return h("small.open", words.format(count=usable, total=total))

    def _open(self) -> None:
        self._party.open_table()
        self.changed()
        self._app.focus(".table-link .how")

    async def _show(self, code: TableCode) -> None:
        link = code.link(self._app.platform.link_to(""))
        rows = await self._app.platform.qr_rows(link)
        if code == self._code:
            self._box = LinkBox(self._app, "table", link, rows)
            self._app.redraw()


def who_learns(network: Network) -> Node:
    """What a player agrees to, in a line, with the servers' names a touch away."""
    line = _(
        "Public relays introduce the devices. They learn your network address and who meets "
        "whom, but no names or moves."
    )
    hosts = dict.fromkeys(re.split("[/:]+", address)[1] for address in network.relays)
    names = sentences(
        _("The relays are {hosts}.").format(hosts=listed(hosts)),
        advice.who_is_asked(network),
        _("You agree for this table only."),
        _("Until you leave it, each visit to this site looks for it again, for up to 14 days."),
    )
    stun = _("A STUN server learns your address too.") if network.ice_servers else ""
    return h(
        "div.terms",
        h("p.soft", sentences(line, stun)),
        h("details", h("summary", _("Who is contacted")), h("p.soft", names)),
    )
