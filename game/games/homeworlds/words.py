"""What the table asks for, and what a hint advises."""

from game.games.homeworlds.naming import DISCOVER, TRADE, place, ship_of, spoken
from game.games.homeworlds.rules import BLUE, GREEN, RED, YELLOW, Position
from game.kit import Names, Picked, _, ngettext


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.stage == "set-up":
        return (
            _("take the first star of your home from the bank."),
            _("take a second star. Another size and colour is best."),
            _("take your first ship. A large one is best."),
        )[len(position.systems[position.mover].stars)]
    if not picked:
        return _first(position)
    if picked[0] == "catastrophe":
        return _("choose the colour.") if picked[1:] else _("touch the system for the catastrophe.")
    if not picked[0].startswith("ship"):
        return _("confirm your step.")
    here, ship, seat = ship_of(picked[0])
    power, system = position.sacrificed[:1], position.system(here)
    can_move = YELLOW in position.powers(system) and any(position.moves(system))
    if seat != position.mover:
        asked = _("press Capture to take the {piece}.")
    elif TRADE in picked or power == BLUE:
        asked = _("trade the {piece} for a piece in the bank.")
    elif DISCOVER in picked or (power == YELLOW and not can_move):
        asked = _("take a star from the bank for the {piece} to go to.")
    elif power == YELLOW:
        asked = _("move the {piece} to a lit system, or to a new star from the bank.")
    elif can_move:
        asked = _("move the {piece} to a lit system, or choose an action.")
    else:
        asked = _("choose an action for the {piece}.")
    return asked.format(piece=spoken(ship))


def _first(position: Position) -> str:
    power, count = position.sacrificed[:1], position.actions
    if not count or (power and not any(position.acts())):
        return _("call a catastrophe, or end your turn.")
    if power == GREEN:
        asked = ngettext(
            "pick a ship to build from. You have {count:,} build left.",
            "pick a ship to build from. You have {count:,} builds left.",
            count,
        )
    elif power == BLUE:
        asked = ngettext(
            "pick a ship to trade. You have {count:,} trade left.",
            "pick a ship to trade. You have {count:,} trades left.",
            count,
        )
    elif power == YELLOW:
        asked = ngettext(
            "pick a ship to move. You have {count:,} move left.",
            "pick a ship to move. You have {count:,} moves left.",
            count,
        )
    elif power == RED:
        asked = ngettext(
            "pick an enemy ship. You have {count:,} capture left.",
            "pick an enemy ship. You have {count:,} captures left.",
            count,
        )
    elif any(position.catastrophes()):
        asked = _("pick a ship, or call a catastrophe.")
    elif any(step.startswith("capture") for step in position.acts()):
        asked = _("pick one of your ships, or an enemy ship to capture.")
    else:
        asked = _("pick one of your ships.")
    return asked.format(count=count)


def advise(position: Position, step: str, names: Names) -> str:
    if step == "end":
        return _("pass.") if position.actions and not position.sacrificed else _("end your turn.")
    advice = {
        "star": _("take a {piece} star."),
        "ship": _("take a {piece} ship."),
        "build": _("build a {piece} in {system}."),
        "trade": _("trade the {piece} in {system} for a {other}."),
        "move": _("move the {piece} from {system} to {there}."),
        "discover": _("send the {piece} from {system} to a new {other} star."),
        "capture": _("capture the {piece} in {system}."),
        "sacrifice": _("sacrifice the {piece} in {system}."),
        "catastrophe": _("call a catastrophe in {colour} in {system}."),
    }
    return advice[step.split()[0]].format(**parts(step, names))


def parts(step: str, names: Names) -> dict[str, str]:
    """What a step names, in words, for the placeholders of a sentence about it."""
    match step.split():
        case "catastrophe", colour, here:
            return {"colour": _(colour), "system": place(here, names)}
        case "move", ship, here, there:
            return {
                "piece": spoken(ship),
                "system": place(here, names),
                "there": place(there, names),
            }
        case ("trade", ship, other, here) | ("discover", ship, here, other):
            return {"piece": spoken(ship), "system": place(here, names), "other": spoken(other)}
        case _verb, ship, here:
            return {"piece": spoken(ship), "system": place(here, names)}
        case _verb, piece:
            return {"piece": spoken(piece)}
    return {}
