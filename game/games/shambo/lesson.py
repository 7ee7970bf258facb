from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "The dots on a pyramid are its pips. You each have 6, and the last player with any "
                "wins. Touch the Tutor, to challenge them."
            ),
            "challenge p2",
        ),
        Task(
            N_(
                "You both choose in secret. Rock beats scissors, scissors beat paper, and paper "
                "beats rock. Throw rock."
            ),
            "rock/scissors, challenge p1",
        ),
        Task(
            N_(
                "You won, so the Tutor paid you the stake: 1 pip. Now the Tutor challenges you. "
                "Throw rock again."
            ),
            "paper/rock",
        ),
        Task(
            N_(
                "The Tutor’s paper beat your rock, so you paid 1 pip back. It is your turn: "
                "challenge the Tutor."
            ),
            "challenge p2",
        ),
        Task(N_("This time, throw paper."), "paper/paper"),
        Task(
            N_(
                "You both threw paper. A tie raises the stake by 1, and you throw again. Throw "
                "scissors."
            ),
            "scissors/scissors",
        ),
        Task(N_("Another tie, so 3 pips are at stake. Throw paper."), "paper/rock, challenge p1"),
        Task(
            N_(
                "You won all 3, and the Tutor has only 3 left. A new challenge starts at 1 pip "
                "again. Throw rock."
            ),
            "rock/rock",
        ),
        Task(N_("A tie takes the stake to 2. Throw paper."), "paper/paper"),
        Task(
            N_("Now the stake is all that the Tutor has. Throw scissors, to win."), "paper/scissors"
        ),
    ],
    N_("That is Pyramid Shambo. It is best with five or more, when whom you challenge matters."),
)
