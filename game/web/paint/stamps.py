"""A stamp for each thing that is at rest in the scene."""

from collections.abc import Iterable

from game.kit import Box, Thing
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
            if type(thing.look) not in figures.PIECES:
                if not self._may_make:
                    return False
                self._may_make = False
            stamp = self._made[key] = figures.stamp(thing.look, thing.box, density, pen.theme)
        pen.call.drawImage(*stamp)
        return True

    def keep(self, things: Iterable[Thing]) -> None:
        """Drop all others, so that the stamps never take much more memory than the canvas."""
        for key in self._made.keys() - map(_key, things):
            image = self._made.pop(key).image
            if key[0] not in figures.PIECES:  # whose sprites are shared
                image.width = 0  # gives its memory back at once


def _key(thing: Thing) -> Key:
    return type(thing.look), thing.look, thing.box
