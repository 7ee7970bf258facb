"""Matches under a hostile network or with one lying device, each decided by its seed.

uv run python -m tests.net.simulation 10000 [first seed]
"""

import gc
import itertools
import json
import sys
import time
from collections import Counter
from functools import lru_cache

from game import games
from game.core import Sealed
from game.net import wire
from game.net.gathering import Base
from game.net.members import Player
from game.net.mesh import HEARTBEAT
from game.net.seals import SALT, Round
from game.net.table import TableState
from tests.net import keys
from tests.net.network import Network

STEPS = 60  # a match is played to its end or to here
LONG = 1000  # and one in a hundred to here
LIES = ["steps", "calls", "withheld"]
FORGERIES = ["forwarding", "missed steps", "returning", "a table of its own", "a stranger"]


class Notary:
    """Keys that remember each step that was really signed."""

    derive, verify = staticmethod(keys.derive), staticmethod(keys.verify)

    def __init__(self):
        self.signed = {}  # (device, cast, the hash before) -> the choice, or the seals

    def sign(self, secret, text):
        purpose, *statement = json.loads(text)[2:]
        if purpose == "step":
            self.signed[keys.derive(secret), *statement[:2]] = statement[2]
        return keys.sign(secret, text)


class Evening(Network):
    """A party that plays by itself, and is watched for disagreement and leaks."""

    def __init__(self, seed):
        ids = games.IDS
        self.game = games.find(ids[seed % len(ids)])
        super().__init__(0, seed)
        self.keys = Notary()
        self.counts = Counter(matches=1)
        self.goal = LONG if self.random.random() < 0.01 else STEPS
        self.liar = None
        self.differed = None  # when two honest devices first did
        self._hashes = {}  # (table, length) -> hash
        self._checked = {}
        self._thinking = set()
        self._hidden = {}  # salt -> (table, step), while some seat has yet to throw
        self._thrown = Counter()

    def seat(self, fewest):
        """Some devices hold a bot too, and those for whom the game has no room watch."""
        # Small parties come up more often, as they do in life.
        for _ in range(min(self.random.randint(fewest, 10) for _ in range(2))):
            node = self.add()
            if self.random.random() < 0.2:
                node.device.introduce([Player(node.name), Player("Bot", "easy")])

    def begin(self):
        self.gather()
        seats = self.nodes[0].device.seats_here()
        seats.sort(key=lambda seat: bool(seat.level))
        seats = seats[: self.game.players[-1]]
        self.random.shuffle(seats)
        options = {o.name: self.random.choice(list(o.values)) for o in self.game.options}
        if options.get("colours") and len(seats) > 2:
            del options["colours"]
        self.start(self.game.id, seats, **options)

    def on_save(self, node):
        table = node.table
        if not (table and table.started):
            return
        if node is not self.liar:
            hashes, at = table.ledger.hashes, (node, table.seating.id)
            for length in range(self._checked.get(at, 0), len(hashes)):
                if length:
                    self._check_makers(table.ledger, length - 1)
                mine = hashes[length], table.match.step_at(length - 1) if length else ""
                if self._hashes.setdefault((table.seating.id, length), mine) != mine:
                    assert self.liar, f"two devices disagree at step {length}"
                    self.differed = self.differed or self.now
            self._checked[at] = len(hashes)
            assert self.liar or table.stopped is None, "an honest table stopped"
        if node not in self._thinking and table.to_act:
            self._thinking.add(node)
            self.after(self.random.random() * 0.2, node, self._act, node)

    def _check_makers(self, ledger, number):
        cast = next(each.cast for each in reversed(ledger.stretches) if each.start <= number)
        step, makers = ledger.entries[number]
        for device in cast.among(makers):
            if not (self.liar and device == self.liar.id):
                signed = self.keys.signed.get((device, cast.name, ledger.hashes[number]))
                assert signed == step or type(signed) is list, f"step {number + 1} was forged"

    def _act(self, node):
        self._thinking.discard(node)
        table = node.table
        if not table.to_act or len(table.ledger) >= self.goal:
            return
        seat, due, sealing = table.to_act[0], table.match.due, table._turn.round
        steps = table.match.legal_steps(seat)
        table.act(seat, self.random.choice(steps) if steps else "")
        if isinstance(due, Sealed):
            throw = sealing.cast, sealing.number
            self._thrown[throw] += 1
            self._hidden |= {secret[:SALT]: throw for secret in sealing.secrets.values()}
            if self._thrown[throw] >= len(due.seats):
                self._hidden = {s: other for s, other in self._hidden.items() if other != throw}
        node.flush()
        self.on_save(node)

    def carry(self, end, frame):
        for salt in self._hidden:
            assert salt not in frame, "a throw was sent before all were sealed"
        super().carry(end, frame)

    def finished(self, nodes):
        tables = [node.table for node in nodes]
        return all(
            table.started
            and table.seating.id == tables[0].seating.id
            and len(table.ledger) == len(tables[0].ledger)
            and (len(table.ledger) >= self.goal or table.match.winners is not None)
            for table in tables
        )

    def count(self, node):
        self.counts.update(steps=len(node.steps), frames=self.frames)
        self.counts["played to the end"] += node.table.match.winners is not None
        return self.counts


