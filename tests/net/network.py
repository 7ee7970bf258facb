"""Devices on a make-believe network, with a make-believe clock. One seed gives one history."""

import heapq
import itertools
import random

from game.core import Roll, Sealed
from game.net import wire
from game.net.device import Device
from game.net.effects import Close, Complaint, Dial, Persist, Send, Signal
from game.net.ledger import Entry, Proof
from game.net.members import Player
from game.net.seals import SALT, outcome, seat_key
from game.ui.peers.words import complaint
from tests.net import keys

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
TICK = 0.5


class End:
    """One end of an ordered, reliable channel."""

    def __init__(self, name, node):
        self.name, self.node = name, node
        self.other = None
        self.open = True
        self.due = 0.0  # when the last frame sent to this end arrives
        self.writer = wire.Writer()  # for a node that rewrites what it sends


class Node:
    """A page: a device, its storage and its channels."""

    def __init__(self, network, name):
        self.network, self.name = network, name
        self.saved = None
        self.ends = {}
        self.faults = []
        self.frozen_until = 0.0
        self.backlog = []  # what came while it was frozen
        self.rewrite = None  # (to, path, message) -> the message to send in its place, or None
        self.load()
        self.device.introduce([Player(name)])
        self.flush()

    def load(self):
        network = self.network
        self.device = Device(
            "party", lambda: network.now, network.keys, self.saved, network.entropy
        )

    def reload(self, warning=True):
        for end in list(self.ends.values()):
            self.network.cut(end, noticed=warning)
        self.load()

    @property
    def id(self):
        return self.device.id

    @property
    def table(self):
        return self.device.table

    @property
    def steps(self):
        return self.table.match.steps

    def end_to(self, other):
        return next((end for end in self.ends.values() if end.other.node is other), None)

    def act(self, step=None):
        """Make the given step, or any, for the first seat here that has one to make."""
        seat = self.table.to_act[0]
        steps = self.table.match.legal_steps(seat)
        self.table.act(seat, step or (self.network.random.choice(steps) if steps else ""))
        self.flush()

    def say(self, other, *message, path=()):
        """Send anything at all, past this node's own device."""
        end = self.end_to(other)
        writer = end.writer if self.rewrite else self.device._mesh.links[end.name].writer
        signature = self.sign("message", other.id, message) if path else ""
        for frame in writer.frames(wire.encode(list(message), path, signature)):
            self.network.carry(end, frame)

    def sign(self, *statement):
        return self.device._signer.sign(*statement)

    def make_up(self):
        """Add a legal step to its record in its makers' names, with what signatures it can make."""
        table, random = self.table, self.network.random
        due, cast, sealing = table.match.due, table.seating.cast, table._new_round()
        step, reveals = random.choice(due.steps), {}
        if isinstance(due, Roll):
            reveals = {device: self.network.entropy(32) for device in cast.devices}
            step, makers = outcome(reveals, due.steps), cast.devices
        else:
            makers = [cast.seats[seat] for seat in table.match.actors]
        if isinstance(due, Sealed):
            parts = zip(due.seats, step.split("/"), strict=True)
            reveals = {seat_key(seat): "0" * SALT + part for seat, part in parts}
        sealing.seals = {key: sealing.seal(key, secret) for key, secret in reveals.items()}
        signature = self.sign(*sealing.statement("" if reveals else step))
        proof = Proof(reveals, dict.fromkeys(makers, signature))
        table._append(Entry(step, cast.mask(makers)), proof)

    def flush(self):
        network = self.network
        for effect in self.device.drain():
            kind = type(effect)
            if kind is Send:
                self._send(self.ends.get(effect.link), effect.text)
            elif kind is Persist:
                self.saved = effect.text
                network.on_save(self)
            elif kind is Complaint:
                self.faults.append(complaint(self.device, effect))
            elif kind is Close and effect.link in self.ends:
                network.cut(self.ends[effect.link])
            elif kind is Dial:
                self.device.signal(effect.peer, "offer")
                network.after(0, self, self.flush)
            elif kind is Signal:
                network.answer(self, effect.peer)

    def _send(self, end, frame):
        if end is None:
            return
        if self.rewrite is None:
            self.network.carry(end, frame)
            return
        message, path, signature = wire.decode(frame.split(" ", 3)[3])
        if message := self.rewrite(end.other.node, path, message):
            if path and path[0] == self.id:
                signature = self.sign("message", path[-1], message)
            for rewritten in end.writer.frames(wire.encode(message, path, signature)):
                self.network.carry(end, rewritten)


