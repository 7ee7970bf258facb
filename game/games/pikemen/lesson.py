from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "Capture 12 pips to win. A piece must lie down before it can move, and that takes "
                "a turn. Point your small on h5 north, up the board."
            ),
            "aim h5 n, aim e8 se",
        ),
        Task(
            N_(
                "Anything can capture a piece that is lying, and the Tutor is aiming at yours. "
                "Stand it up where it is. Then only a larger one can take it."
            ),
            "aim h5 up, aim c6 se",
        ),
        Task(N_("Now attack. Point the medium on g3 north-west."), "aim g3 nw, aim a4 e"),
        Task(
            N_(
                "A piece slides as far as you like the way that it points, and then may point "
                "anywhere. Slide to d6, and point north at the small."
            ),
            "move g3 d6 n, aim c7 se",
        ),
        Task(
            N_("The small is upright, but your medium is larger. Capture it, and point west."),
            "move d6 d7 w, aim c8 se",
        ),
        Task(
            N_("The medium on c7 is lying, so it can be taken. Capture it, and point north."),
            "move d7 c7 n, aim b8 se",
        ),
        Task(
            N_("Even a large is helpless when it lies down. Take c8, and point west."),
            "move c7 c8 w, aim d8 w",
        ),
        Task(
            N_("Each capture gets you out of danger too. Take b8, and point south-west."),
            "move c8 b8 sw, aim a7 ne",
        ),
        Task(N_("You have 9 pips. Take the large on a7 for 12."), "move b8 a7 up"),
    ],
    N_("That is Pikemen. A real opponent will stand up in time, so aim at two pieces at once."),
)
