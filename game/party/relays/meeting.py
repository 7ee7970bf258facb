"""A device's presence on the relays: it listens all the time, and speaks only when it has cause."""

import asyncio
from collections import Counter
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from game.library.notes import Note
from game.net.device import Device
from game.net.invites import new_ticket
from game.party.links import Links
from game.party.network import Nostr
from game.party.relays import messages
from game.party.relays.answering import TURN, Answering
from game.party.relays.calling import Calling
from game.party.relays.duty import Duty
from game.party.relays.messages import ANYONE, OFFERS, REFUSALS, Message
from game.party.relays.pool import Pool
from game.party.relays.relay import Post, Relay
from game.party.relays.room import Room, now
from game.session.tasks import Tasks

CLOCK = 1.5  # seconds to wait for the site's clock before speaking
GRACE = 3.0  # for someone who has dropped out to come back by themselves
KNOCK = 4.0  # from a call until the rooms of earlier links are told
SETTLE = 5.0  # for a device that has been heard to turn up
OLDEST = 600  # of a message that is acted on
ROUNDS = 6  # of calls, before only news from this device itself will start another
GREETINGS = 3  # through any one relay, each time that it comes back
REMEMBERED = 512


class Stranger(NamedTuple):
    heard_at: float
    secret: str
    relay: Relay
    asks: bool  # to be called, by saying that it is here


