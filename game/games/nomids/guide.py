"""The rules of Nomids, as players read them."""

from game.core.messages import N_
from game.kit import Rule

_DRAFT = "take red1, take green2, take blue3, take red2, take yellow3, take purple1"

GUIDE = (
    Rule(
        N_("The goal"),
        N_("Be the first to hold no pyramids. It need not be your turn when it happens."),
    ),
    Rule(
        N_("The draft"),
        N_(
            "All thirty pyramids begin in the Bank. One player after another takes three: a small, "
            "a medium and a large, in three different colours."
        ),
        example=_DRAFT,
    ),
    Rule(
        "",
        N_("You may not take a piece if that would leave anyone unable to finish their three."),
        "ours",
    ),
    Rule(N_("Your turn"), N_("Roll the die, and do once what it shows. You cannot pass.")),
    Rule("", N_("Deposit: put one of your pyramids in the Bank.")),
    Rule("", N_("Withdraw: take a pyramid from the Bank.")),
    Rule("", N_("Dispense: give another player a pyramid from the Bank.")),
    Rule("", N_("Transfer: move a pyramid from any hand to any other, your own included.")),
    Rule("", N_("Exchange: swap two pyramids that are in different hands. Neither need be yours.")),
    Rule(
        "",
        N_(
            "Wild: do any one of those five. Withdraw and dispense are wild while the Bank is "
            "empty."
        ),
    ),
    Rule(
        N_("A whole colour"),
        N_(
            "If you hold all three pyramids of one colour after your action, you may liquidate "
            "them: all three go to the Bank."
        ),
        example=f"{_DRAFT}, roll withdraw, withdraw red3, roll transfer, transfer red2 p1",
    ),
    Rule(
        "",
        N_(
            "An empty hand wins before anyone can liquidate, and you can liquidate only one colour "
            "in a turn."
        ),
        "ours",
    ),
)
