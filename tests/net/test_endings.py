"""Resigning, leaving and withdrawing."""

import pytest

from game import IllegalStep
from game.net.mesh import HEARTBEAT
from game.net.resignation import Resignation
from tests.net.test_members import do, notes, playing
from tests.net.test_table import table


def test_a_resignation_reaches_everyone_and_outlasts_a_reload():
    network, ann, bo = table("treehouse", 2, steps=5)
    bo.device.resign(1)
    network.run(1)
    bo.reload()
    cy = network.add()
    network.link(ann, cy)
    network.run(3)
    for node in ann, bo, cy:
        assert (node.table.match.winners, node.table.match.resigned) == ((0,), 1)
        assert (node.table.to_act, node.table.resignable) == ([], [])
        assert str(node.table.match) == str(ann.table.match)


def test_a_step_that_crosses_a_resignation_counts_on_both_devices():
    network, ann, bo = table("nomids", 2)
    bo.device.resign(1)
    ann.act("take red1")
    network.run(HEARTBEAT + 1)
    assert str(ann.table.match) == str(bo.table.match)
    assert (bo.steps, bo.table.match.resigned) == (("take red1",), 1)


def test_two_who_resign_at_once_agree_on_the_result():
    network, ann, bo = table("nomids", 2)
    ann.device.resign(0)
    bo.device.resign(1)
    network.run(HEARTBEAT + 1)
    assert ann.table.match.winners == bo.table.match.winners == (1,)


@pytest.mark.parametrize("reload", [False, True])
def test_a_resignation_holds_though_the_other_went_on_with_a_bot(reload):
    network, ann, bo = table("pharaoh", 2, steps=4)
    bo.reload()
    do(bo, "resign", 1)
    do(ann, "go_on_without", [bo.id])
    network.play(8, [ann])
    if reload:
        bo.reload()
    network.link(ann, bo)
    network.run(2 * HEARTBEAT)
    assert ann.table.match.resigned == 1
    assert str(ann.table.match) == str(bo.table.match)
    assert not ann.faults + bo.faults


@pytest.mark.parametrize("seat", [0, 1])
def test_a_resignation_during_a_proposal_to_go_on_ends_that_table_too(seat):
    network, ann, bo = table("pharaoh", 2, steps=4)
    do(ann, "take_back")
    network.nodes[seat].device.resign(seat)
    do(bo, "accept")
    network.run(HEARTBEAT)
    assert ann.table.started
    assert bo.table.started
    assert ann.table.match.resigned == bo.table.match.resigned == seat


def test_a_resignation_does_not_end_the_next_match():
    network, ann, bo = table("pharaoh", 2, steps=4)
    do(bo, "resign", 1)
    do(ann, "propose", "pharaoh", {}, ann.table.seating.seats)
    do(bo, "accept")
    network.play(4)
    assert ann.table.match.winners is bo.table.match.winners is None


def test_nobody_resigns_for_another():
    network, ann, bo = table("nomids", 2)
    with pytest.raises(IllegalStep):
        ann.device.resign(1)
    match = ann.table.seating.match
    for device in ann.id, bo.id:
        ann.table.resignation = Resignation(match, 1, device, ann.sign("resign", match, 1))
        network.run(HEARTBEAT + 1)
        assert bo.table.match.winners is None
    assert "forged" in bo.faults[0]


def test_to_leave_a_match_for_two_is_to_resign():
    _, ann, bo = table("nomids", 2, steps=3)
    do(ann, "leave")
    assert bo.table.match.resigned == 0


def test_with_more_players_a_leaver_is_replaced_by_a_bot():
    network, ann, bo, cy = table("nomids", steps=10)
    assert ann.table.resignable == []
    do(ann, "leave")
    network.play(20, [bo, cy])
    assert notes(cy) == ["Ann left, and a bot plays in their seat."]


def test_a_proposal_is_withdrawn_to_the_very_roll_that_it_left():
    network, ann, bo = table("treehouse", 2)
    bo.frozen_until = network.now + 5
    ann.act()
    secrets, was = dict(ann.table._turn.round.secrets), ann.table.seating
    do(ann, "propose", "nomids", {}, ann.device.seats_here())
    ann.reload()
    assert ann.device.table_before.seating == was
    do(ann, "withdraw")
    assert (ann.table.seating, ann.table._turn.round.secrets) == (was, secrets)
    network.run(5)
    network.link(ann, bo)
    network.play(6)
    assert bo.device.proposal is None


def test_those_who_had_accepted_go_back_with_the_proposer():
    network, ann, bo, cy = playing(3, 5)
    was = ann.table.seating
    do(ann, "propose", "pharaoh", {}, ann.device.seats_here())
    do(bo, "accept")
    do(cy, "decline")
    do(ann, "withdraw")
    assert all(node.table.seating == was for node in (ann, bo, cy))
    network.play(12)


def test_reactions_reach_everyone_but_not_in_a_stream():
    network, ann, bo = playing(2)
    for _ in range(5):
        ann.device.react("wave")
        ann.say(bo, "react", "wave")
    network.run(1.5)
    do(ann, "react", "nudge")
    for node in ann, bo:
        assert [each[:2] for each in node.device.reactions] == [(ann.id, "wave"), (ann.id, "nudge")]
