from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "To win, get your three pyramids onto the gold line across the middle. Roll: the "
                "higher die is your points to spend."
            ),
            "roll 2 6",
        ),
        Task(
            N_(
                "Each step costs a pyramid’s size, and so does coming in at your edge. Walk the "
                "large one to c2: two steps of 3 points."
            ),
            "move 3 c1, move 3 c2, roll 1 4, move 1 c5, move 1 c4, move 1 c3, end",
        ),
        Task(N_("The Tutor’s small one has taken a square that you need. Roll."), "roll 3 5"),
        Task(
            N_(
                "Step onto a pyramid of your own size or smaller, and it is sent off the board. "
                "Capture it with your large."
            ),
            "move 3 c3",
        ),
        Task(
            N_("Points can be shared between pyramids. Bring in the medium with the last two."),
            "move 2 b1, roll 2 2, move 2 d5",
        ),
        Task(N_("Nothing but another large can capture your large. Roll."), "roll 6 1"),
        Task(
            N_("Touch a far square, and a pyramid walks there. Take the medium to b3."),
            "move 2 b2, move 2 b3",
        ),
        Task(N_("Two are home. Bring in the small one."), "move 1 c1"),
        Task(N_("You need not spend every point. End your turn."), "end, roll 3 2, move 3 c5"),
        Task(N_("Three points would be enough. Roll."), "roll 3 1"),
        Task(N_("A diagonal step costs double. Take the small one to d2."), "move 1 d2"),
        Task(N_("And home."), "move 1 d3"),
    ],
    N_("That is Pharaoh. A captured pyramid can come in again, so guard the line as well as race."),
)
