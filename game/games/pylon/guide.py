"""The rules of Pylon, as players read them."""

from game.games.pylon.lesson import FULL_BOARD, LATE
from game.kit import N_, Rule

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two players and a board of six squares by five. Each has fifteen pyramids of one "
            "colour: five small, five medium and five large."
        ),
    ),
    Rule(N_("The goal"), N_("End with more pieces in the stacks that you are on top of.")),
    Rule(
        N_("Setting up"),
        N_("Take turns to put any one of your pieces on an empty square, until the board is full."),
        example=FULL_BOARD,
        show="a5 f1",
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Whoever placed last moves first. Put one stack on another beside it, "
            "never diagonally. A single piece is a stack too. You may move anyone’s stack, and "
            "you cannot pass."
        ),
        example=FULL_BOARD,
        move="move a3 a2",
        show="a3 c1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "A stack moves whole. Its bottom piece must be no larger than the piece that it lands "
            "on. Here a medium lands on a medium."
        ),
        term=N_("What fits"),
        example=LATE,
        move="move b3 b4",
        show="a4 c3",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "The match ends when no stack can move. Each stack scores one for every piece in it, "
            "for the owner of its top piece. The higher score wins, and 15 each is a draw."
        ),
    ),
    Rule("", N_("The rules are from the fans’ wiki."), "public"),
    Rule("", N_("That 15 each is a draw."), "ours"),
)
