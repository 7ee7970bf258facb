"""Where the Bank, the die and the hands go, on a screen of any shape."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.games.nomids.rules import PIECES
from game.kit import Box, View, inside
from game.kit.layout import TARGET
from game.kit.scene import with_heading


class Layout(NamedTuple):
    bank: Box
    die: Box
    hands: Sequence[Box]
    cell: float  # the most room that a piece gets
    margin: float  # inside a tray


def layout(view: View, counts: list[int], with_die: bool) -> Layout:
    wide = view.width >= 560 and view.height >= 420
    return (_round_table if wide else _list)(view, counts, with_die)


def bank_places(room: Box) -> list[Box]:
    """A place of its own for each of the thirty, so that none shifts under a finger.

    There are none if that would make them too small to touch.
    """

    def side(shape: tuple[int, int]) -> float:
        return min(room.width / shape[0], room.height / shape[1])

    across, down = shape = max([(10, 3), (6, 5), (15, 2)], key=side)
    if side(shape) < TARGET:
        return []
    # Keep clear of the tray's border, with whatever a finger can spare.
    spare = room.width - across * TARGET, room.height - down * TARGET
    room = room.middle(room.width - min(spare[0], 14), room.height - min(spare[1], 8))
    grid = room.middle(min(room.width, across * side(shape) * 1.15), down * side(shape))
    cells = [cell.square() for row in grid.rows(*[1] * down) for cell in row.columns(*[1] * across)]
    # With three rows, each colour is a column; otherwise each trio stands side by side.
    return [cells[n % 3 * 10 + n // 3] for n in range(len(PIECES))] if down == 3 else cells


def room_in(tray: Box, margin: float) -> Box:
    room = inside(tray)
    return Box(room.x + margin, room.y, room.width - 2 * margin, room.height - margin)


def _list(view: View, counts: list[int], with_die: bool) -> Layout:
    """For a phone: the Bank on top and the hands below, each as large as its pieces need."""
    gap, die = 2, 66 if with_die else 0
    table = view.box
    abreast = 1 if len(counts) < 4 and view.height > view.width else 2 if view.width < 560 else 4
    rows = [counts[first : first + abreast] for first in range(0, len(counts), abreast)]

    def plan(cell: int, places: int) -> tuple[list[float], list[list[float]]]:
        """The height of each strip, and the widths within each row of hands."""
        fit = (table.width - die) // cell
        lines = (
            5 if places == len(PIECES) and 6 <= fit < 10 and cell >= TARGET else ceil(places / fit)
        )
        across = max(2 * abreast, int((table.width - gap * (abreast - 1)) // cell))
        shares = [_share(row, across) for row in rows]
        # In the draft, a tray that is still empty needs only its heading.
        needs = [max(lines * cell, die and TARGET), *(max(n * cell, 8) for n, _ in shares)]
        return [with_heading(need) for need in needs], [widths for _, widths in shares]

    largest = 56 if len(counts) <= 4 else TARGET
    roomy = [(cell, len(PIECES)) for cell in range(largest, TARGET - 1, -2)]
    tight = [(cell, len(PIECES) - sum(counts)) for cell in range(TARGET, 15, -1)]
    for cell, places in roomy + tight:
        heights, widths = plan(cell, places)
        if (spare := table.height - sum(heights) - gap * len(rows)) >= 0:
            break

    top, *strips = table.rows(*(height + spare / len(heights) for height in heights), gap=gap)
    hands = [
        box
        for strip, shares in zip(strips, widths, strict=True)
        for box in strip.columns(*shares, gap=gap)
    ]
    bank, beside = top.columns(top.width - die, die)
    return Layout(bank, beside.middle(54, 54), hands, largest + 4, 0)


def _share(counts: list[int], across: int) -> tuple[int, list[float]]:
    """How many lines a row of hands needs, and each one's width in cells: equal if possible."""
    lines = 1 if any(counts) else 0
    while True:
        needs = [max(2, ceil(count / max(lines, 1))) for count in counts]
        if max(needs) <= across // len(counts):
            return lines, [1] * len(counts)
        if (spare := across - sum(needs)) >= 0:
            return lines, [need + spare / len(needs) for need in needs]
        lines += 1


def _round_table(view: View, counts: list[int], with_die: bool) -> Layout:
    """For a larger screen: the hands in turn order, clockwise round the Bank."""
    gap, players = 12, len(counts)
    sides = 2 if players >= 7 and view.width >= 900 else 0
    below = (players - sides + 1) // 2
    far, middle, near = view.box.inset(4).rows(1, 1.7, 1, gap=gap)

    def seats(strip: Box, count: int) -> list[Box]:
        width = min(strip.width, count * 720)
        return strip.middle(width, strip.height).columns(*[1] * count, gap=gap)

    hands = seats(near, below)[::-1] + seats(far, players - sides - below)
    if sides:
        left, middle, right = middle.columns(1, 3.5, 1, gap=gap)
        hands = [*hands[:below], left, *hands[below:], right]
    die = min(104, middle.width / 7.5)
    bank, beside = middle.columns(middle.width - die * 1.35, die * 1.35)
    cell = min(104, view.height / 7)
    return Layout(bank if with_die else middle, beside.middle(die, die), hands, cell, 8)
