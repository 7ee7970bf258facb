"""Ominoes: score by gathering dice of your colour."""

from functools import cache
from typing import NamedTuple

from game.kit import Choice, Due, Grid, Over, Roll, SetupError, _

FACES = ("green", "yellow", "blue", "red", "yayra", "ominotep")
COLOURS = range(4)  # the first four faces; the other two are wild
YAYRA, OMINOTEP = 4, 5
ROLLS = tuple(f"roll {face}" for face in FACES)
DICE = 26
GROUP = 4  # the fewest dice that score
NONE = -1

GRIDS = {side: Grid(side) for side in (6, 7, 8)}


class Group(NamedTuple):
    colour: int
    scorer: int
    dice: int  # a mask of squares


class Position(NamedTuple):
    side: int
    owners: tuple[int, ...]  # of each colour: a seat, or NONE if it is spare
    dice: tuple[int, ...]  # for each face, a mask of the squares that show it
    scores: tuple[int, ...]
    mover: int
    stage: str  # lift, roll, move, reroll, rerolling, place or over
    hand: int = NONE  # the face of the die in hand
    rerolled: int = NONE  # the square whose die is waiting for its new face
    setup: int = 0  # how many dice of the set-up are still to be placed

    def due(self) -> Due:
        stage, grid = self.stage, self.grid
        if stage in ("roll", "rerolling"):
            return Roll(self.mover, ROLLS)
        if stage == "over":
            return Over((self.scores.index(max(self.scores)),))
        if stage == "move":
            name, empty = grid.name, self.empty
            moves = [
                f"move {name[start]} {name[end]}"
                for start in Grid.squares(self.movable)
                for end in Grid.squares(reach(grid, start, empty))
            ]
            return Choice(self.mover, moves)
        where = self.empty if stage == "place" else self.taken
        return Choice(self.mover, [step for bit, step in _steps(grid, stage) if bit & where])

    def after(self, step: str) -> "Position":
        side, owners, dice, scores, mover, stage, hand, _, setup = self
        if stage == "roll":
            face = ROLLS.index(step)
            return Position(
                side, owners, dice, scores, mover, self._sequel(face), face, NONE, setup
            )
        if stage == "reroll":
            square = self.grid.square[step[-2:]]
            return Position(side, owners, dice, scores, mover, "rerolling", hand, square)
        if stage == "lift":
            dice = _without(dice, 1 << self.grid.square[step[-2:]])
            return Position(side, owners, dice, scores, mover, "roll")

        dice, square = self.landing(step)
        if stage == "place":
            hand = NONE
        if group := self.group_at(square, dice):
            dice = _without(dice, group.dice)
            total = scores[group.scorer] + group.dice.bit_count()
            scores = (*scores[: group.scorer], total, *scores[group.scorer + 1 :])
            if total >= self.target:
                return Position(side, owners, dice, scores, mover, "over", hand)
        if stage != "place":
            return Position(side, owners, dice, scores, mover, "place", hand)
        if setup > 1:
            return _setting_up(side, owners, dice, scores, setup - 1)
        stage = "lift" if sum(dice).bit_count() == DICE else "roll"
        return Position(side, owners, dice, scores, (mover + 1) % len(scores), stage)

    @property
    def grid(self) -> Grid:
        return GRIDS[self.side]

    @property
    def target(self) -> int:
        return 21 if len(self.scores) == 2 else 13

    @property
    def taken(self) -> int:
        return sum(self.dice)

    @property
    def empty(self) -> int:
        return self.grid.everywhere - sum(self.dice)

    @property
    def pool(self) -> int:
        return DICE - self.taken.bit_count() - (self.hand != NONE)

    @property
    def movable(self) -> int:
        """The dice that the roll lets the mover choose from, blocked or not."""
        return self.taken if self.hand == YAYRA else self.dice[self.hand]

    def face_at(self, square: int) -> int:
        for face, showing in enumerate(self.dice):
            if showing >> square & 1:
                return face
        return NONE

    def landing(self, step: str) -> tuple[tuple[int, ...], int]:
        """The dice after a place, a move or a reroll but before scoring, and where one landed."""
        dice = list(self.dice)
        if self.stage == "rerolling":
            square, face = self.rerolled, ROLLS.index(step)
            dice[self.face_at(square)] -= 1 << square
        else:
            square, face = self.grid.square[step[-2:]], self.hand
        if self.stage == "move":
            start = self.grid.square[step[-5:-3]]
            face = self.face_at(start)
            dice[face] -= 1 << start
        dice[face] += 1 << square
        return tuple(dice), square

    def group_at(self, square: int, dice: tuple[int, ...]) -> Group | None:
        """The group that scores when a die has landed on this square.

        No group of four stood before, so every one now holds this die. The first colour to be
        settled takes it away, and so no step scores twice.
        """
        landed, wilds = 1 << square, dice[YAYRA] | dice[OMINOTEP]
        grid = self.grid
        beside = grid.around(landed)
        for colour, scorer in settling(self.owners, self.mover):
            if landed & (through := dice[colour] | wilds) and beside & through:
                group = grid.joined(landed, through)
                if group.bit_count() >= GROUP and group & dice[colour]:
                    return Group(colour, scorer, group)
        return None

    def _sequel(self, face: int) -> str:
        """What follows the roll. A move or a reroll is skipped if it is impossible."""
        if self.setup:
            return "place"
        if face == OMINOTEP:
            return "reroll" if self.taken else "place"
        grid, empty = self.grid, self.empty
        starts = Grid.squares(self.taken if face == YAYRA else self.dice[face])
        return "move" if any(reach(grid, start, empty) for start in starts) else "place"


