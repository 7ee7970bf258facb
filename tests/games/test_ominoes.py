"""Ominoes, rule by rule. A board is written as the squares that show each face."""

from itertools import product
from random import Random

import pytest

from game import IllegalStep, Match, SetupError
from game.checks.table import PHONE
from game.games.ominoes import GAME
from game.games.ominoes.rules import FACES, NONE, start
from game.kit import View
from game.kit.offers import Picker
from game.match.setup import suited_options

NAMES = ("Ann", "Bob", "Cat", "Dan")
SIX = [file + rank for rank in "123456" for file in "abcdef"]


def turn(players=2, mover=0, scores=None, colours="single", **faces):
    """The start of a turn."""
    empty = start(players, 6, colours)
    dice = tuple(empty.grid.mask(*faces.get(face, "").split()) for face in FACES)
    scores = scores or empty.scores
    return empty._replace(dice=dice, scores=scores, mover=mover, stage="roll", hand=NONE, setup=0)


def placing(face, *args, **kwargs):
    """The last part of a turn."""
    return turn(*args, **kwargs)._replace(stage="place", hand=FACES.index(face))


def play(position, *steps):
    for step in steps:
        assert step in position.due().steps
        position = position.after(step)
    return position


def board(position):
    showing = zip(FACES, position.dice, strict=True)
    return {face: " ".join(position.grid.names(dice)) for face, dice in showing if dice}


def ends(position):
    return {step.split()[2] for step in position.due().steps}


def match_after(steps, players=2, **options):
    match = Match("ominoes", players, names=NAMES[:players], **options)
    for step in steps.split(", "):
        match.play(step)
    return match


SET_UP = "place b3, place c3, place e5, place e2, roll yayra, place d3, roll green, place b6"


def test_each_seat_places_two_of_its_colour_and_then_each_rolls_and_places_one():
    match = match_after("place a1, place c1, place e1, place a3, place c3, place e3", players=3)
    assert board(match.position) == {"green": "a1 c1", "yellow": "e1 a3", "blue": "c3 e3"}
    for seat, (face, square) in enumerate([("green", "a5"), ("ominotep", "c5"), ("yayra", "e5")]):
        assert match.movers == (seat,)
        assert GAME.opening(match.position)
        match.play(f"roll {face}")
        match.play(f"place {square}")  # the face has no other effect
    assert match.movers == (0,)
    assert match.legal_steps() == tuple(f"roll {face}" for face in FACES)
    assert not GAME.opening(match.position)


def test_with_pairs_each_seat_places_one_die_of_each_of_its_colours():
    match = match_after("place a1, place b1, place c1, place d1", colours="pairs")
    assert board(match.position) == {"green": "a1", "blue": "b1", "yellow": "c1", "red": "d1"}


def test_pairs_are_for_two_players_only():
    with pytest.raises(SetupError, match="two players"):
        Match("ominoes", 3, colours="pairs")


@pytest.mark.parametrize(("side", "last"), [(6, "f6"), (7, "g7"), (8, "h8")])
def test_the_board_is_a_square_of_the_chosen_side(side, last):
    steps = Match("ominoes", board=side).legal_steps()
    assert (len(steps), steps[0], steps[-1]) == (side * side, "place a1", f"place {last}")


def test_a_group_scores_in_the_set_up_which_then_goes_on_as_usual():
    match = match_after(
        "place a1, place b1, place a6, place c6, place e6, place f4, "
        "roll green, place c1, roll yayra, place d1",
        players=3,
    )
    assert match.position.scores == (4, 0, 0)
    match.play("roll blue")
    match.play("place a1")
    assert match.movers == (0,)


def test_a_colour_moves_a_die_of_that_colour_whoever_owns_it():
    position = play(turn(green="a1", yellow="f6", yayra="c3"), "roll yellow")
    assert {step.split()[1] for step in position.due().steps} == {"f6"}


def test_yayra_moves_any_die():
    position = play(turn(green="a1", red="f6", ominotep="c3"), "roll yayra")
    assert {step.split()[1] for step in position.due().steps} == {"a1", "c3", "f6"}


def test_a_move_is_exactly_three_hops_and_may_turn_corners():
    assert ends(play(turn(green="a1"), "roll green")) == {"a4", "b3", "c2", "d1", "a2", "b1"}


def test_a_move_passes_over_no_die_and_enters_no_square_twice():
    assert ends(play(turn(green="a1", red="a2 b2 c2"), "roll green")) == {"d1"}


def test_the_rolled_die_stays_in_hand_and_is_then_placed_on_any_empty_square():
    moved = play(turn(red="a1"), "roll yayra", "move a1 d1")
    assert (board(moved), moved.pool) == ({"red": "d1"}, 24)
    assert moved.due() == (0, [f"place {square}" for square in SIX if square != "d1"])
    placed = play(moved, "place a1")
    assert (board(placed), placed.mover) == ({"red": "d1", "yayra": "a1"}, 1)


