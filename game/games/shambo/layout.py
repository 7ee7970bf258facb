"""Where the ring and the players' mats go."""

from typing import NamedTuple

from game.kit import Box, View, seating


class Layout(NamedTuple):
    ring: Box
    seats: list[Box]
    cell: float  # the most room that a piece gets


def layout(view: View) -> Layout:
    players = len(view.names)
    if view.width >= (900 if players > 5 else 560) and view.height >= 480:
        middle, seats = seating.round_table(view, 1.25, 600)
    else:
        rows = seating.rows_of(
            view, max(2, int(view.width // (130 if view.width > view.height else 170)))
        )
        deep = min(view.height * 1.3 / (len(rows) + 1.3), 240)
        deep = max(deep, min(view.height * 0.26, view.height - 52 * len(rows)))
        middle, seats = seating.facing(view.box.inset(1), rows, deep, 4)
    return Layout(middle.middle(min(middle.width, middle.height * 3), middle.height), seats, 140)
