"""The few ways to play a turn of Ominoes that are worth imagining.

What decides a match is whether the next roll can score, so no score is missed. A turn that cannot
score is taken to be a placing with no move: imagining quiet moves too made the bots no stronger.
"""

from collections.abc import Iterator

from game.games.ominoes.rules import (
    COLOURS,
    GROUP,
    NONE,
    OMINOTEP,
    ROLLS,
    YAYRA,
    Position,
    reach,
)
from game.games.ominoes.shapes import shape
from game.kit import Grid, Replies


def replies(position: Position) -> Replies:
    found = []
    for face, roll in enumerate(ROLLS):
        if position.stage == "rerolling":
            holding = [position.after(roll)]
        else:
            holding = [Position(*position[:5], "place", face, NONE, position.setup)]
            if face != OMINOTEP and not position.setup:
                holding += _scoring_moves(Position(*position[:5], "move", face))
        found.append(([roll], [end for each in holding for end in placings(each)]))
    return found


def placings(position: Position) -> list[Position]:
    """The square that scores most; or else one to build, one to block and one out of the way."""
    if position.stage != "place":
        return [position]
    side, owners, dice, scores, mover, _, hand = position[:7]
    grid, empty, wilds = position.grid, position.empty, dice[YAYRA] | dice[OMINOTEP]
    scoring = []
    builds = blocks = helps = 0
    for colour in COLOURS:
        through, owner = dice[colour] | wilds, owners[colour]
        hot, warm, beside = shape(side, through)
        hot &= empty
        if hand != colour and hand in COLOURS:
            if hot and owner != mover and (not blocks or owner == (mover + 1) % len(scores)):
                blocks = hot
            continue
        if hot and owner in (mover, NONE):
            groups = ((grid.joined(1 << each, through), each) for each in Grid.squares(hot))
            scoring += [(g.bit_count(), s) for g, s in groups if hand == colour or g & dice[colour]]
        if owner == mover:
            builds = warm & empty or beside & empty
        else:
            helps |= beside
    if scoring:
        choices = [max(scoring)[1]]
    else:
        choices = [(m & ~helps or m).bit_length() - 1 for m in (builds, blocks, empty) if m]
    return [position.after(f"place {grid.name[square]}") for square in dict.fromkeys(choices)]


def _scoring_moves(position: Position) -> list[Position]:
    """After the best move that makes a group, and the best that lets the die in hand make one."""
    moves: dict[bool, list[tuple[int, int, int]]] = {}
    for colour in COLOURS:
        if position.owners[colour] in (position.mover, NONE) and position.hand in (colour, YAYRA):
            for at_once, size, start, end in _gatherings(position, colour):
                moves.setdefault(at_once, []).append((size, start, end))
    found, name = [], position.grid.name
    for at_once, alike in moves.items():
        for _, start, end in sorted(alike, reverse=True):
            after = position.after(f"move {name[start]} {name[end]}")
            if at_once or after.scores == position.scores:  # a wild may land in a rival's group
                found.append(after)
                break
    return found


def _gatherings(position: Position, colour: int) -> Iterator[tuple[bool, int, int, int]]:
    """Moves toward a group of this colour: whether it is made at once, its size, start and end."""
    side, dice, grid, empty = position.side, position.dice, position.grid, position.empty
    own = dice[colour]
    through = own | dice[YAYRA] | dice[OMINOTEP]
    if not own or through.bit_count() < GROUP - 1:
        return
    # A die of another colour is worth moving only off a square that would score.
    for start in Grid.squares(position.movable & (through | shape(side, through).hot)):
        die, ends = 1 << start, reach(grid, start, empty)
        rest, room = through & ~die, empty | die
        hot, _, beside = shape(side, rest)
        if die & through:
            ends &= beside | grid.around(beside & room)
        for end in Grid.squares(ends):
            landed = 1 << end if die & through else 0
            coloured = own & rest | (landed if die & own else 0)
            if landed & hot and (group := grid.joined(landed, rest)) & coloured:
                yield True, group.bit_count(), start, end
                continue
            for square in Grid.squares(shape(side, rest | landed).hot & room & ~(1 << end)):
                group = grid.joined(1 << square, rest | landed)
                if group & coloured or position.hand == colour:
                    yield False, group.bit_count(), start, end
