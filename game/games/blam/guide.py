"""The rules of Blam!, as players read them."""

from game.kit import N_, Rule

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to four players and a chessboard. Each has fifteen pyramids of one colour: five "
            "small, five medium and five large, with 1, 2 and 3 pips."
        ),
    ),
    Rule(N_("The goal"), N_("Push the most pips of the others’ pieces off the board.")),
    Rule(
        N_("Setting up"),
        N_("The board starts empty. Keep your pieces in front of you: they are your stash."),
    ),
    Rule(N_("Your turn"), N_("Put any piece from your stash on an empty square.")),
    Rule(
        "",
        N_(
            "Every piece next to it, diagonally too, is pushed one square away. Size makes no "
            "difference: a small pushes a large."
        ),
        term=N_("Pushing"),
        example="place 3 c4, place 3 e5",
        move="place 1 d4",
        show="b6 f3",
        after=True,
    ),
    Rule(
        "",
        N_("A piece pushes on any that are right behind it, so an unbroken line moves as one."),
        term=N_("Lines"),
        example="place 2 f4, place 3 d4, place 2 c4",
        move="place 1 d4",
        show="b5 g3",
        after=True,
    ),
    Rule(
        "",
        N_(
            "If you push another player’s piece off the board, you capture it and score its pips. "
            "One of your own goes back to your stash."
        ),
        term=N_("Over the edge"),
        example="place 1 e5, place 3 a2",
        move="place 1 b2",
        show="a3 d1",
        after=True,
    ),
    Rule(
        N_("The end"),
        N_(
            "A player with an empty stash is skipped. The match ends when every stash is empty, or "
            "when 200 pieces have been placed. The most captured pips wins, and then the most "
            "captured pieces. Any who are still level all win."
        ),
    ),
    Rule("", N_("The rules are from the publisher’s page."), "public"),
    Rule("", N_("Skipping an empty stash, how ties are settled, and the limit of 200."), "ours"),
)
