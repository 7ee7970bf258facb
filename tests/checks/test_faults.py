"""Each check catches a game that is broken in just that way."""

from itertools import count
from random import Random

import pytest

from game import Match, checks
from game.core import SetupError
from game.kit import (
    D6,
    Box,
    Button,
    Choice,
    Die,
    Face,
    Lesson,
    Offer,
    Option,
    Over,
    Pyramid,
    Roll,
    Rule,
    Sealed,
    Task,
    Text,
    Thing,
    rolls,
)
from game.kit.beats import Beat, Path
from game.kit.offers import Touch
from tests import toy
from tests.toy import TOY, Pile, catalogued


def due(stage, answer):
    """Rules that give this answer at one stage."""

    class Broken(Pile):
        def due(self):
            return answer(self) if self.stage == stage else super().due()

    return {"start": Broken}


def steps(*listed):
    return due("take", lambda pile: Choice(pile.mover, list(listed[: pile.left + 1])))


def drawing(*extra):
    return {"scene": lambda pile, view: [*toy.scene(pile, view), *extra]}


def redrawing(**changes):
    return {"scene": lambda *args: [thing._replace(**changes) for thing in toy.scene(*args)]}


def offering(*extra):
    def offers(pile, seat):
        return [*toy.offers(pile, seat), *(extra if pile.stage == "take" and pile.left > 3 else ())]

    return {"offers": offers}


def telling(**beat):
    return {"tell": lambda before, step, after, names: [Beat("Done.", after, **beat)]}


def option(name, *values, usual=None):
    options = [Option(name, "Label", dict.fromkeys(values, "Label"), usual)]
    return {"options": options, "start": lambda players, **_: Pile(players)}


def crash(*_):
    raise KeyError("oops")


def refuse(players):
    raise SetupError("No.")


class Restless(Pile):
    """Its steps depend on something other than the position."""

    ticks = count()

    def after(self, step):
        return super().after(step)._replace(mover=next(self.ticks) % self.players)


class Mutable:
    def __init__(self, players):
        self.pile = Pile(players)

    def __hash__(self):
        return hash(self.pile)

    def __eq__(self, other):
        return self.pile == other.pile

    def __getattr__(self, name):
        return getattr(self.pile, name)

    def after(self, step):
        self.pile = self.pile.after(step)
        return self


def meddle(position, step, names):
    position.pile = position.pile._replace(left=position.left - 1)
    return "No."


class Copied(Mutable):
    def after(self, step):
        following = Copied(self.players)
        following.pile = self.pile.after(step)
        return following


SQUARE = Box(0, 0, 50, 50)
FLIPS, SIZES = count(), count()

