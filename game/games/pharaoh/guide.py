"""The rules of Pharaoh, as players read them."""

from game.core.messages import N_
from game.kit import Rule

_ENTERED = "roll 6 2, move 2 c1, move 2 c2, move 1 b1, move 1 b2"
_CAPTURED = f"{_ENTERED}, roll 4 1, move 2 c5, move 2 c4, roll 3 4, move 2 c3, move 2 c4"
_WON = (
    "roll 6 6, move 3 c1, move 3 c2, roll 2 1, move 2 d5, roll 6 1, move 3 c3, move 1 b1, "
    "move 1 b2, move 1 b3, roll 3 3, move 3 b5, roll 5 6, move 2 d1, move 2 d2, move 2 d3"
)

GUIDE = (
    Rule(
        N_("The goal"),
        N_(
            "Be the first to stand your three pyramids on the three squares of your goal line, in "
            "the middle of the board. Their order does not matter."
        ),
        example=_WON,
    ),
    Rule(
        N_("The board"),
        N_(
            "The board is five squares each way, with no corners. Your small, medium and large "
            "wait off the board at your own edge."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "Your goal is the centre line that runs the same way as your edge, so players who face "
            "each other want the same three squares. Three players sit south, west and north."
        ),
        "ours",
    ),
    Rule(
        N_("Your turn"), N_("Roll two dice. The higher one is how many points you have to spend.")
    ),
    Rule(
        "",
        N_(
            "A step to the next square costs a pyramid its size: 1, 2 or 3 points. A diagonal step "
            "costs double. Coming onto the board, at any of the three squares of your edge, costs "
            "its size too. Here red has spent 6: two steps with the medium, and two with the "
            "small."
        ),
        "public",
        example=_ENTERED,
    ),
    Rule(
        "",
        N_(
            "Share the points among your pyramids as you like, and stop when you like. Any that "
            "are left are lost."
        ),
        "public",
    ),
    Rule("", N_("The turn passes by itself once you have no move that you can afford."), "ours"),
    Rule(
        N_("Capturing"),
        N_(
            "Step onto a rival’s pyramid of the same size or smaller to send it back off the "
            "board, from where it can come on again. You cannot step onto a larger one, or onto "
            "your own. Here red’s medium has just taken blue’s on c4."
        ),
        "public",
        example=_CAPTURED,
    ),
)
