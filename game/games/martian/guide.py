"""The rules of Martian Chess, as players read them."""

from game.games.martian.lesson import LESSON
from game.kit import N_, Rule

_NO_QUEEN = f"{LESSON.before}, move b2 a3, move b7 c7, move c1 c7, move a7 b7"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two players, half a chessboard, and eighteen pyramids: six of each size. A small one "
            "is a pawn, a medium one a drone and a large one a queen. They have 1, 2 and 3 pips."
        ),
    ),
    Rule(
        N_("The goal"),
        N_("Score more than the other player. Each piece that you capture scores its pips."),
    ),
    Rule(
        N_("Setting up"),
        N_(
            "The line across the middle is the canal, and the half in front of you is your zone. "
            "You control whatever stands in your zone, wherever it began. Real pyramids may be of "
            "any colours. Here each takes the colour of the player who controls it."
        ),
        show="a8 d1",
    ),
    Rule(
        N_("Your turn"),
        N_("Move one piece that is in your zone. Nothing can jump, and you cannot pass."),
    ),
    Rule(
        "",
        N_("A pawn moves one square diagonally, forward or back."),
        term=N_("Pawns"),
        move="move b3 a4",
        show="a4 d2",
    ),
    Rule(
        "",
        N_("A drone moves one or two squares along a rank or a file."),
        term=N_("Drones"),
        example="move b2 a3, move c6 d7, move b3 c4, move d7 c6",
        move="move b1 b3",
        show="a3 d1",
    ),
    Rule(
        "",
        N_("A queen moves any distance along a rank, a file or a diagonal."),
        term=N_("Queens"),
        example="move c3 d4, move c6 d7",
        move="move d2 b4",
        show="a4 d2",
    ),
    Rule(
        "",
        N_(
            "A piece that crosses the canal belongs to the other player from then on. On the very "
            "next move, they may not send it straight back to the square that it came from."
        ),
        term=N_("Crossing"),
        move="move d3 d5",
        show="a6 d3",
        after=True,
    ),
    Rule(
        "",
        N_(
            "End a move on a piece in the other zone to capture it, and score its pips. Your piece "
            "has then crossed, so it changes hands too."
        ),
        term=N_("Capturing"),
        example="move d3 d4, move c6 d5",
        move="move d4 d5",
        show="a6 d3",
        after=True,
    ),
    Rule(
        "",
        N_(
            "If your zone has no queen, move a drone onto a pawn there, or a pawn onto a drone, "
            "and they become a queen. If it has no drone, two pawns can become one in the same "
            "way. No other move may end on a piece in your zone."
        ),
        term=N_("Promoting"),
        example=_NO_QUEEN,
        move="move a1 a3",
        show="a3 d1",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "The match ends when either zone is empty, and the higher score wins. If the scores "
            "are equal, whoever made the last move wins."
        ),
    ),
    Rule(
        "",
        N_(
            "If play is going nowhere, either player may call the clock before their move, once in "
            "a match. It then ends after 14 moves in a row with no capture. The higher score wins, "
            "and equal scores draw. The beads on the canal count the moves that are left."
        ),
        term=N_("The clock"),
        example="clock, move d3 d4, move a6 a5, move b3 a4, move c6 d7",
        show="a6 d3",
    ),
    Rule(
        "",
        N_(
            "We could read only parts of the sheet. The rest is from its FAQ and from descriptions."
        ),
        "public",
    ),
    Rule("", N_("The sheet’s clock of seven moves means seven for each player."), "ours"),
    Rule("", N_("If one move runs the clock out and empties a zone, equal scores draw."), "ours"),
)
