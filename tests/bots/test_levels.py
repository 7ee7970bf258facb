import os
import subprocess
import sys
from collections import Counter
from itertools import count

import pytest

from game import Match, games
from game.bots import LEVELS, budget, choose, levels, planner, tables, think
from game.bots.restless import restlessness
from game.games.pharaoh.rules import GRID, OFF
from tests.bots.toys import TOYS, at, go_on, made, midway

TABLES = [(game.id, players) for game in games.catalogue() for players in game.players]
EXTREMES = [(game.id, game.players[end]) for game in games.catalogue() for end in (0, -1)]


@pytest.fixture
def toys(monkeypatch):
    monkeypatch.setattr(games, "_outside", TOYS)


def squares(names):
    return tuple(GRID.square.get(name, OFF) for name in names.split())


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_easy_finishes_a_match_at_every_table(game, players):
    options = {"stakes": "rising"} if game == "shambo" else {}
    match = go_on(Match(game, players, **options), ["easy"] * players, seed=players, steps=1500)
    assert match.winners


@pytest.mark.parametrize(("game", "players"), EXTREMES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_to_its_effort_and_leaves_the_match_alone(game, players, level, monkeypatch):
    def unwary(*arguments):
        yield from ()

    monkeypatch.setattr(planner, "first_safe", unwary)  # which is outside the budget by design
    match = midway(game, players)
    seat, before = match.actors[0], str(match)
    for effort in 0, 1, 300:
        assert choose(match, seat, level, effort=effort) in match.legal_steps(seat)
        assert sum(1 for _ in think(match, seat, level, effort=effort)) <= effort
    assert str(match) == before


def test_a_bot_keeps_to_its_seconds(monkeypatch):
    match, ticks = midway("ominoes", 2), count()
    monkeypatch.setattr(budget, "perf_counter", lambda: next(ticks) / 1000)
    assert choose(match, seconds=0.2) in match.legal_steps()
    assert 100 < next(ticks) < 220


def test_a_slow_device_gets_an_answer_within_a_second(monkeypatch):
    match, ticks = midway("ominoes", 2), count()
    monkeypatch.setattr(budget, "perf_counter", lambda: next(ticks) / 200)
    assert choose(match) in match.legal_steps()
    assert next(ticks) < 200


def test_a_seed_repeats_in_another_process():
    script = (
        "from tests.bots.toys import *; from game.games import IDS;"
        "from tests.tables import for_three;"
        "print([go_on(for_three(g), ['easy', 'medium', 'master'], 1, 30, 150).steps for g in IDS])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert first == second


@pytest.mark.parametrize("game", ["nomids", "ominoes"])
def test_deals_are_varied(game):
    deals = {go_on(Match(game, 2), ["easy"] * 2, seed, steps=4).steps for seed in range(20)}
    assert len(deals) == 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "expert"}, "The levels are easy, medium, master"),
        ({"seat": 1}, "Name a seat that has a choice"),
        ({"seconds": -1}, "seconds must be a number"),
        ({"seconds": float("nan")}, "seconds must be a number"),
        ({"effort": "lots"}, "effort must be a number"),
    ],
)
def test_a_bad_request_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        choose(Match("nomids"), **arguments)


def test_a_bot_never_picks_a_roll():
    with pytest.raises(ValueError, match="No seat has a choice"):
        choose(Match("pharaoh"))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one_step(level):
    match = at("pharaoh", 2, pieces=squares("b3 c3 d2 - - -"), points=6)
    assert {choose(match, level=level, seed=seed) for seed in range(10)} == {"move 3 d3"}


@pytest.mark.parametrize("level", ["medium", "master"])
def test_a_win_within_the_turn_is_taken_by_the_shortest_way(level):
    match = at("pharaoh", 2, pieces=squares("b3 d3 b2 - - -"), points=5)
    assert go_on(match, [level] * 2, seed=0, steps=9).steps == ("move 1 c3", "move 3 b3")


def test_master_stops_a_rival_who_is_about_to_win():
    match = at("pharaoh", 2, pieces=squares("- b1 - b3 c3 d4"), points=4)
    assert "move 2 b3" in go_on(match, ["master"] * 2, seed=0, steps=2).steps


@pytest.mark.parametrize("level", LEVELS)
def test_bots_get_out_of_a_stand_off(level):
    """Each large sits on the goal that both need, with a medium between them."""
    match = at("pharaoh", 2, pieces=squares("c4 c3 b3 c2 b4 d3"))
    assert go_on(match, [level] * 2, seed=0, steps=400, effort=150).winners


