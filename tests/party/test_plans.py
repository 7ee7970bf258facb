import pytest

from game import games
from game.match import Match
from game.net.members import Player
from game.net.seating import Seat
from game.party.plans import MatchPlan, rematch
from tests.net.network import Network

ANN, BOT, BO, CY = Seat("me", "Ann"), Seat("me", "", "easy"), Seat("b", "Bo"), Seat("c", "Cy")


@pytest.mark.parametrize(
    ("guests", "here", "order", "free"),
    [
        ([0, 2], [ANN, BOT, BO, CY], [BO, ANN, CY, BOT], 0),
        ([1, 3], [ANN, BOT, BO], [ANN, BO, BOT], 1),
        ([0], [ANN, BO, CY], [BO, ANN, CY], 0),
        ([], [ANN, BOT, BO], [ANN, BOT, BO], 0),
    ],
)
def test_guests_take_the_seats_that_were_kept_for_them(guests, here, order, free):
    plan = MatchPlan("nomids", guests=guests)
    assert plan.arrange(here, "me") == order
    assert plan.free(here, "me") == free


@pytest.mark.parametrize("game", games.catalogue(), ids=lambda game: game.id)
def test_the_usual_options_suit_every_number_of_players(game):
    for players in game.players:
        options = MatchPlan(game.id).options_for(players)
        assert Match(game.id, players, **options).options == options


def test_a_chosen_option_stands():
    assert MatchPlan("ominoes", {"board": 7}).options_for(2)["board"] == 7


def seated(game, count, playing, **options):
    network = Network(count)
    nodes = network.gather()
    network.run(2)
    seats = sorted(nodes[0].device.seats_here(), key=lambda seat: seat.name)[:playing]
    nodes[0].device.propose(game, options, seats)
    network.run(2)
    return network, nodes


def test_every_device_works_out_the_same_rematch():
    _, nodes = seated("pharaoh", 6, 3)
    for node in nodes:
        rematch(node.device, node.table.seating)
    assert len({node.table.seating.seats for node in nodes}) == 1
    assert len(nodes[0].table.seating.seats) == 4


def test_with_too_many_for_the_game_everyone_gets_a_turn():
    _, (first, *_) = seated("pharaoh", 10, 4)
    played = set(first.table.seating.devices)
    for _round in range(2):
        rematch(first.device, first.table.seating)
        played |= set(first.table.seating.devices)
    assert len(played) == 10


def test_a_rematch_keeps_each_option_that_still_suits():
    _, (first, *_) = seated("ominoes", 3, 2, board=7, colours="pairs")
    rematch(first.device, first.table.seating)
    assert first.table.seating.options == {"board": 7, "colours": "single"}


def test_bots_sit_out_before_people():
    network = Network(4)
    first, *_ = network.gather()
    first.device.introduce([Player("", "easy"), Player("Ann")])
    network.run(2)
    assert MatchPlan().line_up(first.device, "pharaoh")[1] == [Seat(first.id, "", "easy")]
