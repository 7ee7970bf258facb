"""A step as the log tells it, and as the pieces show it."""

from typing import Literal

from game.games.homeworlds.labels import actions_left
from game.games.homeworlds.naming import all_spoken, bank_id, place, ship_id, star_id, system_id
from game.games.homeworlds.rules import COLOURS, HOMES, Position, crowded
from game.games.homeworlds.words import parts
from game.kit import N_, Beat, Names, Path, _, ngettext, sentences

_DID = {
    "star": N_("{name} took a {piece} star for a home."),
    "ship": N_("{name} took a {piece} ship."),
    "build": N_("{name} built a {piece} in {system}."),
    "trade": N_("{name} traded a {piece} for a {other} in {system}."),
    "move": N_("{name} moved a {piece} from {system} to {there}."),
    "discover": N_("{name} sent a {piece} from {system} to a new {other} star, {there}."),
    "capture": N_("{name} captured a {piece} in {system}."),
    "catastrophe": N_("{name} called a catastrophe in {colour} in {system}."),
}
_SOUNDS: dict[str, Literal["capture", "score"]] = {
    "capture": "capture",
    "catastrophe": "capture",
    "sacrifice": "score",
}


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    verb, *words = step.split()
    said = sentences(_did(before, step, names), *_effects(before, step, after, names))
    old, new = _placed(before), _placed(after)
    paths = _paths(old, new, hop=verb in ("move", "discover"))
    # The ship that has come is marked, by the first of its like, or else a catastrophe's system.
    marks = [path.end[:-1] + "0" for path in paths if path.end.startswith("ship")]
    if verb == "catastrophe":
        marks = [system_id(each.name) for each in after.systems if each.name in words]
    beat = Beat(said, after, paths, marks, sound=_SOUNDS.get(verb, ""))
    if verb != "catastrophe":
        return [beat]
    doomed = [thing for thing in old if thing not in new]
    return [Beat("", before, marks=[system_id(words[1])], glow=doomed), beat]


def _did(before: Position, step: str, names: Names) -> str:
    verb, name = step.split()[0], names[before.mover]
    if verb == "end":
        passed = before.actions and not before.sacrificed
        return (_("{name} passed.") if passed else _("{name} ended the turn.")).format(name=name)
    said = {"name": name, "there": place(before.next_name(), names), **parts(step, names)}
    if verb != "sacrifice":
        return _(_DID[verb]).format(**said)
    ship = before.made(step).sacrificed
    return ngettext(
        "{name} sacrificed a {piece} in {system}, for {count:,} {colour} action.",
        "{name} sacrificed a {piece} in {system}, for {count:,} {colour} actions.",
        int(ship[1]),
    ).format(**said, count=int(ship[1]), colour=_(COLOURS[ship[0]]))


def _effects(before: Position, step: str, after: Position, names: Names) -> list[str]:
    """What followed by itself."""
    said, now = [], {system.name: system for system in after.systems}
    for was in before.systems:
        system, called = now.get(was.name), place(was.name, names)
        if system is None or (was.stars and not system.stars):
            said.append(_("Nothing is left of {system}.").format(system=called))
            continue
        if was.name in HOMES and len(system.stars) < len(was.stars):
            left = _("Only the {star} star is left in {system}.")
            said.append(left.format(star=all_spoken(system.stars), system=called))
        for colour in crowded(system):
            if colour not in crowded(was):
                can = _("A catastrophe in {colour} is now possible in {system}.")
                said.append(can.format(colour=_(COLOURS[colour]), system=called))
    if step != "end" and after.mover != before.mover and actions_left(before.made(step)):
        said.append(_("No more actions are possible, so the turn ends."))
    if after.stage == "over":
        lost = (names[seat] for seat in (0, 1) if not after.holds_home(seat))
        said += [_("{name} has no ship at home.").format(name=name) for name in lost]
    return said


def _placed(position: Position) -> dict[str, str]:
    """The piece that each thing on the map is. Ships come first."""
    ships, stars = {}, {}
    for system in position.systems:
        for n, star in enumerate(system.stars):
            stars[star_id(system.name, star, system.stars[:n].count(star))] = star
        for seat, fleet in enumerate(system.ships):
            for n, ship in enumerate(fleet):
                ships[ship_id(system.name, seat, ship, fleet[:n].count(ship))] = ship
    return ships | stars


def _paths(old: dict[str, str], new: dict[str, str], *, hop: bool) -> list[Path]:
    """A piece that has gone is the like one that has come, or else it went to the bank."""
    gone, paths = [thing for thing in old if thing not in new], []
    for thing, piece in new.items():
        if thing in old:
            continue
        if start := next((each for each in gone if old[each] == piece), ""):
            gone.remove(start)
        paths.append(
            Path(start or bank_id(piece), thing, style="hop" if start and hop else "glide")
        )
    return [*paths, *(Path(thing, bank_id(old[thing])) for thing in gone)]