def test_a_bot_tires_of_a_position_that_keeps_coming_back():
    match = at("pharaoh", 2, pieces=squares("b3 d3 c2 b4 d4 c4"))
    position, sense = match.position, match.definition.sense
    dislikes = []
    for _ in range(3):
        for step in "roll 1 1", "end", "roll 1 1", "end":
            match.play(step)
        dislikes.append(restlessness(match, 0, sense, greed=0)(position, position))
    assert 0 > dislikes[0] > dislikes[1] > dislikes[2]


@pytest.mark.parametrize("game", ["nomids", "treehouse"])
def test_master_plays_on_until_its_table_arrives(game, monkeypatch):
    match = midway(game, 2)
    file = match.definition.sense.solved.file
    data = tables.get_data("game", file)

    def absent(package, name):
        raise OSError(name)

    monkeypatch.setattr(tables, "_read", {})
    monkeypatch.setattr(tables, "get_data", absent)
    assert tables.missing(match) == file
    assert tables.missing(Match(game, 3)) is None
    assert choose(match, effort=500) in match.legal_steps()
    tables.supply(match, data)
    assert tables.missing(match) is None
    assert tables.exact_for(match)


class TestShambo:
    def throws(self, **arguments):
        match = made("shambo", 2, "challenge p2")
        return Counter(choose(match, 0, "master", **arguments) for _ in range(90))

    def test_a_seed_does_not_give_away_masters_throw(self):
        assert len(self.throws(seed=1)) == len(self.throws(seed=1, seconds=1)) == 3

    def test_the_throw_comes_from_the_secure_generator(self, monkeypatch):
        class Rigged(levels.SystemRandom):
            def choice(self, parts):
                assert list(parts) == ["rock", "paper", "scissors"]
                return "paper"

        monkeypatch.setattr(levels, "SystemRandom", Rigged)
        assert self.throws() == {"paper": 90}

    def test_a_hurried_throw_is_as_hard_to_guess(self):
        match = made("shambo", 2, "challenge p2")
        throws = Counter(choose(match, 0, effort=5, seed=seed) for seed in range(150))
        assert all(35 < throws[part] < 65 for part in match.legal_steps(0))

    def test_a_seed_with_an_effort_repeats_it(self):
        assert len(self.throws(seed=1, effort=100)) == 1

    def test_seats_draw_apart_from_one_seed(self):
        match = made("shambo", 2, "challenge p2")
        pairs = {tuple(choose(match, s, effort=99, seed=n) for s in (0, 1)) for n in range(70)}
        assert len(pairs) == 9

    def test_master_challenges_a_player_who_can_pay(self):
        match = at("shambo", 4, pips=(4, 0, 1, 19), rising=True)
        assert choose(match) == "challenge p4"


@pytest.mark.usefixtures("toys")
class TestWithNoSense:
    def test_master_never_loses_noughts_and_crosses(self):
        for seed in range(2):
            assert go_on(Match("x-noughts"), [None, "master"], seed, 9).winners != (0,)

    def test_master_sees_a_fork_coming(self):
        match = made("x-noughts", 2, "0, 4, 8")
        assert {choose(match, effort=2000, seed=seed) for seed in range(4)} <= set("1357")

    @pytest.mark.parametrize("level", LEVELS)
    def test_every_level_tries_when_the_end_is_out_of_sight(self, level):
        match = made("x-race", 2, "roll 1")
        assert {choose(match, level=level, seed=seed) for seed in range(3)} == {"stride"}

    @pytest.mark.parametrize("level", LEVELS)
    def test_a_turn_with_no_end_is_no_trap(self, level):
        match = made("x-endless", 2, "roll 1")
        assert choose(match, level=level, seed=0) in match.legal_steps()

    def test_a_sealed_part_is_chosen_on_its_merits(self):
        assert {choose(Match("x-highest"), seat) for seat in (0, 1) * 5} == {"3"}

    def test_a_wide_sealed_step_is_sampled_within_the_effort(self):
        match = Match("x-crowd", 10)
        assert choose(match, 7, effort=100, seed=0) == "5"
        assert sum(1 for _ in think(match, 7, effort=100, seed=0)) <= 100

    @pytest.mark.parametrize("level", LEVELS)
    def test_bots_that_all_want_the_same_part_learn_to_differ(self, level):
        assert go_on(Match("x-outbid"), [level] * 2, seed=0, steps=200, effort=50).winners
