"""The rules of Nomids, as players read them."""

from game.kit import N_, Rule

_DRAFT = "take red1, take green2, take blue3, take red2, take yellow3, take purple1"
_ONE_LEFT = (
    f"{_DRAFT}, roll deposit, deposit red1, roll withdraw, withdraw black2, "
    "roll deposit, deposit green2, roll deposit, deposit red2"
)
_ALL_RED = (
    f"{_DRAFT}, roll withdraw, withdraw red3, roll withdraw, withdraw black2, "
    "roll transfer, transfer red2 p1"
)

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to ten players, one die, and thirty pyramids: a small, a medium and a large in "
            "each of ten colours. The pyramids that you hold are your hand. Those that nobody "
            "holds are the Bank."
        ),
    ),
    Rule(N_("The goal"), N_("Get rid of your pyramids. The first player to hold none wins.")),
    Rule(
        N_("Setting up"),
        N_(
            "All thirty pyramids begin in the Bank. One player after another takes three: a small, "
            "a medium and a large, in three different colours. You may not take one that would "
            "leave anyone unable to finish their three."
        ),
        example=_DRAFT,
        show="p1 p2",
    ),
    Rule(N_("Your turn"), N_("Roll the die, and do once what it shows. You cannot pass.")),
    Rule(
        "",
        N_("To deposit is to put away. Put one of your pyramids in the Bank."),
        term=N_("Deposit"),
        example=_DRAFT,
        move="roll deposit, deposit green2",
        show="bank p1",
    ),
    Rule(
        "",
        N_("To withdraw is to take out. Take a pyramid from the Bank, and add it to your hand."),
        term=N_("Withdraw"),
        example=_DRAFT,
        move="roll withdraw, withdraw orange3",
        show="bank p1",
    ),
    Rule(
        "",
        N_(
            "To dispense is to hand out. Take a pyramid from the Bank, and give it to another "
            "player."
        ),
        term=N_("Dispense"),
        example=_DRAFT,
        move="roll dispense, dispense orange3 p2",
        show="bank p1 p2",
    ),
    Rule(
        "",
        N_(
            "To transfer is to move across. Move a pyramid from any player’s hand to any other’s. "
            "One of the two may be yours."
        ),
        term=N_("Transfer"),
        example=_DRAFT,
        move="roll transfer, transfer blue3 p2",
        show="p1 p2",
    ),
    Rule(
        "",
        N_(
            "To exchange is to swap. Swap two pyramids that are in different hands. Neither need "
            "be yours."
        ),
        term=N_("Exchange"),
        example=_DRAFT,
        move="roll exchange, exchange red2 blue3",
        show="p1 p2",
    ),
    Rule(
        "",
        N_(
            "Wild means that you choose: do any one of those five. While the Bank is empty, "
            "withdraw and dispense are wild too."
        ),
        term=N_("Wild"),
    ),
    Rule(
        "",
        N_(
            "To liquidate is to hand in a whole colour. If you hold all three pyramids of one "
            "colour after your action, you may put all three in the Bank, or keep them. You can "
            "liquidate only one colour in a turn."
        ),
        term=N_("Liquidate"),
        example=_ALL_RED,
        move="liquidate red",
        show="p1",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "You win the moment that your hand is empty, even on someone else’s turn, and before "
            "anyone can liquidate."
        ),
        example=_ONE_LEFT,
        move="roll transfer, transfer blue3 p2",
        show="p1 p2",
    ),
    Rule(
        "",
        N_(
            "While setting up, nobody may take a pyramid that would leave anyone unable to finish "
            "their three."
        ),
        "ours",
    ),
    Rule("", N_("An empty hand wins before anyone can liquidate."), "ours"),
    Rule("", N_("Only one colour can be liquidated in a turn."), "ours"),
)
