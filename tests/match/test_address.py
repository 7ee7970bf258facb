"""Links, as chat apps and mail programs deliver them."""

import textwrap
from urllib.parse import quote

import pytest

from game.match import link
from game.match.address import Address
from game.match.formats import Damaged
from game.net import invites
from game.net.contacts import Contact

ENDINGS = [
    *("", ".", ",", ")", ").", ">", "%3E", "%22", "”", "%E2%80%9D", "!", "?", "]", "**", "`", "/"),
    *("%0D%0A", "%20", "%E2%80%8B", "。", "#.Xy12"),
    *("?utm_source=chat&utm_medium=a.b", "&fbclid=IwAR-_1", "?gclid=1.", ".?igsh=MQ=="),
]
BREAKS = ["\r\n", "%0D%0A", "%0a", "%0D%0A%3E%20", "\n> > ", "=\r\n", "%E2%80%8B"]
IN_CODES = [*BREAKS, "%20", "%3E", "%22", "%250D%250A", "&gt;", "%C2%AD"]


@pytest.mark.parametrize(
    ("fragment", "parts"),
    [
        ("#", ("", "", {})),
        ("#settings", ("settings", "", {})),
        ("#rules/nomids", ("rules", "nomids", {})),
        ("#match/0a1b-2c_", ("match", "0a1b-2c_", {})),
        ("#review/a1?back=table/b2", ("review", "a1", {"back": "table/b2"})),
        ("#new/nomids?seats=human,easy", ("new", "nomids", {"seats": "human,easy"})),
        ("#new/x-a?size=big%20one&bord=7", ("new", "x-a", {"size": "big one", "bord": "7"})),
    ],
)
def test_an_address_survives_what_follows_it_and_breaks_inside(fragment, parts):
    for ending in ENDINGS:
        assert Address.parse(fragment + ending)[:3] == parts, ending
    for at in range(1, len(fragment)):
        if "%" not in fragment[at - 2 : at]:
            for gap in ("%0D%0A", "%0A%3E%20", "%E2%80%8B"):
                assert Address.parse(fragment[:at] + gap + fragment[at:])[:3] == parts


@pytest.mark.parametrize(
    "fragment",
    [
        "#new/ominoes?seats=human,easy&amp;board=7",
        "#new/ominoes?utm_source=a&seats=human%2Ceasy&board=7",
        "#" + quote("new/ominoes?seats=human,easy&board=7", safe=""),
    ],
)
def test_escaping_loses_no_option(fragment):
    assert Address.parse(fragment).query == {"seats": "human,easy", "board": "7"}


def test_a_value_keeps_punctuation_that_is_its_own():
    address = Address.parse("#new/x-a?mood=yes!).")
    assert address.value("mood", ["yes", "yes!"]) == "yes!"
    assert address.value("mood", ["yes"]) == "yes"


def delivered(code):
    yield from (code + ending for ending in [*ENDINGS, "%20see%20you", "_", "-", "a", "ab", "abc"])
    yield from (gap.join(textwrap.wrap(code, 7, break_on_hyphens=False)) for gap in IN_CODES)


@pytest.mark.parametrize("route", ["replay", "captain"])
def test_a_packed_code_of_any_length_survives(route):
    texts = ["".join(map(chr, range(50, 50 + length))) for length in range(12)]
    assert {len(link.pack(text)) % 4 for text in texts} == {0, 1, 3}
    for text in texts:
        for code in delivered(link.pack(text)):
            assert link.unpack(Address.parse(f"#{route}/{code}").path, 100) == text
            assert link.unpack(code, 100) == text
        with pytest.raises(Damaged, match="cut short"):
            link.unpack(link.pack(text)[:-3] + ">.", 100)


@pytest.mark.parametrize("kind", ["invite", "reply"])
def test_an_invite_or_a_reply_of_any_length_survives(kind):
    for length in range(4, 9):
        sent = invites.Code(
            kind, "0" * 12, "1" * 6, False, Contact("u" * length, "pass", bytes(32), ())
        )
        for code in delivered(str(sent)):
            assert invites.read(f"#{kind}/{code}", kind) == sent
            assert invites.read(Address.parse(f"#{kind}/{code}").path, kind) == sent
