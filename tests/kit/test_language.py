"""Numbers and the forms of names, in a language other than English."""

import pytest

from game.core.language import Language
from game.core.messages import _, ngettext, speaking
from game.kit.pyramids import pyramid_name
from game.kit.words import listed
from game.ui.node import rich, text_of
from game.ui.numbers import percent

TEXTS = {
    "small red": ["kleine Rote|dat=kleinen Roten"],
    "large blue": ["große Blaue|dat=großen Blauen"],
    "{items} and {last}": ["{items} und {last}"],
    "with {piece}": ["mit {piece:dat}"],
    "{piece} first": ["{piece:dat:cap} zuerst"],
    "{name}’s home": ["Heimat von {name}|dat=der Heimat von {name}"],
    "{piece} by {other}": ["{piece} bei {other:plain}"],
    "{count:,} pip": ["ein Auge", "{count:,} Augen"],
    "{number:.1f}%": ["{number:.1f} %"],
}


@pytest.fixture(autouse=True)
def _german():
    with speaking(Language({"texts": TEXTS, "plurals": "10" + "1" * 198}, "12.345,6")):
        yield


def with_(piece):
    return _("with {piece}").format(piece=piece)


def test_a_name_takes_the_form_that_is_asked_for():
    red, blue = pyramid_name("red", 1), pyramid_name("blue", 3)
    assert (red, with_(red)) == ("kleine Rote", "mit kleinen Roten")
    assert _("{piece} first").format(piece=red) == "Kleinen Roten zuerst"
    assert text_of(rich(_("{piece} first"), piece=red)) == "Kleinen Roten zuerst"
    assert with_(listed([red, blue, red])) == "mit kleinen Roten, großen Blauen und kleinen Roten"
    assert with_(_("{name}’s home").format(name="Ada")) == "mit der Heimat von Ada"
    pair = _("{piece} by {other}").format(piece=red, other=blue)
    assert with_(pair) == "mit kleinen Roten bei große Blaue"


def test_a_players_name_stays_as_it_was_typed():
    name = "{piece}|dat=1,5"
    assert with_(name) == f"mit {name}"
    assert with_(_("{name}’s home").format(name=name)) == f"mit der Heimat von {name}"


def test_numbers_follow_the_language_even_in_a_message_that_it_lacks():
    pips = [ngettext("{count:,} pip", "{count:,} pips", n).format(count=n) for n in (1, 1234)]
    assert pips == ["ein Auge", "1.234 Augen"]
    assert percent(0.125, 1) == "12,5 %"
    assert _("Only {count:,}.").format(count=1234) == "Only 1.234."
