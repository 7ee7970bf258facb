import itertools

import pytest

from game.net import wire
from game.net.device import Device
from game.net.effects import Close, Dial, Signal
from game.net.keys import Signer
from game.net.mesh import AWAY, LINKS
from game.ui.peers.words import complaint
from tests.net import keys
from tests.net.network import Network


def linked(node):
    return {member.names[0]: member.direct for member in node.device.members[1:] if member.here}


def chain(length):
    network = Network(length)
    network.unlinkable = set(map(frozenset, itertools.combinations(network.nodes, 2)))
    for pair in itertools.pairwise(network.nodes):
        network.link(*pair)
    network.run(length)
    return network


def test_ten_devices_make_all_their_links_by_themselves():
    network = Network(10)
    network.gather()
    network.run(3)
    assert all(len(node.ends) == 9 and all(linked(node).values()) for node in network.nodes)


def test_devices_that_cannot_link_play_through_the_others():
    network = chain(4)
    assert linked(network.nodes[0]) == {"Bo": True, "Cy": False, "Di": False}
    network.start("nomids")
    network.play(20)
    assert len({node.steps[:20] for node in network.nodes}) == 1


def test_a_signal_is_carried_untouched():
    network = chain(3)
    ann, _, cy = network.nodes
    heard = []
    drain = cy.device.drain
    cy.device.drain = lambda: [effect for effect in drain() if not heard.append(effect)]
    ann.device.signal(cy.id, "v=0\r\n☃")
    ann.flush()
    assert network.run(1, lambda: Signal(ann.id, "v=0\r\n☃") in heard)


def test_one_side_dials_and_less_often_as_time_goes_by():
    network = chain(3)
    dials = []
    for node in network.nodes:

        def drain(drain=node.device.drain):
            effects = drain()
            dials.extend(network.now for effect in effects if isinstance(effect, Dial))
            return effects

        node.device.drain = drain
    network.run(400)
    assert [round(b - a, -1) for a, b in itertools.pairwise(dials)] == [30, 60, 120, 120]


def test_a_silent_device_is_away_until_it_speaks():
    network = Network(3)
    ann, bo, _ = network.gather()
    bo.frozen_until = network.now + 120
    network.run(AWAY + 1)
    assert list(linked(ann)) == ["Cy"]
    network.run(120)
    assert linked(ann) == {"Bo": True, "Cy": True}
    assert not bo.faults


def test_a_dead_link_is_closed_once_another_does_its_job():
    network = Network(2)
    ann, bo = network.gather()
    bo.reload(warning=False)
    network.link(ann, bo)
    network.run(AWAY + 3)
    assert [ann.device.peer_on(name) for name in ann.device._mesh.links] == [bo.id]


def hello(party, secret, protocol=wire.PROTOCOL, ends=("theirs", "mine"), key=None):
    signer = Signer(keys, party, secret * 64)
    message = ["hello", party, key or signer.id, signer.sign("link", *ends), [], [0, "0" * 32], []]
    return f"{protocol} 0 . " + wire.encode(message)


def greeted(frame, dialled=None):
    device = Device("party", lambda: 0, keys, entropy=lambda size: "00" * size)
    device.opened("x", ("mine", "theirs"), dialled)
    device.drain()
    device.received("x", frame)
    return device


def test_a_neighbour_is_known_by_the_key_that_signs_for_its_link():
    assert greeted(hello("party", "a")).peer_on("x") == keys.derive("a" * 64)


@pytest.mark.parametrize(
    ("frame", "dialled", "words"),
    [
        (hello("party", "a", 3), None, "has a newer Pyramidion. Update this one"),
        (hello("party", "a", 1), None, "has an older Pyramidion. Update that one"),
        (hello("other", "a"), None, "another table"),
        (hello("party", "0"), None, "another tab"),
        (hello("party", "a"), keys.derive("b" * 64), "could not prove who it is"),
        (hello("party", "a", key=keys.derive("b" * 64)), None, "could not prove who it is"),
        # What a go-between was told on its own link to that device, and a greeting sent back.
        (hello("party", "a", ends=("theirs", "go-between")), None, "could not prove who it is"),
        (hello("party", "0", ends=("mine", "theirs")), None, "could not prove who it is"),
    ],
)
def test_a_link_to_the_wrong_thing_is_closed_with_the_cause(frame, dialled, words):
    device = greeted(frame, dialled)
    fault, close, _ = device.drain()
    assert words in complaint(device, fault)
    assert (close, device.peer_on("x")) == (Close("x"), None)


def test_a_forwarder_cannot_alter_or_make_up_a_message():
    network = chain(3)
    ann, bo, cy = network.nodes
    card = [[["Mallory", "", True]], "", True, "", "", ""]
    bo.say(cy, "beat", card, [0, "0" * 32], None, None, path=[ann.id, bo.id, cy.id])
    network.run(0.1)
    assert linked(cy) == {"Bo": True, "Ann": False}
    assert cy.faults == [
        "Ignored a forged message that came by the link to Bo, in the name of Ann."
    ]


def test_links_are_limited():
    device = Device("party", lambda: 0, keys)
    for number in range(LINKS + 1):
        device.opened(str(number), ("mine", "theirs"))
    assert [e for e in device.drain() if isinstance(e, Close)] == [Close(str(LINKS))]
