"""The map: the far home, a lane for each size of star, and the near home.

Systems with stars of one size connect to the same places, so a line between two lanes stands for
every way between their systems. On a crowded phone the lanes give way before the targets shrink.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.games.homeworlds.cards import Card, card, wrapped
from game.games.homeworlds.rules import HOMES, PIECES, Pieces, Position, System, connected
from game.kit import TARGET, Box, View, inside

_RAIL = 9  # beside the lanes, for the lines that pass them
_MIXED = "mixed"


class Lane(NamedTuple):
    name: str  # a home's, a size of star, or _MIXED for all sizes together
    stars: Pieces  # that stand for it
    box: Box
    cards: Sequence[Card]


class Link(NamedTuple):
    ends: tuple[str, str]
    points: tuple[tuple[float, float], ...]


class Layout(NamedTuple):
    bank: Box
    titled: bool  # whether the bank has room for a heading
    piles: dict[str, Box]
    space: Box
    lanes: list[Lane]
    cell: float

    @property
    def mixed(self) -> bool:
        return any(lane.name == _MIXED for lane in self.lanes)


class _Way(NamedTuple):
    cell: float
    empty: bool = False  # whether lanes with no system are shown
    narrow: bool = False  # whether ships that cannot be touched in this turn take less room
    tight: bool = False  # whether there is hardly any room round the cards
    mixed: bool = False


def layout(position: Position, view: View) -> Layout:
    bank, titled, piles, space = _bank(view.box)
    for way in _ways(space):
        if lanes := _lanes(position, view.near, space, way):
            break
    return Layout(bank, titled, piles, space, lanes, way.cell)


def _bank(table: Box) -> tuple[Box, bool, dict[str, Box], Box]:
    """Its tray, whether that has a heading, its piles, and what is left for the map."""
    if table.width >= 1.15 * table.height and table.width >= 440:
        cell = max(TARGET, min(76, table.width / 14, table.height / 7))
        table = table.middle(min(table.width, 1.6 * table.height + 3 * cell), table.height)
        space, side = table.columns(table.width - 3 * cell - 14, 3 * cell + 10, gap=4)
        bank, titled, across = side.middle(side.width, 4.2 * cell + 40), True, 3
    else:
        cell = max(min(TARGET, table.height / 9), min(64, table.height / 13, table.width / 7))
        titled, across = table.height >= 560, 6
        top, space = table.rows(deep := 2 * cell + (36 if titled else 6), table.height - deep)
        bank = top.middle(min(top.width, 9 * cell), top.height)
    room = inside(bank) if titled else bank
    rows = room.middle(room.width - 10, room.height - 6).rows(*[1] * (12 // across))
    cells = [box for row in rows for box in row.columns(*[1] * across)]
    return bank, titled, dict(zip(PIECES, cells, strict=True)), space


def _ways(space: Box) -> Iterator[_Way]:
    """From the roomiest to one that is sure to fit."""
    cell = min(88, space.height / 7.6, space.width / 6.5)
    while cell > TARGET:
        yield _Way(cell, empty=True)
        cell *= 0.9
    yield from (_Way(TARGET, empty=True), _Way(TARGET))
    yield from (_Way(TARGET, narrow=True), _Way(TARGET, narrow=True, tight=True))
    yield _Way(TARGET, narrow=True, mixed=True)
    for cell in range(TARGET, 0, -2):
        yield _Way(cell, narrow=True, tight=True, mixed=True)


def _lanes(position: Position, near: int, space: Box, way: _Way) -> list[Lane]:
    """Nothing, if they do not fit."""
    cell = way.cell
    rim, gap = (2, 3) if way.tight else (cell / 8, cell / 7)
    widest = space.width - 2 * rim - 2 * (0 if way.mixed else _RAIL / (1 + way.tight))

    def carded(system: System) -> Card:
        contested = all(system.ships) and any(position.captures(system))
        wide = (position.mover,) if way.narrow and not contested else (0, 1)
        return card(system, near, cell, widest, wide)

    lanes = []
    for name, stars, systems in _tiers(position, near, way):
        width, height, cards = _packed([*map(carded, systems)], widest, gap)
        if not way.narrow and any(each.box.height > cell for each in cards):
            return []  # a card goes on to a second line only as a last resort
        if name in HOMES:
            heading = 15 if height + 2 * rim <= 52 else min(30, 19 + (height + 2 * rim - 46) / 3)
            box = Box(
                0, 0, min(widest, max(width, 4.6 * cell)) + 2 * rim, heading + height + 2 * rim
            )
        elif cards:
            box = Box(0, 0, width + 2 * rim, height + 2 * rim + 1)
        else:
            box = Box(0, 0, 2.6 * cell, 0.55 * cell)
        x, y = (box.width - width) / 2, box.height - height - rim - 0.5
        lanes.append(Lane(name, stars, box, [each.at(x, y) for each in cards]))

    spare = space.height - sum(lane.box.height for lane in lanes)
    between = spare / (len(lanes) - 1)
    if between < (0 if way.mixed else cell / 11 if way.tight else cell / 6):
        return []
    margin = min(cell / 4, max(0, between - cell / 3))
    between, y = (spare - 2 * margin) / (len(lanes) - 1), space.y + margin
    for n, (name, stars, box, cards_in) in enumerate(lanes):
        x = space.centre[0] - box.width / 2
        lanes[n] = Lane(name, stars, box._replace(x=x, y=y), [each.at(x, y) for each in cards_in])
        y += box.height + between
    return lanes


def _tiers(position: Position, near: int, way: _Way) -> list[tuple[str, Pieces, list[System]]]:
    """From the top down. Stars that are a move from one home only lie next to it."""
    own, far = position.systems[near], position.systems[1 - near]

    leans, to_both = {}, []  # toward the near home
    for size in "321" if near else "123":
        to_far, to_own = (connected(home.stars, (f"r{size}",)) for home in (far, own))
        leans[size] = to_own - to_far
        to_both += [size] * (to_far and to_own)
    sizes = sorted(leans, key=leans.__getitem__)
    if len(to_both) == 1 and not any(leans.values()):  # the only way between goes in the middle
        sizes.insert(1, sizes.pop(sizes.index(to_both[0])))
    middle: list[tuple[str, Pieces, list[System]]] = [
        (size, (f"r{size}",), [each for each in position.systems[2:] if each.stars[0][1] == size])
        for size in sizes
    ]
    if way.mixed:
        middle = [(_MIXED, (), [system for tier in middle for system in tier[2]])]
    shown = [tier for tier in middle if tier[2] or way.empty]
    return [(far.name, far.stars, [far]), *shown, (own.name, own.stars, [own])]


def _packed(cards: list[Card], widest: float, gap: float) -> tuple[float, float, list[Card]]:
    """In centred lines. Returns their width and height, and the cards in their places."""
    widths = [each.box.width for each in cards]
    lines = min(wrapped(widths, widest, gap), _tightest(widths, widest, gap), key=len)
    lengths = [sum(widths[n] + gap for n in line) - gap for line in lines]
    width, y, placed = max(lengths, default=0), 0.0, []
    for line, length in zip(lines, lengths, strict=True):
        x, height = (width - length) / 2, max(cards[n].box.height for n in line)
        for n in line:
            placed.append(cards[n].at(x, y + (height - cards[n].box.height) / 2))
            x += widths[n] + gap
        y += height + gap
    return width, max(0, y - gap), placed


def _tightest(widths: list[float], widest: float, gap: float) -> list[list[int]]:
    """Out of order: from the widest down, each goes on the first line that has room."""
    lines: list[list[int]] = []
    for n in sorted(range(len(widths)), key=lambda n: -widths[n]):
        roomy = (line for line in lines if sum(widths[m] + gap for m in line) + widths[n] <= widest)
        if (line := next(roomy, None)) is None:
            lines.append(line := [])
        line.append(n)
    return sorted(map(sorted, lines))


def links(plan: Layout) -> Iterator[Link]:
    """Straight between neighbours. Others go round: on the left to a home, or else the right."""
    lanes, space = plan.lanes, plan.space
    rails: dict[int, list[tuple[int, int]]] = {-1: [], 1: []}
    for top, bottom in sorted(combinations(range(len(lanes)), 2), key=lambda at: at[1] - at[0]):
        one, other = lanes[top], lanes[bottom]
        if not connected(one.stars, other.stars):
            continue
        ends, middle = (one.name, other.name), space.centre[0]
        if bottom == top + 1:
            yield Link(ends, ((middle, one.box.bottom - 3), (middle, other.box.y + 2)))
            continue
        side = -1 if (one.name in HOMES) != (other.name in HOMES) else 1
        outside = sum(above < bottom and top < below for above, below in rails[side])
        rails[side].append((top, bottom))
        half = max(lane.box.width for lane in lanes[top : bottom + 1]) / 2
        out = min(half + plan.cell / 3.5 * (1 + outside), space.width / 2 - 2 - 4 * (not outside))
        x, bend = middle + side * out, min(plan.cell / 4, abs(out - half) + 2)
        first, last = one.box.centre[1] + 4, other.box.centre[1] - 4
        corners = [(bend, 0), (0.3 * bend, 0.3 * bend), (0, bend)]
        yield Link(
            ends,
            (
                (middle + side * (one.box.width / 2 - 4), first),
                *((x - side * dx, first + dy) for dx, dy in corners),
                *((x - side * dx, last - dy) for dx, dy in corners[::-1]),
                (middle + side * (other.box.width / 2 - 4), last),
            ),
        )
