from collections import Counter
from dataclasses import replace

import pytest

from game import IllegalStep
from game.net.effects import Persist, Send
from game.net.ledger import Entry, Proof
from game.net.mesh import HEARTBEAT
from game.net.seals import Round, outcome
from game.net.turns import PATIENCE
from tests.net.network import Network

UNSIGNED = "0" * 128


def table(game, devices=3, steps=0):
    """The nodes come back in the order of their seats."""
    network = Network(devices)
    network.gather()
    network.run(2)
    seats = sorted(network.nodes[0].device.seats_here(), key=lambda seat: seat.name)
    network.start(game, seats)
    network.play(steps)
    network.run(0.2)
    return network, *network.nodes


def tell(liar, to, kind, *fields, number=None, path=()):
    number = len(to.steps) if number is None else number
    liar.say(to, kind, to.table.seating.id, number, *fields, path=path)
    liar.network.run(0.1)


def choose(liar, to, step, number=None, path=()):
    """Tell one device of a choice, signed for the record as that device has it."""
    number = len(to.steps) if number is None else number
    sealing = Round(to.table.seating.cast.name, number, to.table.ledger.hashes[number])
    tell(liar, to, "step", step, liar.sign(*sealing.statement(step)), number=number, path=path)


def seconds_to_roll(network, roller):
    start, length = network.now, len(roller.steps)
    roller.act()
    assert network.run(60, lambda: len(roller.steps) > length)
    return network.now - start


def mute(node, *kinds):
    """From now on the node sends none of these."""
    for end in node.ends.values():
        end.writer._number = node.device._mesh.links[end.name].writer._number
    node.rewrite = lambda to, path, message: None if message[0] in kinds else message


# Rolls


def test_every_device_helps_with_every_roll():
    _, *nodes = table("treehouse", steps=30)
    for node in nodes:
        rolls = [step for step in node.steps if step.startswith("roll")]
        assert len(node.table.ledger.helped) == node.table.ledger.rolls == len(rolls) > 0


def test_one_random_number_makes_the_outcomes_even():
    faces = Counter(outcome({"liar": "0", "honest": str(n)}, "abcdef") for n in range(6000))
    assert sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5  # chi-squared, 0.1%


def test_a_seal_opens_only_for_its_table_step_and_seat():
    seals = {Round(t, n, "").seal(seat, "secret") for t in "ab" for n in (1, 2) for seat in "pq"}
    assert len(seals) == 8


def test_a_sleeping_phone_delays_one_roll_only():
    network, ann, bo, cy = table("treehouse")
    cy.frozen_until = 1000
    assert PATIENCE <= seconds_to_roll(network, ann) < PATIENCE + 1
    while not (bo.table.to_act and not bo.table.match.actors):
        network.play(len(ann.steps) + 1, [ann, bo])
    assert bo.device.is_here(cy.id)
    assert seconds_to_roll(network, bo) < 0.2


def test_a_roll_waits_for_the_only_other_device():
    network, ann, bo = table("treehouse", 2)
    bo.frozen_until = network.now + 30
    assert seconds_to_roll(network, ann) >= 30


def test_after_the_call_the_table_waits_and_an_abandoned_roll_is_named():
    network, ann, bo, cy = table("treehouse")
    mute(cy, "reveal", "steps")
    ann.act()
    network.run(60)
    assert ann.steps == bo.steps == ()
    assert ann.table.waiting_for == bo.table.waiting_for == [cy.id]
    ann.device.go_on_without([cy.id])
    network.run(1)
    bo.device.accept()
    network.run(1)
    for node in (ann, bo):
        assert node.table.ledger.abandoned == [(0, "roll", 1)]
    network.play(1, [ann, bo])


def test_a_device_answers_one_call_a_step_even_after_a_reload():
    network, ann, bo, cy = table("treehouse")
    mute(cy, "reveal", "steps")
    ann.act()
    network.run(1)
    bo.reload()
    ann.rewrite = None
    network.link(ann, bo)
    network.run(1)
    tell(ann, bo, "call", {bo.id: ann.table._turn.round.seals[bo.id]}, "f" * 64, UNSIGNED)
    assert bo.steps == ()
    assert bo.faults == ["Ignored a second call for one roll that came by the link to Ann."]


def test_a_roller_cannot_roll_alone_or_make_up_a_seal():
    _, ann, bo, _ = table("treehouse")
    tell(ann, bo, "call", {}, "f" * 64, UNSIGNED)
    tell(ann, bo, "call", {bo.id: "e" * 64}, "f" * 64, UNSIGNED)
    assert not bo.table._turn.round.closed
    assert bo.faults == ["Ignored a false call that came by the link to Ann."]


