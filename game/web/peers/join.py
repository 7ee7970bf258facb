"""The guest's screen: take an invite, agree to its terms, and show the reply until it links."""

from collections.abc import Callable

from game.net import invites
from game.net.invites import Code, CodeError
from game.web import app, dom
from game.web.app import Address, Screen
from game.web.dom import Child, Element, Event, el
from game.web.peers import advice, parties, roster
from game.web.peers.carrying import Incoming, outgoing
from game.web.peers.exchanges import Exchange
from game.web.peers.links import LinkError
from game.web.peers.party import Party
from game.web.peers.regions import Region

TITLE = "Join a table"


async def enter(address: Address) -> Screen:
    invite = await _read(f"#invite/{address.path}") if address.path else None
    if invite is None:
        return Asking()
    party = parties.current()
    if party and party.note.party != invite.party:
        parties.ask_to_move_on()
    return Replying(invite)


async def _read(text: str) -> Code | None:
    try:
        invite = invites.read(text, "invite")
        party = parties.current()
        notes = [*([party.note] if party else []), *await parties.notes()]
        if any(invite.ticket in note.spent for note in notes):
            raise CodeError(
                "That invite has been used already. If your table is open in another tab, "
                "carry on there. If not, ask any player for a new invite."
            )
        if party and invite.ticket in party.note.issued:
            raise CodeError("That is your own invite. Send it to your guest, who opens it.")
    except CodeError as error:
        dom.notice(str(error))
        return None
    return invite


class Asking(Screen):
    """For an invite that did not arrive as a link to this copy of the site."""

    def __init__(self) -> None:
        self._incoming = Incoming("invite", self._take)
        words = el(
            "p.soft",
            "Scan the code on your friend’s screen, or paste the message that they sent. "
            "An invite from any copy of Pyramidion will do.",
        )
        box = el("section.box.stack", el("h2", "Your invite"), words, self._incoming.root)
        super().__init__("lobby", TITLE, dom.page(TITLE, box, back="#lobby"))

    def close(self) -> None:
        self._incoming.stop_scanning()

    def _take(self, text: str) -> None:
        dom.spawn(self._open(text))

    async def _open(self, text: str) -> None:
        if invite := await _read(text):
            app.go(invite.link(""), replace=True)


class Replying(Screen):
    def __init__(self, invite: Code) -> None:
        self._invite, self._open = invite, True
        self._unwatch: Callable[[], None] = lambda: None
        self._box = el("section.box.stack.replying")
        super().__init__("lobby", TITLE, dom.page(TITLE, self._box))

    def shown(self) -> None:
        party = parties.current()
        agreed = party and party.note.party == self._invite.party and party.note.internet
        if self._invite.internet and not agreed:
            self._fill(
                el("h2", "Play over the internet?"),
                el("p", "This invite is for players who are not all on the same Wi-Fi."),
                el("p.soft", advice.who_is_asked()),
                el("button.primary#agree", "Agree and join", on_click=self._agree),
                el("a.button", "No thanks", href="#"),
            )
        else:
            self._agree()

    def close(self) -> None:
        self._open = False
        self._unwatch()

    def _fill(self, *children: Child) -> None:
        dom.fill(self._box, children)

    def _agree(self, _: Event | None = None) -> None:
        self._fill(el("div", advice.waiting("Making your reply…"), role="status"))
        dom.spawn(self._reply())

    async def _reply(self) -> None:
        self._party = party = await parties.invited_to(self._invite)
        try:
            exchange = await party.exchanges.answer(self._invite)
        except LinkError as error:
            dom.notice(str(error))
            self._fill(el("button.primary", "Try again", on_click=self._agree))
            return
        carrier = await outgoing(
            exchange.mine, "Here is my reply. Open it, or paste it in the game."
        )
        if self._open:
            self._draw(party, exchange, carrier)

    def _draw(self, party: Party, exchange: Exchange, carrier: Element) -> None:
        code = exchange.mine
        status = Region("div.stack", _draw_status, role="status")
        me = party.device.members[0].players[0]
        name = roster.name_field(me, "Your name", aria_label="Your name", on_input=self._named)
        words = "Show this code to whoever invited you, or send them the link."
        unreached = code.internet and not code.contact.is_public
        self._fill(
            el("h2", "You are invited"),
            advice.step(1, "Say who you are", name),
            advice.step(
                2,
                "Give back this reply",
                el("p.soft", words),
                carrier,
                advice.no_public_address() if unreached else None,
            ),
            advice.step(3, "Come back to this page", status.root),
            el(
                "details",
                el("summary", "They have my reply, but nothing happens"),
                el("p", "Both of you need the game on screen. If you have, ask them to try:"),
                advice.remedies(code.internet),
            ),
        )

        def refresh() -> None:
            status.show(exchange.link.closed, exchange.slow)
            if party.device.peer_on(exchange.link.name):
                self._unwatch()
                app.go(parties.whereabouts(party), replace=True)

        self._unwatch = party.watch(refresh)
        refresh()

    def _named(self, event: Event) -> None:
        roster.rename(self._party, 0, event.value)


def _draw_status(closed: bool, slow: bool) -> list[Element]:
    if closed:
        return [advice.caution("This reply has lapsed. Ask for a new invite.")]
    lines = [advice.waiting("Waiting for them to take your reply. You join as soon as they do.")]
    if slow:
        used = (
            "There is no hurry. But if they have taken your reply and nothing happens, the invite "
            "may have been used already, as in a group chat. Then ask for a new one."
        )
        lines.append(el("p.soft", used))
    return lines
