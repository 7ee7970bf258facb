"""A step as a hint tells someone to make it."""

from game.games.nomids.rules import NUMBER, SEATS, Position
from game.games.nomids.words import spoken
from game.kit import N_, Names, _

_ADVICE = {
    "take": N_("take the {piece}."),
    "deposit": N_("deposit the {piece}."),
    "withdraw": N_("withdraw the {piece}."),
    "dispense": N_("dispense the {piece} to {name}."),
    "transfer": N_("transfer the {piece} to {name}."),
    "exchange": N_("exchange the {piece} for the {other}."),
}


def advise(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split()
    if verb == "keep":
        return _("keep all your pyramids.")
    if verb == "liquidate":
        return _("liquidate {colour}.").format(colour=_(words[0]))
    pieces = [spoken(NUMBER[word]) for word in words if word in NUMBER]
    taker = SEATS.index(words[-1]) if words[-1] in SEATS else position.mover
    own = verb == "transfer" and taker == position.mover
    advice = _("transfer the {piece} to yourself.") if own else _(_ADVICE[verb])
    return advice.format(piece=pieces[0], other=pieces[-1], name=names[taker])
