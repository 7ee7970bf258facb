"""Where the Bank, the die and the hands go, on a screen of any shape."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.games.nomids.rules import PIECES
from game.kit import TARGET, Box, View, inside, seating, with_heading

DIE = 62  # the width that the die needs
GAP = 2


class Layout(NamedTuple):
    bank: Box
    die: Box
    hands: Sequence[Box]
    largest: float  # the most room that a piece in a hand gets


def layout(view: View, counts: list[int], *, drafting: bool) -> Layout:
    if view.width >= (900 if len(counts) > 5 else 560) and view.height >= 480:
        return _round_the_bank(view, len(counts))
    return _in_rows(view, counts, drafting=drafting)


def bank_places(bank: Box, pieces: Sequence[int]) -> list[Box]:
    """Where there is room, each of the thirty has a place of its own, and so never shifts."""
    room = inside(bank)

    def side(shape: tuple[int, int]) -> float:
        return min(room.width / shape[0], room.height / shape[1])

    across, down = shape = max([(10, 3), (6, 5)], key=side)
    own = side(shape) >= TARGET
    packed = room.tiles(len(pieces), most=TARGET)
    if not own and packed:
        across = sum(cell.y == packed[0].y for cell in packed)
        down = ceil(len(pieces) / across)
    # Keep clear of the tray's rim, with whatever a finger can spare.
    spare = max(0, room.width - across * TARGET), max(0, room.height - down * TARGET)
    room = room.middle(room.width - min(spare[0], 24), room.height - min(spare[1], 14))
    room = room._replace(y=room.y - min(spare[1], 14) / 3)
    if not own:
        return room.tiles(len(pieces), most=64)
    grid = room.middle(min(room.width, across * side(shape) * 1.15), down * side(shape))
    cells = [cell.square() for row in grid.rows(*[1] * down) for cell in row.columns(*[1] * across)]
    # With three rows, each colour is a column; otherwise each trio stands side by side.
    return [cells[n % 3 * 10 + n // 3 if down == 3 else n] for n in pieces]


def _in_rows(view: View, counts: list[int], *, drafting: bool) -> Layout:
    """For a phone. The Bank has what a finger needs, and the hands have the rest.

    In the draft it is the other way about.
    """
    table, banked = view.box, len(PIECES) - sum(counts)
    rows = seating.rows_of(
        view, max(2, int(view.width // (130 if view.width > view.height else 180)))
    )
    # The die lies beside the near hand if that has its row to itself, and otherwise by the Bank.
    by_hand, by_bank = (0, 0) if drafting else (DIE, 0) if len(rows[-1]) == 1 else (0, DIE)
    widths = [*[table.width] * (len(rows) - 1), table.width - by_hand]

    def plan(cell: int, own_places: bool) -> tuple[float, list[float], list[list[float]]]:
        """The height of the Bank, that of each row of hands, and the widths within each row."""
        fit = int((table.width - by_bank) // cell)
        lines = (3 if fit >= 10 else 5 if fit >= 6 else 99) if own_places else ceil(banked / fit)
        shares = [
            _share([counts[seat] for seat in row], int((width - GAP * (len(row) - 1)) // cell))
            for row, width in zip(rows, widths, strict=True)
        ]
        needs = [26 if drafting else deep * cell for deep, _ in shares]
        bank = with_heading(max(lines * cell + 4, TARGET if by_bank else 26))
        return bank, [*map(with_heading, needs)], [within for _, within in shares]

    roomy = [(cell, True) for cell in range(84, TARGET - 1, -4)] if drafting else []
    largest = max(TARGET, min(64, int(table.width / 9), int(table.height / 13)))
    for cell, own_places in roomy + [(cell, False) for cell in range(largest, 15, -1)]:
        deep, heights, shares = plan(cell, own_places)
        if (spare := table.height - deep - sum(heights) - GAP * len(rows)) >= 0:
            break

    margin = min(spare / 6, 16)
    heights = [height + (spare - margin) / len(rows) for height in heights]
    *far, middle, near = table.rows(*heights[:-1], deep + margin, heights[-1], gap=GAP)
    hands: dict[int, Box] = {}
    for strip, row, width, within in zip([*far, near], rows, widths, shares, strict=True):
        hands |= zip(row, strip._replace(width=width).columns(*within, gap=GAP), strict=True)
    beside = near if by_hand else middle
    die = Box(table.right - DIE, beside.y, DIE, beside.height).middle(DIE - 12, DIE - 12)
    bank = middle._replace(width=middle.width - by_bank)
    return Layout(bank, die, [hands[seat] for seat in sorted(hands)], 112)


def _share(counts: list[int], across: int) -> tuple[int, list[float]]:
    """How many lines a row of hands needs, and each one's width in cells: equal if possible."""
    across, lines = max(across, 2 * len(counts)), 1
    while True:
        needs = [max(2, ceil(count / lines)) for count in counts]
        if max(needs) <= across // len(counts):
            return lines, [1] * len(counts)
        if (spare := across - sum(needs)) >= 0:
            return lines, [need + spare / len(needs) for need in needs]
        lines += 1


def _round_the_bank(view: View, players: int) -> Layout:
    middle, hands = seating.round_table(view, 1.4, 680)
    die = min(104, middle.width / 8)
    bank = middle.middle(min(middle.width - 2.6 * die, middle.height * 2.9), middle.height)
    if bank.width < 11 * TARGET:  # there is no room to keep it in the centre
        bank = middle._replace(width=middle.width - 1.3 * die)
    beside = Box(bank.right, bank.y, 1.3 * die, bank.height)
    return Layout(bank, beside.middle(die, die), hands, 152)
