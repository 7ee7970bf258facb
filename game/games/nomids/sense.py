"""Who is ahead in Nomids."""

from collections.abc import Hashable
from functools import cache

from game.games.nomids.rules import BANK, NUMBER, ROLLS, Position
from game.games.nomids.solved import read
from game.games.nomids.weights import WEIGHTS
from game.kit import SIZES, Replies, Scales, Sense, Solved, Traits


def splits(position: Position) -> list[tuple[int, ...]]:
    """Who holds the pieces of each colour. After the draft, sizes do not matter."""
    holders = position.holders
    return list(map(_in_order, holders[::3], holders[1::3], holders[2::3]))


def traits(position: Position) -> Traits:
    players = position.players
    open_pairs, shut_pairs, trios = [0] * players, [0] * players, [0] * players
    for low, middle, high in splits(position):
        if middle == BANK:
            continue
        if low == high:
            trios[middle] += 1
        elif middle in (low, high):
            (open_pairs if low == BANK else shut_pairs)[middle] += 1
    to_draft = len(SIZES) if position.stage == "draft" else 0
    return [
        _hand(
            max(position.holders.count(seat), to_draft),
            open_pairs[seat],
            shut_pairs[seat],
            trios[seat],
            (seat - position.mover) % players,
            players,
        )
        for seat in range(players)
    ]


@cache
def _hand(
    held: int, open_pairs: int, shut_pairs: int, trios: int, turns: int, players: int
) -> list[float]:
    """An open pair has its third piece in the Bank, and a shut pair in another hand."""
    pairs, wait = open_pairs + shut_pairs, turns / (players - 1)
    left = held - 3 * trios  # once the trios have been liquidated
    one_roll = left <= 1 or (held == 2 and pairs == 1) or (held == 3 and pairs == 1)
    return [
        held,
        held**0.5,
        held == 1,
        held == 2,
        open_pairs > 0,
        shut_pairs > 0,
        pairs,
        trios,
        held == 2 and open_pairs,
        held == 2 and shut_pairs,
        held == 3 and shut_pairs,
        left == 0,
        wait,
        wait == 0 and one_roll,
        wait == 0 and left == 0,
        wait * one_roll,
        held == 3 and open_pairs,
        trios > 0 and left == 1,
        trios > 0 and left == 2,
        # A hand that is nearly out is worth far less for each rival who can spoil it first.
        wait == 0 and held == 1,
        wait * (held == 1),
        wait * (held == 2 and open_pairs),
        wait * (held == 2 and shut_pairs),
        wait * (held == 3 and shut_pairs),
        wait * (held == 3 and open_pairs),
        wait * (trios > 0),
        turns == 1 and one_roll,
    ]


@cache
def _in_order(*holders: int) -> tuple[int, ...]:
    return tuple(sorted(holders))


SCALES = Scales(traits, WEIGHTS)


def chances(position: Position) -> list[float]:
    return SCALES(_liquidated(position))


def _liquidated(position: Position) -> Position:
    if position.stage != "liquidate":
        return position
    return position.after(f"liquidate {position.trios()[0]}")


def replies(position: Position) -> Replies:
    """One step of each kind that helps the mover, or hinders whoever else is likeliest to win."""
    holders, mover, colours = position.holders, position.mover, splits(position)
    others = [(mover + later) % position.players for later in range(1, position.players)]
    leader = max(others, key=SCALES(position).__getitem__)
    victim = f"p{leader + 1}"

    # Pieces are alike if their holder, the mover and the leader have as many of their colours.
    kinds: dict[tuple[int, ...], str] = {}
    for name, piece in NUMBER.items():
        holder, split = holders[piece], colours[piece // 3]
        if holder in (BANK, mover, leader) or split.count(mover) == 2:
            kinds.setdefault((holder, *map(split.count, (holder, mover, leader))), name)
    own = [name for (holder, *_), name in kinds.items() if holder == mover]
    bank = [name for (holder, *_), name in kinds.items() if holder == BANK]
    theirs = [name for name in kinds.values() if name not in own and name not in bank]
    steps = {
        "deposit": [f"deposit {piece}" for piece in own],
        "withdraw": [f"withdraw {piece}" for piece in bank],
        "dispense": [f"dispense {piece} {victim}" for piece in bank],
        "transfer": [f"transfer {piece} {victim}" for piece in own]
        + [
            f"transfer {name} p{mover + 1}"
            for (holder, _, mine, _), name in kinds.items()
            if mine == 2 and name in theirs and holders.count(holder) > 1
        ],
        "exchange": [f"exchange {piece} {other}" for piece in own for other in theirs],
    }
    ends = {verb: [_liquidated(position.after(s)) for s in steps[verb]] for verb in steps}
    return [
        ([roll], [end for verb in position.after(roll).actions() for end in ends[verb]])
        for roll in ROLLS
    ]


def essence(position: Position) -> Hashable:
    if position.stage == "draft":
        return position
    return position.mover, position.stage, *sorted(splits(position))


def progress(position: Position, seat: int) -> float:
    return -0.4 * _liquidated(position).holders.count(seat)


SOLVED = Solved("games/nomids/solved.bin", 2, read)
# Imagining a third turn made master no stronger.
SENSE = Sense(chances, replies, essence, progress, turns=2, effort=3500, solved=SOLVED, trust=0.6)
