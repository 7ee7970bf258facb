from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "You lose if you have no ship at home. Make yours from the bank: a small blue "
                "star, a medium yellow star and a large green ship."
            ),
            "star b1, star y2, ship g3, star b3, star y2, ship g3",
        ),
        Task(
            N_(
                "Each colour is an action, lent by a star or your ship in the same system. Green "
                "builds. Touch your ship, and build another."
            ),
            "build g1 p1, build g1 p2",
        ),
        Task(
            N_("Blue trades a ship for another colour. Trade your small green for a small red."),
            "trade g1 r1 p1, discover g1 p2 b1",
        ),
        Task(
            N_("A build always takes the smallest in the bank. Build a green."),
            "build g1 p1, build g1 p2",
        ),
        Task(
            N_("The small greens have run out, so the next is a medium. Build again."),
            "build g2 p1, trade g1 y1 p2",
        ),
        Task(
            N_(
                "Yellow moves, but only between stars of different sizes. With your medium green, "
                "discover a large yellow star."
            ),
            "discover g2 p1 y3, build g1 p2",
        ),
        Task(
            N_("Your large star connects to the Tutor’s small one. Move your medium green there."),
            "move g2 b a, build g2 p2",
        ),
        Task(
            N_(
                "Red captures a ship no larger than yours. There is no red here, but a sacrifice "
                "works anywhere. Sacrifice your red ship."
            ),
            "sacrifice r1 p1",
        ),
        Task(
            N_("It gives one red action for each pip. Capture the Tutor’s small green."),
            "capture g1 a, trade y1 r1 p2",
        ),
        Task(
            N_(
                "The Tutor has three greens at home, which is risky. You need yellow to move "
                "in, so trade your small green in A for it."
            ),
            "trade g1 y1 a, discover r1 p2 b1",
        ),
        Task(
            N_("Now move your medium green into the Tutor’s home, to make four greens there."),
            "move g2 a p2",
        ),
        Task(
            N_("Four of a colour allow a catastrophe, which destroys them all. Call it."),
            "catastrophe green p2",
        ),
    ],
    N_(
        "That is Homeworlds. You can also win by capturing every ship in a home, or by destroying "
        "both its stars. Keep a large ship at home, and never three of a colour."
    ),
)
