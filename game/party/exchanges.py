"""The exchanges that people carry by hand: invites that this device made, and its own reply."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from game.core.messages import _
from game.library.notes import Note, with_ticket
from game.net import invites
from game.net.invites import Code, CodeError
from game.party.links import Link, Links
from game.party.network import LinkError
from game.session.tasks import Tasks

MOST_OPEN = 20
SLOW = 15.0  # seconds from a reply until either end is told what may be wrong


@dataclass(eq=False)
class Exchange:
    link: Link
    mine: Code
    theirs: Code | None = None
    answered_at: float = 0.0
    slow: bool = False
    replied_again: bool = False  # whether a second reply has come for this invite


class Exchanges:
    def __init__(
        self,
        note: Note,
        links: Links,
        tasks: Tasks,
        changed: Callable[[], None],
        warn: Callable[[str, Exception], None],
    ) -> None:
        self._note, self._links, self._changed, self._warn = note, links, changed, warn
        self._spawn, self._clock = tasks.spawn, asyncio.get_event_loop().time
        self.invites: dict[str, Exchange] = {}  # by ticket, until each has made its link
        self.reply: Exchange | None = None
        self._taken: dict[str, Code] = {}  # the reply that used each ticket

    @property
    def unanswered(self) -> list[Exchange]:
        return [invite for invite in self.invites.values() if not invite.theirs]

    @property
    def answered(self) -> list[Exchange]:
        return [invite for invite in self.invites.values() if invite.theirs]

    async def invite(self) -> Exchange:
        """Make an invite for one person. Earlier ones stay good. Raises LinkError."""
        note = self._note
        link = self._links.new(note.internet)
        try:
            contact = await link.offer()
        except LinkError:
            self._links.drop(link)
            raise
        code = Code("invite", note.party, invites.new_ticket(), link.internet, contact)
        if len(self.invites) == MOST_OPEN:
            self.cancel(next(iter(self.invites)))
        self.invites[code.ticket] = Exchange(link, code)
        note.issued = with_ticket(note.issued, code.ticket)
        self._changed()
        return self.invites[code.ticket]

    def cancel(self, ticket: str) -> None:
        if invite := self.invites.pop(ticket, None):
            self._links.drop(invite.link)
            self._changed()

    def take(self, reply: Code) -> None:
        """Start to link with whoever replied. Raises CodeError."""
        if any(invite.theirs == reply for invite in self.answered):
            return  # the same reply by a second route
        if self._taken.get(reply.ticket, reply) != reply:
            raise CodeError(self._second_reply(reply.ticket))
        note = self._note
        waiting = {invite.mine.ticket for invite in self.unanswered}
        used = {invite.mine.ticket for invite in self.answered} | set(note.spent)
        invites.check_reply(reply, note.party, waiting, used)
        invite = self.invites[reply.ticket]
        invite.theirs, invite.answered_at = reply, self._clock()
        self._taken[reply.ticket] = reply
        self._spawn(self._accept(invite, reply))
        self._changed()

    def _second_reply(self, ticket: str) -> str:
        """Why it is no good. If the first has not linked, both may be from a guest who reloaded."""
        if invite := self.invites.get(ticket):
            invite.slow = invite.replied_again = True
            self._changed()
            return _(
                "Another reply has used that invite already. If both came from one guest, their "
                "page was reloaded. Either way, send this guest a new invite."
            )
        return _(
            "Another reply has used that invite already. Each invite is for one person, "
            "so send this guest a new one."
        )

    async def answer(self, invite: Code) -> Exchange:
        """Make the reply to an invite. Raises LinkError."""
        if self.reply and self.reply.theirs == invite and not self.reply.link.closed:
            return self.reply  # it may be on its way already
        link = self._links.new(invite.internet)
        try:
            contact = await link.answer(invite.contact)
        except LinkError:
            self._links.drop(link)
            raise
        if self.reply:
            self._links.drop(self.reply.link)
        self.reply = Exchange(link, invite.reply(contact), invite, self._clock())
        self._note.internet |= invite.internet
        self._note.replied = with_ticket(self._note.replied, invite.ticket)
        self._changed()
        return self.reply

    def tick(self) -> None:
        for each in filter(None, [self.reply, *self.answered]):
            if not each.slow and (each.link.closed or self._clock() - each.answered_at > SLOW):
                each.slow = True
                self._changed()

    def opened(self, link: Link) -> None:
        """A link has opened, which uses up the invite behind it, if there is one."""
        note = self._note
        for exchange in filter(None, [self.reply, *self.invites.values()]):
            if exchange.link is link:
                note.spent = with_ticket(note.spent, exchange.mine.ticket)
                self.invites.pop(exchange.mine.ticket, None)
                self.reply = None if exchange is self.reply else self.reply
                self._changed()

    async def _accept(self, invite: Exchange, reply: Code) -> None:
        try:
            await invite.link.accept(reply.contact)
        except LinkError as error:
            self.cancel(reply.ticket)
            self._warn("link-failed", error)
