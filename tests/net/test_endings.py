"""Resigning, leaving and withdrawing."""

import pytest

from game import IllegalStep
from game.net.mesh import HEARTBEAT
from tests.net.test_members import do, notes, playing
from tests.net.test_table import table


def test_a_resignation_reaches_everyone_and_outlasts_a_reload():
    network, ann, bo = table("treehouse", 2, steps=5)
    bo.table.resign(1)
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
    bo.table.resign(1)
    ann.act("take red1")
    network.run(HEARTBEAT + 1)
    assert str(ann.table.match) == str(bo.table.match)
    assert (bo.steps, bo.table.match.resigned) == (("take red1",), 1)


def test_two_who_resign_at_once_agree_on_the_result():
    network, ann, bo = table("nomids", 2)
    ann.table.resign(0)
    bo.table.resign(1)
    network.run(HEARTBEAT + 1)
    assert ann.table.match.winners == bo.table.match.winners == (1,)


def test_nobody_resigns_for_another():
    network, ann, bo = table("nomids", 2)
    with pytest.raises(IllegalStep):
        ann.table.resign(1)
    ann.table._resignation = [1, ann.sign("resign", ann.table.seating.cast.name, 1)]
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
