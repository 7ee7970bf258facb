"""The rules of Treehouse, as players read them."""

from game.core.messages import N_
from game.kit import Rule

_TIPPED = "roll tip, tip own 3> 2> 1>"

GUIDE = (
    Rule(
        N_("The goal"),
        N_(
            "You have a trio: a small, a medium and a large pyramid. One more trio, the House, "
            "belongs to nobody. Make yours match it."
        ),
    ),
    Rule(
        "",
        N_(
            "Only size and position count, so a mirror image is no match. Everyone starts with a "
            "tree: small on medium on large. The House starts with the small upright, the large "
            "pointing left from it and the medium pointing right."
        ),
        "public",
        example="roll hop",
    ),
    Rule(
        "",
        N_(
            "Every row reads from left to right for everyone. Colour means nothing in this game, "
            "so we give each size its own, to make trios easy to compare."
        ),
        "ours",
    ),
    Rule(
        N_("Your turn"),
        N_("Roll the die, and take the action that it shows. It must change something."),
    ),
    Rule(
        "",
        N_(
            "If the action is possible on your own trio, you must use it there. If it is possible "
            "only on the House, use it there or pass. If it is possible on neither, roll again."
        ),
        "public",
    ),
    Rule(N_("The actions"), N_("The die shows tip, swap, hop, dig, aim or wild.")),
    Rule(
        "",
        N_(
            "Tip: knock over an upright piece that stands alone, or a whole stack, to the left or "
            "right. The pieces all point that way, and the top one lands farthest."
        ),
        "public",
        example=_TIPPED,
    ),
    Rule(
        "",
        N_(
            "Swap: two pieces trade places. Each keeps its own pose, but stands up if it enters a "
            "stack."
        ),
        "public",
    ),
    Rule(
        "",
        N_(
            "Hop: an upright piece jumps, carrying any that are on it. It lands in any gap, at "
            "either end, or on top of another piece or stack. A lying piece stands up to take it."
        ),
        "public",
        example="roll hop, hop own 21 3",
    ),
    Rule("", N_("Dig: a lying piece tunnels the way it points, and comes up upright."), "public"),
    Rule(
        "",
        N_(
            "It may come up where it was, in any gap ahead, at the end ahead, or beneath any piece "
            "or whole stack ahead. A lying piece that it comes up under stands up too."
        ),
        "ours",
        example=f"{_TIPPED}, roll dig, pass, roll dig, dig own 2> 31",
    ),
    Rule("", N_("Aim: turn a piece that is not in a stack to upright, left or right."), "public"),
    Rule(
        "", N_("Wild: take any one of those five actions, on your trio or on the House."), "public"
    ),
    Rule("", N_("You cannot pass on wild."), "ours"),
    Rule(
        N_("Winning"),
        N_(
            "If your trio matches the House after your action, you win alone. If it does not but "
            "someone else’s does, they win, and several who match share the win."
        ),
        "public",
    ),
    Rule(
        N_("The die"),
        N_(
            "We could not find out which icon of the published die means which action, so ours "
            "shows each action’s name and a picture of our own."
        ),
        "ours",
    ),
)
