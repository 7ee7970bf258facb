"""Each seat's own pyramids, which it puts on the empty squares of a board."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.messages import _
from game.kit.beats import Beat
from game.kit.boards import BoardTable
from game.kit.definition import Picked
from game.kit.grid import Grid
from game.kit.offers import Offer, Touch
from game.kit.pyramids import SIZES, pyramid_name
from game.kit.scene import Pyramid


class Stashes:
    """The steps `place SIZE SQUARE`, with their touches and words.

    A piece is the number `4 * seat + size`, so that a board can be bytes. A position keeps `left`:
    by piece, how many have yet to be placed.
    """

    def __init__(self, grid: Grid, colours: Sequence[str]) -> None:
        self.grid, self.colours = grid, colours
        self.step = {n: {at: f"place {n} {name}" for at, name in grid.name.items()} for n in SIZES}

    @staticmethod
    def full(players: int, each: int) -> bytes:
        """What is left at the start, with so many of each size."""
        return bytes([0, each, each, each] * players)

    @staticmethod
    def sizes(left: bytes, seat: int) -> list[int]:
        return [size for size in SIZES if left[4 * seat + size]]

    def parsed(self, step: str) -> tuple[int, int]:
        """The size and the square."""
        _verb, size, name = step.split()
        return int(size), self.grid.square[name]

    def look(self, piece: int) -> Pyramid:
        return Pyramid(self.colours[piece // 4], piece % 4)

    def spoken(self, piece: int) -> str:
        return pyramid_name(*self.look(piece)[:2])

    def hand(self, left: bytes, seat: int) -> list[Pyramid]:
        pieces = (4 * seat + size for size in SIZES)
        return [self.look(piece) for piece in pieces for _copy in range(left[piece])]

    def offers(self, left: bytes, seat: int, empty: Mapping[int, Touch]) -> Iterator[Offer]:
        """A touch on an empty square, and then a size."""
        choices = BoardTable.choices(self.hand(left, seat))
        for square, touch in empty.items():
            for piece, button in choices.items():
                yield Offer([touch, button], [self.step[piece.size][square]])

    def ask(self, picked: Picked) -> str:
        if picked:
            return _("choose which size to put on {square}.").format(square=picked[0])
        return _("pick an empty square.")

    def advise(self, seat: int, step: str) -> str:
        return _("put a {piece} on {square}.").format(**self._parts(seat, step))

    def tell(self, left: bytes, seat: int, step: str, name: str, placed: object) -> Beat:
        """`left` is as it was before the step, and `placed` has the piece on its square."""
        (size, square), parts = self.parsed(step), self._parts(seat, step)
        said = _("{name} put a {piece} on {square}.").format(name=name, **parts)
        piece, hand = self.look(4 * seat + size), self.hand(left, seat)
        path = BoardTable.placing(self.grid, square, seat, piece, hand)
        return Beat(said, placed, [path], [parts["square"]])

    def standing(self, left: bytes, seat: int) -> str:
        small, medium, large = left[4 * seat + 1 : 4 * seat + 4]
        said = _("Left to place: {small} small, {medium} medium and {large} large.")
        return said.format(small=small, medium=medium, large=large)

    def why_not(self, board: Sequence[object], step: str) -> str:
        """`board` is by square, and false where that is empty."""
        match step.split(" "):
            case ["place", "1" | "2" | "3", name] if name in self.grid.square:
                return self.why_not_touch(board, name) or _("You have none of that size left.")
        return ""

    def why_not_touch(self, board: Sequence[object], thing: str) -> str:
        taken = thing in self.grid.square and board[self.grid.square[thing]]
        return _("A piece goes on an empty square.") if taken else ""

    def _parts(self, seat: int, step: str) -> dict[str, str]:
        size, square = self.parsed(step)
        return {"piece": self.spoken(4 * seat + size), "square": self.grid.name[square]}