@pytest.mark.parametrize(
    ("position", "face", "why"),
    [
        (turn(green="a1"), "red", "There is no red die to move."),
        (turn(green="a1", red="a2 b2 c2 d1"), "green", "No green die can move."),
        (turn(), "yayra", "There is no die to move."),
        (turn(), "ominotep", "There is no die to reroll."),
    ],
)
def test_what_is_impossible_is_skipped_with_no_step(position, face, why):
    rolled = play(position, f"roll {face}")
    assert rolled.stage == "place"
    assert GAME.beats(position, f"roll {face}", rolled, NAMES)[0].words.endswith(why)


def test_ominotep_rerolls_any_die_and_its_new_face_triggers_nothing():
    position = play(turn(green="a1", red="c3"), "roll ominotep")
    assert position.due().steps == ["reroll a1", "reroll c3"]
    for face in FACES:
        placed = play(position, "reroll c3", f"roll {face}", "place f6")
        assert "c3" in board(placed)[face]
        assert "f6" in board(placed)["ominotep"]


def test_a_die_is_lifted_first_only_when_all_26_are_on_the_board():
    chequered = {
        face: " ".join(s for s in SIX[:24] if (ord(s[0]) + int(s[1])) % 2 == odd)
        for odd, face in enumerate(["green", "red"])
    }
    assert play(placing("blue", **chequered), "place a6").stage == "roll"
    full = play(placing("blue", yellow="f6", **chequered), "place a6")
    assert (full.mover, len(full.due().steps)) == (1, 26)
    lifted = play(full, "lift f6")
    assert (lifted.mover, lifted.stage, lifted.pool) == (1, "roll", 1)


def test_four_joined_dice_return_to_the_pool_and_score_a_point_each():
    position = play(placing("green", green="a1 b1 b2 d2 f6"), "place c2")
    assert (position.scores, board(position), position.pool) == ((5, 0), {"green": "f6"}, 25)


@pytest.mark.parametrize(
    "position",
    [
        placing("green", green="a1 b1"),
        placing("green", green="a1 b1 d2"),
        placing("yayra", yayra="a1 b1", ominotep="d1"),
        placing("green", colours="pairs", green="a1 b1", blue="d1 e1"),
    ],
    ids=["three dice", "a corner", "wilds alone", "two colours of one owner"],
)
def test_what_is_not_a_group(position):
    assert play(position, "place c1").scores == (0, 0)


def test_one_die_of_a_colour_makes_a_group_of_wilds():
    assert play(placing("green", yayra="a1 b1", ominotep="c1"), "place d1").scores == (4, 0)


def test_a_move_scores_before_the_die_in_hand_is_placed():
    position = play(turn(green="a1 b1 c1 d4"), "roll green", "move d4 d1")
    assert (position.scores, position.stage, board(position)) == ((4, 0), "place", {})


def test_a_reroll_scores():
    position = turn(green="a1 b1 c1", red="d1")
    assert play(position, "roll ominotep", "reroll d1", "roll yayra").scores == (4, 0)


def test_a_colour_scores_for_its_owner_and_a_spare_one_for_the_mover():
    assert play(placing("yellow", yellow="a1 b1 c1"), "place d1").scores == (0, 4)
    assert play(placing("red", mover=1, red="a1 b1 c1"), "place d1").scores == (0, 4)


@pytest.mark.parametrize(
    ("players", "colours", "mover", "first", "second", "scorer"),
    [
        (2, "single", 1, "yellow", "blue", 1),  # own before spare
        (2, "single", 1, "red", "green", 1),  # spare before a rival's
        (2, "single", 0, "blue", "red", 0),  # two spares
        (4, "single", 2, "red", "green", 3),  # rivals in turn order after the mover
        (2, "pairs", 0, "green", "blue", 0),  # two of one's own
        (2, "pairs", 0, "blue", "yellow", 0),
        (2, "pairs", 0, "yellow", "red", 1),  # two of a rival's
    ],
)
def test_a_wild_counts_for_the_first_colour_settled(players, colours, mover, first, second, scorer):
    dice = {first: "a1 b1 c1", second: "d2 d3 d4"}
    position = play(placing("yayra", players, mover, colours=colours, **dice), "place d1")
    assert board(position) == {second: "d2 d3 d4"}
    assert position.scores[scorer] == sum(position.scores) == 4


@pytest.mark.parametrize(("players", "target"), [(2, 21), (3, 13), (4, 13)])
def test_reaching_the_target_wins_at_once_even_in_a_rivals_turn(players, target):
    def after_scoring_four(score):
        position = turn(players, scores=(0, score, 0, 0)[:players], yellow="a1 b1 c1 d4")
        return play(position, "roll yellow", "move d4 d1")

    assert after_scoring_four(target - 5).stage == "place"
    assert after_scoring_four(target - 4).due().winners == (1,)


def beside(square):
    x, y = ord(square[0]), int(square[1])
    return {f"{chr(x + dx)}{y + dy}" for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]}


