from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "To win, make your trio look just like the House. Only sizes and positions matter, "
                "never colour. Roll."
            ),
            "roll hop",
        ),
        Task(
            N_(
                "Hop: an upright pyramid jumps, carrying any above it. Touch your medium, then the "
                "picture of where it lands."
            ),
            "hop own 3 21, roll tip, tip own 3> 2> 1>",
        ),
        Task(N_("The Tutor tipped their whole tree over. Roll."), "roll swap"),
        Task(
            N_("Swap: two pyramids trade places. Swap your small and medium."),
            "swap own 3 12, roll aim, aim own 3> 2 1>",
        ),
        Task(N_("Your pyramids are now in the same order as the House’s. Roll."), "roll dig"),
        Task(
            N_(
                "Dig needs a lying pyramid, and you have none, so you may change the House "
                "instead. Dig its large one upright."
            ),
            "dig house 3 1 2>, roll swap, swap own 2 3> 1>",
        ),
        Task(N_("That brought the House closer to you. Roll."), "roll tip"),
        Task(
            N_("Tip: a pyramid or a stack falls over, the top one farthest. Tip your stack right."),
            "tip own 3 1> 2>, roll hop, hop own 3> 1> 2",
        ),
        Task(N_("Only your small one differs from the House. Roll."), "roll aim"),
        Task(
            N_("Aim: one pyramid turns to point up, left or right. Stand it up."), "aim own 3 1 2>"
        ),
    ],
    N_("That is Treehouse. The sixth face is wild: any one action, on your trio or on the House."),
)