class Storm(Evening):
    """Every device is honest, and all else goes wrong."""

    def go(self):
        self.delay = self.random.choice([0.01, 0.1, 0.4])
        self.removers = []  # who stay, so that each of their removals must hold
        self.seat(2)
        self.unlinkable = {
            frozenset(pair)
            for pair in itertools.combinations(self.nodes[1:], 2)
            if self.random.random() < 0.15
        }
        self.begin()
        self.repeats = self.random.choice([0, 0.02])
        troubles = [self.lose_link, self.partition, self.reload, self.freeze, self.new_table]
        troubles = [*troubles * 2, self.withdrawal, self.removal]
        for _ in range(self.random.randint(2, 6)):
            self.run(self.random.expovariate(1 / (0.7 + 4 * self.delay)))
            trouble = self.random.choice(troubles)
            self.counts[trouble.__name__.replace("_", " ")] += 1
            trouble(self.random.choice(self.nodes))
        self.calm()
        self.check_door()
        for node in self.nodes:
            assert all("a repeated message" in fault for fault in node.faults), node.faults
        return self.count(self.nodes[0])

    def lose_link(self, node):
        if node.ends:
            self.cut(self.random.choice(list(node.ends.values())), self.random.random() < 0.5)

    def partition(self, _):
        side = self.random.sample(self.nodes, self.random.randint(1, len(self.nodes) - 1))
        until, lost = self.now + self.random.uniform(1, 9), self.random.random() < 0.3
        for node, other in itertools.product(side, self.nodes):
            if other not in side:
                self.outages[frozenset((node, other))] = until
                while lost and (end := node.end_to(other)):
                    self.cut(end, noticed=False)

    def reload(self, node):
        node.reload(warning=self.random.random() < 0.7)
        if self.random.random() < 0.7:
            self.link(node, self.random.choice([n for n in self.nodes if n is not node]))

    def freeze(self, node):
        node.frozen_until = max(node.frozen_until, self.now + self.random.uniform(1, 9))

    def new_table(self, node):
        if node.frozen_until > self.now:
            return
        if any(seat.kept_for for seat in node.table.seating.seats):
            node.device.take_back()
        else:
            node.device.go_on_without([self.random.choice(self.nodes).id])
        node.flush()
        for other in self.nodes:
            self.after(self.random.uniform(0.5, 2), other, self._accept, other)

    def withdrawal(self, node):
        if node.frozen_until <= self.now:
            node.device.go_on_without([])
            node.flush()
            self.after(self.random.uniform(0, 1), node, self._withdraw, node)

    def _withdraw(self, node):
        node.device.withdraw()
        node.flush()

    def removal(self, node):
        """Perhaps two at once. The first device stays, since all the others can link to it."""
        removers = [node, *self.random.sample(self.nodes, self.random.randint(0, 1))]
        self.removers += removers
        for remover in removers:
            others = [each for each in self.nodes[1:] if each not in self.removers]
            if (
                self.nodes[2:]
                and others
                and remover.device.may_remove
                and remover.frozen_until <= self.now
            ):
                unwanted = self.random.choice(others)
                remover.device.remove(unwanted.id)
                remover.flush()
                self.nodes.remove(unwanted)

    def check_door(self):
        """All end with one link, and nobody who was removed is among them or knows it."""
        removed = [node for node in self.everyone if node not in self.nodes]

        def settled():
            links = {tuple(node.device.link_secrets[:1]) for node in self.nodes}
            return len(links) == 1 and not any(
                node.device.is_here(out.id) or node.device.admits(out.id, "")
                for node, out in itertools.product(self.nodes, removed)
            )

        assert self.run(30, settled), "a removal did not hold"
        for node in removed:
            assert self.nodes[0].device.link_secrets[0] not in node.saved
        assert not any(node.device.removed for node in self.nodes)

    def _accept(self, node):
        node.device.accept()
        node.flush()

    def calm(self):
        """People do what they would: accept what is proposed, and invite back who is cut off."""
        idle = 0
        while not self.finished(self.nodes):
            before = [len(node.table.ledger) for node in self.nodes]
            for node in self.nodes:
                self.after(0, node, self._accept, node)
                if node not in self._joined():
                    self.link(self.nodes[0], node)
            if idle % 10 == 9:  # as when some had accepted what another has withdrawn
                self.after(0, self.nodes[0], self._ask_again)
            self.run(1)
            idle = idle + 1 if before == [len(node.table.ledger) for node in self.nodes] else 0
            assert idle < 40, "play did not resume"

    def _ask_again(self):
        self.counts["asked again"] += 1
        self.nodes[0].device.go_on_without([])
        self.nodes[0].flush()

    def _joined(self):
        joined = [self.nodes[0]]
        for node in joined:
            linked = [end.other.node for end in node.ends.values()]
            joined += [each for each in self.nodes if each in linked and each not in joined]
        return joined


