"""What a sacrifice is good for. There are far too many ways to spend one to try them all."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from game.games.homeworlds.finishing import Steps
from game.games.homeworlds.rules import (
    BLUE,
    CROWD,
    GREEN,
    HOMES,
    RED,
    YELLOW,
    Position,
    System,
    connected,
    kinds,
)
from game.games.homeworlds.worth import VALUE, lead

Plan = tuple[Steps, Position]  # the turn is still open
_STAR = 1.0  # what a star of a home is worth, beside ships


def then(plan: Plan, step: str) -> Plan:
    return (*plan[0], step), plan[1].made(step)


def paid(position: Position, colour: str, least: int = 1) -> Iterator[Plan]:
    """Ways to have so many actions of a colour: each ship that could be given, smallest first."""
    if position.sacrificed:
        if position.sacrificed[0] == colour and position.actions >= least:
            yield (), position
        return
    seat = position.mover
    found = [
        (ship, system is position.systems[seat], system.name)
        for system in position.systems
        for ship in system.ships[seat]
        if ship[0] == colour and int(ship[1]) >= least
    ]
    for ship, _at_home, name in sorted(set(found)) if position.actions else ():
        yield then(((), position), f"sacrifice {ship} {name}")


def captures(position: Position) -> Iterator[Plan]:
    """The largest ships that a red sacrifice can take."""
    if not any(all(system.ships) and any(position.captures(system)) for system in position.systems):
        return
    for plan in paid(position, RED):
        begun = plan
        while prey := list(plan[1].acts()):
            plan = then(plan, max(prey, key=lambda step: step.split()[1][1]))
        if plan is not begun:
            yield plan


def catastrophes(position: Position) -> Iterator[Plan]:
    """Sacrifices that crowd a colour where the enemy has the more to lose."""
    seat, fleet = position.mover, list[str]()
    for system in position.systems:
        fleet += system.ships[seat]
    most = {ship[0]: int(ship[1]) for ship in sorted(fleet)}  # actions that each colour can buy
    if position.sacrificed:
        most = {position.sacrificed[0]: position.actions}
    for system in position.systems:
        for colour, count, powers in _exposed(system, seat):
            for power in powers:
                if most.get(power, 0) < count:
                    continue
                cost = count
                if power == YELLOW:
                    reserves = _reserves(position, system, colour)[:count]
                    cost += sum(far for far, ship, name in reserves)
                    if len(reserves) < count or cost > most[power]:
                        continue
                for plan in paid(position, power, cost):
                    if done := _crowd(plan, system.name, colour, count):
                        yield done
                        break


@lru_cache(maxsize=2048)
def _exposed(system: System, seat: int) -> list[tuple[str, int, str]]:
    """Colours worth a catastrophe, each with the pieces that it lacks and what could add them."""
    found, colours = [], [piece[0] for piece in system.pieces]
    for colour in dict.fromkeys(colours):
        all_lost = all(star[0] == colour for star in system.stars)
        theirs, ours = (
            sum(VALUE[ship[1]] for ship in system.ships[owner] if all_lost or ship[0] == colour)
            for owner in (1 - seat, seat)
        )
        if any(star[0] == colour for star in system.stars) and system.stars[1:]:
            theirs += _STAR if system.name != HOMES[seat] else -_STAR
        count = CROWD - colours.count(colour)
        if count > 0 and theirs - ours > VALUE["1"] * count:
            alike = sum(ship[0] == colour for ship in system.ships[seat])
            powers = GREEN * bool(alike) + BLUE * (len(system.ships[seat]) - alike >= count)
            found.append((colour, count, powers + YELLOW))
    return found


def _reserves(position: Position, target: System, colour: str) -> list[tuple[bool, str, str]]:
    """Ships of a colour that are elsewhere: the nearest, and then the smallest, first."""
    return sorted(
        (not connected(system.stars, target.stars), ship, system.name)
        for system in position.systems
        if system is not target
        for ship in system.ships[position.mover]
        if ship[0] == colour
    )


def _crowd(plan: Plan, name: str, colour: str, count: int) -> Plan | None:
    for _ in range(count):
        position = plan[1]
        system = next((each for each in position.systems if each.name == name), None)
        if system is None:
            return None
        if position.sacrificed[0] == YELLOW:
            reserves = _reserves(position, system, colour)
            if not (reserves and (sent := _travel(plan, *reserves[0][1:], name))):
                return None
            plan = sent
            continue
        acts = position.builds if position.sacrificed[0] == GREEN else position.trades
        steps = [step for step in acts(system) if step.split()[-2][0] == colour]
        if not steps:
            return None
        plan = then(plan, min(steps, key=lambda step: step.split()[1][1]))
    return plan


def _travel(plan: Plan, ship: str, start: str, end: str) -> Plan | None:
    """In one move or two."""
    position = plan[1]
    here, there = position.system(start), position.system(end)
    if here.connects(there):
        return then(plan, f"move {ship} {start} {end}") if position.actions else None
    if position.actions < 2:
        return None
    for system in position.systems:
        if system.connects(here) and system.connects(there):
            plan = then(plan, f"move {ship} {start} {system.name}")
            return then(plan, f"move {ship} {system.name} {end}")
    for star in kinds(position.bank):
        if connected(here.stars, (star,)) and connected(there.stars, (star,)):
            plan = then(plan, f"discover {ship} {start} {star}")
            return then(plan, f"move {ship} {position.next_name()} {end}")
    return None


def voyages(position: Position) -> Iterator[Plan]:
    """The largest ships go to the enemy's home, or to their own if it needs them."""
    seat = position.mover
    own, enemy = position.systems[seat], position.systems[1 - seat]
    in_need = own.ships[1 - seat] or all(ship[1] != "3" for ship in own.ships[seat])
    for target in (enemy, own) if in_need else (enemy,):
        least = "3" if target is enemy and "3" in "".join(enemy.ships[1 - seat]) else "2"
        if not _larger(position, target, least):
            continue
        for plan in paid(position, YELLOW):
            for _order, ship, name in _larger(plan[1], target, least):
                if sent := _travel(plan, ship, name, target.name):
                    yield (plan := sent)


