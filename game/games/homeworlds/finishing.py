"""The search for a turn that wins at once.

A home falls when its ships are captured, or when catastrophes take all its ships or all its stars.
Counting the fewest actions that this could need rules out nearly every turn unseen.
"""

from collections.abc import Iterator
from functools import lru_cache

from game.games.homeworlds.rules import (
    COLOURS,
    CROWD,
    GREEN,
    RED,
    YELLOW,
    Pieces,
    Position,
    System,
    connected,
    crowded,
)
from game.kit import Turn

NEVER = 9
Steps = tuple[str, ...]
Needs = tuple[tuple[str, int], ...]  # colours, each with how many more pieces a catastrophe needs


def closed(steps: Steps, position: Position) -> Turn:
    """The whole turn, given what its steps have made."""
    return (*steps, "end") if not steps or position.can_go_on() else steps, position.ended()


def wins(position: Position) -> Iterator[Turn | None]:
    """One winning turn if there is any, after a None for each position that was tried."""
    for found in _hunt((), position, set()):
        yield found
        if found:
            return


def _hunt(steps: Steps, position: Position, seen: set[Position]) -> Iterator[Turn | None]:
    if position.holds_home(position.mover) and not position.holds_home(1 - position.mover):
        yield closed(steps, position)
    for step in _promising(position):
        made = position.made(step)
        if made not in seen:
            seen.add(made)
            yield None
            yield from _hunt((*steps, step), made, seen)


def _promising(position: Position) -> Iterator[str]:
    seat, actions = position.mover, position.actions
    home = position.systems[1 - seat]
    fewest = {
        power: count
        for power in position.sacrificed[:1] or COLOURS
        if (count := _fewest(position, power))
        <= (actions if position.sacrificed or not actions else 3)
    }
    if not fewest:
        return
    yield from position.catastrophes()
    if not position.sacrificed:
        if min(fewest.values()) <= 1:
            yield from (step for step in position.acts() if step.endswith(home.name))
        for step in position.sacrifices():
            ship = step.split()[1]
            if fewest.get(ship[0], NEVER) <= int(ship[1]):
                yield step
    elif YELLOW in fewest:
        yield from _approaches(position)
    else:
        # An action to spare may put a piece in the bank, or take out one that is in the way.
        spare = min(fewest.values()) < actions
        yield from sorted(
            (step for step in position.acts() if spare or step.endswith(home.name)),
            key=lambda step: not step.endswith(home.name),
        )


def _approaches(position: Position) -> list[str]:
    """Moves of the colours that are needed, or of any ship if it may be needed at home."""
    seat, steps = position.mover, dict[object, str]()
    home, own = position.systems[1 - seat], position.systems[seat]
    wanted = {colour for needs in _ways(home, seat) for colour, count in needs if count}
    for step in position.acts():
        verb, ship, here, there = step.split()
        if ship[0] in wanted or not own.ships[seat]:
            # Of new stars, only the size matters.
            steps.setdefault((ship, here, there[1]) if verb == "discover" else step, step)
    return sorted(steps.values(), key=lambda step: not step.endswith(home.name))


def _fewest(position: Position, power: str) -> int:
    """No win takes fewer actions of this colour."""
    seat = position.mover
    home = position.systems[1 - seat]
    if power != YELLOW:
        return _fewest_inside(home, seat, power) if position.holds_home(seat) else NEVER
    fewest = NEVER
    for needs in _ways(home, seat):
        count = 0 if position.holds_home(seat) else 1
        for colour, wanted in needs:
            # A star that falls first may open a shorter way.
            stars = tuple(s for s in home.stars if s[0] == colour or not _falls(s[0], home, needs))
            trips = [
                1 if crowded(system) else hops(system.stars, stars)
                for system in position.systems
                if system is not home
                for ship in system.ships[seat]
                if ship[0] == colour
            ]
            count += sum(sorted(trips)[:wanted]) if len(trips) >= wanted else NEVER
        fewest = min(fewest, count)
    return fewest


def _falls(colour: str, home: System, needs: Needs) -> bool:
    return colour in crowded(home) or any(colour == each for each, count in needs)


@lru_cache(maxsize=2048)
def hops(stars: Pieces, others: Pieces) -> int:
    """The fewest moves between two systems, if the stars between can be had."""
    if not others or connected(stars, others):
        return 1
    return 2 if len({star[1] for star in stars + others}) < 3 else 3


@lru_cache(maxsize=2048)
def _ways(home: System, seat: int) -> tuple[Needs, ...]:
    """The catastrophes that would take all the owner's ships or all its stars, if a turn could."""
    colours = [piece[0] for piece in home.pieces]
    ways = (
        tuple((c, max(0, CROWD - colours.count(c))) for c in dict.fromkeys(p[0] for p in pieces))
        for pieces in (home.ships[1 - seat], home.stars)
    )
    return tuple(needs for needs in ways if sum(count for colour, count in needs) <= 3)


@lru_cache(maxsize=2048)
def _fewest_inside(home: System, seat: int, power: str) -> int:
    own, counts = [ship[0] for ship in home.ships[seat]], [NEVER]
    for needs in _ways(home, seat):
        count = sum(count for colour, count in needs)
        if power == GREEN:
            possible = all(colour in own for colour, count in needs if count)
        else:
            possible = power != RED and len(own) >= count
        if possible or not count:
            counts.append(count)
    if power == RED and own:
        left = [ship[1] for ship in home.ships[1 - seat] if ship[0] not in crowded(home)]
        if max(left, default="") <= max(ship[1] for ship in home.ships[seat]):
            counts.append(len(left))
    return min(counts)
