"""Inviting by codes: show an invite, take its reply, move on to the next guest."""

from functools import partial

from game.core.messages import N_, _, ngettext
from game.kit.words import sentences
from game.net import invites
from game.net.invites import CodeError
from game.party import standing
from game.party.exchanges import Exchange
from game.party.network import LinkError, Network
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import icon, segments
from game.ui.peers import advice
from game.ui.peers.codes import Incoming, Outgoing

_REACHES = {"network": N_("Yes"), "internet": N_("No, or not sure")}


class Inviting:
    def __init__(self, app: App, network: Network, party: Party, *, internet: bool) -> None:
        self._app, self._network = app, network
        self._party, self._exchanges = party, party.exchanges
        self._shown: Outgoing | None = None
        self._making = 0  # counts, so that only the latest of several invites is shown
        self._busy = False
        self._stuck_count = 0
        self._incoming = Incoming(app, "reply", self._take)
        self._proposed = internet and not party.note.internet  # until the player has answered

    def open(self) -> None:
        if self._exchanges.unanswered:
            self._app.tasks.spawn(self._show(self._exchanges.unanswered[-1], self._making))

    def close(self) -> None:
        self._making += 1

    def changed(self) -> None:
        """Once the invite on show has had its reply, make the next if anyone is still expected."""
        unanswered = self._exchanges.unanswered
        was, self._stuck_count = self._stuck_count, sum(e.slow for e in self._exchanges.answered)
        if self._stuck_count > was and not self._shown:  # or a guest may be scanning that
            self._app.reveal(".stuck > button")
        if self._shown and self._shown.code not in (invite.mine for invite in unanswered):
            self._shown = None
            if self._expected() > 0 if self._party.plan.guests else self._incoming.scanning:
                self._make()
            elif not unanswered:
                self._incoming.scanning = False

    @property
    def under_way(self) -> bool:
        return self._busy or bool(self._exchanges.invites)

    def view(self, *, only_way: bool, urged: bool) -> Node:
        """Beside the table's link, it asks nothing until it has been chosen."""
        note, exchanges = self._party.note, self._exchanges
        again = exchanges.invites or note.company
        label = _("Invite another person") if again else _("Invite someone")
        if self._proposed and (servers := advice.servers(self._network)):
            label = _("Agree to ask {servers}, and invite").format(servers=servers)
        how = _("Their screen shows one. Scan it or paste it, and keep this page open meanwhile.")
        returning = advice.step(
            2,
            _("Bring back their reply"),
            h("p.soft", how),
            self._incoming.view(),
            hidden=not (self._busy or note.issued),
            # With no invite out, the box stays, so that a stray reply is told why it is no good.
            classes={"idle": not (exchanges.unanswered or self._busy)},
        )
        wanted = {"primary": urged and self._expected() > 0 and not self._busy}
        asks = only_way or self._proposed or self.under_way or note.issued
        return h(
            "div.way.inviting",
            h("h3", _("Swap codes"), hidden=bool(self._shown) or only_way),
            h(
                "div.giving",
                self._giving(self._shown) if self._shown else None,
                hidden=not self._shown,
            ),
            returning,
            h("div.stack.progress", self._progress(), role="status"),
            _localhost()
            if self._shown and advice.is_localhost(self._app.platform.link_to(""))
            else None,
            h("div.reach", self._reach() if asks else None, self._who_learns(asks=bool(asks))),
            h("button#invite", icon("plus"), label, classes=wanted, on_click=self._invite),
            key="codes",
        )

    @property
    def _far(self) -> bool:
        return self._proposed or self._party.note.internet

    def _reach(self) -> Node:
        return segments(
            _("Is everyone on the same Wi-Fi?"),
            "reach",
            {reach: _(label) for reach, label in _REACHES.items()},
            "internet" if self._far else "network",
            lambda reach: self._set_reach(reach == "internet"),
        )

    def _who_learns(self, *, asks: bool) -> Node:
        servers = advice.servers(self._network)
        if_not = _("If you answer no, this device asks {servers} for its public address.")
        near = sentences(
            _("You swap two codes with each guest. On one network, nobody else is contacted."),
            if_not.format(servers=servers) if servers and asks else "",
        )
        meaning = advice.who_is_asked(self._network) if self._far else near
        return h("small", meaning, aria_live="polite")

    def _giving(self, shown: Outgoing) -> Node:
        how = _("Show it or send it.")
        return advice.step(
            1,
            _("Give them the invite"),
            h("p.soft", h("b", _("This invite is for one person.")), " ", how),
            shown.view(),
            advice.if_unreached(self._network, shown.code),
        )

    def _progress(self) -> Child:
        linking = advice.waiting(_("Reply received. Linking…"))
        count = len(self._exchanges.unanswered)
        many = ngettext(
            "Waiting for a reply to {count:,} invite…",
            "Waiting for replies to {count:,} invites…",
            count,
        )
        awaited = _("Waiting for their reply…") if count == 1 else many.format(count=count)
        return [
            [self._stuck(each) if each.slow else linking for each in self._exchanges.answered],
            advice.waiting(_("Making an invite…") if self._busy else awaited)
            if self._busy or count
            else None,
        ]

    def _stuck(self, invite: Exchange) -> Node:
        ticket = invite.mine.ticket
        retry = h(
            "button", _("Invite over the internet"), on_click=partial(self._retry_far, ticket)
        )
        afresh = h("button", _("Make a new invite"), on_click=partial(self._retry, ticket))
        reloaded = _(
            "If they have reloaded or closed their page since they replied, that reply no longer "
            "works, and they need a new invite."
        )
        unreachable = [
            h("p", _("Otherwise the devices cannot reach each other. Try:")),
            advice.remedies(self._network, invite.mine.internet, retry),
        ]
        return h(
            "div.stuck.stack",
            advice.waiting(_("Waiting for your guest’s device. Ask them to go back to the game.")),
            h("p", reloaded),
            afresh,
            None if invite.replied_again else unreachable,
            h("button.quiet", _("Stop waiting"), on_click=partial(self._give_up, ticket)),
        )

    def _expected(self) -> int:
        """How many more invites are called for. A lobby with no plan wants at least company."""
        party = self._party
        wanted = party.free_seats if party.plan.guests else int(standing.is_alone(party.device))
        return wanted - len(self._exchanges.invites)

    def _invite(self) -> None:
        self._party.note.internet |= self._proposed
        self._proposed = False
        self._make()

    def _make(self) -> None:
        self._shown, self._busy = None, True
        self._making += 1
        self._app.tasks.spawn(self._make_and_show(self._making))

    async def _make_and_show(self, making: int) -> None:
        try:
            invite = await self._exchanges.invite()
        except LinkError as error:
            self._app.notice(str(error))
        else:
            await self._show(invite, making)
            if making != self._making:
                self._exchanges.cancel(invite.mine.ticket)  # nobody has seen it
                return
            self._app.reveal(".giving")
            self._app.focus(".giving h3", only_from="#invite")  # which lies after the invite
        self._busy &= making != self._making

    async def _show(self, invite: Exchange, making: int) -> None:
        shown = await Outgoing.of(self._app, invite.mine)
        if making == self._making:
            self._shown = shown
            self._app.redraw()

    def _take(self, text: str) -> None:
        try:
            self._exchanges.take(invites.read(text, "reply"))
        except CodeError as error:
            self._app.notice(str(error))

    def _set_reach(self, internet: bool) -> None:
        self._party.note.internet, self._proposed = internet, False
        outdated = self._shown
        if outdated or self._busy:
            self._make()
        if outdated:
            self._exchanges.cancel(outdated.code.ticket)
        self._party.changed()

    def _retry(self, ticket: str) -> None:
        self._make()
        self._exchanges.cancel(ticket)

    def _retry_far(self, ticket: str) -> None:
        self._exchanges.cancel(ticket)
        self._busy = True
        self._set_reach(True)

    def _give_up(self, ticket: str) -> None:
        self._exchanges.cancel(ticket)
        self._app.focus("#invite")


def _localhost() -> Node:
    how = _(
        "There, open any copy of Pyramidion, choose “Play on several devices”, then “I have an "
        "invite”, and scan or paste this. Or run this command, and open this page at this "
        "computer’s network address:"
    )
    warning = h("b", _("A localhost link will not open on another device."))
    return h(
        "p.caution", warning, " ", how, h("code", "pyramidion serve --host 0.0.0.0", lang="en")
    )
