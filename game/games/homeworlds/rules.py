"""The rules of Homeworlds.

A piece is its colour's letter and its size, as in a step: `g3`. Every heap of pieces is a sorted
tuple, so the first of a colour is the smallest.
"""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from game.kit import Choice, Over

Pieces = tuple[str, ...]

RED, YELLOW, GREEN, BLUE = "rygb"
COLOURS = {RED: "red", YELLOW: "yellow", GREEN: "green", BLUE: "blue"}
PIECES = tuple(colour + size for colour in COLOURS for size in "123")
HOMES = ("p1", "p2")
CROWD = 4  # so many pieces of a colour in a system allow a catastrophe

_BOX = tuple(sorted(PIECES * 3))


def plus(pieces: Pieces, *more: str) -> Pieces:
    return tuple(sorted(pieces + more))


def minus(pieces: Pieces, piece: str) -> Pieces:
    at = pieces.index(piece)
    return pieces[:at] + pieces[at + 1 :]


def kinds(pieces: Pieces) -> Pieces:
    """Like pieces count once."""
    return tuple(dict.fromkeys(pieces))


class System(NamedTuple):
    name: str
    stars: Pieces = ()
    ships: tuple[Pieces, Pieces] = ((), ())  # by seat

    @property
    def pieces(self) -> Pieces:
        return self.stars + self.ships[0] + self.ships[1]

    def connects(self, other: "System") -> bool:
        return connected(self.stars, other.stars)

    def with_ships(self, seat: int, ships: Pieces) -> "System":
        both = (self.ships[0], ships) if seat else (ships, self.ships[1])
        return System(self.name, self.stars, both)


@lru_cache(maxsize=2048)
def connected(stars: Pieces, others: Pieces) -> bool:
    """Whether no size is among the stars of both. A home that is gone connects to nothing."""
    return bool(stars and others) and not any(a[1] == b[1] for a in stars for b in others)


@lru_cache(maxsize=2048)
def crowded(system: System) -> str:
    """The colours in which a catastrophe may be called here."""
    colours = [piece[0] for piece in system.pieces]
    return "".join(colour for colour in COLOURS if colours.count(colour) >= CROWD)


