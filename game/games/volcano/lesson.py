from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "Each black cap holds down a volcano. Move the cap from c2 to b2. The top pyramid "
                "flies over it, and if it lands on its own size, you capture it."
            ),
            "cap c2 b2, cap a1 b1",
        ),
        Task(
            N_(
                "With more room, more pyramids fly, each one square further. Move the cap from a4 "
                "to b3. The large lands on a small and stays, but the medium meets a medium."
            ),
            "cap a4 b3, cap b2 c2",
        ),
        Task(
            N_(
                "With no room beyond the cap, nothing erupts, and your turn goes on. Use that to "
                "get ready: move the cap from d5 to e5."
            ),
            "cap d5 e5",
        ),
        Task(
            N_("Now on to e4. Large, medium and small all land on their own sizes."),
            "cap e5 e4, cap b1 c1",
        ),
        Task(
            N_(
                "That is a trio of one colour, and three of those win. A cap stops an eruption, "
                "so move the one on b3 out of the way, to a2."
            ),
            "cap b3 a2",
        ),
        Task(N_("Finish your orange trio: b5 to b4."), "cap b5 b4, cap c1 b1"),
        Task(N_("Spare pyramids are useful too. Take two: b4 to c3."), "cap b4 c3, cap b1 b2"),
        Task(
            N_(
                "Once a turn you may put a capture back. The cyan nest on e4 needs a medium to "
                "land on: make a power play, with your medium green on b4."
            ),
            "power green2 b4",
        ),
        Task(N_("Now move the cap from e4 to d4, for your third trio."), "cap e4 d4"),
    ],
    N_(
        "That is Volcano. Five trios of any colours win too. Before you erupt, see what you leave "
        "for the next player."
    ),
    before="deal 1",
)
