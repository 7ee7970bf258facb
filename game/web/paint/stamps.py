"""A stamp for each thing that is at rest in the scene."""

from collections.abc import Iterable
from math import dist

from game.kit import Box, Thing, Tile
from game.kit.scene import Look
from game.web.paint import figures
from game.web.paint.pen import Pen

Key = tuple[type, Look, Box]  # looks of two kinds can be equal as tuples


class Stamps:
    def __init__(self) -> None:
        self._made: dict[Key, figures.Stamp] = {}
        self._may_make = True

    def new_frame(self) -> None:
        """A surface's stamp is a new canvas, which is dear, so a frame makes only one."""
        self._may_make = True

    def draw(self, pen: Pen, thing: Thing, density: float) -> bool:
        """Returns whether there was a stamp to draw."""
        if (stamp := self._made.get(key := _key(thing))) is None:
            if twin := self._twin(key):
                stamp = twin
            elif key[0] in figures.PIECES or self._may_make:
                self._may_make &= key[0] in figures.PIECES
                stamp = figures.stamp(thing.look, thing.box, density, pen.theme)
            else:
                return False
            self._made[key] = stamp = stamp.snapped(density)
        pen.call.drawImage(*stamp)
        return True

    def keep(self, things: Iterable[Thing]) -> None:
        """Drop all others, so that the stamps never take much more memory than the canvas."""
        gone = {key: self._made.pop(key) for key in self._made.keys() - map(_key, things)}
        in_use = {id(stamp.image) for stamp in self._made.values()}
        for key, stamp in gone.items():
            if key[0] not in figures.PIECES and id(stamp.image) not in in_use:
                stamp.image.width = 0  # gives its memory back at once

    def _twin(self, key: Key) -> figures.Stamp | None:
        """A board has dozens of squares and only a few kinds, so squares share their stamps."""
        kind, look, box = key
        if kind is not Tile:
            return None
        for (other, alike, there), stamp in self._made.items():
            if other is Tile and alike == look and dist(there[2:], box[2:]) < 0.01:
                return stamp._replace(x=stamp.x + box.x - there.x, y=stamp.y + box.y - there.y)
        return None


def _key(thing: Thing) -> Key:
    return type(thing.look), thing.look, thing.box
