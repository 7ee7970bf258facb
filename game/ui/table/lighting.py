"""Which of the things on offer are worth lighting up."""

from bisect import bisect
from collections.abc import Mapping

from game.kit import Box, Die, Pyramid, Tile, Tray
from game.kit.offers import Touch
from game.kit.scene import Frame, Glyph
from game.ui.table.stage import Things

_MANY = 10


def lights(things: Things, offered: Mapping[str, Touch]) -> tuple[dict[str, Touch], set[str]]:
    """What to light, and which of those are empty squares.

    Where any of many will do, such as every empty square, it is their board or tray that is lit.
    """
    lit = {name: touch for name, touch in offered.items() if name in things}
    vacant = _vacant(things) if any(isinstance(things[n].look, Tile) for n in lit) else set()
    for group in {things[name].group for name in lit}:
        members = [thing for thing in things.values() if thing.group == group]
        holders = [thing.id for thing in members if isinstance(thing.look, Tray | Frame)]
        choices = {thing.id for thing in members if thing.label} - {*holders}
        for kind in (choices & vacant, choices - vacant):
            if kind <= lit.keys() and len(holders) == 1:
                plain = {name for name in kind if not lit[name].badge}
                if len(plain) >= _MANY:
                    lit = {name: touch for name, touch in lit.items() if name not in plain}
                    lit.setdefault(holders[0], Touch(holders[0]))
    return lit, vacant & lit.keys()


def _vacant(things: Things) -> set[str]:
    pieces = [t.box for t in things.values() if isinstance(t.look, Pyramid | Die | Glyph)]
    squares = {name: t.box for name, t in things.items() if isinstance(t.look, Tile)}
    feet = sorted((x + width / 2, y + height * 0.75, width) for x, y, width, height in pieces)

    def is_empty(square: Box) -> bool:
        """A small token, such as marks a goal, does not fill it."""
        left, top, width, height = square
        in_column = feet[bisect(feet, (left,)) : bisect(feet, (left + width,))]
        return not any(top < y < top + height and side > width / 3 for _, y, side in in_column)

    return {name for name, square in squares.items() if is_empty(square)}
