"""The rules of Ominoes, as players read them."""

from game.kit import N_, Rule

_OPENING = "place b2, place d2, place c5, place e5, roll ominotep, place c2, roll red, place d5"
_THREE = "place b3, place c3, place e5, place e2, roll yayra, place d3, roll green, place b6"
_MOVED = f"{_OPENING}, roll yellow, move e5 e2"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to four players, a board of 6, 7 or 8 squares each way, and 26 dice that are all "
            "alike. The dice that are not on the board are the pool."
        ),
    ),
    Rule(
        "",
        N_(
            "Four faces of a die are gods: green Horus (the eye), yellow Ra (the sun), blue Khepri "
            "(the scarab) and red Apep (the snake). The other two are wild, which means that they "
            "count as any colour: Yay-Ra (the arrows) and black Ominotep (the serpent in a ring)."
        ),
    ),
    Rule(
        N_("The goal"),
        N_("Score points by gathering dice of your colour into groups of four or more."),
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Players take green, yellow, blue and red, in turn order. A colour that nobody has is "
            "spare. Two players may instead take two colours each: green and blue against yellow "
            "and red."
        ),
    ),
    Rule(
        "",
        N_(
            "Each player in turn puts two dice that show their colour on empty squares, or one of "
            "each if they have two colours. Then each rolls one more die and places it, whatever "
            "it shows."
        ),
        example=_OPENING,
        show="a1 f6",
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Roll a die from the pool and keep it in your hand. Do what its face says, and then "
            "place it. If all 26 dice are on the board as your turn begins, first lift any one "
            "back to the pool."
        ),
    ),
    Rule(
        "",
        N_(
            "Move one die of that colour, even if it is another player’s. A move is exactly three "
            "hops over empty squares, never diagonally. It may turn corners, but may not visit a "
            "square twice or go back to where it began."
        ),
        term=N_("If you roll a god"),
        example=_OPENING,
        move="roll yellow, move e5 e2",
        show="c2 f5",
    ),
    Rule(
        "",
        N_("Move any one die, by three hops in the same way."),
        term=N_("If you roll Yay-Ra"),
        example=_OPENING,
        move="roll yayra, move c2 d4",
        show="b2 e5",
    ),
    Rule(
        "",
        N_(
            "Pick any die on the board and roll it again. It stays on its square, with its new "
            "face."
        ),
        term=N_("If you roll Ominotep"),
        example=_OPENING,
        move="roll ominotep, reroll d5, roll yellow",
        show="c4 e6",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Put the die in your hand on any empty square, just as you rolled it. You must move or "
            "reroll first if you can. If you cannot, go straight on to placing."
        ),
        term=N_("Then place your die"),
        example=_MOVED,
        move="place c4",
        show="b3 d5",
        after=True,
    ),
    Rule(
        N_("Scoring"),
        N_(
            "A group is four or more dice of one colour that are joined along their edges, not "
            "just at corners. Wilds count as that colour, but wilds alone are no group, and two "
            "colours never mix. The group goes back to the pool at once, and scores a point for "
            "each die."
        ),
        example=_THREE,
        move="roll green, move b6 c4",
        show="b3 e6",
        after=True,
    ),
    Rule(
        "",
        N_(
            "A group scores for the owner of its colour, whoever’s turn it is. A group of a spare "
            "colour scores for whoever is playing. Groups score after any move, reroll or placing, "
            "even while setting up."
        ),
    ),
    Rule(
        "",
        N_(
            "If a wild completes groups of two colours, only the first gets it. Your own colours "
            "come first, then the spare ones, then those of the other players in turn order. "
            "Between two that rank alike, the order is green, yellow, blue, red."
        ),
    ),
    Rule(
        N_("The end"),
        N_(
            "The first to 21 points wins a match of two players. The first to 13 wins a match of "
            "three or four."
        ),
        example=f"{_THREE}, roll green, move b6 c4",
        show="p1 p1-track god-green",
    ),
    Rule(
        "", N_("There are 26 dice, and their faces are the four gods and the two wilds."), "public"
    ),
    Rule("", N_("The die that you rolled is placed at the end of your turn."), "public"),
    Rule(
        "",
        N_(
            "Dice join along edges only, a group can score on another player’s turn, and a spare "
            "colour scores for whoever is playing."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "Descriptions differ on whether two players take one colour each or two, so you can "
            "play either way."
        ),
        "public",
    ),
    Rule("", N_("The size of the board."), "ours"),
    Rule(
        "",
        N_(
            "With two colours each: who has which, starting with one die of each, and that the two "
            "never mix."
        ),
        "ours",
    ),
    Rule(
        "",
        N_(
            "A move or a reroll that cannot be made is skipped, and a die is lifted when all 26 "
            "are on the board."
        ),
        "ours",
    ),
    Rule(
        "",
        N_("Groups score while setting up and after a reroll, and wilds alone are no group."),
        "ours",
    ),
    Rule("", N_("The order in which colours get a wild that they share."), "ours"),
)