@pytest.mark.parametrize("makers", [0b000, 0b001, 0b011, 0b101, 0b110, 0b111, 0b1001])
def test_a_roll_made_up_and_passed_off_as_missed_is_taken_by_nobody(makers):
    network, ann, bo, cy = table("treehouse")
    sealing = ann.table._turn.round
    reveals = dict.fromkeys(ann.table.seating.cast.among(makers), "f" * 64)
    sealing.seals = {device: sealing.seal(device, secret) for device, secret in reveals.items()}
    signatures = dict.fromkeys(reveals, ann.sign(*sealing.statement()))
    step = outcome(reveals, ann.table.match.legal_steps())
    ann.table._append(Entry(step, makers), Proof(reveals, signatures))
    network.run(2 * HEARTBEAT)
    assert bo.steps == cy.steps == ()
    assert bo.faults == cy.faults == ["Ignored a forged step that came by the link to Ann."]


# Throws


def throwing():
    network, ann, bo, cy = table("shambo")
    ann.act("challenge p2")
    network.run(1)
    return network, ann, bo, cy


def test_a_throw_is_secret_until_both_are_in_and_never_times_out():
    network, ann, bo, cy = throwing()
    sent = []
    carry = network.carry
    network.carry = lambda end, frame: (sent.append(frame), carry(end, frame))
    ann.act("rock")
    network.run(100)
    assert not any("rock" in frame for frame in sent)
    assert cy.table.waiting_for == [bo.id]
    bo.act("paper")
    network.run(1)
    assert cy.steps[1] == "rock/paper"


def test_a_throw_is_saved_before_it_is_sent_and_stands_after_a_reload():
    network, ann, bo, _ = throwing()
    ann.table.act(0, "rock")
    first, *rest = ann.device.drain()
    assert isinstance(first, Persist)
    assert any(isinstance(effect, Send) for effect in rest)
    ann.saved = first.text
    ann.reload()
    with pytest.raises(IllegalStep):
        ann.table.act(0, "paper")
    network.link(ann, bo)
    bo.act("scissors")
    network.run(2 * HEARTBEAT)
    assert ann.steps[1] == bo.steps[1] == "rock/scissors"


def test_a_false_reveal_changes_nothing():
    network, ann, bo, _ = throwing()
    mute(bo, "reveal", "steps")
    bo.act("rock")
    ann.act("paper")
    network.run(1)
    reveals, signatures = bo.table.ledger.proofs[1]
    tell(bo, ann, "reveal", "p2", reveals["p2"].replace("rock", "scissors"), signatures[bo.id])
    assert len(ann.steps) == 1
    assert ann.faults == ["Ignored a false reveal that came by the link to Bo."]


@pytest.mark.parametrize("revealed", ["rock", "scissors"])
def test_a_changed_throw_passed_off_as_missed_is_refused(revealed):
    network, ann, bo, _ = throwing()
    mute(bo, "reveal", "steps")
    bo.act("rock")
    ann.act("paper")
    network.run(2 * HEARTBEAT)
    before, cast, [[_, makers, (reveals, signatures)]], _ = bo.table.ledger.batch(1)
    reveals["p2"] = reveals["p2"].replace("rock", revealed)
    tell(bo, ann, "steps", before, cast, [["paper/scissors", makers, [reveals, signatures]]], False)
    assert len(ann.steps) == 1
    assert ann.faults == ["Ignored a forged step that came by the link to Bo."]


# Choices


@pytest.mark.parametrize(
    ("sender", "message", "cause"),
    [
        (0, ["step", "take red9", UNSIGNED], "an illegal step"),
        (2, ["step", "take red1", UNSIGNED], "a step out of turn"),
        (0, ["step", "take red1", UNSIGNED], "a forged step"),
        (0, ["ask"], "a step out of turn"),
        (0, ["step", 7, UNSIGNED], "a malformed message"),
    ],
)
def test_a_bad_step_changes_nothing_and_its_link_is_named(sender, message, cause):
    network, *nodes = table("nomids")
    liar, bo = nodes[sender], nodes[1]
    saved = bo.saved
    tell(liar, bo, *message)
    assert bo.faults == [f"Ignored {cause} that came by the link to {liar.name}."]
    assert bo.saved == saved
    network.play(12)


def test_a_step_cannot_be_made_again():
    _, ann, bo, _ = table("nomids")
    ann.act("take red1")
    choose(ann, bo, "take red2", number=0)
    assert bo.steps == ("take red1",)
    assert "a second version of a step" in bo.faults[0]


def test_nobody_speaks_for_a_device_that_has_a_link_of_its_own():
    _, ann, bo, cy = table("nomids")
    choose(cy, bo, "take red1", path=[ann.id, cy.id, bo.id])
    assert bo.steps == ()


def test_a_flood_is_told_once_and_play_goes_on():
    network, _, bo, cy = table("nomids")
    for _ in range(3000):
        cy.say(bo, "signal", "")
    network.answer = lambda node, peer: None
    network.run(1)
    assert bo.faults == ["Ignored a flood of messages that came by the link to Cy."]
    network.play(12)


def test_a_difference_stops_everyone_and_names_its_first_step():
    network, ann, bo, cy = table("nomids")
    mute(ann, "step", "beat")
    for step, told in [("red1", "red1"), ("blue2", "cyan2"), ("green3", "green3")]:
        ann.act(f"take {step}")
        choose(ann, bo, f"take {step}")
        choose(ann, cy, f"take {told}")
    network.run(2 * HEARTBEAT)
    assert bo.table.stopped == cy.table.stopped == 1
    assert bo.table.to_act == []


