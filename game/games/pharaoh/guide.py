"""The rules of Pharaoh, as players read them."""

from game.kit import N_, Rule

_ENTERED = "roll 6 2, move 2 c1, move 2 c2, move 1 b1, move 1 b2"
_MET = f"{_ENTERED}, roll 4 1, move 2 c5, move 2 c4"
_TWO_HOME = (
    "roll 6 6, move 3 c1, move 3 c2, roll 2 1, move 2 d5, roll 6 1, move 3 c3, move 1 b1, "
    "move 1 b2, move 1 b3, roll 3 3, move 3 b5"
)
_NEARLY = f"{_TWO_HOME}, roll 5 6, move 2 d1, move 2 d2"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to four players, two ordinary dice, and a board of five squares each way with no "
            "corners. Each player has three pyramids. The small is size 1, the medium 2 and the "
            "large 3."
        ),
    ),
    Rule(
        N_("The goal"),
        N_(
            "Be the first to stand your three pyramids on your goal line: the three squares in the "
            "middle of the board that run the same way as your edge. Players who face each other "
            "want the same three squares."
        ),
        example=f"{_NEARLY}, move 2 d3",
        show="a2 e4",
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Each player takes an edge of the board, and their pyramids wait beside it. Two "
            "players sit face to face. Three sit south, west and north."
        ),
        show="a2 e2 red1 red3",
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Roll two dice. The higher one is how many points you have to spend on steps. Share "
            "them among your pyramids as you like."
        ),
    ),
    Rule(
        "",
        N_(
            "Bring a pyramid onto any of the three squares of your edge. That costs its size: 1, 2 "
            "or 3 points."
        ),
        term=N_("Coming on"),
        move="roll 3 1, move 3 d1",
        show="a2 e2 red1 red3",
    ),
    Rule(
        "",
        N_(
            "A step to the next square costs the pyramid’s size too. Here two steps with the "
            "medium cost 4 points."
        ),
        term=N_("A step"),
        example="roll 2 1, move 2 c1, roll 1 1, move 1 b5",
        move="roll 4 2, move 2 c2, move 2 d2",
        show="b1 d3",
    ),
    Rule(
        "",
        N_("A diagonal step, from corner to corner, costs double. Here the small pays 2 points."),
        term=N_("A diagonal step"),
        example=_MET,
        move="roll 2 1, move 1 c3",
        show="b1 d3",
    ),
    Rule(
        "",
        N_(
            "To capture is to step onto another player’s pyramid of the same size or smaller. It "
            "goes back off the board, and can come on again. You cannot step onto a larger "
            "pyramid, or onto your own."
        ),
        term=N_("Capturing"),
        example=f"{_MET}, roll 4 3, move 2 c3",
        move="move 2 c4",
        show="b3 d5 blue1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "End your turn when you like. Any points that are left are lost. The turn passes by "
            "itself once you have no move that you can pay for."
        ),
        term=N_("Stopping"),
    ),
    Rule(
        N_("The end"),
        N_("You win as soon as all three of your pyramids stand on your goal line, in any order."),
        example=_NEARLY,
        move="move 2 d3",
        show="a2 e4",
    ),
    Rule("", N_("The board has no corners, and pyramids come on at their own edge."), "public"),
    Rule("", N_("What steps cost, and how pyramids are captured."), "public"),
    Rule("", N_("Points may be left unspent, as the publisher’s FAQ says."), "public"),
    Rule("", N_("Which line is whose goal."), "ours"),
    Rule("", N_("Where three players sit."), "ours"),
    Rule("", N_("The turn passes by itself when no move can be paid for."), "ours"),
)
