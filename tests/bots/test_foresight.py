"""The search for games without dice, on small games whose truth is known."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from game import Match, games
from game.bots import LEVELS, alphabeta, choose, think
from game.bots.budget import Budget, finish
from game.bots.foresight import Foresight
from game.bots.hint import best_step
from game.bots.lookahead import tactics_of
from game.bots.search import appraise
from game.kit import Choice, Over, Sense, Tactics
from tests.bots.toys import Noughts, Race, at, go_on, made, toy


class Maze(NamedTuple):
    """Scores come out of a hat. Paths meet, and a seat may move twice."""

    players: int
    place: int = 0
    moves: int = 0

    def due(self):
        return Choice((self.moves + self.place % 7 // 6) % self.players, "12345")

    def after(self, step):
        return Maze(self.players, (3 * self.place + int(step) ** 2) % 101, self.moves + 1)


def maze_worth(position):
    random = Random(f"{position.place} {position.moves}")
    return [random.random() for _ in range(position.players)]


class Heap(NamedTuple):
    """Take up to three, one at a time. Whoever takes the last wins."""

    left: int = 10
    taken: int = 0
    seat: int = 0

    def due(self):
        if not self.left:
            return Over((self.seat,))
        return Choice(self.seat, ["take"] * (self.taken < 3) + ["end", "return"] * (self.taken > 0))

    def after(self, step):
        if step == "end":
            return Heap(self.left, 0, 1 - self.seat)
        more = 1 if step == "take" else -1
        return Heap(self.left - more, self.taken + more, self.seat)


def heap_turns(position, ahead):
    steps = ()
    while True:
        if not position.left:
            yield steps, position
            return
        if position.taken:
            yield (*steps, "end"), position.after("end")
        if position.taken == 3:
            return
        yield None
        steps, position = (*steps, "take"), position.after("take")


class Ring(NamedTuple):
    """The first seat is ahead, and stays furthest ahead by never finishing."""

    place: int = 0

    def due(self):
        if self.place == 60:
            return Over((0,))
        return Choice(self.place % 2, ["wait", "go"] if self.place == 0 else ["on"])

    def after(self, step):
        return Ring({"wait": 1, "go": 3}.get(step, 0 if self.place == 1 else self.place + 1))


def corners(position, seat):
    return sum(position.marks[at] == "xo"[seat] for at in (0, 2, 6, 8))


GAMES = [
    toy(Noughts),
    replace(toy(Noughts), id="x-corners", score=corners),
    replace(toy(Noughts), id="x-sensed", sense=Sense(lambda position: (0.5, 0.5))),
    replace(toy(Race), score=lambda position, seat: (position.places[seat], "")),
    replace(toy(Maze), start=Maze, tactics=Tactics(maze_worth)),
    replace(toy(Heap), tactics=Tactics(lambda position: (0, 0), heap_turns)),
    replace(toy(Ring), tactics=Tactics(lambda position: (1 + (position.place < 2) / 2, 0))),
]


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    monkeypatch.setattr(games, "_outside", {game.id: game for game in GAMES})


@pytest.mark.parametrize("players", [2, 3, 4])
def test_pruning_and_the_table_change_no_value(players, monkeypatch):
    monkeypatch.setattr(alphabeta, "EARLY", 99)  # shallower searches do, so there are none
    for seed in range(8):
        match = go_on(Match("x-maze", players), [None] * players, seed, steps=seed)
        asked = "12345"[seed % 5]
        search = Foresight(match, match.definition.tactics, also=[asked])
        finish(search.search(Budget(), last=5))

        @cache
        def plain(position, depth, search=search):
            if not depth:
                return search.tree.glance(position, 0, 0)
            best = max if position.due().seat == search.seat else min
            return best(plain(position.after(step), depth - 1) for step in "12345")

        assert search.lines[0].value == plain(match.position, 5)
        found = next(line for line in search.lines if line.steps == (asked,))
        assert found.value == plain(found.end, 4)


def gives_a_win_away(match, step):
    after = match.position.after(step)
    due = after.due()
    return any(after.after(reply).due() == Over((due.seat,)) for reply in due.steps)


@pytest.mark.parametrize("game", ["x-noughts", "x-corners", "x-sensed"])
@pytest.mark.parametrize("effort", [0, 20, 150])
def test_medium_never_lets_the_next_step_win_if_it_can_help_it(game, effort):
    chances = 0
    for seed in range(150):
        match = go_on(Match(game), [None, None], seed, steps=3 + seed % 4)
        bad = {step for step in match.legal_steps() if gives_a_win_away(match, step)}
        if bad and bad != set(match.legal_steps()):
            chances += 1
            assert choose(match, level="medium", effort=effort, seed=seed) not in bad
    assert chances > 50


def test_a_score_leads_the_search_and_the_end_overrules_it():
    assert {choose(Match("x-corners"), level="medium", seed=n) for n in range(9)} <= set("0268")
    assert {choose(made("x-corners", 2, "0, 4, 8"), seed=n) for n in range(5)} <= set("1357")


@pytest.mark.parametrize("level", LEVELS)
def test_a_score_serves_a_game_of_chance_too(level):
    match = made("x-race", 2, "roll 1")
    assert tactics_of(match) is None
    assert choose(match, level=level, effort=2, seed=1) == "stride"


def test_a_turn_is_thought_out_once():
    match, thought = Match("x-heap"), []
    while match.actors == (0,):
        thought.append(sum(1 for _ in think(match, seed=0)))
        match.play(choose(match, seed=0))
    assert match.steps == ("take", "take", "end")  # which leaves a multiple of four
    assert thought[1] > 0 == thought[2]  # and the first step is forced


def test_hints_lead_through_one_turn():
    match = Match("x-heap")
    while match.actors == (0,):
        hint = finish(best_step(match, 0))
        assert hint.chance > 0.99
        match.play(hint.step)
    assert match.steps == ("take", "take", "end")


def test_a_step_that_the_game_does_not_propose_is_still_valued():
    match = made("x-heap", 2, "take, take, take")
    found = {each.step: each.chances[0] for each in finish(appraise(match, also=["return"]))}
    assert found["end"] < 0.01 < 0.99 < found["return"]


@pytest.mark.parametrize("level", LEVELS)
def test_with_no_effort_a_turn_still_ends(level):
    assert go_on(Match("x-heap"), [level] * 2, seed=0, steps=99, effort=0).winners


def test_a_bot_that_is_ahead_does_not_go_round_in_circles():
    assert choose(Match("x-ring"), effort=30, seed=0) == "go"


def test_a_turn_that_was_played_is_valued_though_the_game_would_never_propose_it(monkeypatch):
    def timid(position, ahead):
        yield ("end",), position.after("end")

    monkeypatch.setitem(
        games._outside, "x-heap", replace(toy(Heap), tactics=Tactics(lambda _: (0, 0), timid))
    )
    match = at("x-heap", 2, left=2, taken=1)
    best = finish(appraise(match, effort=0, also=["take"], played=["take", "take"]))[0]
    assert (best.step, best.sequel, best.chances, best.exact) == ("take", ("take",), (1, 0), True)