BROKEN = {
    "not a lower-case word": {"id": "x-Toy"},
    "must be a range": {"players": [2, 3]},
    "from 1 to 10 players": {"players": range(2, 12)},
    "'Size' needs a lower-case word": option("Size", 1),
    "called 'seats'": option("seats", 1),
    "called 'players'": option("players", 1),
    "called 'p1'": option("p1", 1),
    "called 'note-a'": option("note-a", 1),
    "needs values, in lower case": option("size", "Big"),
    "none of its values": option("size", 1, usual=lambda players: 2),
    "version 1 need `earlier`": {"rules": 2},
    "must be version 2": {"rules": 3, "earlier": TOY},
    "cannot start with the default options": {"start": refuse},
    "example in the guide is illegal": {"guide": [Rule("", "", example="roll heads, take 3")]},
    "must be frozen.*`left` has an unhashable type: 'list'": {
        "start": lambda players: Pile(players, [6])
    },
    "must return a Choice": due("take", lambda pile: None),
    "Choice needs different seats": due("take", lambda pile: Choice(3, ["take 1"])),
    "Over needs a list of seats": due("over", lambda pile: Over(0)),
    "Over needs different seats": due("over", lambda pile: Over([0, 0])),
    "position, which has `due`": {"start": lambda players: None},
    r"`ask` must be a function of \(position, picked, names": {"ask": lambda pile, names: ""},
    "`dice` must be a list of dice": {"dice": D6},
    r"rolls\(\) needs a list of dice": due("roll", lambda pile: Roll(0, rolls(D6))),
    "one list of parts for each seat": due("throw", lambda pile: Sealed((0, 1), (["odd"],))),
    "not as a set": due("take", lambda pile: Choice(0, {"take 1"})),
    "is stuck": due("take", lambda pile: Choice(0, [])),
    "invariant is false": {"invariant": lambda pile: pile.left > 0},
    "'Take 1' does not fit": steps("Take 1"),
    "'take  1' does not fit": steps("take  1"),
    "'take: 1' does not fit": steps("take: 1"),
    "'#take 1' does not fit": steps("#take 1"),
    "'take/1' does not fit": steps("take/1"),
    "step 1 does not fit": steps(1),
    "of the game's dice": {"dice": [D6]},
    "'six' cannot be shown. A Die needs a face": drawing(Thing("six", Die(6), SQUARE)),
    "listed twice": steps("take 1", "take 1"),
    "`spell` changes": {"spell": lambda step: step.replace("take 2", "take 1")},
    "`start` gave two": {"start": lambda players: Pile(players, 5 + next(SIZES))},
    "same step led to two": {"start": Restless},
    "must not draw random numbers or change a position": {"start": Mutable},
    "`due` gave two": due("roll", lambda pile: Choice(0, [f"go {next(FLIPS)}"])),
    "with no reason": {"why_not": lambda *_: " "},
    "changed the position": {"start": Copied, "why_not": meddle},
    "IndexError": {"why_not": lambda pile, step, names: step.split()[1]},
    "not legal": offering(Offer(["piece3"], ["take 3"])),
    r"\['take 1', 'take 1'\], which is not legal": offering(Offer(["piece3"], ["take 1"] * 2)),
    "needs a list of touches": offering(Offer("piece3", ["take 1"])),
    "No offer makes just": {"offers": lambda pile, seat: toy.offers(pile, seat)[:1]},
    "begin another's": offering(Offer(["piece1", "piece3"], ["take 2"])),
    "touch names 'ghost'": offering(Offer(["ghost"], ["take 1"])),
    "touch names 'away'": offering(Offer([Touch("piece3", onto="away")], ["take 1"])),
    "has no label": offering(Offer([Button("go", "")], ["take 1"])),
    "so it needs a label": redrawing(label=""),
    "a finger needs 44": redrawing(reach=Box(0, 0, 43, 60)),
    "made of Things": drawing(Pyramid("red", 1)),
    "'pink' is not a colour": drawing(Thing("pink", Pyramid("pink", 1), SQUARE)),
    "1, 2 or 3, not 4": drawing(Thing("huge", Pyramid("red", 4), SQUARE)),
    "not 'down'": drawing(Thing("odd", Pyramid("red", 1, "down"), SQUARE)),
    "Its text must be text, not 7": drawing(Thing("number", Text(7), SQUARE)),
    "Its label must be text, not 7": drawing(Thing("number", Text("7"), SQUARE, 7)),
    "a look and then a Box, and this has Box and Text": drawing(Thing("x", SQUARE, Text("a"))),
    "it is -10 by -10 pixels": drawing(Thing("gone", Text("a"), SQUARE.inset(30))),
    "past the top edge": drawing(Thing("high", Pyramid("red", 3), Box(0, -10, 50, 50))),
    "'piece.' covers most of 'piece.'": redrawing(reach=SQUARE),
    "320 by 320, 'wide' does not fit: it is 10.0 pixels past the right": drawing(
        Thing("wide", Text("a"), Box(0, 0, 330, 20))
    ),
    "have the id 'piece1'": drawing(Thing("piece1", Text("a"), SQUARE)),
    "start of a path names 'ghost'": telling(paths=[Path("ghost", "piece1")]),
    "end of a path names 'ghost'": telling(paths=[Path("piece1", "ghost")]),
    "way of a path names 'ghost'": telling(paths=[Path("piece1", "piece1", ["ghost"])]),
    "glow names 'mark'": telling(marks=["mark"]),
    "glow names 'glow'": telling(glow=["glow"]),
    "has 501 characters": steps("take 1", "x" * 499 + " 1"),
    "A die is a list of faces": {"dice": [["heads", "tails"]]},
    "address of a web page": {"link": "javascript:0"},
    "lesson’s step 'take 1' is illegal": {"lesson": Lesson([Task("Take.", "take 1")], "")},
    "the last ends the match": {"lesson": Lesson([Task("Roll.", "roll heads")], "")},
    "`tell` must return": {"tell": lambda *_: None},
    "`ask` must give text": {"ask": lambda *_: None},
}


def test_a_die_of_ones_own_passes_and_one_of_strings_is_explained():
    checks.check(catalogued(dice=[[Face("heads"), Face("tails")]]))
    with pytest.raises(TypeError, match="a die is a list of faces"):
        rolls([["heads", "tails"]])


def test_the_unbroken_toy_passes():
    checks.check(catalogued())


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_game_is_caught(cause):
    with pytest.raises(checks.Fault, match=cause):
        checks.check(catalogued(**BROKEN[cause]))


@pytest.mark.parametrize(
    "part",
    ["start", "scene", "offers", "ask", "ask_roll", "tell", "standing", "why_not_touch", "expect"],
)
def test_a_crash_anywhere_is_a_fault(part):
    with pytest.raises(checks.Fault, match=r"crashed\. KeyError: 'oops'") as caught:
        checks.check(catalogued(**{part: crash}))
    assert isinstance(caught.value.__cause__, KeyError)


def test_a_record_that_replays_differently_is_caught():
    match = Match(catalogued().id)
    match.play("roll heads")
    catalogued(start=lambda players: Pile(players, 5))
    with pytest.raises(checks.Fault, match="replays to another position"):
        checks.check_match(match, Random(0), 1)


def test_a_fault_carries_the_record_that_reaches_it():
    with pytest.raises(checks.Fault) as caught:
        checks.check(catalogued(invariant=lambda pile: pile.left > 0))
    assert Match.parse(caught.value.record).position.left == 0


def test_every_player_count_and_option_is_set_up_unless_the_game_refuses_it():
    def start(players, size):
        if (players, size) == (3, 5):
            raise SetupError("Too few for three.")
        return Pile(players, size)

    game = catalogued(**option("size", 6, 5) | {"start": start})
    found = [(match.players, match.options["size"]) for match in checks.setups(game)]
    assert found == [(2, 6), (2, 5), (3, 6)]
