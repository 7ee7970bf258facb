from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "You control whatever stands on your side of the blue canal. The small piece is a "
                "pawn, which moves one square diagonally. Move it to a3."
            ),
            "move b2 a3, move b7 c7",
        ),
        Task(
            N_(
                "The large piece is a queen, which goes any distance in a line. Capture the drone "
                "on c7. You score its 2 pips."
            ),
            "move c1 c7, move a7 b7",
        ),
        Task(
            N_(
                "Your queen crossed the canal, so now it is the Tutor’s. With no queen, you can "
                "make one. A drone goes one or two squares straight: move it onto your pawn."
            ),
            "move a1 a3, move a6 a7",
        ),
        Task(
            N_(
                "The match ends when one side is empty, and the higher score wins. It is 9 all, so "
                "capture on a7 with your last piece."
            ),
            "move a3 a7",
        ),
    ],
    N_("That is Martian Chess. Before you capture, see what your piece could do to you next."),
    before=(
        "move b3 c4, move c6 d7, move c4 d5, move a6 a5, move d3 d5, move a5 a6, move d2 d5, "
        "move d5 d1, move d1 d7, move d7 c6, move b1 a1, move c6 c3, move c3 c7, move c7 c2, "
        "move c2 c8, move c8 c1"
    ),
)