class Position(NamedTuple):
    # The two homes come first, even when they have no star. The rest are in order of name.
    systems: tuple[System, ...] = (System("p1"), System("p2"))
    bank: Pieces = _BOX
    mover: int = 0
    actions: int = 1  # left in this turn
    sacrificed: str = ""  # the ship that paid for them
    stage: str = "set-up"  # then "play", and "over"

    def due(self) -> Choice | Over:
        if self.stage == "over":
            return Over(tuple(seat for seat in (0, 1) if self.holds_home(seat)))
        if self.stage == "set-up":
            verb = "star" if len(self.systems[self.mover].stars) < 2 else "ship"
            return Choice(self.mover, [f"{verb} {piece}" for piece in kinds(self.bank)])
        return Choice(self.mover, [*self.acts(), *self.sacrifices(), *self.catastrophes(), "end"])

    def after(self, step: str) -> "Position":
        if step == "end":
            return self.ended()
        made = self.made(step)
        if self.stage == "set-up":
            if step.startswith("star"):
                return made
            return made._replace(mover=1 - self.mover, stage="play" if self.mover else "set-up")
        return made if made.can_go_on() else made.ended()

    def can_go_on(self) -> bool:
        """Whether any step but `end` is legal. If none is, the turn ends by itself."""
        if any(map(crowded, self.systems)):
            return True
        return bool(self.actions) and (any(self.sacrifices()) or any(self.acts()))

    def ended(self) -> "Position":
        """The end of the match is checked only when a turn ends."""
        stage = "play" if self.holds_home(0) and self.holds_home(1) else "over"
        return Position(self.systems, self.bank, 1 - self.mover, 1, "", stage)

    def holds_home(self, seat: int) -> bool:
        return bool(self.systems[seat].ships[seat])

    def system(self, name: str) -> System:
        for system in self.systems:
            if system.name == name:
                return system
        raise KeyError(name)

    def smallest(self, colour: str) -> str:
        """In the bank, or "" if it has none of the colour."""
        for piece in self.bank:
            if piece[0] == colour:
                return piece
        return ""

    def next_name(self) -> str:
        taken = [system.name for system in self.systems]
        return next(letter for letter in ascii_lowercase if letter not in taken)

    # What is legal.

    def powers(self, system: System) -> str:
        """The colours of action that the mover may take in a system."""
        ships = system.ships[self.mover]
        if not (ships and self.actions):
            return ""
        return self.sacrificed[:1] or "".join(system.stars + ships)[::2]

    def acts(self) -> Iterator[str]:
        for system in self.systems:
            powers = self.powers(system)
            if GREEN in powers:
                yield from self.builds(system)
            if BLUE in powers:
                yield from self.trades(system)
            if YELLOW in powers:
                yield from self.moves(system)
                yield from self.discoveries(system)
            if RED in powers:
                yield from self.captures(system)

    def builds(self, system: System) -> Iterator[str]:
        for colour in dict.fromkeys(ship[0] for ship in system.ships[self.mover]):
            if piece := self.smallest(colour):
                yield f"build {piece} {system.name}"

    def trades(self, system: System) -> Iterator[str]:
        for ship in kinds(system.ships[self.mover]):
            for colour in COLOURS:
                if colour != ship[0] and colour + ship[1] in self.bank:
                    yield f"trade {ship} {colour}{ship[1]} {system.name}"

    def moves(self, system: System) -> Iterator[str]:
        for other in self.systems:
            if system.connects(other):
                for ship in kinds(system.ships[self.mover]):
                    yield f"move {ship} {system.name} {other.name}"

    def discoveries(self, system: System) -> Iterator[str]:
        for star in kinds(self.bank):
            if connected(system.stars, (star,)):
                for ship in kinds(system.ships[self.mover]):
                    yield f"discover {ship} {system.name} {star}"

    def captures(self, system: System) -> Iterator[str]:
        for enemy in kinds(system.ships[1 - self.mover]):
            if any(ship[1] >= enemy[1] for ship in system.ships[self.mover]):
                yield f"capture {enemy} {system.name}"

    def sacrifices(self) -> Iterator[str]:
        if self.actions and not self.sacrificed:
            for system in self.systems:
                for ship in kinds(system.ships[self.mover]):
                    yield f"sacrifice {ship} {system.name}"

    def catastrophes(self) -> Iterator[str]:
        for system in self.systems:
            for colour in crowded(system):
                yield f"catastrophe {COLOURS[colour]} {system.name}"

    # What a step does.

    def made(self, step: str) -> "Position":
        """What a step other than `end` leaves, with the turn still open."""
        seat, bank, actions, sacrificed = self.mover, self.bank, self.actions - 1, self.sacrificed
        systems = {system.name: system for system in self.systems}

        def gain(name: str, ship: str, owner: int = seat) -> None:
            systems[name] = systems[name].with_ships(owner, plus(systems[name].ships[owner], ship))

        def lose(name: str, ship: str, owner: int = seat) -> None:
            systems[name] = systems[name].with_ships(owner, minus(systems[name].ships[owner], ship))

        match step.split():
            case "move", ship, here, there:
                lose(here, ship)
                gain(there, ship)
            case "build", ship, here:
                bank = minus(bank, ship)
                gain(here, ship)
            case "trade", ship, other, here:
                bank = plus(minus(bank, other), ship)
                lose(here, ship)
                gain(here, other)
            case "discover", ship, here, star:
                bank, there = minus(bank, star), self.next_name()
                found = sorted([*self.systems[2:], System(there, (star,))])
                systems = {system.name: system for system in (*self.systems[:2], *found)}
                lose(here, ship)
                gain(there, ship)
            case "capture", ship, here:
                lose(here, ship, 1 - seat)
                gain(here, ship)
            case "sacrifice", ship, here:
                bank, actions, sacrificed = plus(bank, ship), int(ship[1]), ship
                lose(here, ship)
            case "catastrophe", colour, here:
                system, actions = systems[here], self.actions
                bank = plus(bank, *(piece for piece in system.pieces if piece[0] == colour[0]))
                stars, *ships = (
                    tuple(piece for piece in pieces if piece[0] != colour[0])
                    for pieces in (system.stars, *system.ships)
                )
                systems[here] = System(here, stars, (ships[0], ships[1]))
            case "star", star:
                bank, actions, here = minus(bank, star), 1, HOMES[seat]
                systems[here] = System(here, plus(systems[here].stars, star))
            case "ship", ship:
                bank, actions, here = minus(bank, ship), 1, HOMES[seat]
                gain(here, ship)

        # A system with no star is gone, and so is one with no ships, unless it is a home.
        left = systems[here]
        if not left.stars or not (any(left.ships) or here in HOMES):
            bank = plus(bank, *left.pieces)
            if here in HOMES:
                systems[here] = System(here)
            else:
                del systems[here]
        return Position(tuple(systems.values()), bank, seat, actions, sacrificed, self.stage)


def start(players: int) -> Position:
    return Position()


def invariant(position: Position) -> bool:
    """No piece is made or lost, and every system but a home has one star and some ship."""
    in_play = (piece for system in position.systems for piece in system.pieces)
    others = position.systems[2:]
    sound = all(len(system.stars) == 1 and any(system.ships) for system in others)
    return sound and plus(position.bank, *in_play) == _BOX
