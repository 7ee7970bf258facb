"""Resigning is no step. The record keeps it in its header."""

import copy
from pathlib import Path

import pytest

from game import IllegalStep, Match, RecordError
from game.match.salvage import salvage
from tests.toy import catalogued

RESIGNED = """\
pyramidion: 2
game: nomids
rules: 1
players: 2
p1: Ann
resigned: p2

take red1
"""
WON = "game: shambo\nplayers: 2\n" + "\n".join(
    line
    for line in (Path(__file__).parents[1] / "records/shambo-rules1-2p.txt").read_text().split("\n")
    if ":" not in line
)


def begun():
    match = Match("nomids", 2, names=["Ann"])
    match.play("take red1")
    return match


@pytest.mark.parametrize("steps", [[], ["challenge p2"]])
@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_may_resign_whoever_is_to_play(seat, steps):
    match = Match.parse("\n".join(["game: shambo", "players: 2", *steps]))
    assert match.resigned is None
    match.resign(seat)
    assert (match.resigned, match.winners, match.steps) == (seat, (1 - seat,), tuple(steps))
    assert match.actors == match.legal_steps() == match.legal_steps(seat) == ()


def test_nothing_follows_a_resignation():
    match = Match.parse(RESIGNED)
    for attempt in (lambda: match.play("take blue2"), lambda: match.resign(0)):
        with pytest.raises(IllegalStep, match=r"over\. Player 2 resigned\. Ann wins\."):
            attempt()
    assert str(match) == RESIGNED


@pytest.mark.parametrize("seat", [2, -1, "p1", None, True, 1.0])
def test_only_a_seat_can_resign(seat):
    with pytest.raises(IllegalStep, match="0 or 1"):
        begun().resign(seat)


def test_a_match_for_three_cannot_be_resigned():
    with pytest.raises(IllegalStep, match="for two"):
        Match("nomids", 3).resign(0)


def test_only_a_resigned_record_states_version_2():
    match = begun()
    before = str(match)
    assert before == RESIGNED.replace("pyramidion: 2", "pyramidion: 1").replace(
        "resigned: p2\n", ""
    )
    match.resign(1)
    assert str(match) == RESIGNED
    assert str(match.unresigned()) == before
    assert str(Match.parse(RESIGNED.replace("resigned: p2\n", ""))) == before


@pytest.mark.parametrize(
    "text",
    [
        "Friday\nResigned: P2.\ngame: nomids\nplayers: 2\np1: Ann\ntake red1",
        "".join(f"> {line}\r\n" for line in RESIGNED.splitlines()),
    ],
)
def test_it_is_read_as_people_write_it(text):
    assert str(Match.parse(text)) == RESIGNED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RESIGNED.replace("p2", "p3"), "line 6: “resigned” takes “p1” or “p2”, not “p3”"),
        (RESIGNED.replace("p2", "Ann"), "line 6: “resigned” takes"),
        (RESIGNED.replace(" p2", ""), "line 6: “resigned” takes"),
        (RESIGNED.replace("players: 2", "players: 3"), "line 6: .* Only a match for two"),
        (RESIGNED.replace("p1: Ann", "resigned: p1"), "line 6: .* repeated from line 5"),
        ("game: nomids\nplayers: 2\ntake red1\nresigned: p1", "line 4: .* among the steps"),
        ("resigns: p2\ngame: nomids\nplayers: 2", "line 1: .* If it means “resigned:”"),
        (f"resigned: p1\n{WON}", "line 1: Nobody can have resigned. The match is over."),
    ],
)
def test_a_bad_header_is_refused_with_its_line(text, cause):
    with pytest.raises(RecordError, match=cause):
        Match.parse(text)


def test_a_copy_keeps_the_resignation_and_an_earlier_position_does_not():
    match = Match.parse(RESIGNED)
    assert str(copy.copy(match)) == str(match.until(1)) == RESIGNED
    assert (match.until(0).resigned, match.until(0).actors) == (None, (0,))
    match.unresigned().play("take blue2")
    assert str(match) == RESIGNED


def test_a_save_of_an_invented_game_stays_resigned():
    match = Match(catalogued().id, 2)
    match.resign(0)
    assert salvage(str(match))[0].resigned == 0
