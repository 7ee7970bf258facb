"""What each game without dice tells the search must agree with its rules."""

from functools import cache
from random import Random

import pytest

from game import Match, games
from game.bots import choose
from game.bots.budget import finish
from game.bots.review import review
from game.core import Choice, Over
from tests.bots.toys import go_on

GAMES = [game.id for game in games.catalogue() if game.tactics]


@cache
def played(game):
    """At random for a while, and then to win."""
    match = go_on(Match(game, 2), [None, None], seed=1, steps=12)
    return go_on(match, ["medium", "easy"], seed=1, steps=3000, effort=400)


def choices(match, most):
    found = [n for n in range(match.length) if isinstance(match.position_at(n).due(), Choice)]
    return [match.until(n) for n in Random(0).sample(found, min(most, len(found)))]


@pytest.mark.parametrize("game", GAMES)
def test_the_mover_is_as_the_rules_say_and_every_seat_has_a_worth(game):
    match = played(game)
    tactics = match.definition.tactics
    assert match.winners is not None
    for position in map(match.position_at, range(match.length + 1)):
        due = position.due()
        if tactics.mover and isinstance(due, Choice | Over):
            assert tactics.mover(position) == getattr(due, "seat", None)
        assert isinstance(due, Over) or len(tactics.worth(position)) == 2


@pytest.mark.parametrize("game", [game for game in GAMES if games.find(game).tactics.turns])
def test_the_turns_that_may_be_played_are_legal(game):
    for then in choices(played(game), 10):
        turns = list(filter(None, then.definition.tactics.turns(then.position, 0)))
        assert turns
        for steps, end in turns:
            position = then.position
            for step in steps:
                due = position.due()
                assert (due.seat,) == then.actors
                assert step in due.steps
                position = position.after(step)
            assert position == end


@pytest.mark.parametrize("game", GAMES)
def test_an_effort_and_a_seed_repeat_a_turn(game):
    (then,) = choices(played(game), 1)
    assert len({choose(then, effort=600, seed=3) for _ in range(3)}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_review_finds_no_fault_with_the_winning_turn(game):
    match = played(game)
    found = finish(review(match, effort=3000))
    last = [choice for choice in found.choices if choice.turn == found.choices[-1].turn]
    assert last[0].seat not in match.winners or max(choice.cost for choice in last) == 0
    for slip in found.slips:
        better = match.until(slip.number)
        for step in slip.better:
            better.play(step)


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_ends_though_each_step_has_a_new_seed_and_little_effort(game):
    match = played(game).until(played(game).length // 2)
    actors, length = match.actors, match.length
    while match.actors == actors and match.length < length + 15:
        match.play(choose(match, level="medium", effort=30, seed=match.length))
    assert match.actors != actors
