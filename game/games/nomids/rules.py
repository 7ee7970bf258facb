"""Nomids: be the first with no pyramids."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.kit import COLOURS, SIZES, Choice, Due, Over, Roll

PIECES = tuple(f"{colour}{size}" for colour in COLOURS for size in SIZES)
NUMBER = {piece: number for number, piece in enumerate(PIECES)}
SEATS = tuple(f"p{seat + 1}" for seat in range(10))
BANK = -1

ACTIONS = ("deposit", "withdraw", "dispense", "transfer", "exchange")
ROLLS = tuple(f"roll {face}" for face in (*ACTIONS, "wild"))


class Position(NamedTuple):
    players: int
    holders: tuple[int, ...]  # of each piece, in piece order: a seat, or BANK
    mover: int
    stage: str  # draft, roll, the face that was rolled, liquidate, or over

    def due(self) -> Due:
        if self.stage == "roll":
            return Roll(self.mover, ROLLS)
        if self.stage == "over":
            return Over(tuple(seat for seat in range(self.players) if seat not in self.holders))
        if self.stage == "draft":
            return Choice(self.mover, [f"take {PIECES[piece]}" for piece in self.picks()])
        if self.stage == "liquidate":
            return Choice(self.mover, [*(f"liquidate {c}" for c in self.trios()), "keep"])
        return Choice(self.mover, [s for action in self.actions() for s in self.steps_of(action)])

    def after(self, step: str) -> "Position":
        verb, *words = step.split()
        players, mover = self.players, self.mover
        if verb == "roll":
            return Position(players, self.holders, mover, words[0])

        holders = list(self.holders)
        if verb == "liquidate":
            small = NUMBER[f"{words[0]}1"]
            holders[small : small + 3] = BANK, BANK, BANK
        elif verb == "exchange":
            one, other = NUMBER[words[0]], NUMBER[words[1]]
            holders[one], holders[other] = holders[other], holders[one]
        elif verb in ("dispense", "transfer"):
            holders[NUMBER[words[0]]] = SEATS.index(words[1])
        elif verb != "keep":
            holders[NUMBER[words[0]]] = BANK if verb == "deposit" else mover

        if verb == "take":
            drafter = (len(PIECES) - holders.count(BANK)) // 3
            stage = "draft" if drafter < players else "roll"
            return Position(players, tuple(holders), drafter % players, stage)
        moved = Position(players, tuple(holders), mover, "liquidate")
        if len({*holders} - {BANK}) < players:
            return moved._replace(stage="over")
        if verb in ACTIONS and moved.trios():
            return moved
        return Position(players, moved.holders, (mover + 1) % players, "roll")

    def held_by(self, holder: int) -> list[int]:
        return [piece for piece, its in enumerate(self.holders) if its == holder]

    def trios(self) -> list[str]:
        """The colours of which the mover holds all three pieces."""
        trio, holders = (self.mover,) * 3, self.holders
        return [colour for n, colour in enumerate(COLOURS) if holders[3 * n : 3 * n + 3] == trio]

    def actions(self) -> tuple[str, ...]:
        """The actions that the roll allows."""
        if BANK in self.holders:
            return ACTIONS if self.stage == "wild" else (self.stage,)
        if self.stage in ("wild", "withdraw", "dispense"):
            return ("deposit", "transfer", "exchange")
        return (self.stage,)

    def steps_of(self, action: str) -> list[str]:
        seats = range(self.players)
        if action == "deposit":
            return [f"deposit {PIECES[piece]}" for piece in self.held_by(self.mover)]
        if action == "withdraw":
            return [f"withdraw {PIECES[piece]}" for piece in self.held_by(BANK)]
        if action == "dispense":
            others = [SEATS[seat] for seat in seats if seat != self.mover]
            return [f"dispense {PIECES[p]} {seat}" for p in self.held_by(BANK) for seat in others]
        held = [(PIECES[p], holder) for p, holder in enumerate(self.holders) if holder != BANK]
        if action == "transfer":
            return [
                f"transfer {p} {SEATS[to]}" for p, holder in held for to in seats if to != holder
            ]
        return [f"exchange {p} {q}" for (p, a), (q, b) in combinations(held, 2) if a != b]

    def picks(self) -> Iterator[int]:
        """The pieces that the mover may draft: those that leave every set still to be had."""
        bank, hand = self.held_by(BANK), self.held_by(self.mover)
        later = self.players - self.mover - 1
        # Once this set is finished, the Bank has as many of one size as of another, and each later
        # player can use one piece of a colour. By Kőnig's edge-colouring theorem, all that can
        # stand in their way is too few pieces that they can use.
        left = Counter(piece // 3 for piece in bank)
        spare = sum(min(later, pieces) for pieces in left.values()) - 3 * later

        def finishes(piece: int, free: frozenset[int], more: int, spare: int) -> bool:
            spare -= left[piece // 3] <= later
            if spare < 0 or not more:
                return spare >= 0
            free &= GOES_WITH[piece]
            return any(finishes(other, free, more - 1, spare) for other in free)

        free = frozenset(bank).intersection(*(GOES_WITH[held] for held in hand))
        return (piece for piece in sorted(free) if finishes(piece, free, 2 - len(hand), spare))


def start(players: int) -> Position:
    return Position(players, (BANK,) * len(PIECES), 0, "draft")


def spell(step: str) -> str:
    """An exchange names its pieces in piece order."""
    verb, *pieces = step.split(" ")
    if verb == "exchange" and all(piece in NUMBER for piece in pieces):
        return " ".join([verb, *sorted(pieces, key=NUMBER.__getitem__)])
    return step


def invariant(position: Position) -> bool:
    """Every piece is somewhere, and after the draft only a winner has none."""
    holders = set(position.holders) - {BANK}
    empty = position.players - len(holders)
    return (
        len(position.holders) == len(PIECES)
        and holders <= set(range(position.players))
        and (position.stage == "draft" or empty == (position.stage == "over"))
    )


def clash(piece: int, other: int) -> bool:
    """Whether two pieces share a colour or a size."""
    return piece // 3 == other // 3 or piece % 3 == other % 3


GOES_WITH = [frozenset(q for q in NUMBER.values() if not clash(p, q)) for p in NUMBER.values()]
