"""The rules of Volcano, as players read them."""

from game.kit import N_, Rule

_ONE = "deal 1, cap c2 b2, cap a1 b1"
_TWO = f"{_ONE}, cap a4 b3, cap b2 c2"
_FIVE = (
    f"{_TWO}, cap d5 e5, cap e5 e4, cap b1 c1, cap b3 a2, cap b5 b4, cap c1 b1, cap b4 c3, "
    "cap b1 b2"
)

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two or three players, a board of five squares each way, and three trios of each of "
            "eight colours. A trio is a small, a medium and a large pyramid. Six small black "
            "pyramids are the caps."
        ),
    ),
    Rule(
        N_("The goal"),
        N_("Capture three trios of one colour each, or five trios of any colours."),
        example=f"{_FIVE}, power green2 b4, cap e4 d4",
        show="p1-hand",
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Make each trio into a nest, with the small at the bottom and the large on top. Put a "
            "nest on every square but the middle one, so that no two of a colour share an edge. "
            "The caps go on the red and orange nests."
        ),
        example="deal 1",
        show="board",
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Move any cap to one of the eight squares round it that has no cap. Go on moving "
            "caps until one causes an eruption, which ends your turn. You cannot pass. When you "
            "pick a cap, each square that would erupt shows how many pyramids you would capture."
        ),
    ),
    Rule(
        "",
        N_(
            "The stack that a cap has left erupts the way that the cap went. Its top pyramid flies "
            "over the cap to the next square, the second one square further, and so on. At the "
            "edge or at another cap the eruption stops, and the rest stay where they are."
        ),
        term=N_("An eruption"),
        example="deal 1, cap c2 b2",
        move="cap a1 b1",
        show="a2 e1",
    ),
    Rule(
        "",
        N_(
            "If a flying pyramid comes down on one of its own size, you capture it: the one that "
            "flew, not the one beneath. Any other stays where it lands. Here the large orange is "
            "captured."
        ),
        term=N_("Capturing"),
        example="deal 1",
        move="cap c2 b2",
        show="a2 c2",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Nothing erupts if the cap leaves an empty square, or if the square beyond it is off "
            "the board or has a cap. Such moves let you get the caps where you want them."
        ),
        term=N_("Moving on"),
        example=_TWO,
        move="cap d5 e5",
        show="c5 e5",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Once in a turn, before the eruption, you may put a pyramid that you have captured on "
            "top of any square with no cap. That captures nothing, but it can give a flying "
            "pyramid its own size to land on."
        ),
        term=N_("A power play"),
        example=_FIVE,
        move="power green2 b4",
        show="a5 e1 p1-hand",
    ),
    Rule(
        N_("The end"),
        N_(
            "You win if, after your eruption, your captures hold three trios of one colour each, "
            "or five pyramids of each size. Two of the three trios may share a colour. Your name "
            "plate counts both: 1/3 · 2/5 is one trio of one colour, or two of any colours."
        ),
    ),
    Rule("", N_("After 300 turns with no winner, the match is drawn.")),
    Rule(
        "",
        N_("All of the Pyramid Arcade edition, from the publisher’s pages and the fans’ wiki."),
        "public",
    ),
    Rule("", N_("The layout is one of 1,000 numbered deals."), "ours"),
    Rule("", N_("Which eight colours are used, and which of them have the caps."), "ours"),
    Rule("", N_("The draw after 300 turns."), "ours"),
)
