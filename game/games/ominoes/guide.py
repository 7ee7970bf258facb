"""The rules of Ominoes, as players read them."""

from game.core.messages import N_
from game.kit import Rule

_OPENING = "place b2, place d2, place c5, place e5, roll ominotep, place c2, roll red, place d5"
_THREE = "place b3, place c3, place e5, place e2, roll yayra, place d3, roll green, place b6"
_ROLLED = f"{_THREE}, roll green"
_MOVED = f"{_ROLLED}, move b6 c4"

GUIDE = (
    Rule(
        N_("The goal"),
        N_(
            "Score by gathering dice that show your god. The first to 21 points wins a match of "
            "two players, and the first to 13 wins a match of three or four."
        ),
    ),
    Rule(
        N_("Gods and wilds"),
        N_(
            "All 26 dice are alike, and those off the board are the pool. Four faces are gods: "
            "green Horus (the eye), yellow Ra (the sun), blue Khepri (the scarab) and red Apep "
            "(the snake). Two are wild: Yay-Ra (the arrows) and black Ominotep (the serpent in a "
            "ring)."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "Players take green, yellow, blue and red, in turn order. A colour that nobody has is "
            "spare. Descriptions differ on whether two players take one colour each or two, so you "
            "can play either way."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "The board is 6, 7 or 8 squares each way. With two colours each, the first player has "
            "green and blue, and the second yellow and red. Each starts with one die of each, and "
            "two colours never mix in a group."
        ),
        "ours",
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Each player in turn puts two dice of their colour on empty squares. Then each rolls "
            "one more die and places it, whatever it shows."
        ),
        example=_OPENING,
    ),
    Rule(
        N_("Your turn"), N_("Roll a die from the pool, keep it in hand, and do what its face says.")
    ),
    Rule("", N_("A god: move one die of that colour, even if it is a rival’s.")),
    Rule("", N_("Yay-Ra: move any die.")),
    Rule("", N_("Ominotep: roll any die on the board again. It keeps its square.")),
    Rule(
        "",
        N_(
            "A move is exactly three hops over empty squares, never diagonally. It may turn "
            "corners, but may not visit a square twice or go back to where it began."
        ),
    ),
    Rule(
        "", N_("Last, place the die in hand on any empty square, just as you rolled it."), "public"
    ),
    Rule(
        "",
        N_(
            "You must move or reroll if you can. If you cannot, go straight on to placing. If all "
            "26 dice are on the board as your turn begins, first lift any one back to the pool."
        ),
        "ours",
    ),
    Rule(
        N_("Scoring"),
        N_(
            "Four or more joined dice of one colour are a group, and wilds count as that colour. "
            "The group goes back to the pool and scores a point a die. Here green can hop from b6 "
            "to c4, to join two greens and a wild."
        ),
        example=_ROLLED,
    ),
    Rule(
        "",
        N_(
            "Dice join along edges, not at corners. A group scores for the owner of its colour, "
            "whoever’s turn it is. A group of a spare colour scores for whoever is playing."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "Wilds alone are no group. Groups score at once: after a move, a reroll or a placing, "
            "even while setting up. Here green has made that move and scored four, and still has a "
            "die to place."
        ),
        "ours",
        example=_MOVED,
    ),
    Rule(
        "",
        N_(
            "If a wild completes groups of two colours, only the first gets it: your own colours "
            "come first, then the spare ones, then those of the other players in turn order. "
            "Between two that rank alike, the order is green, yellow, blue, red."
        ),
        "ours",
    ),
)
