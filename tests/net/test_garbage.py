"""One device sends real messages with one part swapped. Nobody may crash, or lose their save."""

import pytest

from game import games
from game.net.device import Device
from tests.net import keys
from tests.net.network import Network

ODD = [None, True, 0, 1, 2**31 - 1, "", "p1", "p99", "a" * 10, "b" * 32, "c" * 64, [], {}, "{who}"]


def parts(value):
    yield value
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from parts(item)


def swapped(value, random, spares):
    if not (value and isinstance(value, list | dict)) or random.random() < 0.05:
        alike = [spare for spare in spares if type(spare) is type(value)]
        return random.choice(alike if alike and random.random() < 0.9 else spares)
    copy = value.copy()
    place = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    copy[place] = swapped(copy[place], random, spares)
    return copy


@pytest.mark.parametrize("seed", range(15))
def test_garbled_messages_crash_nothing(seed):
    network = Network(3, seed)
    liar, *honest = network.nodes
    random, spares = network.random, list(ODD)

    def garble(to, path, message):
        spares.append(random.choice(list(parts(message))))
        rarely = message[0] in ("hello", "beat")
        if message[1:] and random.random() < (0.05 if rarely else 0.3):
            place = random.randrange(1, len(message))
            message[place] = swapped(message[place], random, spares)
        return message

    liar.rewrite = garble
    for node in honest:
        network.link(liar, node)
    network.answer = lambda node, peer: None
    network.run(8)
    seats = [seat for seat in liar.device.seats_here() if seat.name][:4] * 2
    game = games.find(games.IDS[seed % len(games.IDS)])
    liar.device.propose(game.id, {}, seats[: max(2, len(seats) // 2)][: game.players[-1]])
    for moment in range(120):
        network.run(0.15)
        for node in network.nodes:
            node.device.accept()
            if node.table and node.table.to_act:
                node.act()
        if moment % 30 == 29:
            liar.device.go_on_without([])
    for node in honest:
        assert node.device.members
        again = Device("party", lambda: 0, keys, node.saved)
        assert not node.table or again.table.match.steps == node.steps
