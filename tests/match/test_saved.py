"""The format of links. Its sample must open in every later release."""

import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from game import Match
from game.match import link
from game.match.formats import Damaged, TooNew

STORED = Path(__file__).parent / "stored"


def test_a_link_of_format_1_opens_whole():
    match = Match.parse(link.unpack((STORED / "link-1.txt").read_text("utf-8"), 1000))
    assert (match.names[0], match.steps) == ("Zoë", ("place c3",))


def test_a_later_format_is_told_from_damage():
    with pytest.raises(TooNew):
        link.unpack("2abc", 1000)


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
