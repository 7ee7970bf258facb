from game.net.members import Player
from game.net.mesh import AWAY
from game.net.seating import Seat
from game.party import news, plans, standing
from game.ui.peers import account, words
from tests.net.network import Network
from tests.net.test_unsigned import upgraded


def table(game, devices=3):
    network = Network(devices)
    network.gather()
    network.run(2)
    network.start(game, sorted(network.nodes[0].device.seats_here(), key=lambda seat: seat.name))
    network.run(1)
    return network, *network.nodes


def told(node, overdue=False):
    item = news.latest(node.device, overdue)
    labels = item and [words.answer(node.device, answer) for answer in item.answers]
    return item and (words.news(node.device, item), labels)


def press(node, label, overdue=False):
    (answer,) = (
        a
        for a in news.latest(node.device, overdue).answers
        if words.answer(node.device, a) == label
    )
    news.carry_out(node.device, answer)
    node.network.run(3)


def status(node, overdue=False):
    item = news.waiting(node.device, node.table, overdue)
    return words.news(node.device, item) if item else ""


def test_there_is_no_news_while_all_goes_well():
    _, ann, bo, _ = table("nomids")
    assert (told(ann), told(bo), status(bo)) == (None, None, "")
    assert standing.is_my_turn(ann.device)
    assert not standing.is_my_turn(bo.device)


def test_a_seat_goes_to_a_bot_and_back():
    network, ann, bo, cy = table("nomids")
    ann.frozen_until = network.now + 20
    network.run(AWAY + 1)
    assert told(bo) == ("Ann is away.", ["Invite back", "Go on with a bot for Ann"])
    assert status(bo) == "Waiting for Ann to come back…"
    press(bo, "Go on with a bot for Ann")
    assert told(bo)[0] == "Waiting for Cy to accept."
    press(cy, "Accept")
    assert told(bo) is None
    assert not standing.is_my_turn(bo.device)  # it is only his bot's
    assert account.devices(cy.device, cy.table) == [
        "Ann (medium bot) and Bo: linked",
        "Cy: this device",
    ]
    network.run(20)
    assert told(cy) == ("A bot is playing for Ann, now here again.", ["Take them back"])
    press(cy, "Take them back")
    press(ann, "Accept")
    press(bo, "Accept")
    assert standing.is_my_turn(ann.device)
    assert [told(node) for node in network.nodes] == [None] * 3


def test_two_people_of_one_name_are_told_apart():
    network = Network(3)
    ann, first, second = network.gather()
    for node in (first, second):
        node.device.introduce([Player("Sam")])
    network.run(2)
    network.start("nomids", [Seat(first.id, "Sam"), Seat(second.id, "Sam"), Seat(ann.id, "Ann")])
    first.frozen_until = network.now + 20
    network.run(AWAY + 1)
    assert told(ann)[0] == "Sam (1) is away."
    assert status(ann) == "Waiting for Sam (1) to come back…"
    press(second, "Go on with a bot for Sam (1)")
    assert told(ann)[0] == "Sam (2) proposes to go on with Nomids: Sam (1) (bot), Sam (2) and Ann."
    press(ann, "Accept")
    network.run(20)
    assert told(ann)[0] == "A bot is playing for Sam (1), now here again."


def test_after_a_refusal_either_side_has_a_way_on():
    _, ann, bo = table("nomids", 2)
    plans.rematch(ann.device, ann.table.seating)
    ann.network.run(1)
    press(bo, "No thanks")
    assert told(ann) == (
        "Waiting for Bo to accept. Bo said no.",
        ["Ask again", "Back to the match"],
    )
    assert told(bo) == ("Ann is not at this table.", ["Ask to go on", "Go on with a bot for Ann"])
    press(bo, "Ask to go on")
    press(ann, "Accept")
    assert told(ann) is told(bo) is None


def test_a_roll_that_is_held_up_says_by_whom():
    network, ann, bo = table("treehouse", 2)
    bo.frozen_until = 1000
    ann.act()
    network.run(news.patience(ann.table))
    assert standing.is_my_turn(ann.device)
    assert status(ann, overdue=True) == "The roll is waiting for Bo…"
    assert told(ann, overdue=True) == ("Still waiting for Bo.", ["Go on with a bot for Bo"])
    press(ann, "Go on with a bot for Bo", overdue=True)
    ann.act()
    assert account.dice(ann.device, ann.table) == [
        "This device helped to make 1 of 1 roll.",
        "It holds every seat now, so it rolls alone.",
        "No roll or throw was abandoned.",
    ]


def test_an_abandoned_throw_is_in_the_account():
    network, ann, bo = table("shambo", 2)
    ann.act("challenge p2")
    ann.act("rock")
    assert status(ann) == "Waiting for Bo…"
    assert not standing.is_my_turn(ann.device)
    bo.reload()
    network.run(1)
    assert told(ann)[0].startswith("No link to Bo.")
    press(ann, "Go on with a bot for Bo")
    assert account.dice(ann.device, ann.table)[-1] == "The throw at step 2 was abandoned."


