"""The stored formats: saves, backups and links. Their samples must open in every later release."""

import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from game import Match
from game.match import link
from game.match.backup import Backup, merge
from game.match.formats import Damaged, TooNew
from game.match.saved import Saved, Summary

STORED = Path(__file__).parent / "stored"


def saved(*steps):
    match = Match("ominoes", 2, names=["Zoë", "<b>"])
    for step in steps:
        match.play(step)
    return str(Saved(Summary.of(match, ["human", "easy"], 1_800_000_000), str(match), False))


def test_a_save_of_format_1_opens_whole():
    entries = json.loads((STORED / "database-1.json").read_text("utf-8"))
    save = Saved.parse(entries["match/playing"])
    match = Match.parse(save.record)
    assert (match.names, match.options["board"]) == (("Zoë", "Player 2"), 7)
    assert match.steps == ("place c3",)
    assert (save.summary.seats, save.real_dice) == (["human", "master"], True)
    assert Summary.parse(entries["summary/playing"]) == save.summary._replace(seats=[])
    assert Summary.parse(str(save.summary)) == save.summary
    assert Match.parse(Saved.parse(entries["match/finished"]).record).winners == (0,)


def test_a_backup_of_format_1_opens_whole():
    backup = Backup.parse((STORED / "backup-1.json").read_bytes())
    games = {Match.parse(Saved.parse(text).record).game for text in backup.matches.values()}
    assert games == {"ominoes", "shambo"}
    assert backup.settings == {"theme": "dark"}


def test_a_link_of_format_1_opens_whole():
    match = Match.parse(link.unpack((STORED / "link-1.txt").read_text("utf-8"), 1000))
    assert (match.names[0], match.steps) == ("Zoë", ("place c3",))


def test_a_later_format_is_told_from_damage():
    with pytest.raises(TooNew):
        Saved.parse(saved().replace('"format": 1', '"format": 2'))
    with pytest.raises(TooNew):
        Backup.parse('{"pyramidion-backup": 2}')
    with pytest.raises(TooNew):
        link.unpack("2abc", 1000)


@pytest.mark.parametrize("field", json.loads(saved()))
@pytest.mark.parametrize("wrong", [None, {}, [1]])
def test_a_save_with_a_wrong_field_is_damaged(field, wrong):
    with pytest.raises(Damaged):
        Saved.parse(json.dumps(json.loads(saved()) | {field: wrong}))


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\xfe{", b"[" * 100_000, saved().encode()])
def test_what_is_no_backup_is_refused(content):
    with pytest.raises(Damaged):
        Backup.parse(content)


def test_merging_keeps_the_match_that_went_further():
    short, long = saved("place c3"), saved("place c3", "place d4")
    assert merge({"a": short}, {"a": long}) == {"a": long}
    assert merge({"a": long}, {"a": short}) == {}
    assert merge({"a": long}, {"b": short}) == {"b": short}


@pytest.mark.parametrize("theirs", [saved("place a1"), "damaged"])
def test_merging_keeps_both_of_two_that_differ_and_only_once(theirs):
    here = {"a": saved("place c3")}
    added = merge(here, {"a": theirs})
    assert "a" not in added
    assert list(added.values()) == [theirs]
    assert merge(here | added, {"a": theirs}) == {}


@seed(1)
@settings(max_examples=60, deadline=None, database=None)
@given(st.text(min_size=1), st.data())
def test_a_link_round_trips_and_is_never_misread_when_cut(text, data):
    code = link.pack(text)
    assert link.unpack(code, 10_000) == text
    with pytest.raises(Damaged):
        link.unpack(code[: data.draw(st.integers(0, len(code) - 1))], 10_000)


def test_a_link_survives_wrapping_and_a_full_stop():
    code = link.pack("game: nomids")
    assert link.unpack(f"{code[:9]}%0A{code[9:]}.", 100) == "game: nomids"


def test_a_link_cannot_unpack_to_more_than_its_limit():
    bomb = "1" + urlsafe_b64encode(zlib.compress(bytes(5_000_000))).decode()
    with pytest.raises(Damaged, match="more than 1,000 bytes"):
        link.unpack(bomb, 1000)
