"""The links that make themselves, signalled over the links that are already open."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from game.library.notes import Note
from game.net.contacts import Contact
from game.net.device import Device
from game.net.invites import new_ticket
from game.party.links import Link, Links
from game.party.network import LinkError
from game.session.tasks import Tasks

BETWEEN_ANSWERS = 2.0  # seconds, for one peer: each answer costs the browser a connection
GIVE_UP = 150.0
MOST_ATTEMPTS = 32


@dataclass
class Attempt:
    link: Link
    ticket: str  # so that a late answer to an earlier offer is not taken for this one's
    began: float
    wants_answer: bool


class Dialler:
    """A failed attempt needs no word: others forward, and the device dials again later."""

    def __init__(
        self, device: Device, note: Note, links: Links, tasks: Tasks, flush: Callable[[], None]
    ) -> None:
        self._device, self._note, self._links, self._flush = device, note, links, flush
        self._spawn, self._clock = tasks.spawn, asyncio.get_event_loop().time
        self._attempts: dict[str, Attempt] = {}
        self._offers: dict[str, tuple[str, Contact]] = {}

    def dial(self, peer: str) -> None:
        self._spawn(self._offer(peer))

    def signalled(self, peer: str, text: str) -> bool:
        """Returns whether the signal could be read."""
        try:
            kind, ticket, packed = text.split(" ")
            contact = Contact.unpack(bytes.fromhex(packed))
            if kind not in ("offer", "answer") or len(ticket) != len(new_ticket()):
                raise ValueError(kind)
        except ValueError:
            return False
        attempt = self._attempts.get(peer)
        if kind == "offer":
            # A phone that wakes finds several offers waiting, and only the last is still good.
            self._offers[peer] = ticket, contact
        elif attempt and attempt.wants_answer and attempt.ticket == ticket:
            attempt.wants_answer = False
            self._spawn(self._accept(attempt.link, contact))
        return True

    def tick(self) -> None:
        now = self._clock()
        for peer in list(self._offers):
            attempt = self._attempts.get(peer)
            if attempt is None or now - attempt.began > BETWEEN_ANSWERS:
                self._spawn(self._answer(peer, *self._offers.pop(peer)))
        for peer, attempt in list(self._attempts.items()):
            needless = attempt.wants_answer and self._is_linked(peer)  # by a relay, or by codes
            if needless or now - attempt.began > GIVE_UP:
                self._forget(peer)

    def _is_linked(self, peer: str) -> bool:
        return any(member.id == peer and member.direct for member in self._device.members)

    async def _offer(self, peer: str) -> None:
        with suppress(LinkError):
            attempt = self._begin(peer, new_ticket(), wants_answer=True)
            self._signal(attempt, "offer", await attempt.link.offer())

    async def _answer(self, peer: str, ticket: str, offer: Contact) -> None:
        with suppress(LinkError):
            attempt = self._begin(peer, ticket, wants_answer=False)
            self._signal(attempt, "answer", await attempt.link.answer(offer))

    async def _accept(self, link: Link, answer: Contact) -> None:
        with suppress(LinkError):
            await link.accept(answer)

    def _begin(self, peer: str, ticket: str, *, wants_answer: bool) -> Attempt:
        self._forget(peer)
        if len(self._attempts) == MOST_ATTEMPTS:
            self._forget(next(iter(self._attempts)))
        link = self._links.new(self._note.internet or self._note.relays, peer)
        self._attempts[peer] = Attempt(link, ticket, self._clock(), wants_answer)
        return self._attempts[peer]

    def _forget(self, peer: str) -> None:
        attempt = self._attempts.pop(peer, None)
        if attempt and not attempt.link.opened:
            self._links.drop(attempt.link)

    def _signal(self, attempt: Attempt, kind: str, contact: Contact) -> None:
        if not attempt.link.closed:
            text = f"{kind} {attempt.ticket} {contact.pack().hex()}"
            self._device.signal(attempt.link.peer, text)
            self._flush()
