"""Pikemen, rule by rule. A piece is written as its size, square and pose, as in `2d4ne`."""

import pytest

from game import Match
from game.games.pikemen import GAME
from game.games.pikemen.rules import GRID, NUMBERS, Piece, Position, start
from game.kit import Over
from game.kit.offers import Picker
from tests.games.sequences import play, sequences
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time


def board(first, second, **rest):
    squares = bytearray(len(start(2).board))
    for seat, pieces in enumerate([first, second]):
        for piece in pieces.split():
            squares[GRID.square[piece[1:3]]] = NUMBERS[
                Piece(seat, int(piece[0]), piece[3:] or "up")
            ]
    return Position(bytes(squares), **rest)


def ends(position):
    return {step.split()[2] for step in position.due().steps if step.startswith("move")}


def test_the_published_counts_of_sequences():
    assert sequences(start(2), 3) == [120, 14_400, 1_800_216]


def test_the_start():
    assert start(2) == board(
        "1d1 2e1 3f1 3g1 3h1 1e2 2f2 2g2 3h2 1f3 2g3 3h3 1g4 2h4 1h5",
        "3a8 3b8 3c8 2d8 1e8 3a7 2b7 2c7 1d7 3a6 2b6 1c6 2a5 1b5 1a4",
    )


def test_an_aim_changes_the_pose_and_may_point_off_the_board():
    steps = board("1a1s", "1h8").due().steps
    assert steps == [f"aim a1 {pose}" for pose in ("up", "n", "ne", "e", "se", "sw", "w", "nw")]


def test_a_slide_ends_in_any_pose():
    position = board("2d1n 1d4", "1h8")
    assert ends(position) == {"d2", "d3"}
    assert play(position, "move d1 d3 n") == board("2d3n 1d4", "1h8", mover=1, quiet=1)
    assert play(position, "move d1 d2 up") == board("2d2 1d4", "1h8", mover=1, quiet=1)


@pytest.mark.parametrize(
    ("target", "falls"), [("1c3", True), ("2c3", False), ("3c3", False), ("3c3sw", True)]
)
def test_only_an_upright_piece_at_least_as_large_is_safe(target, falls):
    position = board("2a1ne", f"{target} 1d4e")
    assert ends(position) == {"b2", "c3"} if falls else ends(position) == {"b2"}


def test_twelve_pips_win():
    position = board("1a1n", "2a5s 1h8", taken=((3, 3, 3), ()), quiet=40)
    assert play(position, "move a1 a5 up")[1:] == (1, ((3, 3, 3, 2), ()), 0)
    position = position._replace(taken=((3, 3, 3, 1), ()))
    assert play(position, "move a1 a5 up").due() == Over((0,))


@pytest.mark.parametrize(("taken", "winners"), [(((), ()), ()), (((1,), (2,)), (1,))])
def test_a_hundred_turns_with_no_capture_end_it(taken, winners):
    position = board("1a1", "1h8", taken=taken, quiet=98)
    assert play(position, "aim a1 n, aim h8 s").due() == Over(winners)


# The table.

NAMES = ("Ann", "Bob")


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("aim d4 n", "no piece on d4"),
        ("aim c3 n", "medium blue is not yours"),
        ("aim a1 ne", "must change"),
        ("aim a1 north", "A pose is up, n, ne"),
        ("move h1 h2 up", "An upright piece cannot move"),
        ("move a1 a2 up", "only the way that it points"),
        ("move a1 c3 up", "only by a larger one"),
        ("move a1 d4 up", "Nothing can jump"),
        ("move f1 h1 up", "your own piece"),
    ],
)
def test_a_refusal_names_the_rule(step, why):
    position = board("2a1ne 1h1 1f1e", "2c3")
    assert step not in position.due().steps
    assert why in GAME.why_not(position, step, NAMES)


def test_the_compass_says_what_each_direction_would_threaten():
    picker = Picker(GAME.offers_for(board("2a1ne", "1b7 3g2 3h8s"), 0))
    picker.pick("a1")
    picker.pick("b2")
    assert {name: aim.says for name, aim in picker.touches().items() if aim.says} == {
        "aim-n": "threatens the small blue on b7",
        "aim-ne": "threatens the large blue on h8",
    }


def cells(tab):
    """Where each button of the compass is, as its row and column."""
    buttons = (tab.all(data_offer=name)[0] for name in tab.offers)
    return {b.attributes["data_offer"]: b.attributes["style"]["grid-area"] for b in buttons}


@in_no_time
async def test_a_lying_piece_is_touched_again_to_turn_it_and_back_goes_one_touch():
    tab = await open_match(Device(), Match.parse("game: pikemen\nplayers: 2\naim h5 n\naim a4 s"))
    await tab.touch("h5")
    assert sorted(tab.offers) == ["h5", "h6", "h7", "h8"]
    await tab.touch("h7")
    assert len(tab.offers) == 9
    await tab.press("Back")
    await tab.touch("h5")
    assert (len(tab.offers), cells(tab)["aim-top"]) == (8, "2 / 2")
    await tab.press("West")
    await tab.ready()
    assert tab.text("#log").endswith("Player 1 set the small red on h5 pointing west.")


@in_no_time
async def test_the_compass_and_the_pieces_turn_with_the_board():
    tab = await Device().open("#new/pikemen?seats=easy,human")
    await tab.ready()
    await tab.touch("a4")
    assert (cells(tab)["aim-n"], cells(tab)["aim-se"]) == ("3 / 2", "1 / 1")
    await tab.touch("aim-se")
    await tab.ready()
    assert tab.match.steps[1] == "aim a4 se"
    assert tab.app.screen.stage.things["on-a4"].look.pose == "nw"
