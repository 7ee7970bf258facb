"""The rules of Homeworlds, as players read them."""

from game.kit import N_, Rule

_HOMES = "star b1, star y2, ship g3, star b3, star y2, ship g3"
_BUILT = f"{_HOMES}, build g1 p1, build g1 p2"
_OUT = f"{_BUILT}, trade g1 r1 p1, discover g1 p2 b1, build g1 p1, build g1 p2"
_APART = f"{_OUT}, build g2 p1, trade g1 y1 p2, discover g2 p1 y3, build g1 p2"
_MET = f"{_BUILT}, trade g1 r1 p1, discover g1 p2 y1, discover r1 p1 y3, end, move r1 b a, end"
_CROWDED = f"{_OUT}, build g2 p1, trade g1 y1 p2, build g1 p1"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two players and 36 pyramids: red, yellow, green and blue, with three of each size. "
            "They belong to nobody. Those that are not in play are the bank."
        ),
        show="bank",
    ),
    Rule(
        N_("The goal"),
        N_("Leave the other player with no ship of their own in their home."),
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Each player in turn takes any three pieces from the bank: two stars for a home, and "
            "a ship. Stars stand upright. Ships lie down, pointing away from their owner. A good "
            "first home has a large ship, stars of two sizes, and both green and blue."
        ),
        example=_HOMES,
        show="p1",
    ),
    Rule(
        N_("Systems"),
        N_(
            "A system is a star, or a home’s two, and the ships there. Two systems are connected "
            "when they have no size of star in common. The map has a row for each size, and lines "
            "join the rows and homes that are connected."
        ),
        example=_APART,
        show="p1 p2",
    ),
    Rule(
        "",
        N_(
            "A system with no star is gone, and its ships go to the bank. A system with no "
            "ships is gone too, unless it is a home, and its star goes to the bank."
        ),
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Take one action, or make one sacrifice, or pass. Each action has a colour. You may "
            "take it in a system where you have a ship, if a star there or one of your ships there "
            "has that colour."
        ),
    ),
    Rule(
        "",
        N_(
            "Pick a colour in which you have a ship there. You gain the smallest piece of that "
            "colour in the bank, as a new ship beside it."
        ),
        term=N_("Green: build"),
        example=_HOMES,
        move="build g1 p1",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Change one of your ships for a piece from the bank, of the same size and another "
            "colour."
        ),
        term=N_("Blue: trade"),
        example=_BUILT,
        move="trade g1 r1 p1",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Move one of your ships to a connected system. Or discover a new one: take a piece "
            "from the bank as its star, of a size that would connect, and move your ship there."
        ),
        term=N_("Yellow: move"),
        example=f"{_BUILT}, discover g1 p1 y3, discover g1 p2 b1, build g1 p1, build g2 p2",
        move="move g1 p1 a",
        show="lane-3 p1",
    ),
    Rule(
        "",
        N_(
            "An enemy ship becomes yours. You need a ship there, of any colour, that is at least "
            "as large."
        ),
        term=N_("Red: capture"),
        example=_MET,
        move="capture g1 a",
        show="lane-1",
        after=True,
    ),
    Rule(
        N_("Sacrifice"),
        N_(
            "Return one of your ships to the bank. You then have one action of its colour for each "
            "of its pips, in any systems where you have ships, whatever colours are there. One "
            "ship may act again, and so may one that you have just built or captured. You need not "
            "use them all."
        ),
        example=f"{_BUILT}, trade g1 r1 p1, end, build g1 p1, end",
        move="sacrifice g3 p1, build r1 p1, build r1 p1, build g1 p1",
        show="p1",
        after=True,
    ),
    Rule(
        N_("Catastrophe"),
        N_(
            "Four or more pieces of one colour in a system, counting stars and both sides’ ships, "
            "allow a catastrophe. Call it at any moment of your turn, and they all go to the bank. "
            "It uses no action, you need no ship there, and nobody has to call one. A home that "
            "loses one star goes on with the other."
        ),
        example=_CROWDED,
        move="catastrophe green p1",
        show="p1",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "When a turn ends, a player with no ship of their own in their own home has lost. If "
            "both have, it is a draw. So you may leave home and come back within one sacrifice. "
            "You may also defeat yourself, and the table warns you first."
        ),
    ),
    Rule(
        "",
        N_(
            "We could not read the booklet. These rules follow J. P. Baker’s full statement of the "
            "2020 rules, and the publisher’s FAQ."
        ),
        "public",
    ),
    Rule("", N_("A new system is named by the first letter that no system has."), "ours"),
    Rule("", N_("A position may come round any number of times, with no draw."), "ours"),
)
