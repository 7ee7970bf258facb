"""`#invite/CODE`: take an invite, agree to its terms, and show the reply until it links."""

from collections.abc import Callable

from game.core.messages import _
from game.match.address import Address, last_link
from game.net import invites
from game.net.invites import Code, CodeError
from game.party.exchanges import Exchange
from game.party.manager import PartyManager
from game.party.network import LinkError
from game.party.party import Party
from game.ui.app import App, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import page
from game.ui.peers import advice, parties
from game.ui.peers.codes import Incoming, Outgoing
from game.ui.peers.roster import Roster


class Joining(Screen):
    phase = "lobby"

    @property
    def title(self) -> str:
        return _("Join a table")


class Asking(Joining):
    """For an invite that did not arrive as a link to this copy of the site."""

    def __init__(self, app: App, manager: PartyManager) -> None:
        super().__init__(app)
        self._manager, self._incoming = manager, Incoming(app, "invite", self._take)

    def view(self) -> Node:
        how = _(
            "Scan the code on your friend’s screen, or paste the message that they sent. "
            "An invite or a table’s link will do."
        )
        parts = h("h2", _("Your invite")), h("p.soft", how), self._incoming.view()
        return page(self.title, h("section.box.stack", *parts), back="#lobby")

    async def _take(self, text: str) -> None:
        if (link := last_link(text)).lower().startswith("#join/"):
            self.app.go(link, replace=True)
        elif invite := await _read(self.app, self._manager, text):
            self.app.go(invite.link(""), replace=True)


class Replying(Joining):
    def __init__(self, app: App, manager: PartyManager, invite: Code) -> None:
        super().__init__(app)
        self._manager, self._invite = manager, invite
        self._stage = "asking"  # then "making", and perhaps "failed"
        self._again = False  # whether an earlier page replied to it, which is of no use now
        self._reply: tuple[Exchange, Outgoing, Roster] | None = None
        self._unsubscribe: Callable[[], None] = lambda: None

    def open(self) -> None:
        party = self._manager.current
        agreed = party and party.note.party == self._invite.party and party.note.internet
        if agreed or not self._invite.internet:
            self._agree()

    def close(self) -> None:
        self._unsubscribe()

    def view(self) -> Node:
        content: Child
        if self._reply:
            content = self._steps(*self._reply)
        elif self._stage == "making":
            content = h("div", advice.waiting(_("Making your reply…")), role="status")
        elif self._stage == "failed":
            content = h("button.primary", _("Try again"), on_click=self._agree)
        else:
            content = [
                h("h2", _("Play over the internet?")),
                h("p", _("This invite is for players who are not all on the same Wi-Fi.")),
                h("p.soft", advice.who_is_asked(self._manager.network)),
                h("button#agree.primary", _("Agree and join"), on_click=self._agree),
                h("a.button", _("No thanks"), href="#"),
            ]
        return page(self.title, h("section.box.stack.replying", content))

    def _steps(self, exchange: Exchange, shown: Outgoing, roster: Roster) -> Child:
        network, code = self._manager.network, exchange.mine
        how = h("p.soft", _("Show this code to whoever invited you, or send them the link."))
        status = h("div.stack", _status(exchange), role="status")
        again = _(
            "This is a new reply. One from before this page was reloaded or closed no longer "
            "works. If they have taken that one, ask them for a new invite."
        )
        return [
            h("h2", _("You are invited")),
            h("p.caution", again, role="alert") if self._again else None,
            advice.step(1, _("Say who you are"), roster.name_field(0)),
            advice.step(
                2, _("Give back this reply"), how, shown.view(), advice.if_unreached(network, code)
            ),
            advice.step(3, _("Come back to this page"), status),
            h(
                "details",
                h("summary", _("They have my reply, but nothing happens")),
                h("p", _("Both of you need the game on screen. If you both do, ask them to try:")),
                advice.remedies(network, code.internet),
            ),
        ]

    def _agree(self) -> None:
        self._stage = "making"
        self.app.tasks.spawn(self._make_reply())

    async def _make_reply(self) -> None:
        ticket, notes = self._invite.ticket, await self._manager.notes()
        party = await self._manager.invited_to(self._invite)
        standing = party.exchanges.reply
        self._again = not standing and any(ticket in note.replied for note in notes)
        try:
            exchange = await party.exchanges.answer(self._invite)
        except LinkError as error:
            self._stage = "failed"
            self.app.notice(str(error))
            return
        self._reply = exchange, await Outgoing.of(self.app, exchange.mine), Roster(self.app, party)
        if self.app.screen is self:
            self._unsubscribe = party.subscribe(lambda: self._changed(party, exchange))
            self._changed(party, exchange)

    def _changed(self, party: Party, exchange: Exchange) -> None:
        # Unless the party has just led to its table.
        still_here = self.app.platform.fragment().lower().startswith("#invite")
        if still_here and party.device.peer_on(exchange.link.name):
            self.app.go(parties.address_of(party), replace=True)
        self.app.redraw()


def _status(exchange: Exchange) -> Child:
    if exchange.link.closed:
        return h("p.caution", _("This reply has lapsed. Ask for a new invite."))
    used = _(
        "There is no hurry. But if they have taken your reply and nothing happens, the invite "
        "may have been used already, as in a group chat. Then ask for a new one."
    )
    return [
        advice.waiting(_("Waiting for them to take your reply. You join as soon as they do.")),
        h("p.soft", used) if exchange.slow else None,
    ]


async def _read(app: App, manager: PartyManager, text: str) -> Code | None:
    """If it is no good, the player is told why."""
    try:
        invite, party = invites.read(text, "invite"), manager.current
    except CodeError as error:
        app.notice(str(error))
        return None
    notes = [*([party.note] if party else []), *await manager.notes()]
    if any(invite.ticket in note.spent for note in notes):
        why = _(
            "That invite has been used already. If your table is open in another tab, "
            "carry on there. If not, ask any player for a new invite."
        )
    elif party and invite.ticket in party.note.issued:
        why = _("That is your own invite. Send it to your guest, who opens it.")
    else:
        return invite
    app.notice(why)
    return None


async def enter(app: App, address: Address) -> Screen:
    manager = await parties.manager(app)
    invite = await _read(app, manager, f"#invite/{address.path}") if address.path else None
    if invite is None:
        return Asking(app, manager)
    if manager.current and manager.current.note.party != invite.party:
        parties.ask_to_move_on(app, manager.current)
    return Replying(app, manager, invite)
