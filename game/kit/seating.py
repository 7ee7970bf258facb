"""Where the players sit. The near seat is at the bottom, and the rest go on clockwise from it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.kit.layout import Box
from game.kit.scene import View, on_mat


class Places(NamedTuple):
    board: Box
    seats: list[Box]  # by seat, each for a name plate
    supply: Box  # for dice, and whatever else lies beside the board


def in_rows(seats: Sequence[int], across: int, near: int = 0) -> list[list[int]]:
    """Clockwise seats as rows, from the top. The last has `near` of them, round the first seat.

    By default it has as few as will do without another row.
    """
    near = min(near, len(seats)) or (1 if len(seats) <= across else (len(seats) - 1) % across + 1)
    left, right = near // 2, (near - 1) // 2
    far = seats[left + 1 : len(seats) - right]
    count = ceil(len(far) / across)
    rows = [far[len(far) * n // count : len(far) * (n + 1) // count] for n in range(count)]
    return [*map(list, rows), [seats[n] for n in range(left, -right - 1, -1)]]


def rows_of(view: View, across: int) -> list[list[int]]:
    """Likewise for a small screen. On its side, it has no height to spare for an extra row."""
    return in_rows(view.seats, across, across if view.width > view.height else 0)


def along(strip: Box, seats: Sequence[int], gap: float, widest: float = 1e9) -> dict[int, Box]:
    """Equal places side by side, in the middle of a strip."""
    used = strip.middle(min(strip.width, len(seats) * (widest + gap) - gap), strip.height)
    return dict(zip(seats, used.columns(*[1] * len(seats), gap=gap), strict=True)) if seats else {}


def facing(table: Box, rows: list[list[int]], deep: float, gap: float) -> tuple[Box, list[Box]]:
    """A middle so deep, between the last row and the others, and a place for each seat."""
    line = (table.height - deep) / len(rows) - gap
    *far, middle, near = table.rows(*[line] * (len(rows) - 1), deep, line, gap=gap)
    places: dict[int, Box] = {}
    for strip, row in zip([*far, near], rows, strict=True):
        places |= along(strip, row, gap, max(line * 2.4, 170))
    return middle, _by_seat(places)


def standing(mat: Box, count: int, side: float) -> tuple[list[Box], float]:
    """Places for so many pieces on a mat, none larger than `side`, and the `depth` to give it."""
    room = on_mat(mat)
    cells = room.tiles(count, most=side)
    if not cells:
        return [], 0.62
    drop = room.bottom - cells[-1].bottom
    back = room.bottom - cells[0].bottom - drop + cells[0].height * 0.5
    depth = min(1, max(0.62, ceil(back / room.height * 8) / 8))
    return [cell._replace(y=cell.y + drop) for cell in cells], depth


def round_table(view: View, share: float, widest: float) -> tuple[Box, list[Box]]:
    """For a large screen: the middle, `share` times as deep as a seat, and each seat round it."""
    gap, seats = 14, view.seats
    far, middle, close = view.box.inset(6).rows(1, share, 1, gap=gap)
    *above, below = in_rows(seats, len(seats), 3 if len(seats) > 5 else 1)
    top, places = [seat for row in above for seat in row], along(close, below, gap, widest)
    if len(top) > 4 and view.width >= 900:
        left, middle, right = middle.columns(1, 3, 1, gap=gap)
        places[top.pop(0)] = left.middle(left.width, far.height)
        places[top.pop()] = right.middle(right.width, far.height)
    places |= along(far, top, gap, widest)
    return middle, _by_seat(places)


def arrange(view: View, aspect: float = 1, *, small_supply: bool = False) -> Places:
    """The largest board that leaves room for the rest, above and below it or else beside it.

    `aspect` is the board's width over its height. A small supply may share the near seat's line.
    Put `view.plate(seat, score)` in each seat's box, and `Grid.board` in the board's.
    """
    table = view.box.inset(2)
    gap = max(4, min(table.width, table.height) / 64)
    may_share = small_supply and len(view.seats) < 4
    ways = [
        _upright(table, view.seats, aspect, gap, shared=False),
        *([_upright(table, view.seats, aspect, gap, shared=True)] if may_share else []),
        _sideways(table, view.seats, aspect, gap),
    ]
    return max(ways, key=lambda places: round(places.board.width))


def _upright(table: Box, seats: list[int], aspect: float, gap: float, *, shared: bool) -> Places:
    across = max(2 if len(seats) < 5 else 3, int(table.width // 150))
    *far, near = in_rows(seats, across)
    shares = [1.0] * len(far) + ([1.5] if shared else [1.6, 1])  # all but the board's
    gaps = gap * len(shares)
    least = max(32, table.height / 18)
    height = min(table.width / aspect, table.height - sum(shares) * least - gaps)
    line = min((table.height - height - gaps) / sum(shares), 56)
    heights = [share * line for share in shares]
    heights.insert(len(far), height)
    used = table.middle(min(table.width, max(height * aspect, 480)), sum(heights) + gaps)
    strips = used.rows(*heights, gap=gap)
    board, supply, own = strips[len(far)], strips[len(far) + 1], strips[-1]
    if shared:
        own, supply = own.columns(4, 5, gap=gap)
        own = own.middle(own.width, line * 1.15)
    places = along(own, near, gap, 260)
    for strip, row in zip(strips, far, strict=False):
        places |= along(strip, row, gap, 260)
    return Places(board.middle(height * aspect, height), _by_seat(places), supply)


def _sideways(table: Box, seats: list[int], aspect: float, gap: float) -> Places:
    width = min(table.height * aspect, table.width - max(136, table.width / 4) - 2 * gap)
    beside = min(table.width - width - 2 * gap, 320)
    height = max(width / aspect, min(table.height, 320))
    used = table.middle(width + 2 * gap + beside, height)
    board, panel = used.columns(width, beside, gap=2 * gap)
    line = min(height / max(len(seats) + 4, 7.5), 64)
    deep = height - len(seats) * (line + gap)
    *far, supply, near = panel.rows(*[line] * (len(seats) - 1), deep, line, gap=gap)
    places = dict(zip(seats, [near, *far], strict=True))
    supply = supply.middle(beside, min(deep - gap, 340))
    return Places(board.middle(width, width / aspect), _by_seat(places), supply)


def _by_seat(places: dict[int, Box]) -> list[Box]:
    return [places[seat] for seat in sorted(places)]
