from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "You are green, late in a match, with 16 of the 21 points you need. Four dice of a "
                "colour, edge to edge, score. Roll."
            ),
            "roll green",
        ),
        Task(
            N_(
                "Roll a colour, and you must move a die of that colour exactly three squares, "
                "turning as you like. Take d3 to e1."
            ),
            "move d3 e1",
        ),
        Task(
            N_(
                "Then the die that you rolled goes on any empty square. Join your two greens at d1."
            ),
            "place d1, roll blue, move b5 a3, place a6",
        ),
        Task(N_("Three greens in a group. One more will do it. Roll."), "roll ominotep"),
        Task(
            N_(
                "Ominotep, the serpent, rerolls any die on the board. Spoil the Tutor’s pair: pick "
                "the yellow on d5, and roll it."
            ),
            "reroll d5, roll red",
        ),
        Task(
            N_(
                "The serpent is also wild, so it counts as any colour. Place it on c1 to make four."
            ),
            "place c1, roll yellow, move f3 e5, place e6",
        ),
        Task(
            N_("A point a die, and the dice go back to the pool. One point to go. Roll."),
            "roll red",
        ),
        Task(
            N_("Nobody owns red, so it scores for whoever completes a group. Move c6 to b4."),
            "move c6 b4",
        ),
        Task(N_("Now join all the reds at c5."), "place c5"),
    ],
    N_(
        "That is Ominoes. The other wild, Yay-Ra, lets you move any die. Take care: a group in a "
        "rival’s colour scores for them, whoever makes it."
    ),
    before="""
        place d4, place e4, place f3, place e3, roll blue, place b5, roll yellow, place f4,
        roll green, move d4 d1, place d2, roll yellow, move f4 e6, place e5,
        roll green, move e4 b4, place a4, roll yellow, move e6 f4, place f5,
        roll green, move d2 b3, place a5, roll red, place b1,
        roll green, move d1 b2, place c2, roll yellow, place a5,
        roll green, move c2 e3, place d3, roll red, move b1 c3, place c6,
        roll green, move b2 e2, place d2, roll yellow, move a5 a2, place b2,
        roll green, place e5, roll yellow, move b2 d3, place a1,
        roll green, move e5 e6, place d6, roll yellow, move d3 b2, place c2,
        roll green, move d6 d3, place d4, roll yellow, place c4,
        roll green, move e6 e3, place e4, roll yellow, move c4 f4, place f5,
        roll green, place b6, roll yellow, move f4 c4, place c5,
        roll green, move b6 a4, place a5, roll yellow, move f5 d4, place b4,
        roll green, move a4 b4, place a4, roll yellow, place e2,
        roll green, move b4 d3, place d2, roll yellow, move e2 d4, place d5,
        roll green, move a4 a1, place b1, roll red, move c3 c4, place c3,
        roll green, move a5 a2, place c1, roll yellow, move d4 f3, place d6
    """,
)
