"""Tables as version 0.1 saved them, when devices had no keys."""

import json
from pathlib import Path

import pytest

from game import Match
from tests.net.network import Network
from tests.net.test_members import do

RELEASED = Path(__file__).parents[1] / "library/released"
STEPS = Match.parse((RELEASED / "shared-1.txt").read_bytes()).steps


def upgraded(host_steps=None, guest_steps=None):
    network = Network(2)
    for node, name, length in zip(
        network.nodes, ["host", "guest"], [host_steps, guest_steps], strict=True
    ):
        sample = json.loads((RELEASED / f"browser-1-{name}.json").read_text("utf-8"))
        device = sample["session"]["pyramidion.party"]
        save = json.loads(sample["local"][f"pyramidion.party-save.{device}"])
        save[3][1][0] = save[3][1][0][:length]
        node.saved = json.dumps(save)
        node.load()
        node.flush()
    network.link(*network.nodes)
    network.run(3)
    return network, *network.nodes


def test_the_steps_go_on_unsigned_once_every_seated_device_accepts_them():
    network, zoe, bo = upgraded()
    assert zoe.table.unsigned
    assert zoe.table.to_act == bo.table.to_act == []
    assert zoe.device.is_playing()
    do(bo, "go_on_without", [])
    network.run(5)
    assert not bo.table.started
    assert (zoe.device.proposal.unsigned, zoe.device.proposal.other_line) == (len(STEPS), False)
    do(zoe, "accept")
    network.play(len(STEPS) + 6)
    zoe.reload()
    cy = network.add()
    network.link(zoe, bo)
    network.link(zoe, cy)
    network.run(5)
    assert cy.steps == zoe.steps == bo.steps
    assert cy.steps[: len(STEPS)] == STEPS

    do(bo, "go_on_without", [])
    assert zoe.device.proposal.unsigned == 0
    assert zoe.faults == bo.faults == cy.faults == []


@pytest.mark.parametrize("lengths", [(19, None), (None, 19), (0, 0)])
def test_the_longest_record_is_proposed_whoever_asks(lengths):
    network, zoe, bo = upgraded(*lengths)
    do(zoe, "go_on_without", [])
    do(bo, "accept")
    network.run(3)
    assert zoe.table.started
    assert zoe.steps == bo.steps == (STEPS if any(lengths) else ())


def test_one_goes_on_with_a_bot_and_the_other_comes_back_later():
    network, zoe, bo = upgraded()
    bo.reload()
    network.run(1)
    do(zoe, "go_on_without", [zoe.table.seating.seats[1].device])
    network.play(len(STEPS) + 4, [zoe])
    network.link(zoe, bo)
    network.run(3)
    do(bo, "accept")
    do(bo, "take_back")
    do(zoe, "accept")
    network.run(3)
    assert bo.table.seating.seats[1] == (bo.id, "Bo", "", "")
    assert (bo.table.started, bo.steps) == (True, zoe.steps)


def test_no_more_steps_go_unsigned_than_were_accepted():
    network, zoe, bo = upgraded(guest_steps=15)
    do(zoe, "go_on_without", [])
    zoe.table.ledger.append(zoe.table.ledger.entries[-2])
    ledger = zoe.table.ledger
    zoe.table.base = zoe.table.base._replace(length=len(ledger), hash=ledger.hashes[-1])
    network.run(3)
    do(bo, "accept")
    network.run(3)
    assert (bo.table.started, len(bo.steps)) == (False, 15)
    assert "a false record" in bo.faults[0]
