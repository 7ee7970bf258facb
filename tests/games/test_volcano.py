"""Volcano, rule by rule. A stack is written from the bottom up."""

from random import Random

import pytest

from game.games.volcano import rules, tactics
from game.games.volcano.rules import GRID, PIECE_NAMES, PIECES, Position, dealt, start
from game.kit import Over, Roll
from tests.games.sequences import play

PUBLISHED = """
    red    blue   green  yellow orange
    purple cyan   clear  red    blue
    green  orange .      purple cyan
    clear  yellow red    blue   green
    cyan   purple orange clear  yellow
"""


def pieces(names):
    return bytes(PIECES[name] for name in names.split())


def names(some):
    return " ".join(PIECE_NAMES[piece] for piece in some)


def board(caps, held="", players=2, **stacks):
    squares = [pieces(stacks.get(GRID.name.get(n), "")) for n in range(max(GRID.name) + 1)]
    captures = (bytes(sorted(pieces(held))), *[b""] * (players - 1))
    return Position(captures, tuple(squares), GRID.mask(*caps.split()))


def stacks(position):
    return {GRID.name[n]: names(stack) for n, stack in enumerate(position.stacks) if stack}


def trio(colour):
    return f"{colour}1 {colour}2 {colour}3 "


def test_the_published_counts_of_sequences():
    colours = [colour for rank in PUBLISHED.split("\n")[::-1] for colour in rank.split()]
    nests = {at: colour for at, colour in zip(GRID.name, colours, strict=True) if colour != "."}
    level, counts = [start(2).laid_out(nests)], []
    for _ in range(3):
        after = [each.after(step) for each in level for step in each.due().steps]
        level = [each for each in after if each.mover == 0]
        counts.append((len(level), len(after) - len(level)))
    assert counts == [(9, 20), (85, 161), (781, 1_427)]


def test_the_first_deal():
    assert start(3).due() == Roll(0, tuple(f"deal {n + 1}" for n in range(1000)))
    position = play(start(2), "deal 1")
    rank = [stacks(position)[f"{file}1"] + " " for file in "abcde"]
    assert rank == [*map(trio, ["red", "purple", "green", "cyan", "green"])]
    assert "c3" not in stacks(position)
    assert position.due().seat == 0


def test_every_deal_keeps_colours_apart_and_caps_the_red_and_orange():
    for number in range(1, 1001, 7):
        nests, position = dealt(number), start(2).after(f"deal {number}")
        assert all(nests.get(other) != nests[at] for at in nests for other in GRID.beside[at])
        assert sorted(nests[at] for at in position.capped()) == ["orange"] * 3 + ["red"] * 3
        assert rules.invariant(position)


def test_a_cap_moves_to_any_neighbour_without_one():
    steps = board("b2 c2").due().steps
    assert " ".join(sorted(s[-2:] for s in steps if "cap b2" in s)) == "a1 a2 a3 b1 b3 c1 c3"


def test_a_stack_flies_from_the_top_and_a_piece_on_its_own_size_is_captured():
    before = board("a1", a1=trio("red"), c1="blue3", d1="blue2 green1")
    after = play(before, "cap a1 b1")
    assert stacks(after) == {"c1": "blue3", "d1": "blue2 green1 red2", "e1": "red1"}
    assert (names(after.captures[0]), after.mover) == ("red3", 1)


@pytest.mark.parametrize(("caps", "step"), [("c1", "cap c1 d1"), ("c1 c4", "cap c1 c2")])
def test_an_eruption_stops_at_the_edge_or_a_cap(caps, step):
    assert stacks(play(board(caps, c1=trio("red")), step))["c1"] == "red1 red2"


@pytest.mark.parametrize(
    ("caps", "step"), [("b1", "cap b1 a1"), ("b1 d1", "cap b1 c1"), ("c3", "cap c3 c4")]
)
def test_a_move_with_no_room_or_no_pyramid_keeps_the_turn(caps, step):
    before = board(caps, b1=trio("red"))
    after = play(before, step)
    assert (after.stacks, after.mover, after.turns) == (before.stacks, 0, 0)


def test_one_power_play_a_turn_on_any_square_with_no_cap():
    before = board("a1", "red2 red2 blue1", a1="green2", c1="cyan2")
    assert len([step for step in before.due().steps if "power" in step]) == 2 * 24
    after = play(before, "power red2 c1")
    assert (stacks(after)["c1"], names(after.captures[0])) == ("cyan2 red2", "red2 blue1")
    assert not [step for step in play(after, "cap a1 b1").due().steps if "power" in step]
    assert not [step for step in after.due().steps if "power" in step]
    again = play(after, "cap a1 b1, cap b1 c1, cap c1 c2")
    assert "power green2 e5" in again.due().steps


@pytest.mark.parametrize(
    ("held", "wins"),
    [
        (trio("red") + trio("blue") + "green1 green2", True),
        (trio("red") * 2 + "green1 green2", True),
        (trio("red") + trio("blue") + "green1 cyan2", False),
        ("red1 red1 red1 blue1 blue1 cyan2 cyan2 cyan2 red2 red2" + " clear3 purple3" * 2, True),
        ("red1 red1 red1 blue1 cyan2 cyan2 cyan2 red2 red2 red2" + " clear3 purple3" * 2, False),
    ],
)
def test_three_trios_of_one_colour_or_five_of_any_win(held, wins):
    after = play(board("a1", held, 3, a1="green3", c1="yellow3"), "cap a1 b1")
    assert (after.due() == Over((0,))) == wins == (tactics.mover(after) is None)


def test_the_three_hundredth_turn_draws_unless_it_wins():
    last = board("a1", a1="green3", c1="yellow3")._replace(turns=299)
    assert play(last, "cap a1 b1").due() == Over(())
    held = bytes(sorted(pieces(trio("red") * 2 + "green1 green2")))
    assert play(last._replace(captures=(held, b"")), "cap a1 b1").due() == Over((0,))


def proposed(position):
    return list(filter(None, tactics.turns(position, 0)))


@pytest.mark.parametrize("players", [2, 3])
def test_the_bots_turns_are_legal_and_whole(players):
    random, position = Random(players), start(players).after(f"deal {players}")
    while tactics.mover(position) is not None:
        for steps, end in (turns := proposed(position)):
            assert play(position, ", ".join(steps)) == end
            assert end.turns == position.turns + 1
        assert any(tactics.turns(position, 1))
        position = random.choice(turns)[1]
    assert position.won


def test_the_bots_find_a_win_that_takes_quiet_moves_and_a_power_play():
    held = trio("red") + trio("blue") + "green1 green2 cyan3"
    steps, end = proposed(board("e5", held, a1="green3"))[-1]
    assert end.won
    assert len(steps) == 6