class Meeting:
    def __init__(
        self,
        device: Device,
        note: Note,
        links: Links,
        nostr: Nostr,
        addresses: list[str],
        tasks: Tasks,
        flush: Callable[[], None],
        changed: Callable[[], None],
    ) -> None:
        self.pool = Pool(nostr, addresses, self._heard)
        self._device, self._room = device, Room(device, links, nostr, self.pool, tasks, note)
        self.calling, self.duty = Calling(self._room, changed), Duty(device, flush)
        self._answering = Answering(self._room, self.duty, self.calling)
        self._seen: dict[str, None] = {}
        self._company: set[str] = set()
        self._strangers: dict[str, Stranger] = {}
        self._sought: set[str] = set()
        self._subscribed: set[Relay] = set()
        self._late: set[Relay] = set()  # where a call may have gone unheard
        self._proven = self._deaf = False  # whether a relay works; whether none does any more
        self._greetings = Counter[Relay]()
        self._hello: Post | None = None
        self._rounds = 0
        self._began_at = self._call_at = self._knock_at = inf

    async def connect(self) -> None:
        self.tick()
        await asyncio.wait([self._room.tasks.spawn(self._room.nostr.set_clock())], timeout=CLOCK)

    def begin(self, secret: str, *, new: bool) -> None:
        """`new` means that nobody else can have the link yet."""
        self._began_at = now()
        if new:
            self._say_hello(secret)
        else:
            self._reach_out(secret)

    def call(self, secret: str = "") -> None:
        """Look for the others now, as a player has asked."""
        self._rounds = 0
        self.pool.check()
        self._reach_out(secret)

    def wake(self) -> None:
        """The page is in sight again, or the network is back. Any call follows from the sockets."""
        self._rounds = 0
        self._sought.clear()
        self._room.tasks.spawn(self._room.nostr.set_clock())
        self.pool.check()

    def stop(self) -> None:
        self.calling.stop()
        self._answering.stop()
        self.pool.close()

    def tick(self) -> None:
        pool, company = self.pool, self._room.company
        pool.listen(self._device.link_secrets)
        pool.tick()
        self._be_on_duty(company)
        if company - self._company:
            self._rounds, self._sought = 0, self._sought - company
        if any(not self._device.has_left(peer) for peer in self._company - company):
            pool.check()  # it may be this device that has changed its network
            self._call_at = now() + GRACE
        self._company = company
        self._follow_relays()

        if now() >= self._call_at:
            self._call_at = inf
            # One device that is missing is alone, and so calls for itself.
            if not company or len(self._missing()) > 1:
                self._reach_out(once=bool(company))
        if now() >= self._knock_at:
            self._knock_at = inf
            for secret in self._device.link_secrets[1:] if self._is_short() else ():
                self._room.say(secret, "here", ANYONE, new_ticket())
        self._seek_strangers(company)

    def _follow_relays(self) -> None:
        """Whoever called through a relay while this device was not there has fallen silent."""
        pool = self.pool
        gained, self._subscribed = pool.subscribed - self._subscribed, pool.subscribed
        settled = now() > self._began_at + SETTLE
        if gained and self._began_at < inf and (self._deaf or not pool.proven):
            self._reach_out()
        else:
            self._late |= {relay for relay in gained if settled or relay.was_lost}
        while settled and self._late:
            relay = self._late.pop()
            if self._is_short() and self.duty.first and self._greetings[relay] < GREETINGS:
                self._greetings[relay] += 1
                self._say_hello(self._device.link_secrets[0], relay)
        self._deaf = not pool.proven and (self._deaf or self._proven)
        self._proven = pool.proven

    def _be_on_duty(self, company: set[str]) -> None:
        """One that is just being let in does not yet know who else is listening."""
        settled = now() - self.calling.answered_at > TURN
        self.duty.tick(settled and bool(self.pool.subscribed), company)

    def _missing(self) -> set[str]:
        device, table = self._device, self._device.table
        known = {member.id for member in device.members}
        known.update(table.seating.devices if table else ())
        return {peer for peer in known if not device.is_here(peer) and not device.has_left(peer)}

    def _is_short(self) -> bool:
        return bool(self._missing()) or not self._room.company

    def _reach_out(self, secret: str = "", *, once: bool = False) -> None:
        if self._rounds >= ROUNDS or self.calling.busy or self.pool.is_waiting(self._hello):
            return
        secret = secret or self._device.link_secrets[0]
        if self._is_short() and self.duty.first:
            self.calling.start(secret, once=once)
            self._rounds, self._knock_at = self._rounds + 1, now() + KNOCK
        elif not self.pool.proven:
            self._rounds += 1
            self._say_hello(secret)

    def _say_hello(self, secret: str, via: Relay | None = None) -> None:
        """Only an event shows whether a relay will pass one on."""
        self._hello = self._room.say(secret, "here", ANYONE, new_ticket(), via=via)

    def _seek_strangers(self, company: set[str]) -> None:
        """A device that was heard and has not turned up may be in another group of this party."""
        self._strangers = {p: s for p, s in self._strangers.items() if p not in company}
        if self.calling.busy or self._answering.busy:
            return
        for peer, stranger in self._strangers.items():
            if stranger.asks or (now() > stranger.heard_at + SETTLE and not self.calling.running):
                self._sought.add(peer)
                if self.duty.first and self._rounds < ROUNDS:
                    self._rounds += 1
                    self.calling.start(stranger.secret, once=True, via=stranger.relay)
                others = self._strangers.items()
                self._strangers = {p: s for p, s in others if s.secret != stranger.secret}
                return

    def _heard(self, relay: Relay, secret: str, line: str) -> None:
        device = self._device
        if line in self._seen:
            return
        self._seen[line] = None
        if len(self._seen) > REMEMBERED:
            del self._seen[next(iter(self._seen))]
        message = messages.read(line, device, secret)
        if message is None or message.sender == device.id:
            return
        fresh = abs(self._room.nostr.now() - message.made) < OLDEST
        if message.kind in OFFERS and fresh:
            self._be_on_duty(self._room.company)
            self._answering.heard(message, secret, relay)
        if device.admits(message.sender, secret):
            self._heard_from_guest(message, secret, relay, fresh)

    def _heard_from_guest(self, message: Message, secret: str, relay: Relay, fresh: bool) -> None:
        """From one that may be at this table. Nobody else's answer is believed."""
        kind, for_me = message.kind, message.to == self._device.id
        if kind in REFUSALS and for_me:
            self.calling.refused(message)
            return
        if (kind in OFFERS and fresh) or (for_me and self.calling.answered(message, secret)):
            return
        if message.to != ANYONE and not for_me:
            self._answering.overheard(message)
        asks = kind == "here" and fresh
        has_room = len(self._strangers) + len(self._sought) < REMEMBERED
        if has_room and (asks or message.sender not in self._sought):
            self._strangers[message.sender] = Stranger(now(), secret, relay, asks)
