"""The Python API."""

import copy
import subprocess
import sys

import pytest

from game import IllegalStep, Match, RecordError, SetupError, games
from game.bots import choose
from game.core import Choice, Over
from game.kit import Option
from game.match import MAX_STEPS
from tests.toy import TOY, Pile, catalogued

TO_THE_THROW = ["roll heads", "take 2"] * 3


def toy(*steps, **setup):
    match = Match(catalogued().id, **setup)
    for step in steps:
        match.play(step)
    return match


def test_a_match_tells_its_set_up():
    match = Match("ominoes", players=2, colours="pairs")
    assert (match.game, match.players) == ("ominoes", 2)
    assert match.options == {"board": 6, "colours": "pairs"}
    assert match.names == ("Player 1", "Player 2")
    assert (match.steps, match.actors, match.winners) == ((), (0,), None)


def test_an_option_may_be_given_as_text():
    assert Match("Ominoes", 2, board="7", colours=" PAIRS").options == {
        "board": 7,
        "colours": "pairs",
    }


@pytest.mark.parametrize(
    ("game", "setup", "cause"),
    [
        ("chess", {}, "Unknown game “chess”. The games are nomids, ominoes"),
        ("nomids", {"players": 1}, "for 2 to 10 players"),
        ("nomids", {"players": 11}, "for 2 to 10 players"),
        ("nomids", {"players": 2.0}, "for 2 to 10 players"),
        ("nomids", {"board": 6}, "It has no options"),
        ("ominoes", {"size": 6}, "Its options are board and colours"),
        ("ominoes", {"board": 9}, "board is 6, 7 or 8"),
        ("ominoes", {"players": 3, "colours": "pairs"}, "two players"),
        ("nomids", {"names": ["x" * 41]}, "at most 40 characters"),
        ("nomids", {"names": ["two\nlines"]}, "one line"),
        ("nomids", {"names": ["a", "b", "c"]}, "list of at most 2"),
        ("nomids", {"names": "ab"}, "list of at most 2"),
        ("nomids", {"names": [1, 2]}, "list of at most 2"),
        ("nomids", {"rules": 2}, "newer"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(game, setup, cause):
    with pytest.raises(SetupError, match=cause):
        Match(game, **setup)


def test_the_three_errors_are_value_errors():
    assert all(issubclass(error, ValueError) for error in (IllegalStep, RecordError, SetupError))


def test_a_roll_has_outcomes_and_no_actors():
    match = toy()
    assert (match.actors, match.legal_steps()) == ((), ("roll heads", "roll tails"))
    assert match.legal_steps(0) == ()


def test_a_choice_belongs_to_one_seat():
    match = toy("roll heads")
    assert (match.actors, match.legal_steps()) == ((0,), ("take 1", "take 2"))
    assert (match.legal_steps(0), match.legal_steps(1)) == (("take 1", "take 2"), ())


def test_a_sealed_step_joins_parts_in_the_order_of_its_actors():
    match = toy(*TO_THE_THROW, players=3)
    assert match.actors == (2, 0)
    assert match.legal_steps() == ("odd/odd", "odd/even", "even/odd", "even/even")
    assert (match.legal_steps(2), match.legal_steps(1)) == (("odd", "even"), ())
    with pytest.raises(IllegalStep):
        match.play("odd")
    match.play("Odd / EVEN")
    assert match.steps[-1] == "odd/even"


def test_at_the_end_there_are_winners_and_nothing_to_play():
    match = toy(*TO_THE_THROW, "odd/even", names=["Ann", "Bo"])
    assert (match.winners, match.actors, match.legal_steps()) == ((1,), (), ())
    with pytest.raises(IllegalStep, match=r"The match is over\. Bo wins\."):
        match.play("roll heads")


def test_winners_are_sorted():
    class Tied(Pile):
        def due(self):
            return Over((2, 0))

    assert Match(catalogued(start=Tied).id, 3).winners == (0, 2)


def test_play_is_as_tolerant_as_the_reader():
    assert toy(" Roll\xa0\tHEADS\r\n", "\ufefftake  1").steps == ("roll heads", "take 1")


@pytest.mark.parametrize(
    ("before", "step", "reason"),
    [
        ([], "take 1", "Player 1 has to roll first"),
        ([], "roll edge", "not a roll of this game"),
        (["roll heads"], "roll heads", "No roll is due"),
        (["roll heads"], "take 3", "Player 1 cannot play “take 3” now"),
        (["roll heads"], "", "cannot play"),
        (["roll heads"], None, "a line of text"),
        (["roll heads"], "take " * 9999, "No step is longer"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_step_says_why_and_changes_nothing(before, step, reason):
    match = toy(*before)
    was = str(match), match.legal_steps()
    with pytest.raises(IllegalStep, match=reason):
        match.play(step)
    assert (str(match), match.legal_steps()) == was


def test_changing_what_a_match_hands_out_does_not_change_the_match():
    match = Match("ominoes", 2)
    match.options["board"] = 8
    assert match.options["board"] == 6


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda match: match.until(1)])
def test_a_copy_plays_on_alone(duplicate):
    match = toy("roll heads")
    other = duplicate(match)
    other.play("take 1")
    assert (match.steps, other.steps) == (("roll heads",), ("roll heads", "take 1"))


def test_a_finished_match_can_be_taken_back():
    match = toy(*TO_THE_THROW, "odd/odd").until(1)
    assert (match.winners, match.legal_steps()) == (None, ("take 1", "take 2"))


@pytest.mark.parametrize(("last", "winners"), [("wait", ()), ("win", (0,))])
def test_a_match_of_100000_steps_is_drawn_unless_the_last_step_wins(last, winners):
    class Endless(str):
        def due(self):
            return Over((0,)) if self == "win" else Choice(0, ["wait", "win"])

        def after(self, step):
            return Endless(step)

    match = Match(catalogued(start=Endless).id)
    for _ in range(99_999):
        match.play("wait")
    assert match.winners is None
    match.play(last)
    assert (match.length, match.winners, match.legal_steps()) == (MAX_STEPS, winners, ())


def test_a_game_of_ones_own_is_played_by_giving_it():
    match = Match(TOY, players=3)
    match.play("roll heads")
    match.play(choose(match, seat=0, level="medium", effort=50))
    assert Match.parse(str(match)).position == match.position
    assert Match(games.find("nomids")).game == "nomids"


def test_an_outside_id_starts_with_x():
    with pytest.raises(SetupError, match="x-"):
        catalogued(id="nomids")
    assert games.find("nomids").title == "Nomids"


def test_an_old_record_plays_and_is_written_by_its_own_rules():
    old = toy(*TO_THE_THROW, "odd/odd")
    size = Option("size", "Size", {9: "Nine"})
    catalogued(rules=2, earlier=TOY, options=[size], start=lambda n, size: Pile(n, size))

    assert "rules: 2\nplayers: 2\nsize: 9\n" in str(Match("x-toy"))
    for record in (str(old), str(old).replace("rules: 1\n", "")):
        again = Match.parse(record)
        assert (again.winners, str(again)) == ((0,), str(old))
    with pytest.raises(RecordError, match="line 12: Illegal step “odd/odd”"):
        Match.parse(str(old).replace("rules: 1", "rules: 2"))


def test_the_api_needs_nothing_outside_the_standard_library():
    code = (
        "from game import Match, games; from game.bots import choose\n"
        "for game in games.IDS: Match(game)"
    )
    subprocess.run([sys.executable, "-S", "-c", code], check=True)
