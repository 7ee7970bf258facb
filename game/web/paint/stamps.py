"""A stamp for each thing that is at rest in the scene."""

from collections.abc import Iterable
from math import dist

from game.kit import Box, Thing, Tile, Tray
from game.kit.scene import Frame, Look
from game.web.paint import figures
from game.web.paint.motion import Pose
from game.web.paint.pen import Pen

Key = tuple[type, Look, Box]  # looks of two kinds can be equal as tuples

_SPARE = 4  # trays, which look the same again each time that the turn comes round
_STRETCHED = Tray, Tile, Frame  # too dear to draw afresh for each frame of a glide


class Stamps:
    def __init__(self) -> None:
        self._made: dict[Key, figures.Stamp] = {}

    def draw(self, pen: Pen, pose: Pose, rest: Thing, density: float) -> bool:
        """Returns whether a stamp of the thing at `rest` could show this pose."""
        now, key = pose.thing, _key(rest)
        if pose.lift or pose.turn or pose.squash != 1 or now.look != rest.look:
            return False
        if now.box != rest.box and key[0] not in _STRETCHED:
            return False
        if (stamp := self._made.get(key)) is None:
            stamp = self._twin(key) or figures.stamp(rest.look, rest.box, density, pen.theme)
            self._made[key] = stamp = stamp.snapped(density)
        if now.box != rest.box:
            stamp = stamp.stretched(rest.box, now.box)
        if pose.opacity < 1:
            pen.context.globalAlpha = max(0, pose.opacity)
        pen.call.drawImage(*stamp)
        if pose.opacity < 1:
            pen.context.globalAlpha = 1
        return True

    def keep(self, things: Iterable[Thing]) -> None:
        """Drop the others, so that the stamps never take much more memory than the canvas."""
        unused = self._made.keys() - map(_key, things)
        spare = [key for key in self._made if key in unused and key[0] is Tray][-_SPARE:]
        self._drop(unused - {*spare})

    def clear(self) -> None:
        self._drop(list(self._made))

    def _drop(self, keys: Iterable[Key]) -> None:
        gone = {key: self._made.pop(key) for key in keys}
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
