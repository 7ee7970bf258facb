"""Perfect play for two. After the draft, sizes do not matter and colours are interchangeable.

So a position is ten splits in no order, each saying how many of one colour's pieces the player
about to roll holds, and how many the other. The file has that player's chance in each.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import comb

from game.games.nomids.rules import BANK, Position, clash
from game.kit import COLOURS, SIZES

SPLITS = tuple((mine, theirs) for mine in range(4) for theirs in range(4 - mine))
POSITIONS = comb(len(SPLITS) + len(COLOURS) - 1, len(COLOURS))
CERTAIN = 0xFFFF  # a chance is two bytes

# The combinatorial number system: what the nth smallest split adds to a position's number.
PLACES = tuple(
    tuple(comb(split + n, n + 1) for split in range(len(SPLITS))) for n in range(len(COLOURS))
)


def read(data: bytes) -> Callable[[Position], tuple[float, float] | None]:
    if len(data) != 2 * POSITIONS:
        raise ValueError(f"The table of Nomids has {2 * POSITIONS:,} bytes, not {len(data):,}.")
    return partial(exact, lambda at: (data[2 * at] | data[2 * at + 1] << 8) / CERTAIN)


def exact(value: Callable[[int], float], position: Position) -> tuple[float, float] | None:
    """Each seat's chance, in the draft or before a roll. `value` takes a position's number."""
    if position.stage == "draft":
        first = min(value(_opening(shared)) for shared in _could_share(position))
        return first, 1 - first
    if position.stage != "roll":
        return None
    holders, mover = position.holders, position.mover
    colours = zip(holders[::3], holders[1::3], holders[2::3], strict=True)
    chance = value(_number((colour.count(mover), colour.count(1 - mover)) for colour in colours))
    return (1 - chance, chance) if mover else (chance, 1 - chance)


def _number(splits: Iterable[tuple[int, int]]) -> int:
    return sum(map(tuple.__getitem__, PLACES, sorted(map(SPLITS.index, splits))))


def _opening(shared: int) -> int:
    """The number of the position after a draft in which both players took so many colours."""
    apart = [(1, 0), (0, 1)] * (len(SIZES) - shared)
    return _number([(1, 1)] * shared + apart + [(0, 0)] * (len(COLOURS) - shared - len(apart)))


def _could_share(position: Position) -> set[int]:
    """How many of the first player's colours the second can end the draft with.

    That is all that a draft decides, so the first player's picks are as good as each other.
    """
    hand = position.held_by(1)
    if not hand:
        return {0, *SIZES}
    colours = {piece // 3 for piece in position.held_by(0)}
    sets = _finished(hand, position.held_by(BANK))
    return {sum(piece // 3 in colours for piece in pieces) for pieces in sets}


def _finished(hand: list[int], bank: list[int]) -> Iterator[list[int]]:
    if len(hand) == len(SIZES):
        yield hand
        return
    rest = [piece for piece in bank if not clash(piece, hand[-1]) and not clash(piece, hand[0])]
    for n, piece in enumerate(rest):
        yield from _finished([*hand, piece], rest[n + 1 :])
