"""Relays in memory, as a tab sees them through nostr.js: good ones, and each kind of bad one."""

import asyncio
from collections import deque
from itertools import count

_numbers = count(1)


def now():
    return asyncio.get_running_loop().time()


class Relay:
    """A good one. Every socket comes from one address, as at a table on one Wi-Fi."""

    def __init__(self, delay=0.03):
        self.address, self.delay = f"wss://relay{next(_numbers)}.test", delay
        self.up, self.sockets, self.connections = True, [], 0
        self.events, self.refused = [], 0  # those passed on, as (secret, text)

    def refusal(self, age):
        return "invalid" if age > 60 else ""

    def subscribed(self, socket, name):
        socket.deliver("subscribed", name)

    def take(self, socket, event, secret, text, age):
        if why := self.refusal(age):
            self.refused += 1
            socket.deliver("refused", event, why)
        else:
            self.events.append((secret, text))
            socket.deliver("accepted", event)
            self.pass_on(secret, text)

    def pass_on(self, secret, text):
        for socket in self.sockets:
            if any(secret in rooms for rooms in socket.subscriptions.values()):
                socket.deliver("message", secret, text)

    def stop(self):
        self.up = False
        for socket in list(self.sockets):
            socket.deliver("close")
        self.sockets = []

    @property
    def kinds(self):
        return [line.split(" ")[1] for _secret, text in self.events for line in text.split("\n")]


class Dead(Relay):
    def __init__(self):
        super().__init__()
        self.up = False


class Slow(Relay):
    def __init__(self):
        super().__init__(delay=1.5)


class Mute(Relay):
    """It opens a socket, and then says nothing."""

    def subscribed(self, socket, name):
        pass


class Swallowing(Relay):
    """It accepts every event, and passes none on."""

    def pass_on(self, secret, text):
        pass


class Refusing(Relay):
    def __init__(self, why="pow"):
        super().__init__()
        self.why = why

    def refusal(self, age):
        return self.why


class Members(Relay):
    def subscribed(self, socket, name):
        socket.deliver("unsubscribed", name, "auth-required")


class Limited(Relay):
    """8 events a minute, in bursts of 10."""

    allowance, counted = 10, 0

    def refusal(self, age):
        self.allowance = min(10, self.allowance + (now() - self.counted) * 8 / 60)
        self.counted = now()
        if self.allowance < 1:
            return "rate-limited"
        self.allowance -= 1
        return ""


class Replaying(Relay):
    """It gives every subscriber all that it has ever had, as if it were new, and says all twice."""

    def subscribed(self, socket, name):
        super().subscribed(socket, name)
        for secret, text in self.events:
            if secret in socket.subscriptions[name]:
                socket.deliver("message", secret, text)

    def pass_on(self, secret, text):
        super().pass_on(secret, text)
        super().pass_on(secret, text)


class Garbling(Relay):
    """It knows the room's key, which no real one does, and spoils what it passes on."""

    def pass_on(self, secret, text):
        other = "0" if text[-1] != "0" else "1"
        for spoilt in text[:-1] + other, text[:90], "[" * 3000, text.replace(" ", "  "):
            super().pass_on(secret, spoilt)


class MemoryNostr:
    def __init__(self, network, relays):
        self.network, self.relays = network, {relay.address: relay for relay in relays}
        self.key, self.slow_by = f"{next(_numbers):064x}", network.slow_by

    def now(self):
        return 1_800_000_000 + now() - self.slow_by

    async def set_clock(self):
        await asyncio.sleep(0.02)
        self.slow_by = 0

    def encrypt(self, key, text):
        return f"{key[-8:]}+{self.key[-8:]}+{text[::-1]}"

    def decrypt(self, key, text):
        head = f"{self.key[-8:]}+{key[-8:]}+"
        return text.removeprefix(head)[::-1] if text.startswith(head) else ""

    def connect(self, address, tell):
        self.network.sockets.append(MemorySocket(self, self.relays[address], tell))
        return self.network.sockets[-1]


class MemorySocket:
    def __init__(self, nostr, relay, tell):
        self.nostr, self.relay, self.tell = nostr, relay, tell
        self.address, self.closed = nostr.network.address, False
        self.subscriptions, self.queues = {}, (deque(), deque())
        relay.connections += 1
        if relay.up:
            relay.sockets.append(self)
        self.deliver("open" if relay.up else "close")

    def subscribe(self, name, secrets):
        def arrive():
            self.subscriptions[name] = list(secrets)
            self.relay.subscribed(self, name)

        self._carry(0, arrive)

    def unsubscribe(self, name):
        self._carry(0, lambda: self.subscriptions.pop(name, None))

    def publish(self, secret, text):
        assert len(text.encode()) <= 2560
        event, age = str(next(_numbers)), self.nostr.slow_by
        self._carry(0, lambda: self.relay.take(self, event, secret, text, age))
        return event

    def close(self):
        self.closed = True
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)

    def deliver(self, event, about="", text=""):
        self._carry(1, lambda: self.closed or self.tell(event, about, text))

    def _carry(self, way, arrive):
        network, queue = self.nostr.network, self.queues[way]
        if self.address == network.address and not network.cut_off:
            queue.append(arrive)  # timers that are due at one moment run in any order
            asyncio.get_running_loop().call_later(self.relay.delay, lambda: queue.popleft()())