def start(players: int, board: int = 6, colours: str = "single") -> Position:
    if colours == "pairs" and players != 2:
        cause = _("Pairs of colours are for two players, not {count:,}.")
        raise SetupError(cause.format(count=players), "colours")
    single = tuple(colour if colour < players else NONE for colour in COLOURS)
    owners = (0, 1, 0, 1) if colours == "pairs" else single
    return _setting_up(board, owners, (0,) * len(FACES), (0,) * players, 3 * players)


def reach(grid: Grid, start: int, empty: int) -> int:
    """Where a die can get to in exactly three hops over empty squares, entering none twice."""
    ends = 0
    for first in grid.beside[start]:
        if hop := empty & 1 << first:
            ends |= grid.around(grid.around(hop) & empty) & ~hop
    return ends & empty


def route(grid: Grid, start: int, end: int, empty: int) -> tuple[int, int]:
    """Two squares that a legal move can pass over."""
    return next(
        (first, second)
        for first in grid.beside[start]
        for second in grid.beside[first]
        if first != end and end in grid.beside[second] and empty >> first & empty >> second & 1
    )


def colours_of(owners: tuple[int, ...], seat: int) -> list[int]:
    return [colour for colour in COLOURS if owners[colour] == seat]


@cache
def settling(owners: tuple[int, ...], mover: int) -> tuple[tuple[int, int], ...]:
    """The colours in the order in which they are settled, each with the seat that it scores for."""
    players = max(owners) + 1
    others = [(mover + later) % players for later in range(1, players)]
    return tuple(
        (colour, mover if owner == NONE else owner)
        for owner in (mover, NONE, *others)
        for colour in colours_of(owners, owner)
    )


def invariant(position: Position) -> bool:
    """No square holds two dice, no group is left standing, and only a winner is on target."""
    dice, taken = position.dice, position.taken
    return (
        sum(showing.bit_count() for showing in dice) == taken.bit_count()
        and not taken & ~position.grid.everywhere
        and position.pool >= 0
        and not any(position.group_at(square, dice) for square in Grid.squares(taken))
        and sum(score >= position.target for score in position.scores) == (position.stage == "over")
    )


def _setting_up(
    side: int, owners: tuple[int, ...], dice: tuple[int, ...], scores: tuple[int, ...], left: int
) -> Position:
    """Each seat places two dice of its own, and then each rolls one and places that."""
    players = len(scores)
    if left <= players:
        return Position(side, owners, dice, scores, players - left, "roll", setup=left)
    seat, second = divmod(3 * players - left, 2)
    colour = colours_of(owners, seat)[-1 if second else 0]
    return Position(side, owners, dice, scores, seat, "place", colour, setup=left)


def _without(dice: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple([showing & ~gone for showing in dice])


@cache
def _steps(grid: Grid, verb: str) -> list[tuple[int, str]]:
    return [(1 << square, f"{verb} {name}") for square, name in grid.name.items()]
