import itertools

import pytest

from game.net import wire
from game.net.door import CROSSING, GuestList
from tests.net.network import Network
from tests.net.test_members import do, playing


def by_link(network, member, secret):
    """A new device that holds a link, and meets a member however it can."""
    guest = network.add()
    do(guest, "use_link", secret)
    network.link(member, guest, dialled=True)
    network.run(CROSSING + 2)
    return guest


def opened(devices, steps=6):
    network, ann, *others = playing(devices, steps)
    do(ann, "open_link")
    return network, ann.device.link_secrets[0], ann, *others


def link(node):
    return node.device.link_secrets[0]


def test_every_member_gets_the_link_and_keeps_it():
    _, secret, _, bo, cy = opened(3)
    bo.reload()
    assert len(secret) == 32
    assert link(bo) == link(cy) == secret


def test_two_links_made_at_once_become_one_and_both_admit():
    network, ann, bo = playing(2)
    ann.device.open_link()
    bo.device.open_link()
    made = link(ann), link(bo)
    network.run(3)
    assert link(ann) == link(bo)
    for maker, secret in zip((ann, bo), made, strict=True):
        assert secret in maker.device.link_secrets
        assert maker.device.is_here(by_link(network, maker, secret).id)


def test_a_removed_seat_passes_to_a_bot_with_no_question_and_the_link_is_replaced():
    network, old, ann, bo, cy = opened(3)
    steps = ann.steps
    do(bo, "remove", cy.id)
    network.run(CROSSING)
    assert cy.device.removed
    assert not cy.ends
    assert link(ann) == link(bo) != old
    assert link(ann) not in cy.saved
    for node in ann, bo:
        assert (node.table.started, node.steps) == (True, steps)
        assert node.table.seating.seats[2][2:] == ("medium", cy.id)
        assert [member.names for member in node.device.members[1:]] != [("Cy",)]
    network.play(20, [ann, bo])


def test_in_a_match_for_two_the_bot_plays_on():
    network, _, ann, bo = opened(2)
    do(ann, "remove", bo.id)
    network.play(20, [ann])
    assert ann.table.match.resigned is None


def test_the_old_link_admits_only_members_and_hands_them_the_new_one():
    network, old, ann, bo, cy, di = opened(4)
    bo.reload()
    do(ann, "remove", cy.id)
    assert [ann.device.admits(each.id, old) for each in (bo, cy)] == [True, False]
    assert not ann.device.admits(cy.id, link(ann))

    stranger = by_link(network, ann, old)
    assert not ann.device.admits(stranger.id, old)
    assert (stranger.ends, stranger.table, ann.device.is_here(stranger.id)) == ({}, None, False)
    assert link(stranger) == old

    network.link(di, bo, dialled=True)
    network.run(5)
    assert link(bo) == link(ann)
    network.play(20, [ann, bo, di])

    friend = by_link(network, bo, link(ann))
    network.run(5)
    assert friend.steps == ann.steps
    assert len(friend.ends) == 3


def test_a_watcher_who_is_away_is_still_a_member_though_the_remover_has_reloaded():
    network, old, ann, bo, cy = opened(3)
    di = by_link(network, ann, old)
    di.reload()
    ann.reload()
    network.link(ann, bo)
    do(ann, "remove", cy.id)
    assert ann.device.admits(di.id, old)


def test_after_a_removal_someone_can_still_be_invited_by_codes():
    network, _, ann, _, cy = opened(3)
    do(ann, "remove", cy.id)
    di = network.add()
    network.link(ann, di)
    network.run(20)
    assert link(di) == link(ann)
    assert len(di.ends) == 2


def test_a_member_who_slept_through_a_removal_lets_nobody_in_behind_them():
    network, old, ann, bo, cy = opened(3)
    bo.reload()
    do(ann, "remove", cy.id)
    cy_again = by_link(network, bo, old)
    network.link(bo, cy, dialled=True)
    assert bo.device.is_here(cy_again.id)
    network.link(ann, bo, dialled=True)
    assert not network.run(10, lambda: len(ann.device.members) > 2)
    assert [end.other.node for end in bo.ends.values()] == [ann]
    assert link(ann) not in cy_again.saved + cy.saved


def test_a_removal_reaches_a_device_whose_only_link_is_to_a_watcher():
    network, _, ann, bo, cy = opened(3)
    di = by_link(network, ann, link(ann))
    network.run(20)
    network.unlinkable = {frozenset((ann, bo))}
    network.cut(ann.end_to(bo))
    network.run(3)
    do(ann, "remove", cy.id)
    network.run(5)
    assert link(bo) == link(di) == link(ann)


def test_a_device_that_only_watches_can_neither_remove_nor_say_that_someone_is_out():
    network, secret, ann, bo = opened(2)
    cy = by_link(network, ann, secret)
    network.run(20)
    assert not cy.device.may_remove
    do(cy, "remove", bo.id)
    guests = GuestList(9, "f" * 32, (), (ann.id, cy.id), (bo.id,))
    cy.say(ann, "guests", *guests)
    cy.say(bo, "shut-out", guests.rank)
    network.run(3)
    assert link(ann) == secret
    assert ann.device.is_here(bo.id)
    assert not bo.device.removed


def test_two_removals_that_cross_both_hold():
    network, _, ann, bo, cy, di = opened(4)
    ann.device.remove(cy.id)
    bo.device.remove(di.id)
    network.run(6)
    assert (cy.device.removed, di.device.removed) == (True, True)
    assert link(ann) == link(bo)
    assert link(ann) not in cy.saved + di.saved
    network.play(20, [ann, bo])


@pytest.mark.parametrize(("devices", "seed"), [*itertools.product((2, 3, 4), range(4))])
def test_of_two_who_remove_each_other_the_later_removal_holds_everywhere(devices, seed):
    network = Network(devices, seed)
    ann, bo, *rest = network.gather()
    network.start("nomids")
    network.run(3)
    ann.device.remove(bo.id)
    bo.device.remove(ann.id)
    loser, winner = sorted((ann, bo), key=lambda node: node.device._door.guests.rank)
    network.run(8)
    assert (loser.device.removed, winner.device.removed) == (True, False)
    for node in rest:
        assert link(node) == link(winner)
        assert (node.device.is_here(winner.id), node.device.is_here(loser.id)) == (True, False)


def test_someone_who_was_removed_cannot_answer_it_later_with_a_removal_of_their_own():
    network, _, ann, bo, cy = opened(3)
    cy.reload()
    do(ann, "remove", cy.id)
    network.run(CROSSING)
    for node in ann, bo:
        network.link(node, cy)
        for serial in 2, 3:
            guests = GuestList(serial, "f" * 32, (), (cy.id,), (ann.id,))
            cy.say(node, "guests", *guests)
            cy.say(node, "shut-out", [serial, "f" * 32])
    network.run(CROSSING + 1)
    assert link(ann) == link(bo) != "f" * 32
    assert (ann.device.removed, bo.device.removed) == (False, False)


def test_what_is_said_of_the_door_stays_within_its_limits():
    network = Network(2)
    ann, bo = network.gather()
    for number in range(wire.LISTED + 5):
        do(ann, "remove", f"{number:064}")
    assert link(ann) == link(bo)
    assert ann.faults == bo.faults == []
