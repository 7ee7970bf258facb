"""Matches under a hostile network or with one lying device, each decided by its seed.

uv run python -m tests.net.simulation 10000 [first seed]
"""

import gc
import itertools
import sys
import time
from collections import Counter
from functools import lru_cache

from game import games
from game.core import Sealed
from game.net import wire
from game.net.members import Player
from game.net.mesh import HEARTBEAT
from game.net.seals import SALT, Round
from tests.net.network import Network

STEPS = 60  # a match is played to its end or to here
LONG = 1000  # and one in a hundred to here
LIES = ["steps", "calls", "withheld", "forwarding"]


class Evening(Network):
    """A party that plays by itself, and is watched for disagreement and leaks."""

    def __init__(self, seed):
        ids = games.IDS
        self.game = games.find(ids[seed % len(ids)])
        super().__init__(0, seed)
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
                mine = hashes[length], table.match.step_at(length - 1) if length else ""
                if self._hashes.setdefault((table.seating.id, length), mine) != mine:
                    assert self.liar, f"two devices disagree at step {length}"
                    self.differed = self.differed or self.now
            self._checked[at] = len(hashes)
            assert self.liar or table.stopped is None, "an honest table stopped"
        if node not in self._thinking and table.to_act:
            self._thinking.add(node)
            self.after(self.random.random() * 0.2, node, self._act, node)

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
        self.seat(2)
        self.unlinkable = {
            frozenset(pair)
            for pair in itertools.combinations(self.nodes[1:], 2)
            if self.random.random() < 0.15
        }
        self.begin()
        self.repeats = self.random.choice([0, 0.02])
        troubles = [self.lose_link, self.partition, self.reload, self.freeze, self.new_table]
        for _ in range(self.random.randint(2, 6)):
            self.run(self.random.expovariate(1 / (0.7 + 4 * self.delay)))
            trouble = self.random.choice(troubles)
            self.counts[trouble.__name__.replace("_", " ")] += 1
            trouble(self.random.choice(self.nodes))
        self.calm()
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
            self.run(1)
            idle = idle + 1 if before == [len(node.table.ledger) for node in self.nodes] else 0
            assert idle < 40, "play did not resume"

    def _joined(self):
        joined = [self.nodes[0]]
        for node in joined:
            joined += {end.other.node for end in node.ends.values()} - set(joined)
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
        self.hub = lie == "forwarding" and self.random.random() < 0.5
        if lie == "forwarding":
            cut_off = itertools.product(self.dupes, honest)
            self.unlinkable = {frozenset(p) for p in cut_off if self.hub or p[0] is self.dupes[0]}
            if not self.hub:  # one honest link remains, so the liar may forge heartbeats as well
                self.unlinkable.discard(frozenset((self.dupes[0], self._other_than(self.dupes[0]))))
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

    def _other_than(self, node):
        return next(other for other in self.nodes[1:] if other is not node)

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
        if kind == "beat" and to.table and not (self.hub and path and path[0] != self.liar.id):
            # It tells each device just what that one believes.
            return [*message[:-1], [*to.table.standing()[:-2], None, None]]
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

    def forwarding(self, to, path, message):
        return self._another_step(to, message) if path and path[0] != self.liar.id else message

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


def simulate(seed):
    """Raises AssertionError if the protocol breaks a promise."""
    kind = Deceit if seed // len(games.IDS) % 4 == 3 else Storm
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
