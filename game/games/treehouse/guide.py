"""The rules of Treehouse, as players read them."""

from game.kit import N_, Rule

_TIPPED = "roll tip, tip own 3> 2> 1>, roll dig, pass"
_HOPPED = "roll hop, hop own 21 3, roll dig, pass"
_ONE_AWAY = (
    "roll tip, tip own 3> 2> 1>, roll dig, pass, roll swap, swap own 3> 1> 2>, roll dig, pass, "
    "roll aim, aim own 3> 1 2>, roll dig, pass"
)

GUIDE = (
    Rule(
        N_("What you need"),
        N_(
            "Two to nine players, one die, and a trio for each player. A trio is three pyramids: a "
            "small, a medium and a large. One more trio, the House, belongs to nobody."
        ),
    ),
    Rule(
        N_("The goal"),
        N_(
            "Make your trio look just like the House. Only size and position count, and every row "
            "reads from left to right, so a mirror image is no match."
        ),
        example=f"{_ONE_AWAY}, roll aim, aim own <3 1 2>",
        show="house p1 p2",
    ),
    Rule(
        N_("Setting up"),
        N_(
            "Everyone starts with a tree: the small on the medium on the large. The House starts "
            "with the small upright, the large lying to its left and the medium to its right, both "
            "pointing away."
        ),
        show="house p1 p2",
    ),
    Rule(
        N_("Your turn"),
        N_("Roll the die, and take the action that it shows. It must change something."),
    ),
    Rule(
        "",
        N_(
            "If you can take the action on your own trio, you must. If you can take it only on the "
            "House, do that or pass. If you can take it on neither, roll again."
        ),
    ),
    Rule(
        "",
        N_(
            "Knock over an upright pyramid that stands alone, or a whole stack, to the left or the "
            "right. The pyramids all point that way, and the top one lands farthest."
        ),
        term=N_("Tip"),
        move="roll tip, tip own 3> 2> 1>",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Two pyramids trade places. Each stays upright or lying as it was, but stands up if it "
            "goes into a stack."
        ),
        term=N_("Swap"),
        example=_TIPPED,
        move="roll swap, swap own 1> 2> 3>",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "An upright pyramid jumps, carrying any that are on it. It lands in any gap, at either "
            "end, or on top of another pyramid or stack. A lying pyramid stands up to take it."
        ),
        term=N_("Hop"),
        move="roll hop, hop own 21 3",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "A lying pyramid tunnels the way it points, and comes up upright. It may come up where "
            "it was, in any gap ahead, at the end ahead, or under any pyramid or whole stack "
            "ahead. A lying pyramid that it comes up under stands up too."
        ),
        term=N_("Dig"),
        example=_TIPPED,
        move="roll dig, dig own 2> 31",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_("Turn a pyramid that is not in a stack, so that it points up, left or right."),
        term=N_("Aim"),
        example=_HOPPED,
        move="roll aim, aim own 21 3>",
        show="p1",
        after=True,
    ),
    Rule(
        "",
        N_(
            "Wild means that you choose: take any one of those five actions, on your trio or on "
            "the House. You cannot pass."
        ),
        term=N_("Wild"),
    ),
    Rule(
        N_("The end"),
        N_(
            "If your trio matches the House after your action, you win alone. If it does not but "
            "someone else’s does, they win, and several who match share the win."
        ),
        example=_ONE_AWAY,
        move="roll aim, aim own <3 1 2>",
        show="house p1 p2",
        after=True,
    ),
    Rule(
        "",
        N_("When the House may be changed, and who wins, are from the publisher’s page."),
        "public",
    ),
    Rule(
        "",
        N_(
            "The starting positions and how each action works are from the fans’ wiki and the "
            "publisher’s mailing list."
        ),
        "public",
    ),
    Rule("", N_("There is no passing on wild."), "ours"),
    Rule("", N_("The fine points of dig: just where a pyramid may come up."), "ours"),
    Rule(
        "",
        N_(
            "Every row reads from left to right for everyone. Colour means nothing in this game, "
            "so we give each size its own, to make trios easy to compare."
        ),
        "ours",
    ),
    Rule(
        "",
        N_(
            "We could not find out which icon of the published die means which action, so ours "
            "shows each action’s name and a picture of our own."
        ),
        "ours",
    ),
)
