"""The inviter's part of the lobby: show an invite, take its reply, move on to the next guest."""

from game.net import invites
from game.net.invites import CodeError
from game.web import dom, forms
from game.web.dom import Element, Event, el, icon
from game.web.peers import advice
from game.web.peers.carrying import Incoming, on_localhost, outgoing
from game.web.peers.exchanges import Exchange
from game.web.peers.links import LinkError
from game.web.peers.party import Party
from game.web.peers.regions import Region

REACHES = {"network": "Yes", "internet": "No, or not sure"}


class Inviting:
    def __init__(self, party: Party, *, internet: bool) -> None:
        self._party, self._exchanges = party, party.exchanges
        self._shown: Exchange | None = None
        self._making = 0  # counts, so that only the latest of several invites is shown
        self._busy = False
        self._incoming = Incoming("reply", self._take)
        self._proposed = internet and not party.note.internet  # until the player has answered
        chosen = "internet" if internet or party.note.internet else "network"
        question = forms.segments("Is everyone on the same Wi-Fi?", "reach", REACHES, chosen)
        self._reach = Region("small", _explain_reach, aria_live="polite")
        self._label = el("span")
        self._button = el("button#invite", icon("plus"), self._label, on_click=self._clicked)
        self._sending = el("div")
        self._status = Region("div.stack.progress", self._draw_status, role="status")
        self._returning = advice.step(
            2,
            "Bring back their reply",
            el(
                "p.soft",
                "Their screen then shows a reply. Scan it, or have them send it to you and "
                "paste it here. Keep this page open meanwhile.",
            ),
            self._incoming.root,
        )
        self.root = el(
            "section.box.stack.inviting",
            el("div.heading", el("h2", "Invite"), el("a", "I have an invite", href="#invite")),
            el("div.reach", question, self._reach.root, on_change=self._reach_chosen),
            self._sending,
            self._returning,
            self._status.root,
            self._button,
        )
        if self._exchanges.unanswered:
            dom.spawn(self._show(self._exchanges.unanswered[-1]))

    def refresh(self) -> None:
        unanswered, answered = self._exchanges.unanswered, self._exchanges.answered
        if self._shown and self._shown not in unanswered:
            self._move_on()
        self._sending.hidden = self._shown is None
        self._returning.hidden = not (self._busy or self._party.note.issued)
        # With no invite out, the box stays, so that a stray reply is told why it is no good.
        self._returning.classList.toggle("idle", not (unanswered or self._busy))
        self._button.classList.toggle("primary", self._expected() > 0 and not self._busy)
        again = unanswered or answered or self._party.note.company
        self._label.textContent = "Invite another person" if again else "Invite someone"
        if self._proposed and (servers := advice.servers()):
            self._label.textContent = f"Agree to ask {servers}, and invite"
        self._reach.show(self._proposed or self._party.note.internet)
        linking = [(invite.mine.ticket, invite.slow, invite.mine.internet) for invite in answered]
        self._status.show(self._busy, len(unanswered), linking)

    def close(self) -> None:
        self._making += 1
        self._incoming.stop_scanning()

    def _move_on(self) -> None:
        """The invite on show has had its reply. Make the next if anyone is still expected."""
        self._clear()
        if self._expected() > 0 if self._party.plan.guests else self._incoming.scanning:
            self._make()
        elif not self._exchanges.unanswered:
            self._incoming.stop_scanning()

    def _expected(self) -> int:
        """How many more invites are called for. A lobby with no plan wants at least company."""
        plan, device = self._party.plan, self._party.device
        alone = not any(member.here for member in device.members[1:])
        wanted = plan.free(device.seats_here(), device.id) if plan.guests else int(alone)
        return wanted - len(self._exchanges.invites)

    def _clear(self) -> None:
        self._shown = None
        dom.fill(self._sending, [])

    def _make(self) -> None:
        self._clear()
        self._making += 1
        self._busy = True
        dom.spawn(self._invite(self._making))

    async def _invite(self, making: int) -> None:
        try:
            invite = await self._exchanges.invite()
        except LinkError as error:
            dom.notice(str(error))
        else:
            if making != self._making:
                self._exchanges.cancel(invite.mine.ticket)  # nobody has seen it
                return
            await self._show(invite)
            self._sending.scrollIntoView(dom.options(block="start"))
            if self._shown and self._button.matches(":focus"):  # which lies after the invite
                self._sending.querySelector("h3").focus(dom.options(preventScroll=True))
        self._busy = self._busy and making != self._making
        self.refresh()

    async def _show(self, invite: Exchange) -> None:
        making, code = self._making, invite.mine
        carrier = await outgoing(code, "Come and play! This invite is just for you.")
        if making != self._making:
            return
        words = el(
            "p.soft",
            el("b", "This invite is for one person."),
            " They scan it with their camera, or you send them the link.",
        )
        unreached = code.internet and not code.contact.is_public
        cautions = [advice.no_public_address() if unreached else None, _localhost()]
        dom.fill(self._sending, [advice.step(1, "Give them the invite", words, carrier, *cautions)])
        self._shown = invite
        self.refresh()

    def _take(self, text: str) -> None:
        try:
            self._exchanges.take(invites.read(text, "reply"))
        except CodeError as error:
            dom.notice(str(error))

    def _clicked(self, _: Event) -> None:
        self._party.note.internet |= self._proposed
        self._proposed = False
        self._make()
        self.refresh()

    def _reach_chosen(self, event: Event) -> None:
        self._set_reach(event.raw.target.value == "internet")

    def _set_reach(self, internet: bool) -> None:
        self._party.note.internet, self._proposed = internet, False
        outdated = self._shown
        if outdated or self._busy:
            self._make()
        if outdated:
            self._exchanges.cancel(outdated.mine.ticket)
        self._party.changed()

    def _retry_far(self, event: Event) -> None:
        self._exchanges.cancel(event.value)
        self.root.querySelector("input[value=internet]").checked = True
        self._busy = True
        self._set_reach(True)

    def _give_up(self, event: Event) -> None:
        self._exchanges.cancel(event.value)
        self._button.focus()

    def _draw_status(
        self, busy: bool, unanswered: int, linking: list[tuple[str, bool, bool]]
    ) -> list[Element]:
        lines = [
            self._stuck(ticket, internet) if slow else advice.waiting("Reply received. Linking…")
            for ticket, slow, internet in linking
        ]
        if busy:
            lines.append(advice.waiting("Making an invite…"))
        elif unanswered:
            replies = "their reply" if unanswered == 1 else f"replies to {unanswered} invites"
            lines.append(advice.waiting(f"Waiting for {replies}…"))
        return lines

    def _stuck(self, ticket: str, internet: bool) -> Element:
        retry = el("button", "Invite over the internet", value=ticket, on_click=self._retry_far)
        return el(
            "div.stuck.stack",
            advice.waiting("Waiting for your guest’s device. Ask them to go back to the game."),
            el("p", "If it is on their screen already, the devices cannot reach each other. Try:"),
            advice.remedies(internet, retry),
            el("button.quiet", "Stop waiting", value=ticket, on_click=self._give_up),
        )


def _explain_reach(internet: bool) -> list[str]:
    near = "The devices talk straight to each other, and nobody else is contacted."
    if servers := advice.servers():
        near += f" If you answer no, this device asks {servers} for its public address."
    return [advice.who_is_asked() if internet else near]


def _localhost() -> Element | None:
    if not on_localhost():
        return None
    return advice.caution(
        el("b", "A localhost link will not open on another device."),
        " There, open any copy of Pyramidion, choose “Play on several devices”, then “I have an "
        "invite”, and scan or paste this. Or serve your network, and open this page by this "
        "computer’s address:",
        el("code", "pyramidion serve --host 0.0.0.0"),
    )
