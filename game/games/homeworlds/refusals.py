"""Why a step cannot be made."""

from collections.abc import Callable

from game.games.homeworlds.naming import DISCOVER, TRADE, place, ship_of, spoken
from game.games.homeworlds.rules import (
    BLUE,
    COLOURS,
    CROWD,
    GREEN,
    HOMES,
    PIECES,
    RED,
    YELLOW,
    Position,
    System,
    connected,
)
from game.kit import N_, Names, Picked, _, quoted

_ACTIONS = {"build": GREEN, "trade": BLUE, "move": YELLOW, "discover": YELLOW, "capture": RED}
# What follows each verb: a piece, a system or a colour.
_FORMS = {
    "star": "p",
    "ship": "p",
    "build": "ps",
    "trade": "pps",
    "move": "pss",
    "discover": "psp",
    "capture": "ps",
    "sacrifice": "ps",
    "catastrophe": "cs",
    "end": "",
}
_NEEDS = {
    GREEN: N_("Building needs a green star or a green ship of {name}’s in {system}."),
    BLUE: N_("Trading needs a blue star or a blue ship of {name}’s in {system}."),
    YELLOW: N_("Moving needs a yellow star or a yellow ship of {name}’s in {system}."),
    RED: N_("Capturing needs a red star or a red ship of {name}’s in {system}."),
}
_ONLY = {
    GREEN: N_("After a green sacrifice, every action is a build."),
    BLUE: N_("After a blue sacrifice, every action is a trade."),
    YELLOW: N_("After a yellow sacrifice, every action is a move or a discovery."),
    RED: N_("After a red sacrifice, every action is a capture."),
}


def why_not(position: Position, step: str, names: Names) -> str:
    return cause(position, step, names, lambda system: place(system, names))


def cause(position: Position, step: str, names: Names, called: Callable[[str], str]) -> str:
    """`called` names a system, since a log has names of its own for them."""
    verb, *words = step.split(" ")
    form, name = _FORMS.get(verb), names[position.mover]
    if form is None or len(form) != len(words):
        return ""
    for kind, word in zip(form, words, strict=True):
        if why := _unknown(position, kind, word):
            return why
    if position.stage == "set-up":
        if verb != position.due().steps[0].split()[0]:
            why = _("{name} must first make a home, of two stars and then a ship.")
            return why.format(name=name)
        return _none_left(words[0])
    if verb in ("star", "ship"):
        return _("Both homes have been made already.")
    if verb == "end":
        return ""
    here = position.system(words[form.index("s")])
    why = _broken(position, verb, words, here)
    there = called(words[2]) if verb == "move" else ""
    piece = spoken(words[0]) if form[0] == "p" else ""
    colour = _(COLOURS[words[0][0]])
    return why.format(name=name, system=called(here.name), other=there, piece=piece, colour=colour)


def _unknown(position: Position, kind: str, word: str) -> str:
    if kind == "p" and word not in PIECES:
        why = _("There is no piece {word}. A piece is r, y, g or b and then a size, as in “g3”.")
    elif kind == "c" and word not in COLOURS.values():
        why = _("There is no colour {word}. Write “red”, “yellow”, “green” or “blue”.")
    elif kind == "s" and word not in (system.name for system in position.systems):
        why = _("There is no system {word}.")
    else:
        return ""
    return why.format(word=quoted(word))


def _broken(position: Position, verb: str, words: list[str], here: System) -> str:
    """The rule that a step breaks, with its placeholders still to fill."""
    piece, ships = words[0], here.ships[position.mover]
    if verb == "catastrophe":
        few = sum(each[0] == piece[0] for each in here.pieces) < CROWD
        return _("A catastrophe needs four {colour} pieces in {system}.") if few else ""
    if not position.actions:
        return _("{name} has no action left in this turn.")
    if position.sacrificed and _ACTIONS.get(verb) != position.sacrificed[0]:
        return _(_ONLY[position.sacrificed[0]])
    if not ships:
        return _("{name} has no ship in {system}.")
    if verb not in ("build", "capture") and piece not in ships:
        return _("{name} has no {piece} in {system}.")
    if verb in _ACTIONS and _ACTIONS[verb] not in position.powers(here):
        return _(_NEEDS[_ACTIONS[verb]])
    match verb:
        case "build" if all(ship[0] != piece[0] for ship in ships):
            return _("{name} has no {colour} ship in {system} to build from.")
        case "build" if smallest := position.smallest(piece[0]):
            why = _("A build takes the smallest of its colour in the bank, which is a {piece}.")
            return why.format(piece=spoken(smallest))
        case "build":
            return _("The bank has no {colour} piece left.")
        case "trade" if words[1][0] == piece[0] or words[1][1] != piece[1]:
            return _("A trade is for a piece of the same size and another colour.")
        case "trade":
            return _none_left(words[1])
        case "move" if words[2] == here.name:
            return _("That ship is in {system} already.")
        case "move" if words[2] in HOMES and not position.system(words[2]).stars:
            return _("Nothing is left of {other}.")
        case "move":
            return _("There is no way from {system} to {other}: they have stars of the same size.")
        case "discover" if not connected(here.stars, (words[2],)):
            return _("The new star must differ in size from every star of {system}.")
        case "discover":
            return _none_left(words[2])
        case "capture" if piece not in here.ships[1 - position.mover]:
            return _("There is no enemy {piece} in {system}.")
        case "capture":
            return _("{name} has no ship in {system} that is as large as the {piece}.")
    return ""


def _none_left(piece: str) -> str:
    return _("The bank has no {piece} left.").format(piece=spoken(piece))


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    kind, what = [*thing.split("-"), ""][:2]
    if position.stage == "set-up":
        return _none_left(what) if kind == "bank" else _("Take a piece from the bank.")
    if "catastrophe" in picked:
        return _("A catastrophe needs four pieces of one colour. Touch a system that is lit.")
    if kind == "ship":
        system, piece, seat = ship_of(thing)
        if seat != position.mover:
            return why_not(position, f"capture {piece} {system}", names)
        verb = {GREEN: "build", RED: "capture"}.get(position.sacrificed[:1], "sacrifice")
        if verb == "capture":
            return _("Touch the enemy ship that you want to capture.")
        if verb == "sacrifice" and position.sacrificed and position.actions:
            return _("That ship has no use for this sacrifice.")
        return why_not(position, f"{verb} {piece} {system}", names)
    if not (picked and picked[0].startswith("ship")) or ship_of(picked[0])[2] != position.mover:
        return _("Pick a ship first.") if position.actions else ""
    system, piece, seat = ship_of(picked[0])
    if kind == "system":
        return why_not(position, f"move {piece} {system} {what}", names)
    if kind == "bank" and (TRADE in picked or position.sacrificed[:1] == BLUE):
        return why_not(position, f"trade {piece} {what} {system}", names)
    if kind == "bank" and (DISCOVER in picked or position.sacrificed[:1] == YELLOW):
        return why_not(position, f"discover {piece} {system} {what}", names)
    return _("Choose what the ship does first, with a button.") if kind == "bank" else ""
