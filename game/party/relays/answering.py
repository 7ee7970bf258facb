"""Letting a device in. Every listener hears its offer, and they take turns so that one answers."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from game.net.wire import DEVICES
from game.party.links import Link
from game.party.network import LinkError
from game.party.relays.calling import Calling
from game.party.relays.duty import Duty
from game.party.relays.messages import REFUSALS, SHORT, Message
from game.party.relays.pool import LIFE
from game.party.relays.relay import Post, Relay
from game.party.relays.room import Room, contact_in, now, until
from game.session.tasks import Task

TURN = 2.0  # seconds that each listener gives the one before it
STAGGER = 0.5  # likewise among lone devices, in case each has heard another first
EARLY = 1.0  # by which word of an answer may come before the offer, by a quicker way
LINKING = 20.0
MOST_A_MINUTE = 30  # each answer costs the browser a connection


@dataclass(eq=False)
class Caller:
    offer: Message
    secret: str
    relay: Relay  # which brought it
    heard_at: float
    task: Task | None = None
    link: Link | None = None
    reply: tuple[str, str] | None = None  # its kind and its data
    post: Post | None = None
    answered: bool = False  # by another device


class Answering:
    def __init__(self, room: Room, duty: Duty, calling: Calling) -> None:
        self._room, self._duty, self._calling = room, duty, calling
        self._callers: dict[str, Caller] = {}  # by device
        self._answered = deque([-inf] * MOST_A_MINUTE, maxlen=MOST_A_MINUTE)
        self._preceded_at = -inf  # when an offer last came while this device's own was yet to go

    @property
    def busy(self) -> bool:
        return any(self._room.pool.is_waiting(caller.post) for caller in self._callers.values())

    def heard(self, offer: Message, secret: str, relay: Relay) -> None:
        room, known = self._room, self._callers.get(offer.sender)
        looks_for_others = room.device.id[:SHORT] in offer.besides and offer.sender in room.company
        if looks_for_others or (known and offer.made < known.offer.made):
            return
        if known and offer.ticket == known.offer.ticket:
            if known.link or known.reply:
                self._duty.claim(offer.ticket)
            if known.reply and not room.pool.is_waiting(known.post):
                self._say(known, *known.reply, again=True)
            return
        if self._calling.offer and self._calling.offer.unsaid:
            self._preceded_at = now()
        if known or len(self._callers) == 2 * DEVICES:
            self._forget(known or next(iter(self._callers.values())))
        caller = self._callers[offer.sender] = Caller(offer, secret, relay, now())
        caller.task = room.tasks.spawn(self._serve(caller))

    def overheard(self, reply: Message) -> None:
        """Another device has answered or refused somebody."""
        self._duty.claimed(reply.ticket)
        if (caller := self._callers.get(reply.to)) and caller.offer.ticket == reply.ticket:
            caller.answered = True
            self._room.pool.cancel(caller.post)

    def stop(self) -> None:
        for caller in list(self._callers.values()):
            self._forget(caller)

    async def _serve(self, caller: Caller) -> None:
        def taken() -> bool:
            claimed = self._duty.claimed_at(caller.offer.ticket) > caller.heard_at - EARLY
            return claimed or self._is_served(caller)

        def due() -> bool:
            return now() >= max(caller.heard_at, self._calling.answered_at) + self._wait(caller)

        if (
            await until(lambda: taken() or due(), LIFE)
            and not taken()
            and now() - self._answered[0] > 60
        ):
            self._answered.append(now())
            with suppress(LinkError):
                await self._answer(caller)
        caller.task = None
        self._forget(caller)

    def _wait(self, caller: Caller) -> float:
        """How long this device leaves an offer to others."""
        room, offer, mine = self._room, caller.offer, self._calling.offer
        me, others = room.device.id, self._duty.others - {offer.sender}
        others = {peer for peer in others if peer[:SHORT] not in offer.besides}
        if self._calling.state in REFUSALS and not room.company:
            return inf  # it is not at the table itself
        if mine and not room.company and (mine.unsaid or not room.pool.usable):
            return inf  # the relays are short of room, or the other will hear this one's offer
        if not self._duty.on or me[:SHORT] in offer.besides:
            return TURN * (1 + len(others))
        if room.company:
            return TURN * sum(peer < me for peer in others)
        # Of lone devices that call at once, the first to be heard answers the rest.
        if now() - self._preceded_at < LINKING and mine:
            return STAGGER * (1 + sum(peer < me for peer in self._callers))
        return TURN if room.is_newcomer and self._calling.state != "nobody" else 0

    def _is_served(self, caller: Caller) -> bool:
        by, at = self._calling.answered_by, self._calling.answered_at
        return caller.answered or (by == caller.offer.sender and at > caller.heard_at - EARLY)

    async def _answer(self, caller: Caller) -> None:
        room, offer = self._room, caller.offer
        self._duty.claim(offer.ticket)
        if not room.device.admits(offer.sender, caller.secret):
            self._say(caller, "replaced")
        elif len(room.company - {offer.sender}) >= DEVICES - 1:
            self._say(caller, "full")
        elif contact := contact_in(offer.data):
            link = caller.link = room.links.new(internet=True, peer=offer.sender)
            if offer.kind == "offer":
                link.channel.hurry()
            mine = (await link.answer(contact)).pack().hex()
            if self._is_served(caller):  # while this device was finding its own addresses
                return
            # Someone who was removed can still read the room of the old link.
            self._say(caller, "answer", room.nostr.encrypt(offer.key, mine))
        await until(lambda: not room.pool.is_waiting(caller.post), LIFE)
        await until(lambda: caller.link and (caller.link.opened or caller.link.closed), LINKING)

    def _say(self, caller: Caller, kind: str, data: str = "", *, again: bool = False) -> None:
        offer, caller.reply = caller.offer, (kind, data)
        caller.post = self._room.say(
            caller.secret, kind, offer.sender, offer.ticket, data, again=again, via=caller.relay
        )

    def _forget(self, caller: Caller) -> None:
        del self._callers[caller.offer.sender]
        if caller.task:
            caller.task.cancel()
        self._room.pool.cancel(caller.post)
        if caller.link and not caller.link.opened:
            self._room.links.drop(caller.link)