def _larger(
    position: Position, target: System, least: str
) -> list[tuple[tuple[int, bool], str, str]]:
    """Ships that could go there. One of the largest stays at home."""
    seat, found = position.mover, []
    for system in position.systems:
        ships = sorted(system.ships[seat], key=lambda ship: ship[1])
        if system.name != target.name:
            far = not connected(system.stars, target.stars)
            free = ships[:-1] if system is position.systems[seat] else ships
            found += [
                ((-int(ship[1]), far), ship, system.name) for ship in free if ship[1] >= least
            ]
    return sorted(found)


def fleets(position: Position, most: int) -> Iterator[Plan]:
    """The few richest ways to spend a green sacrifice."""
    found: list[tuple[float, tuple[str, ...], Plan]] = []
    for plan in paid(position, GREEN, 1 if position.sacrificed else 2):
        after = plan[1]
        fleet = (ship[0] for system in after.systems for ship in system.ships[after.mover])
        piles = {c: [VALUE[p[1]] for p in after.bank if p[0] == c] for c in dict.fromkeys(fleet)}
        cost = VALUE[after.sacrificed[1]] if plan[0] else 0
        for order in combinations_with_replacement(piles, after.actions):
            gain = sum(sum(piles[c][: order.count(c)]) for c in piles if c in order) - cost
            if gain > 0:
                found.append((gain, order, plan))
    found.sort(key=lambda each: -each[0])
    for _gain, order, plan in found[:most]:
        for colour in order:
            plan = _build(plan, colour)
        yield plan


def _build(plan: Plan, colour: str) -> Plan:
    """In the best place that does not make a crowd, if there is one."""
    position = plan[1]
    seat, piece = position.mover, position.smallest(colour)
    plans = [
        then(plan, f"build {piece} {system.name}")
        for system in position.systems
        if piece and colour in "".join(system.ships[seat])
        if "".join(system.pieces).count(colour) < CROWD - 1
    ]
    return max(plans, key=lambda each: lead(each[1], seat)) if plans[1:] else (*plans, plan)[0]
