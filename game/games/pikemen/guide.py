"""The rules of Pikemen, as players read them."""

from game.kit import N_, Rule

_CLOSE = "aim g3 nw, aim c6 se, move g3 d6 n, aim c7 se"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two players and a chessboard. Each has fifteen pyramids of one colour: five small, "
            "five medium and five large, with 1, 2 and 3 pips."
        ),
    ),
    Rule(
        N_("The goal"), N_("Be the first to capture 12 pips’ worth of the other player’s pieces.")
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Stand your pieces upright in the corner at your right hand, with the large ones at "
            "the back. The board is seen from above, so an upright piece is a square. North is "
            "toward rank 8."
        ),
        show="a8 h1",
    ),
    Rule(N_("Your turn"), N_("Either aim one of your pieces, or slide one. You cannot pass.")),
    Rule(
        "",
        N_(
            "Lay a piece down to point in any of the eight directions, turn one that is lying, or "
            "stand it up again. It may point off the board."
        ),
        term=N_("Aiming"),
        move="aim f3 nw",
        show="e4 h1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "A piece that is lying slides the way that it points, as far as you like over empty "
            "squares. Then leave it pointing any way, or upright."
        ),
        term=N_("Sliding"),
        example="aim g3 nw, aim c6 se",
        move="move g3 d6 n",
        show="c7 g3",
        after=True,
    ),
    Rule(
        "",
        N_(
            "A slide may end on one of the other player’s pieces that is lying, whatever its size. "
            "You capture it, and score its pips."
        ),
        term=N_("Capturing"),
        example="aim f3 nw, aim c6 s",
        move="move f3 c6 up",
        show="c6 f3",
        after=True,
    ),
    Rule(
        "",
        N_(
            "An upright piece cannot move, but only a larger piece can capture it. So an upright "
            "large is always safe. Here a medium takes an upright small."
        ),
        term=N_("Standing firm"),
        example=_CLOSE,
        move="move d6 d7 w",
        show="b8 e5",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "You win as soon as you have captured 12 pips. After 100 turns in a row with no "
            "capture, the higher score wins, and equal scores draw."
        ),
    ),
    Rule("", N_("The rules are from the designer’s own page."), "public"),
    Rule("", N_("An aim must change the piece’s pose."), "ours"),
    Rule("", N_("The limit of 100 turns with no capture."), "ours"),
)