def test_a_stopped_table_names_the_step_and_can_be_mended():
    network, ann, bo, cy = table("nomids")
    signature = ann.sign(*ann.table._turn.round.statement("take red1"))
    ann.say(bo, "step", ann.table.seating.id, 0, "take red1", signature)
    ann.act("take blue1")
    network.run(4)
    assert told(cy)[0] == "The devices disagree about step 1, so the table has stopped."
    press(cy, "Go on from the longest record")
    press(ann, "Accept")
    press(bo, "Accept")
    network.play(12)
    assert ann.steps[:12] == bo.steps[:12] == cy.steps[:12]


def test_a_dozing_phone_is_no_news_until_it_holds_the_table_up():
    network, ann, bo, cy = table("nomids")
    bo.frozen_until = 1000
    network.run(AWAY + 1)
    assert told(cy) is None
    network.play(3, [ann, cy])
    assert told(cy)[0] == "Bo is away."


def test_a_player_in_a_new_browser_gets_their_seat_by_its_name():
    network, ann, bo = table("nomids", 2)
    network.play(4)
    bo.reload()
    again = network.add()
    network.link(ann, again)
    network.run(3)
    assert told(ann)[0] == "Bo is away."
    again.device.introduce([Player("bo")])
    network.run(1)
    assert told(ann) == ("Bo has joined on another device.", ["Take them back"])
    press(again, "Take my seat back")
    press(ann, "Accept")
    network.play(10, [ann, again])
    assert again.steps[:4] == bo.steps


def test_someone_who_has_left_is_not_called_away():
    network, ann, _, cy = table("nomids")
    cy.device.leave()
    network.run(1)
    assert told(ann) is None
    assert ann.table.started
    assert ann.table.seating.seats[2][1:] == ("Cy", "medium", cy.id)


def test_a_phone_that_wakes_to_find_a_bot_takes_its_seat_back_in_one_touch():
    network, ann, bo = table("nomids", 2)
    ann.frozen_until = network.now + 20
    network.run(AWAY + 1)
    press(bo, "Go on with a bot for Ann")
    network.play(8, [bo])
    network.run(20)
    press(ann, "Take my seat back")
    press(bo, "Accept")
    assert ann.steps == bo.steps
    assert ann.table.seating.devices == (ann.id, bo.id)


def test_a_record_that_was_played_on_elsewhere_comes_with_a_warning_and_can_be_refused():
    network, ann, bo = table("nomids", 2)
    network.cut(ann.end_to(bo))
    ann.device.go_on_without([bo.id])
    network.play(5, [ann])
    for _later in range(2):
        bo.device.go_on_without([ann.id])
    network.play(12, [bo])
    mine = ann.steps
    network.link(ann, bo)
    network.run(3)
    warning = "They have played on without you, and their record would replace yours."
    said, answers = told(ann)
    assert said.endswith(warning)
    assert answers == ["Take my seat back", "Watch", "Keep my own record"]
    press(ann, "Keep my own record")
    assert told(bo)[1] == ["Accept", "Keep my own record"]
    assert "would replace yours" in told(bo)[0]
    press(bo, "Accept")
    assert ann.steps == bo.steps == mine


def test_nobody_waits_for_a_device_that_has_left_to_come_back():
    network = Network(2)
    ann, bo = network.gather()
    network.start("nomids", [Seat(bo.id, "Robot", "easy"), Seat(ann.id, "Ann")])
    network.run(1)
    bo.device.leave()
    network.run(1)
    assert status(ann) == told(ann)[0] == "Bo left for good."


def test_those_who_came_by_the_link_are_not_sent_to_swap_codes():
    network, ann, bo = table("nomids", 2)
    ann.frozen_until = 1000
    network.run(AWAY + 1)
    item = news.latest(bo.device, by_link=True)
    assert "invite" not in words.news(bo.device, item)
    assert [answer.code for answer in item.answers] == ["bot"]


def test_a_match_from_the_last_release_goes_on_once_all_have_agreed_to_its_steps():
    network, zoe, bo = upgraded()
    assert told(zoe) == (
        "This match was begun in an earlier Pyramidion. It goes on once everyone has agreed to.",
        ["Ask to go on"],
    )
    assert status(zoe) == "Waiting for everyone to agree to go on…"
    assert not standing.only_watches(zoe.device, zoe.table.seating)
    press(zoe, "Ask to go on")
    assert f"Its first {len(bo.steps)} steps are from an earlier Pyramidion" in told(bo)[0]
    assert "another device" not in told(bo)[0]
    press(bo, "Accept")
    assert told(zoe) is None
    network.play(len(bo.steps) + 3)