def settled_the_long_way(faces, scores, mover, owners):
    """Every group of every colour in turn, with none of the short cuts that the rules take."""
    players, scores = len(scores), list(scores)
    order = [mover, NONE, *((mover + n) % players for n in range(1, players))]
    for owner, colour in product(order, range(4)):
        for square in list(faces):
            if owners[colour] != owner or faces.get(square) != colour:
                continue
            group = [square]
            for member in group:
                group += [s for s in beside(member) - {*group} if faces.get(s) in (colour, 4, 5)]
            if len(group) >= 4:
                scores[mover if owner == NONE else owner] += len(group)
                faces = {s: face for s, face in faces.items() if s not in group}
    return faces, tuple(scores)


def faces_of(position):
    return {s: FACES.index(face) for face, each in board(position).items() for s in each.split()}


@pytest.mark.parametrize(
    ("players", "side", "colours"),
    [(2, 6, "single"), (2, 7, "pairs"), (3, 8, "single"), (4, 6, "single")],
)
def test_the_masks_agree_with_a_plain_reading_of_the_rules(players, side, colours):
    rng, position = Random(side), start(players, side, colours)
    for _ in range(500):
        if position.stage == "over":
            position = start(players, side, colours)
        steps, faces = position.due().steps, faces_of(position)
        step = rng.choice(steps)
        after, (verb, *words) = position.after(step), step.split()
        if verb == "move":
            empty = set(position.grid.square) - set(faces)
            ways = [[s] for s in faces if position.hand in (faces[s], 4)]
            for _ in range(3):
                ways = [[*way, s] for way in ways for s in beside(way[-1]) & empty - {*way}]
            assert sorted(steps) == sorted({f"move {way[0]} {way[3]}" for way in ways})
            (path,) = GAME.beats(position, step, after, NAMES)[0].paths
            assert [words[0], *path.via, words[1]] in ways
            faces[words[1]] = faces.pop(words[0])
        elif verb == "place":
            faces[words[0]] = position.hand
        elif verb == "lift":
            del faces[words[0]]
        elif position.stage == "rerolling":
            faces[position.grid.name[position.rerolled]] = FACES.index(words[0])
        expected = settled_the_long_way(faces, position.scores, position.mover, position.owners)
        assert (faces_of(after), after.scores) == expected
        position = after


def test_a_group_is_seen_whole_and_glowing_before_it_flies_to_the_scorer():
    match = match_after(f"{SET_UP}, roll green, move b6 c4")
    moved, glowing, flown = match.beats_at(match.length - 1)
    assert moved.words == "Ann moved the green Horus from b6 to c4."
    assert glowing.words == "Ann scored 4 with green: b3, c3, d3, c4."
    assert glowing.glow == ["die-b3", "die-c3", "die-d3", "die-c4"]
    assert (glowing.position.scores, flown.position.scores) == ((0, 0), (4, 0))
    assert [(path.start, path.end) for path in flown.paths] == [(d, "p1") for d in glowing.glow]


@pytest.mark.parametrize(
    ("position", "badge", "says"),
    [
        (placing("green", green="a1 b1 c1"), "+4", "scores 4"),
        (placing("green", scores=(17, 0), green="a1 b1 c1"), "+4", "scores 4 and wins"),
        (placing("yayra", yellow="a1 b1 c1 e1"), "+5", "gives yellow 5 points"),
    ],
)
def test_a_square_that_would_score_says_so_and_for_whom(position, badge, says):
    touches = Picker(GAME.offers(position, 0)).touches()
    assert (touches["d1"].badge, touches["d1"].says) == (badge, says)
    assert touches["d1"].colour == ("yellow" if "gives" in says else "")
    assert (touches["f6"].badge, touches["f6"].says) == ("", "")


def test_each_square_is_read_once_with_what_is_on_it():
    things = GAME.scene(turn(green="a1", ominotep="f6"), View(*PHONE, NAMES[:2]))
    labels = [thing.label for thing in things if thing.group == "Board" and thing.label]
    assert sorted(label[:2] for label in labels) == sorted(SIX)
    assert {"a1, green Horus", "b1, empty", "f6, wild Ominotep"} <= set(labels)


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("place a1", "Ann must move a green die."),
        ("move a1 a4", "There is no die on a1"),
        ("move e5 e6", "shows yellow Ra"),
        ("move b6 g6", "no square “g6”. The board runs from a1 to f6"),
        ("move b6 b4", "exactly three hops"),
        ("move b6 b3", "already a die on b3"),
        ("move b6 b6", "where it began"),
        ("move b3 e3", "Other dice block"),
    ],
)
def test_a_refused_step_says_why(step, why):
    with pytest.raises(IllegalStep, match=why):
        match_after(f"{SET_UP}, roll green").play(step)


def test_a_die_that_cannot_move_says_why_when_touched():
    position = play(turn(green="a1 f6", red="a2 b1"), "roll green")
    assert "hemmed in" in GAME.why_not_touch(position, (), "a1", NAMES)


def test_two_colours_each_is_offered_only_to_two_players():
    assert [len(GAME.options[1].values_for(players)) for players in GAME.players] == [2, 1, 1]
    chosen = {"board": 7, "colours": "pairs"}
    assert suited_options(GAME, 2, chosen) == chosen
    assert suited_options(GAME, 3, chosen) == {"board": 7, "colours": "single"}