class Network:
    keys = keys

    def __init__(self, devices, seed=0, delay=0.02):
        self.random = random.Random(seed)
        self.now = 0.0
        self.delay = delay
        self.repeats = 0.0  # the chance that a frame arrives twice
        self.unlinkable = set()  # pairs of nodes, as frozensets
        self.outages = {}  # pair -> when frames flow again
        self.frames = self.bytes = 0
        self._events = []
        self._order = itertools.count()
        self.nodes, self.everyone = [], []  # a test may take a device out of the first
        for _ in range(devices):
            self.add()

    def add(self):
        node = Node(self, NAMES[len(self.everyone)])
        self.nodes.append(node)
        self.everyone.append(node)
        self.after(self.random.random() * TICK, node, self._tick, node)
        return node

    def entropy(self, size):
        return self.random.randbytes(size).hex()

    def on_save(self, node):
        pass

    def after(self, seconds, node, action, *arguments):
        event = (self.now + seconds, next(self._order), node, action, arguments)
        heapq.heappush(self._events, event)

    def run(self, seconds, until=None):
        """Let time pass, and say whether the condition came true."""
        end, events = self.now + seconds, self._events
        while not (until and until()):
            if events[0][0] > end:
                self.now = end
                return False
            self.now, _, node, action, arguments = heapq.heappop(events)
            if node and (node.backlog or node.frozen_until > self.now):
                if not node.backlog:
                    self._thaw_later(node)
                node.backlog.append((action, arguments))
            else:
                action(*arguments)
        return True

    def _thaw_later(self, node):
        self.after(node.frozen_until - self.now, None, self._thaw, node)

    def _thaw(self, node):
        if node.frozen_until > self.now + 1e-9:
            self._thaw_later(node)
            return
        backlog, node.backlog, node.frozen_until = node.backlog, [], 0.0
        for action, arguments in backlog:
            action(*arguments)

    def _tick(self, node):
        node.device.tick()
        node.flush()
        self.after(TICK, node, self._tick, node)

    def link(self, first, second, dialled=False):
        name = f"link{next(self._order)}"
        one, two = End(name, first), End(name, second)
        one.other, two.other = two, one
        for end in (one, two):
            end.node.ends[name] = end
            ends = f"{name} {end is one}", f"{name} {end is two}"
            end.node.device.opened(name, ends, end.other.node.id if dialled else None)
        first.flush()
        second.flush()

    def answer(self, node, peer):
        other = next(other for other in self.everyone if other.id == peer)
        if frozenset((node, other)) not in self.unlinkable:
            self.link(node, other, dialled=True)

    def cut(self, end, noticed=True):
        """Lose a channel and all that is in it. The far end may never be told."""
        for side in (end, end.other):
            side.open = False
            side.node.ends.pop(side.name, None)
            if noticed:
                self.after(self.delay, side.node, self._closed, side)

    def _closed(self, end):
        end.node.device.closed(end.name)
        end.node.flush()

    def carry(self, end, frame):
        self.frames += 1
        self.bytes += len(frame)
        far = end.other
        start = self.now
        if self.outages:
            start = max(start, self.outages.get(frozenset((end.node, far.node)), 0))
        far.due = max(far.due + 1e-4, start + self.random.random() * self.delay)
        event = (far.due, next(self._order), far.node, self._arrive, (far, frame))
        heapq.heappush(self._events, event)

    def _arrive(self, end, frame):
        if end.open:
            end.node.device.received(end.name, frame)
            if self.repeats and self.random.random() < self.repeats:
                end.node.device.received(end.name, frame)
            end.node.flush()

    def gather(self):
        """Have the first node invite all the others, and wait until they all know each other."""
        for node in self.nodes[1:]:
            self.link(self.nodes[0], node)
        self.run(2 * TICK + 6 * self.delay)
        assert self.run(30, lambda: len(self.nodes[0].device.seats_here()) >= len(self.nodes))
        return self.nodes

    def start(self, game, seats=None, **options):
        first = self.nodes[0]
        first.device.propose(game, options, seats or first.device.seats_here())
        first.flush()
        assert self.run(30, lambda: all(node.table and node.table.started for node in self.nodes))

    def play(self, steps, nodes=None, seconds=60):
        """Play at random until all these nodes hold so many steps, or the match is over."""
        nodes = nodes or self.nodes

        def short(node):
            return len(node.steps) < steps and node.table.match.winners is None

        def ready():
            return [node for node in nodes if short(node) and node.table.to_act]

        while any(map(short, nodes)):
            assert self.run(seconds, lambda: ready() or not any(map(short, nodes))), "stuck"
            for node in ready():
                node.act()
