"""A tab's network in memory. Two channels open once each has heard the other's contact."""

import asyncio
from itertools import count
from weakref import WeakValueDictionary

from game.net.contacts import Candidate, Contact
from tests.net import keys
from tests.party.relays import MemoryNostr

DELAY = 0.002
_numbers = count()
_channels = WeakValueDictionary()  # by ICE username


class MemoryNetwork:
    def __init__(self, relays):
        self.ice_servers, self.asked, self.keys = [], [], keys
        self.device, self.awake = "", False
        self.take_reply, self.unload = None, lambda: None
        self.wake = lambda: None
        self.relays, self._relays = [relay.address for relay in relays], relays
        self.sockets = []
        self.slow_by, self.stun_takes = 0, 0  # seconds
        self.address = 0  # a channel or a socket from an earlier one is dead, and does not know it
        self.unreachable = []  # networks with which it can make no link
        self.sent = []
        self.channels = []
        self.cut_off = False  # whether all that it sends, or is sent, is lost

    async def nostr(self):
        return MemoryNostr(self, self._relays)

    def channel(self, servers, tell):
        self.asked += servers
        self.channels.append(MemoryChannel(self, tell))
        return self.channels[-1]

    def listen(self, take_reply, wake, unload):
        self.take_reply, self.wake, self.unload = take_reply, wake, unload

    def keep_awake(self, wanted):
        self.awake = wanted

    def remember(self, device):
        self.device = device

    def remembered(self):
        return self.device


class MemoryChannel:
    def __init__(self, network, tell):
        self.network, self.tell, self.name = network, tell, f"user{next(_numbers)}"
        self.other, self.open = None, False
        self.inbox = []
        self.address, self.hurried, self.closed = network.address, False, False
        _channels[self.name] = self

    def hurry(self):
        self.hurried = True

    async def describe(self):
        await asyncio.sleep(DELAY + min(self.network.stun_takes, 0.8 if self.hurried else 8))
        fingerprint, address = self.name.encode().rjust(32), Candidate("host", "192.168.1.2", 5000)
        return Contact(self.name, "p" * 24, fingerprint, (address,))

    async def hear(self, contact, *, offer):
        self.other = _channels.get(contact.username)

    def call(self, candidates):
        if self.other and self.other.other is self and not self.open and self._works():
            for end in self, self.other:
                end.open = True
                end.deliver("open")

    def send(self, text):
        self.network.sent.append(text)
        if self._works() and not (self.network.cut_off or self.other.network.cut_off):
            self.other.deliver("message", text)

    def _works(self):
        ends = (self, self.other), (self.other, self)
        return not self.other.closed and all(
            end.address == end.network.address and other.network not in end.network.unreachable
            for end, other in ends
        )

    def close(self):
        self.tell, self.closed = lambda event, text: None, True
        if self.open and self._works():
            self.other.deliver("close")

    def deliver(self, event, text=""):
        # Timers that are due at one moment run in any order, so each takes the oldest.
        self.inbox.append((event, text))
        asyncio.get_running_loop().call_later(DELAY, lambda: self.tell(*self.inbox.pop(0)))
