from game.kit import N_, Lesson, Task

LESSON = Lesson(
    [
        Task(
            N_(
                "To win, get rid of all your pyramids. First you take three, in different sizes "
                "and colours. Touch each as it lights up."
            ),
            "take red1, take green2, take blue3, take red2, take yellow3, take purple1",
        ),
        Task(N_("On your turn you roll the die, and must do what it shows."), "roll deposit"),
        Task(
            N_("Deposit is the roll to hope for: one of yours goes to the Bank. Send the green."),
            "deposit green2, roll dispense, dispense cyan1 p1",
        ),
        Task(
            N_("Dispense let the Tutor hand you a pyramid from the Bank. Roll again."),
            "roll transfer",
        ),
        Task(
            N_(
                "Transfer moves a pyramid from one hand to another. Touch the cyan, then the Tutor."
            ),
            "transfer cyan1 p2, roll deposit, deposit yellow3",
        ),
        Task(N_("Two to go. Roll."), "roll exchange"),
        Task(
            N_(
                "Exchange swaps two pyramids. Trade your blue for the Tutor’s red: it pays to "
                "collect one colour."
            ),
            "exchange red2 blue3, roll deposit, deposit blue3",
        ),
        Task(N_("You both have two. Roll."), "roll withdraw"),
        Task(
            N_(
                "Withdraw makes you take from the Bank, which is usually bad news. Take the last "
                "red."
            ),
            "withdraw red3",
        ),
        Task(N_("All three of one colour may go to the Bank at once. Liquidate!"), "liquidate red"),
    ],
    N_("That is Nomids. The sixth face is wild, and lets you do any of the five."),
)
