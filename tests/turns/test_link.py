"""The code that carries a match by turns."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import Match, SetupError, games
from game.kit import Choice
from game.match.address import last_link
from game.match.formats import Damaged, TooNew
from game.match.link import pack, pack_bytes, unpack_bytes
from game.turns import link as links
from game.turns.link import TurnLink
from tests.toy import Pile, catalogued

RECORDS = [
    path
    for path in sorted((Path(__file__).parents[1] / "records").glob("*.txt"))
    if "shambo" not in path.name
]
ID = "0123456789ab"


def link_for(match, seats=None):
    match.notes.clear()
    return TurnLink(ID, match, seats or ["friend"] * match.players, [0])


def sample():
    match = Match("ominoes", 3, names=["Zoë", "", "Player 1"], board=7)
    match.play("place c3")
    return link_for(match, ["friend", "friend", "master"])


def facts(link):
    return link._replace(match=str(link.match))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_whole_match_comes_back_and_is_short(path):
    link = link_for(Match.parse(path.read_bytes()))
    code = links.write(link)
    assert facts(links.read(code)) == facts(link)
    assert len(code) < 400


def test_names_options_bots_and_a_resignation_come_back():
    resigned = Match("nomids", 2)
    resigned.resign(0)
    for link in (sample(), link_for(resigned)):
        assert facts(links.read(links.write(link))) == facts(link)


def test_a_link_of_format_1_opens_whole():
    stored = (Path(__file__).parents[1] / "match/stored/turn-1.txt").read_text()
    assert facts(links.read(stored)) == facts(sample())


@pytest.mark.parametrize(
    "dress",
    [
        "Your turn! {}. Have fun",
        "<{}>",
        "old: https://a.test/#turn/1abc\nnew: {} thanks",
        "{}?utm_source=chat",
    ],
)
def test_it_is_found_in_a_message(dress):
    code = links.write(sample())
    broken = f"https://other.test/app/#turn/{code[:30]}\r\n> {code[30:]}"
    found = last_link(dress.format(broken))
    assert facts(links.read(found.removeprefix("#turn/"))) == facts(sample())


def test_no_cut_or_changed_letter_gives_another_match():
    code = links.write(sample())
    spoilt = [code[:at] for at in range(len(code))]
    spoilt += [code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(len(code))]
    for each in spoilt:
        try:
            assert facts(links.read(each)) == facts(sample())  # a bit of padding
        except Damaged:
            continue


def altered(**changes):
    content = unpack_bytes(links.write(sample()), 1000)
    line, gap, bits = content[10:].partition(b"\n")
    names = ["game", "rules", "options", "names", "seats", "length", "resigned"]
    fields = dict(zip(names, json.loads(line), strict=True)) | changes
    return pack_bytes(content[:10] + json.dumps([*fields.values()]).encode() + gap + bits)


@pytest.mark.parametrize(
    "field", ["game", "rules", "options", "names", "seats", "length", "resigned"]
)
def test_nonsense_in_any_field_is_refused(field):
    for value in (-1, 10**9, 1.5, "x", [[]], {}, ["x" * 99], "t" * 999, [None]):
        with pytest.raises((Damaged, SetupError)):
            links.read(altered(**{field: value}))


@pytest.mark.parametrize(
    ("code", "error", "cause"),
    [
        (pack("game: nomids\nplayers: 2"), Damaged, "garbled"),
        (pack("0123456789[]"), Damaged, "not a turn"),
        (pack("[" * 20_000), Damaged, "nested"),
        (pack(" " * 300_000), Damaged, "250,000 bytes"),
        ("2abc", TooNew, "newer"),
        (altered(game="x-mine"), SetupError, "Unknown game"),
        (altered(rules=2), SetupError, "newer"),
        (altered(seats="1to"), Damaged, "not a turn"),
    ],
    ids=lambda _: "",
)
def test_a_bad_code_gets_its_cause(code, error, cause):
    with pytest.raises(error, match=cause):
        links.read(code)


def test_an_invented_game_that_was_edited_is_never_misread():
    match = Match(catalogued().id)
    for step in ("roll heads", "take 2"):
        match.play(step)
    code = links.write(link_for(match))

    class Edited(Pile):
        def due(self):
            due = super().due()
            return Choice(due.seat, ["take 1", "take 3"]) if isinstance(due, Choice) else due

    games.add(replace(match.definition, start=Edited))
    with pytest.raises(Damaged, match="other rules"):
        links.read(code)


def test_a_step_costs_less_than_a_letter():
    match, random = Match("pharaoh"), Random(1)
    while match.length < 2000:
        match.play("end" if match.actors else random.choice(match.legal_steps()))
    assert len(links.write(link_for(match))) < 2000
