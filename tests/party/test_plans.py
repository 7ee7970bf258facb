import pytest

from game import games
from game.match import Match
from game.net.seating import Seat
from game.party.plans import MatchPlan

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