# Returning


def test_a_device_that_missed_many_steps_catches_up_from_anyone():
    network = Network(3)
    ann, bo, cy = network.gather()
    network.start("pharaoh", [s for s in ann.device.seats_here() if s.device != cy.id])
    cy.reload()
    network.play(450, [ann, bo])
    assert len(ann.steps) >= 450
    network.link(bo, cy)
    network.run(3)
    assert cy.steps == ann.steps


def test_a_helper_that_slept_through_the_reveals_checks_them_later():
    network, ann, bo, cy = table("treehouse")
    ann.act()
    assert network.run(1, lambda: cy.table._turn.round.closed)
    network.run(0.001)
    saved = cy.saved
    network.run(1)
    cy.saved = saved
    cy.reload()
    network.play(3, [ann, bo])
    network.link(bo, cy)
    network.run(3)
    assert cy.steps == ann.steps
    assert (cy.table.stopped, cy.table.ledger.helped) == (None, [0])


def test_what_is_sent_and_what_is_proved_do_not_grow_with_the_match():
    network, ann, _ = table("pharaoh", 2)
    spent = []
    for steps in (100, 200, 300):
        before = network.bytes
        network.play(steps)
        spent.append(network.bytes - before)
    assert max(spent) < 1.3 * min(spent)
    assert len(ann.table.ledger.proofs) == 1


# Strangers


def watched(game="nomids"):
    network, ann, bo = table(game, 2, steps=4)
    cy = network.add()
    network.link(ann, cy)
    network.run(20)
    return network, ann, bo, cy


def test_a_watcher_can_neither_move_for_a_seat_nor_stop_the_table():
    network, ann, bo, cy = watched()
    cy.make_up()
    cy.table.stopped = 2
    network.run(2 * HEARTBEAT)
    assert len(ann.steps) == len(bo.steps) == 4
    network.play(12, [ann, bo])


def test_a_step_told_differently_to_a_watcher_stops_the_table_by_its_signature():
    network, ann, bo, cy = watched()
    mute(bo, "step", "beat", "steps")
    first, second = bo.table.match.legal_steps()[:2]
    choose(bo, ann, first)
    choose(bo, cy, second)
    network.run(2 * HEARTBEAT)
    assert ann.table.stopped == cy.table.stopped == 4


def test_a_player_who_has_lost_their_key_is_seated_again_only_when_the_others_accept():
    network, ann, bo, cy = watched()
    bo.reload()
    cy.device.hand_over(bo.id, cy.id)
    network.run(5)
    assert ann.table.seating.devices == (ann.id, bo.id)
    assert not cy.table.started
    assert ann.device.proposal.moved == (1,)
    ann.device.accept()
    network.run(1)
    network.play(12, [ann, cy])


@pytest.mark.parametrize("kept", [False, True])
def test_a_watcher_cannot_go_on_with_a_match_while_all_its_players_are_away(kept):
    network, ann, bo, cy = watched()
    bo.reload()
    if kept:
        ann.device.go_on_without([bo.id])
        network.run(3)
    was = cy.table.seating
    ann.reload()
    network.run(1)
    cy.device.hand_over(bo.id, cy.id)
    cy.device.go_on_without([ann.id])
    cy.device.hand_over(ann.id, cy.id)
    network.run(3)
    assert not cy.table.started
    assert cy.device.table_before.seating == was


def test_a_claim_is_not_granted_because_the_last_player_leaves():
    network, ann, bo, cy = table("nomids", 3, steps=4)
    di = network.add()
    network.link(ann, di)
    network.run(20)
    for node in bo, cy:
        node.reload()
        di.device.hand_over(node.id, di.id)
    ann.device.leave()
    network.run(5)
    assert not di.table.started


def test_nobody_is_offered_a_table_that_a_watcher_has_made_by_itself():
    network, ann, bo, cy = watched()
    was = ann.table.seating
    cy.device._tables.may_go_on = lambda seats: True
    cy.device.go_on_without([ann.id, bo.id])
    network.run(5)
    assert cy.table.started
    for node in ann, bo:
        assert (node.table.seating, node.device.proposal) == (was, None)
    network.play(12, [ann, bo])


def test_a_proposal_cannot_be_made_in_the_name_of_another():
    network, ann, bo, cy = watched()
    cy.device.take_back()
    cy.table.seating = replace(cy.table.seating, proposer=bo.id)
    network.run(1)
    assert ann.device.proposal.proposer == ("Cy",)


def test_a_long_catch_up_outlasts_many_heartbeats():
    network = Network(3)
    ann, bo, cy = network.gather()
    network.start("pharaoh", [s for s in ann.device.seats_here() if s.device != cy.id])
    cy.reload()
    network.play(650, [ann, bo])
    network.delay = 2.5
    network.link(bo, cy)
    assert network.run(60, lambda: cy.steps == ann.steps)
    assert cy.faults == []
