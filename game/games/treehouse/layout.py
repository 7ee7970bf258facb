"""Where the House, the die and the trios go. Whatever can be picked is drawn large."""

from typing import NamedTuple

from game.games.treehouse.figure import HEIGHT, NESTED, RISE, WIDTH
from game.kit import TARGET, Box, View, on_mat, seating

COMFORTABLE = 46  # the least unit at which a finger tells pieces apart
LARGEST = 124


class Layout(NamedTuple):
    house: Box
    seats: list[Box]
    die: Box | None = None  # with no place of its own, it goes to the mover's seat
    close_up: Box | None = None  # where the mover's trio is brought, if the seats are small


def plot(mat: Box, pickable: bool = True) -> Box:
    """Where an arrangement stands on a mat: the ground is its bottom edge."""
    soil = mat.height - on_mat(mat).height + mat.height / 22
    tallest = HEIGHT if pickable else NESTED
    unit = min((mat.width - 8) / WIDTH, (mat.height - soil - 2) / tallest, LARGEST)
    if pickable:  # the foot of a small stack takes its touches below the ground
        soil = max(soil, 1.6 * (TARGET - RISE * unit))
    room = mat.middle(WIDTH * unit, HEIGHT * unit)
    return room._replace(y=mat.bottom - soil - room.height)


def unit_in(mat: Box, pickable: bool = True) -> float:
    return plot(mat, pickable).width / WIDTH


def die_in(seat: Box) -> Box:
    room = on_mat(seat).inset(3)
    side = min(max(room.square().width * 0.8, TARGET), 76)
    return room.middle(side, side)._replace(y=max(room.centre[1] - side / 2, seat.y))


def layout(view: View) -> Layout:
    table, gap = view.box.inset(2), 12 if min(view.width, view.height) >= 560 else 4
    ways = [seating.rows_of(view, across) for across in (2, 3, 4, 5) if view.width / across >= 100]
    places = [
        seating.facing(table, rows, table.height / (len(rows) + 1) - gap, gap) for rows in ways
    ]
    if view.width >= 560 and view.height >= 560:
        places.insert(0, seating.round_table(view, 1, 420))
    choices = [_with_die(*each, gap) for each in places]
    best = max(map(_least_unit, choices))
    # The first ways put more trios across the table from each other, which is worth a little size.
    roomy = next(choice for choice in choices if _least_unit(choice) >= min(90, 0.9 * best))
    close = max((_with_close_up(table, rows, gap) for rows in ways), key=_seat_size)
    return roomy if _least_unit(roomy) >= COMFORTABLE else close


def _least_unit(layout: Layout) -> float:
    """It is none unless there is room for three fingers, one above another."""
    return min(
        unit_in(mat) * (mat.height >= 3 * TARGET + 2) for mat in (layout.house, *layout.seats)
    )


def _seat_size(layout: Layout) -> float:
    """A seat must hold a name too."""
    return min(min(unit_in(seat, False), seat.width / 3.6) for seat in layout.seats)


def _with_die(middle: Box, seats: list[Box], gap: float) -> Layout:
    """The House with the die beside it, and every trio played where it stands."""
    die = min(max(52, middle.width / 9), 104)
    house = middle.middle(
        min(middle.width - 2 * (die + gap + 8), middle.height * 1.9), middle.height
    )
    room = min(middle.right - house.right - gap, 1.5 * die)
    beside = Box(house.right + gap, middle.y + middle.height / 5, room, middle.height * 0.8)
    seats = [seat.middle(min(seat.width, seat.height * 1.9), seat.height) for seat in seats]
    return Layout(house, seats, beside.middle(die, die))


def _with_close_up(table: Box, rows: list[list[int]], gap: float) -> Layout:
    """The House and the mover's trio side by side, between everyone's seats."""
    deep = min(max(table.height * 0.3, 140), table.width * 0.5)
    middle, seats = seating.facing(table, rows, deep, gap)
    house, close_up = middle.middle(min(middle.width, 3.6 * deep), deep).columns(1, 1, gap=gap)
    return Layout(house, seats, None, close_up)