class Deceit(Evening):
    """The network is sound, and one device lies to some of the others."""

    def go(self):
        lie = self.random.choice(LIES)
        self.delay = self.random.choice([0.01, 0.1])
        self.seat(3)
        liar = self.liar = self.nodes[0]
        honest = self.nodes[1:]
        self.dupes = self.random.sample(honest, self.random.randint(1, len(honest) - 1))
        self.lie, self.truthful_until = getattr(self, lie), self.random.randrange(30)
        liar.rewrite = self._rewrite
        self.begin()
        self.counts[f"lie: {lie}"] += 1
        self._watch(honest)
        if self.differed:
            self.run(self.differed + 2 * HEARTBEAT - self.now)
        if self.differed or any(node.table.stopped is not None for node in honest):
            self.run(0 if self.differed else 1)
            assert all(node.table.stopped is not None for node in honest), "the table played on"
            self.counts["stopped"] += 1
        elif lie == "withheld" and not self.finished(honest):
            assert all(node.table.waiting_for == [liar.id] for node in honest)
            self.counts["waited for the liar"] += 1
        return self.count(honest[0])

    def _watch(self, honest):
        """Run until the honest devices differ, finish, or are held up for two heartbeats."""
        idle = 0
        while not self.differed and not self.finished(honest) and idle < 2 * HEARTBEAT:
            before = [len(node.table.ledger) for node in honest]
            self.run(1)
            idle = idle + 1 if before == [len(node.table.ledger) for node in honest] else 0

    def _rewrite(self, to, path, message):
        table, kind = self.liar.table, message[0]
        if not (table and table.started and len(table.ledger) >= self.truthful_until):
            return message
        if kind == "beat" and to.table:
            # It tells each device just what that one believes.
            return [*message[:-1], [*to.table.standing()[:-1], None]]
        return self.lie(to, path, message)

    def _another_step(self, to, message):
        if message[0] != "step" or to not in self.dupes or message[2] > len(self.liar.steps):
            return message
        kind, table, number, step, _ = message
        steps = self.liar.table.match.until(number).legal_steps()
        step = steps[steps.index(step) - 1 if step in steps else 0]
        return [kind, table, number, step, self.liar.sign(*self._round(number).statement(step))]

    def _round(self, number):
        table = self.liar.table
        return Round(table.seating.cast.name, number, table.ledger.hashes[number])

    def steps(self, to, path, message):
        return message if path else self._another_step(to, message)

    def calls(self, to, path, message):
        if message[0] == "call" and to in self.dupes and not path:
            kind, table, number, listed, secret, _ = message
            sealing, secret = self._round(number), secret[::-1]
            sealing.seals = listed | {self.liar.id: sealing.seal(self.liar.id, secret)}
            return [kind, table, number, listed, secret, self.liar.sign(*sealing.statement())]
        return message

    def withheld(self, to, path, message):
        own = not path or path[0] == self.liar.id
        return None if own and message[0] in ("reveal", "steps") else message


