from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "A new piece pushes all its neighbours one square away. You are red, and four "
                "pips behind. Put a small on d1, and watch."
            ),
            "place 1 d1, place 3 a1",
        ),
        Task(
            N_("You capture what you push off the board. The large on a1 has 3 pips: play on b1."),
            "place 1 b1, place 2 d8",
        ),
        Task(
            N_(
                "Your own pieces come back to your stash instead, which gives you another turn "
                "later. Play on a2, to push yours off b1."
            ),
            "place 1 a2, place 2 h1",
        ),
        Task(
            N_(
                "A whole line moves at once. This is the last piece: play on f8, so that g7 "
                "pushes the medium on h6 over the edge."
            ),
            "place 1 f8",
        ),
    ],
    N_("That is Blam! Keep your large pieces in the middle, and risk the small ones at the edge."),
    before=(
        "place 2 d4, place 2 a5, place 3 e1, place 3 f3, place 2 e6, place 2 g6, place 3 c2, "
        "place 3 a6, place 3 e7, place 1 d7, place 1 e7, place 1 d7, place 2 d6, place 1 h6, "
        "place 3 e6, place 2 e2, place 3 b4, place 3 f7, place 2 h3, place 1 e4, place 2 h4, "
        "place 3 e1, place 1 e7, place 1 b2"
    ),
)
