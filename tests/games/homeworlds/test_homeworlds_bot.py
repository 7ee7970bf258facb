from itertools import islice

import pytest

from game import Match
from game.bots import choose
from game.games.homeworlds.finishing import wins
from game.games.homeworlds.rules import Position
from game.games.homeworlds.tactics import forcing, turns
from tests.games.homeworlds.positions import after, growing, laid, whole_turns

P1 = "b1 y2/g3/"


@pytest.mark.parametrize(
    ("position", "first"),
    [
        (laid(p1=P1, p2="b3 r1/g2/y2"), "capture y2 p2"),
        (laid(p1=P1, p2="b3 y1/g3/g1 g2 y3", a="b2/r3/"), "sacrifice r3 a"),
        (laid(p1="b1 y2/g3 r3/", p2="b3 y1/r1/r2"), "sacrifice g3 p1"),
        (laid(p1="b1 y2/g3 b2/", p2="b3 y1/r1 y1/g1 g2"), "sacrifice b2 p1"),
        # Two moves each way, through a star that is not there yet.
        (laid(p1="b1 y2/y2 g3 g1/", p2="b2 r1//g1 g2 g3"), "sacrifice y2 p1"),
        # The first star to fall opens the way for the ship that takes the second.
        (laid(p1="g1 y2/y2 g3/", p2="b3 r1/b1 b1/g3 r1 r2", a="g2/b2/", b="g3/r3/"), "sac"),
        # The last ship at home is spent, and another comes back.
        (laid(p1="b1 y2/y2/", p2="b2 r1//g1 g2 g3", a="r3/g1 b1/"), "sacrifice y2 p1"),
        (laid(p1=P1, p2="b3 r1/g1/g1 g2 g2"), "catastrophe green p2"),
    ],
)
def test_each_way_to_win_in_a_turn_is_found(position, first):
    ((steps, end),) = filter(None, wins(position))
    assert steps[0].startswith(first)
    assert after(position, ", ".join(steps)) == end
    assert end.due().winners == (0,)


def test_a_win_is_found_just_where_trying_every_turn_finds_one():
    seen = []
    for seed in range(12):
        for position in islice(growing(seed, 60), 20, None, 3):
            ships = [ship for system in position.systems for ship in system.ships[position.mover]]
            if not {"y2", "y3", "b3"} & {*ships} and len(ships) < 6:  # or there are too many
                ends = (end for end in whole_turns(position) if end.stage == "over")
                seen.append(any(end.due().winners == (position.mover,) for end in ends))
                assert any(wins(position)) == seen[-1], position
    assert 0 < sum(seen) < len(seen)


def test_every_proposed_turn_is_legal_and_whole_even_from_the_middle_of_one():
    for position in (Position(), *growing(1, 90), *growing(2, 90)):
        proposed = [*filter(None, turns(position, 0))]
        assert proposed
        for steps, end in (*proposed[::3], *filter(None, forcing(position))):
            assert after(position, ", ".join(steps)) == end
            assert end.mover != position.mover


def test_a_threatened_home_gets_a_way_out_that_no_usual_turn_gives():
    position = laid(p1="b1 r2/g1/g3", p2="b3 y1//g3", a="b3/y1/", b="g3/b2/")
    safe = [steps for steps, end in filter(None, turns(position, 0)) if not any(wins(end))]
    assert any(steps[0] == "sacrifice y1 a" for steps in safe)


@pytest.mark.parametrize("level", ["easy", "medium", "master"])
def test_a_bot_makes_a_sound_home_and_not_always_the_same(level):
    homes = set()
    for seed in range(5):
        match = Match("homeworlds")
        while match.length < 6:
            match.play(choose(match, level=level, seed=seed))
        first, second = match.position.systems
        homes.add(first)
        assert first.ships[0] == second.ships[1] == ("g3",)
        for home in (first, second):
            assert "b" in "".join(home.stars)
            assert len({star[1] for star in home.stars}) == 2
    assert len(homes) > 2
