"""Asking to be let in: one offer for whoever is at the table, said a few times and then no more."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from game.net.contacts import Contact
from game.net.invites import new_ticket
from game.party.links import Link
from game.party.network import LinkError
from game.party.relays.messages import ANYONE, REFUSALS, SHORT, Message
from game.party.relays.pool import LIFE
from game.party.relays.relay import Post, Relay
from game.party.relays.room import Room, contact_in, now, until
from game.session.tasks import Task

WAITS = (3.0, 20.0, 60.0)  # seconds for an answer, after each time that the offer is said
LINKING = 8.0  # from an answer until another device is asked
ATTEMPTS = 3


@dataclass
class Offer:
    link: Link
    secret: str
    ticket: str
    began: float
    post: Post | None = None  # the first time that it is said

    @property
    def unsaid(self) -> bool:
        return not (self.post and self.post.carried)


class Calling:
    def __init__(self, room: Room, changed: Callable[[], None]) -> None:
        # "", "calling", "nobody", "linking", "unreachable", "no-link", "replaced" or "full"
        self.state = ""
        self.error = ""  # why, if it is "no-link"
        self.offer: Offer | None = None
        self.answered_by, self.answered_at = "", -inf
        self._room, self._changed = room, changed
        self._task: Task | None = None
        self._company: set[str] = set()  # as the call began

    @property
    def running(self) -> bool:
        return bool(self._task and not self._task.done())

    @property
    def busy(self) -> bool:
        """Whether starting again would throw away an offer that is about to work."""
        offer = self.offer
        fresh = offer is None or offer.link.peer or (offer.unsaid and now() < offer.began + LINKING)
        return self.running and bool(fresh)

    def start(self, secret: str, *, once: bool = False, via: Relay | None = None) -> None:
        self.stop()
        self._company = self._room.company
        self._task = self._room.tasks.spawn(self._call(secret, WAITS[-1:] if once else WAITS, via))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._withdraw()

    def answered(self, answer: Message, secret: str) -> bool:
        """Whether it is to the offer that is out. The first from someone not yet here is taken."""
        offer = self.offer
        if not offer or (offer.ticket, offer.secret) != (answer.ticket, secret):
            return False
        if offer.link.peer or answer.sender in self._room.company:
            return offer.link.peer == answer.sender
        if contact := contact_in(self._room.nostr.decrypt(answer.key, answer.data)):
            offer.link.peer = self.answered_by = answer.sender
            self.answered_at = now()
            self._room.tasks.begin(self._accept(offer.link, contact))
            self._become("linking")
        return True

    def refused(self, refusal: Message) -> None:
        """Anyone with the link could say so, so the offer stays good for another's answer."""
        if self.offer and self.offer.ticket == refusal.ticket and not self.offer.link.peer:
            self._become(refusal.kind)

    async def _call(self, secret: str, waits: Sequence[float], via: Relay | None) -> None:
        tried: list[str] = []
        self._become("calling")
        try:
            while len(tried) < ATTEMPTS and not self._met():
                link = await self._attempt(secret, tried, waits, via)
                if self._is_through(link):
                    self._become("")
                if self._is_through(link) or not link.peer:
                    break
                tried.append(link.peer)
                self._withdraw()
                self._become("unreachable")
        except LinkError as error:
            self.error = str(error)
            self._become("no-link")
        self._withdraw()

    async def _attempt(
        self, secret: str, tried: list[str], waits: Sequence[float], via: Relay | None
    ) -> Link:
        """Make one offer, and if it is answered, give its link time to open."""
        room, link = self._room, self._room.links.new(internet=True)
        offer = self.offer = Offer(link, secret, new_ticket(), now())
        if not tried:
            link.channel.hurry()
        kind, contact = "retry" if tried else "offer", (await link.offer()).pack().hex()
        besides = [peer[:SHORT] for peer in [*room.company, *tried]]
        say = partial(room.say, secret, kind, ANYONE, offer.ticket, contact, besides=besides)

        offer.post = say(via=via)
        await until(lambda: link.peer or not room.pool.is_waiting(offer.post), LIFE)
        # If it meets someone meanwhile it says no more, but another group may yet answer.
        for count, wait in enumerate(waits):
            if count and not self._met() and self.state not in REFUSALS:
                # At first only where it has not been, in case the others cannot reach that relay.
                say(again=True, skip=offer.post.tried if count == 1 else ())
            if await until(lambda: link.peer, wait):
                await until(lambda: self._is_through(link) or link.closed, LINKING)
                break
            if self.state == "calling":
                self._become("nobody")
        return link

    def _is_through(self, link: Link) -> bool:
        return link.peer in self._met() or (link.opened and link.peer in self._room.company)

    def _met(self) -> set[str]:
        """Whoever has come since the call began, by it or in any other way."""
        return self._room.company - self._company

    async def _accept(self, link: Link, answer: Contact) -> None:
        try:
            await link.accept(answer)
        except LinkError:
            self._room.links.drop(link)

    def _withdraw(self) -> None:
        offer, self.offer = self.offer, None
        if offer:
            self._room.pool.cancel(offer.post)
        if offer and not offer.link.opened:
            self._room.links.drop(offer.link)

    def _become(self, state: str) -> None:
        state = "" if self._met() else state
        if state != self.state:
            self.state = state
            self._changed()
