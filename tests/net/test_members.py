from dataclasses import replace

import pytest

from game import SetupError, games
from game.net.device import Device
from game.net.members import Player
from game.net.mesh import AWAY
from game.net.seating import Seat
from game.party.news import latest
from game.ui.peers import words
from tests.net import keys
from tests.net.network import Network


def do(node, action, *arguments):
    getattr(node.device, action)(*arguments)
    node.flush()
    node.network.run(1)


def playing(devices, steps=0, game="nomids"):
    network = Network(devices)
    network.gather()
    network.start(game)
    network.play(steps)
    return network, *network.nodes


def notes(node):
    return [text for _, text in words.notes(node.table)]


def proposal(node):
    return words.proposal(node.device, node.device.proposal)


def test_the_lobby_holds_people_bots_and_those_who_sit_out():
    network = Network(3)
    ann, bo, cy = network.gather()
    do(ann, "introduce", [Player(" Ann\n" + "x" * 50), Player("Sphinx", "master")])
    do(bo, "introduce", [Player("<b>Bo</b>"), Player("Gran", playing=False)])
    do(cy, "introduce", [Player("Cy", playing=False)])
    assert set(cy.device.seats_here()) == {
        Seat(ann.id, "Ann " + "x" * 36),
        Seat(ann.id, "Sphinx", "master"),
        Seat(bo.id, "<b>Bo</b>"),
    }
    assert ann.device.names(bo.id) == ("<b>Bo</b>", "Gran")
    network.start("nomids")
    network.play(20)
    assert cy.steps[:20] == ann.steps[:20]
    assert cy.table.ledger.helped == []


def test_start_with_those_here_leaves_out_the_away_and_the_gone():
    network = Network(4)
    ann, bo, cy, di = network.gather()
    cy.frozen_until = 1000
    do(di, "leave")
    network.run(AWAY + 1)
    assert [seat.device for seat in ann.device.seats_here()] == [ann.id, bo.id]
    assert {m.names[0]: m.here for m in ann.device.members} == {
        "Ann": True,
        "Bo": True,
        "Cy": False,
    }


def test_a_table_that_the_game_forbids_is_not_proposed():
    _, ann, _ = playing(2)
    table = ann.table
    with pytest.raises(SetupError, match="2 to 4 players"):
        ann.device.propose("pharaoh", {}, ann.device.seats_here() * 3)
    assert ann.table is table


def test_a_latecomer_watches_from_the_first_step():
    network, ann, _ = playing(2, 15)
    cy = network.add()
    network.link(ann, cy)
    network.run(5)
    assert cy.steps == ann.steps


def test_another_game_needs_everyone_and_no_new_pairing():
    network, ann, bo, cy = playing(3, 5)
    do(bo, "propose", "shambo", {"stakes": "rising"}, bo.device.seats_here()[:2], False)
    seated = ann if ann.id in bo.table.seating.devices else cy
    assert proposal(seated).startswith(f"Bo proposes Pyramid Shambo for Bo and {seated.name}.")
    assert proposal(seated).endswith("No hints.")
    assert (bo.table.started, bo.table.waiting_for) == (False, [seated.id])
    do(seated, "accept", "an older one")
    assert not bo.table.started
    do(seated, "accept")
    network.play(4, [bo, seated])
    assert seated.table.match.options == {"stakes": "rising"}
    assert not seated.table.seating.hints


def test_a_proposal_shows_a_seat_that_moves_to_another_players_device():
    _, ann, bo, cy = playing(3)
    do(ann, "hand_over", cy.id, ann.id)
    assert "Ann and Cy share a device." in proposal(bo)


def test_two_like_proposals_at_once_are_one():
    network, ann, bo = playing(2, 3)
    last = ann.table.seating
    for node in ann, bo:
        node.device.propose(last.game, last.options, last.seats[::-1])
    network.run(3)
    assert ann.table.seating == bo.table.seating
    assert ann.table.started
    assert ann.steps == bo.steps == ()


def test_a_refusal_is_told_and_the_match_can_be_taken_up_again():
    network, ann, bo = playing(2, 10)
    steps = ann.steps
    do(ann, "propose", "nomids", {}, ann.table.seating.seats)
    do(bo, "decline")
    assert bo.device.proposal is None
    assert ann.device.members[1].refusal == "declined"
    do(bo, "go_on_without", [])
    do(ann, "accept")
    network.run(3)
    assert ann.steps == bo.steps == steps


