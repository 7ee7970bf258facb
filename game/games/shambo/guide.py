"""The rules of Pyramid Shambo, as players read them."""

from game.core.messages import N_
from game.kit import Rule

_TIED = "challenge p2, rock/rock, paper/paper"

GUIDE = (
    Rule(N_("The goal"), N_("Be the last player with any pyramids.")),
    Rule(
        "",
        N_(
            "Everyone starts with a trio in their own colour. A small is worth 1 pip, a medium 2 "
            "and a large 3, which makes 6. The game is meant for five or more, but fewer can play, "
            "though the publisher’s FAQ calls two players too few."
        ),
        "public",
    ),
    Rule(
        N_("A simplified game"),
        N_(
            "Here only each player’s total matters: the table shows it as pyramids, and makes "
            "change by itself. In the published game, the player to move decides which pieces are "
            "paid and who makes change, and the starting colours matter in a way that we could not "
            "find out."
        ),
        "ours",
    ),
    Rule(
        N_("Your turn"),
        N_(
            "Challenge another player who is still in. You each choose rock, paper or scissors in "
            "secret, and show them together. Rock beats scissors, scissors beat paper, and paper "
            "beats rock."
        ),
    ),
    Rule(
        N_("The stake"),
        N_("The stake opens at 1 pip. Each tie raises it by 1, and the same two throw again."),
        example=_TIED,
    ),
    Rule(
        "",
        N_("The loser pays the winner the stake. A player with no pips left is out."),
        example=f"{_TIED}, rock/scissors",
    ),
    Rule(
        "",
        N_(
            "A loser who is short pays all that they have. Whoever won the throw, the turn goes to "
            "the next player after the challenger who is still in. The match ends when one is "
            "left."
        ),
        "ours",
    ),
    Rule(
        N_("Rising stakes"),
        N_(
            "A large table can play for a very long time. With rising stakes, the stake opens at 1 "
            "plus 2 for each player who is out."
        ),
        "ours",
    ),
)
