"""What a screen reader says of the things on the table, and how each player stands."""

from game.games.homeworlds.naming import all_spoken, place, spoken
from game.games.homeworlds.rules import BLUE, COLOURS, GREEN, RED, Position, System, crowded
from game.kit import Names, _, listed, ngettext, sentences


def pile(piece: str, count: int) -> str:
    label = ngettext("{piece}, {count:,} in the bank", "{piece}, {count:,} in the bank", count)
    return label.format(piece=spoken(piece), count=count)


def ships(ship: str, count: int, seat: int, where: str, names: Names) -> str:
    label = ngettext(
        "{name}’s {piece} ship in {system}", "{name}’s {count:,} {piece} ships in {system}", count
    )
    return label.format(
        name=names[seat], piece=spoken(ship), count=count, system=place(where, names)
    )


def system(position: Position, here: System, names: Names) -> str:
    called = place(here.name, names)
    if not here.stars:
        return _("{system}, with no star.").format(system=called)
    said = [
        ngettext("{system}: {stars} star.", "{system}: {stars} stars.", len(here.stars)).format(
            system=called, stars=all_spoken(here.stars)
        )
    ]
    for name, fleet in zip(names, here.ships, strict=True):
        if fleet:
            said.append(_("{name} has {ships}.").format(name=name, ships=all_spoken(fleet)))
    if ways := [place(other.name, names) for other in position.systems if here.connects(other)]:
        said.append(_("Connected to {systems}.").format(systems=listed(ways)))
    for colour in crowded(here):
        said.append(_("A catastrophe in {colour} is possible.").format(colour=_(COLOURS[colour])))
    return sentences(*said)


def actions_left(position: Position) -> str:
    """Of a sacrifice, in a few words."""
    colour, count = position.sacrificed[:1], position.actions
    if not (colour and count):
        return ""
    if colour == GREEN:
        left = ngettext("{count:,} build left", "{count:,} builds left", count)
    elif colour == BLUE:
        left = ngettext("{count:,} trade left", "{count:,} trades left", count)
    elif colour == RED:
        left = ngettext("{count:,} capture left", "{count:,} captures left", count)
    else:
        left = ngettext("{count:,} move left", "{count:,} moves left", count)
    return left.format(count=count)


def standing(position: Position, names: Names) -> list[str]:
    def of(seat: int) -> str:
        home, name = position.systems[seat], names[seat]
        count = sum(len(each.ships[seat]) for each in position.systems)
        if not home.stars:
            return _("{name} has no home.").format(name=name)
        said = ngettext(
            "{name} has {count:,} ship, with {at_home:,} at home. Home stars: {stars}.",
            "{name} has {count:,} ships, with {at_home:,} at home. Home stars: {stars}.",
            count,
        )
        at_home = len(home.ships[seat])
        return said.format(name=name, count=count, at_home=at_home, stars=all_spoken(home.stars))

    return [of(0), of(1)]


def score(position: Position, seat: int) -> tuple[float, str]:
    pips = sum(int(ship[1]) for each in position.systems for ship in each.ships[seat])
    said = ngettext("{count:,} pip of ships", "{count:,} pips of ships", pips)
    return pips, said.format(count=pips)
