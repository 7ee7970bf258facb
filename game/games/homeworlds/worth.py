"""How well each player stands, in log-odds of winning. The weights were set by trial."""

from functools import lru_cache

from game.games.homeworlds.rules import (
    BLUE,
    COLOURS,
    GREEN,
    RED,
    YELLOW,
    Pieces,
    Position,
    System,
    connected,
)

VALUE = {"1": 0.22, "2": 0.46, "3": 0.95}  # of a ship, by its size

# For a colour, by the largest ship that has it, which is what a sacrifice can buy.
_POWER = {
    GREEN: (0, 0.22, 0.26, 0.34),
    YELLOW: (0, 0.2, 0.28, 0.34),
    RED: (0, 0.22, 0.3, 0.32),
    BLUE: (0, 0.16, 0.17, 0.17),
}
_GUARD = (-1.5, -0.9, -0.65, 0)  # by the largest ship at home
_LONE_STAR = -0.7
_PRESSURE = (0, 0.02, 0.07, 0.2, 0.42)  # by the pieces of a colour that could gather in a home
_INVADERS = (0, 0.06, 0.16, 0.3)  # by the large ships that are a move from the enemy's home


def is_fresh(position: Position) -> bool:
    """Whether there is nothing yet but the homes. Sound ones are all as good as each other."""
    return len(position.bank) >= 30 and all(len(each.stars) == 2 for each in position.systems)


def worth(position: Position) -> tuple[float, float]:
    if position.stage == "set-up" or is_fresh(position):
        return 0, 0
    return _standing(position, 0), _standing(position, 1)


def lead(position: Position, seat: int) -> float:
    """Over the other seat, with a home that is lost counted above all else."""
    homes = 100 * position.holds_home(seat) - 50 * position.holds_home(1 - seat)
    return homes + _standing(position, seat) - _standing(position, 1 - seat)


def _standing(position: Position, seat: int) -> float:
    systems = position.systems
    target = systems[1 - seat]
    fleet: Pieces = ()
    near: Pieces = ()
    total = 0.0
    for system in systems:
        if ships := system.ships[seat]:
            fleet += ships
            total += _presence(system, seat)
            if connected(system.stars, target.stars):
                near += ships
    value, moves, armed = _fleet(fleet)
    return total + value + _defence(systems[seat], seat, armed) + _siege(target, seat, near, moves)


@lru_cache(maxsize=2048)
def _fleet(ships: Pieces) -> tuple[float, int, bool]:
    """Its value, the moves that it can make in a turn, and whether it has a red ship."""
    largest = dict.fromkeys(COLOURS, 0)
    value = 0.0
    for colour, size in map(tuple, ships):
        value += VALUE[size]
        largest[colour] = max(largest[colour], int(size))
    value += sum(_POWER[colour][size] for colour, size in largest.items())
    return value, largest[YELLOW], bool(largest[RED])


@lru_cache(maxsize=2048)
def _presence(system: System, seat: int) -> float:
    """Ships are worth more where they can build and move, and less in a crowd of their colour."""
    ships, colours = system.ships[seat], "".join(system.pieces)[::2]
    powers = "".join(system.stars + ships)[::2]
    value = 0.04 * (GREEN in powers) + 0.03 * (YELLOW in powers) + 0.02 * (BLUE in powers)
    for colour in dict.fromkeys("".join(ships)[::2]):
        if colours.count(colour) > 2:
            value -= 0.15 * sum(VALUE[ship[1]] for ship in ships if ship[0] == colour)
        elif GREEN in powers:
            value += 0.02
    return value


@lru_cache(maxsize=2048)
def _defence(home: System, seat: int, armed: bool) -> float:
    ships, enemies = home.ships[seat], home.ships[1 - seat]
    largest = max((int(ship[1]) for ship in ships), default=0)
    value = _GUARD[largest] + _LONE_STAR * (len(home.stars) < 2) + 0.05 * min(3, len(ships))
    value += 0.1 * (len({ship[0] for ship in ships}) > 1)
    if enemies:
        strongest = max(int(ship[1]) for ship in enemies)
        armed = armed or any(star[0] == RED for star in home.stars)
        value -= 0.6 if strongest > largest or not armed else 0.1
    return value


@lru_cache(maxsize=2048)
def _siege(home: System, seat: int, near: Pieces, moves: int) -> float:
    """The threat to the enemy's home, from the ships in it and those a move away."""
    inside, coming = "".join(home.pieces)[::2], "".join(near)[::2]
    value = 0.0
    for colour in dict.fromkeys(star[0] for star in home.stars):
        gathered = inside.count(colour) + min(coming.count(colour), max(1, moves))
        value += _PRESSURE[min(4, gathered)] * (1 if home.stars[1:] else 2)
        value += 0.03 * min(3, coming.count(colour))
    large = "".join(near + home.ships[seat]).count("3")
    return value + _INVADERS[min(3, large)] + 0.015 * min(6, len(near))
