from game.kit import N_, Lesson, Task

FULL_BOARD = (
    "place 1 d2, place 3 b4, place 1 b5, place 2 a4, place 3 c4, place 2 d5, place 2 e3, "
    "place 1 d4, place 2 f5, place 1 d3, place 2 e1, place 1 f2, place 3 f1, place 1 b1, "
    "place 3 f4, place 1 e5, place 3 c1, place 3 c5, place 1 a1, place 3 c2, place 1 b2, "
    "place 3 d1, place 1 a3, place 3 e2, place 2 a5, place 2 a2, place 3 f3, place 2 c3, "
    "place 2 e4, place 2 b3"
)
LATE = (
    f"{FULL_BOARD}, move a3 a2, move b2 b3, move d3 c3, move d4 d5, move e5 f5, move f2 e2, "
    "move c4 b4, move a4 b4, move e3 f3, move c1 c2, move c3 c2, move b5 c5, move f3 f4"
)

LESSON = Lesson(
    [
        Task(
            N_(
                "A stack scores all its pieces for whoever is on top, and you are orange. "
                "Put your small from d2 on the Tutor’s stack of four on c2."
            ),
            "move d2 c2, move f5 f4",
        ),
        Task(
            N_(
                "A stack moves whole, and its bottom piece may not land on a smaller one. "
                "Yours on b3 has a medium at the bottom, so it fits on b4."
            ),
            "move b3 b4, move b1 a1",
        ),
        Task(
            N_("The match ends when nothing can move. Cover the large on d1 while you can."),
            "move e1 d1, move a1 a2",
        ),
    ],
    N_(
        "That is Pylon. A whole match begins with placing the pieces, one each in turn. "
        "You may move the other player’s stacks too."
    ),
    before=LATE,
)
