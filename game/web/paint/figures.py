"""Draws one thing in one pose."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, sin
from typing import Any, NamedTuple

from js import document

from game.kit import Box, Die, Pyramid, Text, Tile, Tray
from game.kit.pyramids import SHAPES
from game.kit.scene import Frame, Glyph, Line, Look, Track, Zone
from game.ui.theme import Theme
from game.web.paint import canvases, lines, pieces, pyramids, surfaces, zones
from game.web.paint.motion import Pose
from game.web.paint.pen import Pen

Drawing = Callable[[Pen, Any, Box], None]

PIECES: dict[type, Drawing] = {Pyramid: pyramids.pyramid, Die: pieces.die, Glyph: pieces.glyph}
_SHADOWS: dict[type, Drawing] = {Pyramid: pyramids.shadow, Die: pieces.die_shadow}
_SURFACES: dict[type, Drawing] = {
    Tray: surfaces.tray,
    Tile: surfaces.tile,
    Frame: surfaces.frame,
    Text: surfaces.text,
    Track: surfaces.track,
    Zone: zones.zone,
    Line: lines.line,
}
_MARGIN = 0.25  # round a sprite, for shadows, as a share of its side
_BLEED = 6  # the same round a surface, in CSS pixels


class Stamp(NamedTuple):
    """The arguments of a `drawImage` that shows a thing at rest."""

    image: Any
    x: float
    y: float
    width: float
    height: float

    def snapped(self, density: float) -> "Stamp":
        """On whole device pixels, where it stays sharp."""
        x, y = (round(at * density) / density for at in (self.x, self.y))
        return self._replace(x=x, y=y)

    def stretched(self, was: Box, now: Box) -> "Stamp":
        """For a thing that has moved from one box to another."""
        across, down = now.width / (was.width or 1), now.height / (was.height or 1)
        x, y = now.x + (self.x - was.x) * across, now.y + (self.y - was.y) * down
        return Stamp(self.image, x, y, self.width * across, self.height * down)


def draw(pen: Pen, pose: Pose, density: float, side: float = 0) -> None:
    """`side` is the size that a piece will come to rest at, so that it needs only one sprite."""
    look, box = pose.thing.look, pose.thing.box
    context = pen.context
    if pose.opacity < 1:
        context.globalAlpha = max(0, pose.opacity)
    if type(look) in _SURFACES:
        _SURFACES[type(look)](pen, look, box)
    else:
        _piece(pen, pose, density, round((side or box.square().width) * density))
    if pose.opacity < 1:
        context.globalAlpha = 1


def stamp(look: Look, box: Box, density: float, theme: Theme) -> Stamp:
    """Every call into JavaScript is dear, and a tray takes dozens where its stamp takes one."""
    if type(look) in PIECES:
        pixels = max(1, round(box.square().width * density))
        drawings = _SHADOWS.get(type(look)), PIECES[type(look)]
        sprite = _sprite(drawings, look, pixels, density, theme)
        return Stamp(sprite, *_sprite_box(box, pixels, density))
    bleed = _BLEED + (look.width * lines.HEAD if isinstance(look, Line) else 0)
    left, top, right, bottom = (
        round(at * density)
        for at in (box.x - bleed, box.y - bleed, box.right + bleed, box.bottom + bleed)
    )
    width, height = max(1, right - left), max(1, bottom - top)
    pen = _blank(width, height, density, theme)
    pen.call.translate(-left / density, -top / density)
    _SURFACES[type(look)](pen, look, box)
    return Stamp(pen.context.canvas, *(n / density for n in (left, top, width, height)))


def _sprite_box(box: Box, pixels: int, density: float) -> Box:
    """On whole device pixels, a sprite is copied as it is and stays sharp."""
    x, y, side, _ = [round(at * density) / density for at in box.square()]
    margin = side * ceil(pixels * _MARGIN) / pixels
    return Box(x - margin, y - margin, side + 2 * margin, side + 2 * margin)


def _piece(pen: Pen, pose: Pose, density: float, pixels: int) -> None:
    look, box = pose.thing.look, pose.thing.box
    if pixels < 1:
        return
    body, shadow = PIECES[type(look)], _SHADOWS.get(type(look))
    x, y, whole, _ = _sprite_box(box, pixels, density)

    def sprite(*drawings: Drawing | None) -> Any:
        return _sprite(drawings, look, pixels, density, pen.theme)

    if not (pose.lift or pose.turn or pose.squash != 1):
        pen.call.drawImage(sprite(shadow, body), x, y, whole, whole)
        return
    if shadow and pose.lift >= 0:
        pen.call.drawImage(sprite(shadow), x, y, whole, whole)
    pivot = drop = 0.0
    if isinstance(look, Pyramid) and not look.from_above:
        # It turns about its own middle, and settles until its side touches the table.
        width, height = SHAPES[look.size]
        side = min(box.width, box.height)
        pivot = side * (1 - height) / 2
        drop = side * (height - width) / 2 * abs(sin(pose.turn))
    pen.call.save()
    pen.call.translate(x + whole / 2, y + whole / 2 + pivot + drop - pose.lift)
    pen.call.rotate(pose.turn)
    pen.call.scale(1, pose.squash)
    pen.call.drawImage(sprite(body), -whole / 2, -whole / 2 - pivot, whole, whole)
    pen.call.restore()


@lru_cache(maxsize=200)
def _sprite(
    drawings: tuple[Drawing | None, ...], look: Look, pixels: int, density: float, theme: Theme
) -> Any:
    margin = ceil(pixels * _MARGIN)
    pen = _blank(pixels + 2 * margin, pixels + 2 * margin, density, theme)
    for drawing in filter(None, drawings):
        drawing(pen, look, Box(*(n / density for n in (margin, margin, pixels, pixels))))
    return pen.context.canvas


def _blank(width: int, height: int, density: float, theme: Theme) -> Pen:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    pen = Pen(canvases.context_of(canvas), theme)
    pen.begin(density)
    return pen


def forget_sprites() -> None:
    _sprite.cache_clear()


canvases.caches.append(forget_sprites)