class Forgery(Deceit):
    """One device tries to pass off steps as the others'. No honest device may take any."""

    def go(self):
        forgery = self.random.choice(FORGERIES)
        self.counts[f"forgery: {forgery}"] += 1
        self.delay = self.random.choice([0.01, 0.1])
        self.seat(3)
        liar, *honest = self.nodes
        self.liar, self.dupes, self.goal = liar, honest, self.random.randint(1, 30)
        if forgery == "forwarding":  # it is the only path between any two
            self.unlinkable = set(map(frozenset, itertools.combinations(honest, 2)))
            liar.rewrite = self._alter
        self.begin()
        self._watch(honest)
        if forgery == "a stranger":
            self._take_every_seat()
        elif forgery != "forwarding":
            self._forge(forgery)
        self.run(2 * HEARTBEAT)
        assert not self.differed, "honest devices were shown different matches"
        self.counts["forgeries refused"] += any(node.faults for node in honest)
        return self.count(honest[0])

    def _alter(self, to, path, message):
        forwarded = path and path[0] != self.liar.id
        return self._another_step(to, message) if forwarded and self.liar.table else message

    def _take_every_seat(self):
        """A device that has only the link goes on alone, and everyone accepts what is offered."""
        party, stranger = list(self.nodes), self.add()
        self.link(self.liar, stranger)
        assert self.run(30, lambda: stranger.table and stranger.table.started)
        stranger.device._tables.may_go_on = lambda seats: True
        stranger.device.go_on_without([node.id for node in party])
        self.run(2 * HEARTBEAT)
        for node in party:
            node.device.accept()
            assert stranger.id not in node.table.seating.devices, "a stranger took a seat"

    def _forge(self, forgery):
        liar, *honest = self.nodes
        old = liar.table
        if forgery != "missed steps":
            liar.reload()
        if forgery == "a table of its own":  # where it holds every seat, so that its signatures do
            liar.device.go_on_without([node.id for node in honest])
        for _ in range(self.random.randint(1, 250)):
            if liar.table.match.winners is None:
                liar.make_up()
        if forgery == "missed steps":
            return
        own = liar.table
        honest[0].device.go_on_without([])
        honest[0].flush()
        self.run(1)
        # It accepts, and brings its record as if that had all been played at their table.
        seating = honest[0].table.seating
        base = Base(True, len(own.ledger), own.ledger.hashes[-1], False)
        tables = liar.device._tables
        tables.table = TableState(seating, liar.device._mesh, self.entropy, own.ledger, base)
        for node in honest:
            node.device.accept()
            self.link(liar, node)
        self.run(2 * HEARTBEAT)
        for node in honest:
            casts = {stretch.cast for stretch in node.table.ledger.stretches}
            if node.id in seating.devices:
                assert casts <= {old.seating.cast, seating.cast}, "a private record was taken on"


def simulate(seed):
    """Raises AssertionError if the protocol breaks a promise."""
    kind = [Storm, Storm, Forgery, Deceit][seed // len(games.IDS) % 4]
    return kind(seed).go()


def main(matches, first=0):
    # Most frames are repeated heartbeats or go to everyone, so this saves much of the time.
    wire.decode = lru_cache(4096)(wire.decode)
    gc.set_threshold(100_000)
    counts = Counter()
    for seed in range(first, first + matches):
        try:
            counts += simulate(seed)
        except Exception as error:
            counts["FAILED"] += 1
            print(f"seed {seed}: {error!r}", flush=True)
        if (seed + 1) % 500 == 0:
            print(f"{seed + 1}: {dict(counts)}", flush=True)
    for name, number in sorted(counts.items()):
        print(f"{number:>12,} {name}")
    print(f"{time.process_time():>12,.0f} seconds of processor time")
    return counts["FAILED"] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
