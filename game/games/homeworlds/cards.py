"""A system as a card: the far player's ships, then its stars, then the near player's ships."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.games.homeworlds.rules import System
from game.kit import Box

FAN = 0.26  # from one of like ships to the next, as a share of a cell
_STAR, _NARROW = 0.8, 0.58  # the widths of a star, and of a ship that need not be touched


class Slot(NamedTuple):
    """Like ships share one."""

    seat: int | None  # None for a star
    piece: str
    copies: int
    box: Box


class Card(NamedTuple):
    system: System
    box: Box
    slots: Sequence[Slot]

    def at(self, x: float, y: float) -> "Card":
        def moved(box: Box) -> Box:
            return Box(box.x + x, box.y + y, box.width, box.height)

        slots = [slot._replace(box=moved(slot.box)) for slot in self.slots]
        return Card(self.system, moved(self.box), slots)


def card(system: System, near: int, cell: float, widest: float, wide: Collection[int]) -> Card:
    """At the origin. The ships of the seats in `wide` each get a whole cell."""

    def ships(seat: int) -> list[Slot]:
        share = 1 if seat in wide else _NARROW
        counts = Counter(sorted(system.ships[seat], key=lambda ship: ship[1], reverse=seat == near))
        return [
            Slot(seat, ship, copies, Box(0, 0, cell * (share + FAN * (copies - 1)), cell))
            for ship, copies in counts.items()
        ]

    stars = [Slot(None, star, 1, Box(0, 0, cell * _STAR, cell)) for star in system.stars]
    empty = Slot(None, "", 0, Box(0, 0, 2 * cell * _STAR, cell))  # a home that has no star
    row = [*ships(1 - near), *(stars or [empty]), *ships(near)]
    widths, split = [slot.box.width for slot in row], len(row) - len(ships(near))
    lines = wrapped(widths, widest, 0)
    if lines[1:] and max(sum(widths[:split]), sum(widths[split:])) <= widest:
        lines = [[*range(split)], [*range(split, len(row))]]  # each side's ships stay together
    width = max(cell, *(sum(row[n].box.width for n in line) for line in lines))
    slots = []
    for number, line in enumerate(lines):
        x = (width - sum(row[n].box.width for n in line)) / 2
        for n in line:
            slots.append(row[n]._replace(box=row[n].box._replace(x=x, y=number * cell)))
            x += row[n].box.width
    return Card(system, Box(0, 0, width, len(lines) * cell), slots)


def wrapped(widths: Sequence[float], widest: float, gap: float) -> list[list[int]]:
    """Which of these go on each line, in order."""
    lines: list[list[int]] = []
    used = widest
    for n, width in enumerate(widths):
        if not lines or used + gap + width > widest:
            lines.append([])
            used = -gap
        lines[-1].append(n)
        used += gap + width
    return lines