def test_the_rest_go_on_with_a_bot_and_take_the_inviter_back():
    network, ann, bo, cy = playing(3, 12)
    ann.reload()
    do(bo, "go_on_without", [ann.id])
    assert "go on with Nomids: Ann (bot), " in proposal(cy)
    do(cy, "accept")
    network.play(20, [bo, cy])
    network.link(cy, ann)
    network.run(3)
    assert len(ann.steps) == 12  # she is asked first
    do(ann, "accept")
    do(ann, "take_back")
    do(bo, "accept")
    do(cy, "accept")
    network.play(24)
    assert ann.table.seating.seats[0] == Seat(ann.id, "Ann")
    assert ann.steps[:24] == bo.steps[:24] == cy.steps[:24]
    assert notes(cy) == ["Ann left, and a bot plays in their seat.", "Ann is back in their seat."]


@pytest.mark.parametrize("asker", [0, 1])
def test_two_halves_play_on_and_the_one_who_gives_up_their_line_is_told_first(asker):
    network, ann, bo = playing(2, 1, "pharaoh")
    network.cut(ann.end_to(bo))
    do(ann, "go_on_without", [bo.id])
    do(bo, "go_on_without", [ann.id])
    network.play(20, [ann])
    network.play(250, [bo])
    assert bo.steps[:20] != ann.steps
    network.link(ann, bo)
    network.run(3)
    asks, gives = (ann, bo) if asker == 0 else (bo, ann)
    kept = asks.steps
    do(asks, "take_back")
    assert gives.device.proposal.other_line
    do(gives, "accept")
    network.run(3)
    assert ann.steps == bo.steps == kept
    assert any("record replaced" in text for text in notes(gives))


@pytest.mark.parametrize(
    ("change", "to_guest", "to_proposer"),
    [
        ({"rules": 2}, "Update Pyramidion on this device", "Bo has older rules"),
        ({"fingerprint": "abc"}, "Ann has a different version", "Bo has a different version"),
        ({"game": "x-mine"}, "does not have that game", "Bo does not have this game"),
        ({"options": {"names": 1}}, "Ann has a different version", "Bo has a different version"),
    ],
)
def test_a_mismatch_says_who_should_update(change, to_guest, to_proposer):
    network = Network(2)
    ann, bo = network.gather()
    ann.device.propose("nomids", {}, ann.device.seats_here())
    ann.table.seating = replace(ann.table.seating, **change)
    network.run(3)
    do(bo, "accept")
    assert bo.table is None
    assert to_guest in proposal(bo)
    assert to_proposer in words.news(ann.device, latest(ann.device))


def test_an_outside_game_plays_when_its_fingerprints_agree(monkeypatch):
    outside = replace(games.find("nomids"), id="x-mine", fingerprint="abc")
    monkeypatch.setitem(games._outside, "x-mine", outside)
    _, ann, bo = playing(2, 8, "x-mine")
    assert ann.steps[:8] == bo.steps[:8]


@pytest.mark.parametrize("saved", ["{", "[]", "[3]", '[1,"a",[[]],[1]]'])
def test_an_unreadable_save_is_refused(saved):
    with pytest.raises(ValueError, match="cannot be read"):
        Device("party", lambda: 0, keys, saved)


def test_a_table_is_not_taken_up_again_under_changed_code(monkeypatch):
    outside = replace(games.find("nomids"), id="x-mine", fingerprint="abc")
    monkeypatch.setitem(games._outside, "x-mine", outside)
    _, ann, _ = playing(2, 2, "x-mine")
    monkeypatch.setitem(games._outside, "x-mine", replace(outside, fingerprint="def"))
    with pytest.raises(ValueError, match="has changed"):
        ann.reload()


@pytest.mark.parametrize("devices", [1, 2])
def test_a_device_that_has_left_is_still_the_first_of_its_own_members(devices):
    ann, *others = Network(devices).gather()
    do(ann, "leave")
    assert [member.id for member in ann.device.members] == [node.id for node in (ann, *others)]
    for other in others:
        assert [member.id for member in other.device.members] == [other.id]
