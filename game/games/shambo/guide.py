"""The rules of Pyramid Shambo, as players read them."""

from game.kit import N_, Rule

_TIED = "challenge p2, rock/rock, paper/paper"
_WON = f"{_TIED}, rock/scissors"

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to ten players, though the game is meant for five or more, and three pyramids "
            "each. There are no dice. This is a simplified game: the note at the foot says how."
        ),
    ),
    Rule(N_("The goal"), N_("Win the other players’ pyramids, and be the last with any.")),
    Rule(
        N_("Setting up"),
        N_("Everyone starts with a small, a medium and a large in their own colour."),
    ),
    Rule(
        "",
        N_(
            "Pips are the dots on a pyramid, and they are this game’s money. A small is worth 1 "
            "pip, a medium 2 and a large 3, so you start with 6. Only your total matters: the "
            "table makes change by itself."
        ),
        term=N_("Pips"),
        show="p1",
    ),
    Rule(
        N_("Your turn"),
        N_("Pick another player who is still in, and challenge them to rock, paper, scissors."),
    ),
    Rule(
        "",
        N_(
            "You each choose in secret, and show your choices together. Rock beats scissors, "
            "scissors beat paper, and paper beats rock."
        ),
        term=N_("The throw"),
        example="challenge p2",
        move="rock/scissors",
        show="ring",
    ),
    Rule(
        "",
        N_(
            "The stake is how many pips you are playing for. It starts at 1. Each tie raises it by "
            "1, and the same two throw again."
        ),
        term=N_("The stake"),
        example="challenge p2, rock/rock",
        move="paper/paper",
        show="ring",
    ),
    Rule(
        "",
        N_(
            "The loser pays the winner the stake, or all that they have if that is less. Whoever "
            "won, the turn goes to the next player after the challenger who is still in."
        ),
        term=N_("Paying"),
        example=_TIED,
        move="rock/scissors",
        show="p1 p2",
    ),
    Rule(
        N_("The end"),
        N_("A player with no pips left is out. When only one player is left, they win."),
        example=f"{_WON}, challenge p1, rock/rock, rock/rock",
        move="rock/paper",
        show="p1 p2",
    ),
    Rule(
        N_("Rising stakes"),
        N_(
            "A large table can play for a very long time. If you choose rising stakes, the stake "
            "starts at 1, plus 2 for each player who is out."
        ),
    ),
    Rule("", N_("Everyone starts with three pyramids, and they are counted in pips."), "public"),
    Rule(
        "",
        N_("Fewer than five can play, though the publisher’s FAQ calls two players too few."),
        "public",
    ),
    Rule(
        "",
        N_(
            "Our game is simplified, so that only each player’s total matters. In the published "
            "game, the player to move decides which pieces are paid and who makes change, and the "
            "starting colours matter in a way that we could not find out."
        ),
        "ours",
    ),
    Rule("", N_("A loser who is short pays all that they have."), "ours"),
    Rule("", N_("The order of turns, and that the match ends when one player is left."), "ours"),
    Rule("", N_("Rising stakes are our own idea."), "ours"),
)
