# mypy: ignore-errors
"""Make three in a row. The pyramid that you place says how far away the next one must land."""

from typing import NamedTuple

from game.kit import Choice, Game, Offer, Over, Pyramid, Rule, Text, Thing, Tile, inside

COLOURS = ["red", "cyan"]
SIZES = {1: "small", 2: "medium", 3: "large"}
SQUARES = [file + rank for rank in "54321" for file in "abcde"]
WAYS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def hop(square, way, far):
    return chr(ord(square[0]) + way[0] * far) + chr(ord(square[1]) + way[1] * far)


class Position(NamedTuple):
    placed: tuple = ()  # (size, square) for each pyramid so far; the two seats alternate

    def left(self, seat, size):
        return 3 - [used for used, _ in self.placed[seat::2]].count(size)

    def landings(self):
        taken = [square for _, square in self.placed]
        empty = [square for square in SQUARES if square not in taken]
        near = [hop(square, way, size) for size, square in self.placed[-1:] for way in WAYS]
        return [square for square in empty if square in near] or empty

    def due(self):  # what has to happen next
        seat, last = len(self.placed) % 2, (len(self.placed) - 1) % 2
        theirs = {square for _, square in self.placed[last::2]}
        if any(hop(s, w, 1) in theirs and hop(s, w, 2) in theirs for s in theirs for w in WAYS):
            return Over([last])
        sizes = [size for size in SIZES if self.left(seat, size)]
        steps = [f"place {size} {square}" for square in self.landings() for size in sizes]
        return Choice(seat, steps) if steps else Over([])

    def after(self, step):  # where one of those steps leads
        _, size, square = step.split()
        return Position((*self.placed, (int(size), square)))


def scene(position, view):
    split = view.box.columns if view.width > view.height else view.box.rows
    first, board, second = split(1, 4, 1, gap=6)
    cells = dict(zip(SQUARES, board.square().tiles(25), strict=True))
    pieces = {at: (n % 2, size, n) for n, (size, at) in enumerate(position.placed)}
    open_now = position.landings() if isinstance(position.due(), Choice) else []
    for n, (square, box) in enumerate(cells.items()):
        seat, size, _ = pieces.get(square, (0, 0, 0))
        label = f"{square}, {SIZES[size]} {COLOURS[seat]}" if size else f"{square}, empty"
        tint = "accent" if square in open_now else ""
        yield Thing(square, Tile(n % 2 == 0, tint, "" if size else square), box, label, "Board")
    for square, (seat, size, n) in pieces.items():
        name = top(Position(position.placed[:n]), seat, size)  # its id in the tray, so it glides
        yield Thing(name, Pyramid(COLOURS[seat], size), cells[square].inset(7))
    for seat, tray in enumerate([first, second]):
        yield Thing(f"tray{seat}", view.tray(seat, colour=COLOURS[seat]), tray)
        for size, box in zip(SIZES, inside(tray).inset(3).tiles(3, aspect=1.7), strict=True):
            if left := position.left(seat, size):
                (spot, count, _), name = box.columns(10, 5, 2), top(position, seat, size)
                label = f"{SIZES[size]} {COLOURS[seat]}, {left} left"
                yield Thing(name, Pyramid(COLOURS[seat], size), spot, label, view.names[seat])
                yield Thing(f"count{seat}{size}", Text(f"×{left}"), count.square().inset(2))


def top(position, seat, size):
    return f"{COLOURS[seat]}{size}-{position.left(seat, size)}"


def offers(position, seat):  # the touches that make each step
    for step in position.due().steps:
        _, size, square = step.split()
        yield Offer([top(position, seat, int(size)), square], [step])


def tell(before, step, after, names):  # the words in the log
    size, square = after.placed[-1]
    return f"{names[len(before.placed) % 2]} put a {SIZES[size]} pyramid on {square}."


GAME = Game(
    id="x-skimmers",
    title="Skimmers",
    tagline="Make three in a row, but land where you are sent.",
    players=range(2, 3),
    start=lambda players: Position(),
    scene=scene,
    offers=offers,
    ask=lambda position, picked, names: "put it on a lit square." if picked else "pick a pyramid.",
    tell=tell,
    guide=[
        Rule("The goal", "Get three of your pyramids in a row: across, up or diagonally."),
        Rule("Your turn", "Count the pips of the last pyramid placed, and put yours exactly that"
             " many squares from it in a straight line. With no such empty square, go anywhere."),
        Rule("A draw", "If all eighteen pyramids are placed with no row, nobody wins."),
    ],
)  # fmt: skip
