"""What the table points out: offers, the piece in hand, the last step and a hint."""

from collections.abc import Sequence
from math import atan2, cos, sin

from game.kit import Box, Die, Pyramid, Thing, Tile, Tray
from game.kit.pyramids import SHAPES
from game.ui.colours import clear
from game.ui.table.stage import Highlights
from game.web.paint.pen import Pen, Point
from game.web.paint.surfaces import corner

_GOLD = "#ffcb5c"


def plate(pen: Pen, thing: Thing, highlights: Highlights) -> None:
    """What goes under a piece, or over a surface."""
    theme, name, look = pen.theme, thing.id, thing.look
    if name in highlights.glowing:
        glow = thing.box.inset(-thing.box.width * 0.45)
        pen.haze(glow, _GOLD, clear(_GOLD, 0.85), clear(_GOLD, 0))
        return
    picked, lit = name in highlights.picked, name in highlights.lit
    width = min(2.5, max(1.6, thing.box.width / 40))
    if picked:
        _outline(pen, thing).fill(clear(theme.accent, 0.55 if _stands(thing) else 0.3))
        pen.stroke(theme.accent, width * 1.8)
        return
    if lit:
        tint = 0.3 if _stands(thing) else 0.05 if isinstance(look, Tray) else 0.12
        pale = isinstance(look, Tile) and not theme.dark  # where the accent would darken it
        _outline(pen, thing).fill("#ffffff73" if pale else clear(theme.accent, tint))
        pen.stroke(theme.accent, width)
    if name in highlights.marked:
        wash = 0 if isinstance(look, Tray) else 0.06 if lit else 0.16
        _outline(pen, thing, 3.5 if lit else 0).fill(clear(theme.last, wash))
        pen.stroke(theme.last, width, (width * 1.8, width * 2.6))


def _stands(thing: Thing) -> bool:
    return isinstance(thing.look, Pyramid) and thing.look.pose == "up"


def _outline(pen: Pen, thing: Thing, apart: float = 0) -> Pen:
    """A ring on the table for a pyramid to stand in, and a frame round anything else."""
    if isinstance(thing.look, Pyramid) and _stands(thing):
        box, base = thing.box.square(), SHAPES[thing.look.size][0]
        across = box.width * (base / 2 + 0.1)
        y = box.bottom - box.width * base * 0.09
        return pen.oval(box.centre[0], y, across + apart, across * 0.36 + apart)
    box = halo(thing).inset(1.5 + apart)
    return pen.rounded(box, corner(box))


def halo(thing: Thing) -> Box:
    """Where a highlight goes round a thing: a die fills its box, so it needs more room."""
    if thing.reach or not isinstance(thing.look, Die):
        return thing.reach or thing.box
    return thing.box.inset(-max(4, thing.box.width * 0.08))


def trail(pen: Pen, points: Sequence[Point], colour: str, width: float) -> None:
    """A dotted way from a ring to an arrowhead."""
    if len(points) < 2:
        return
    (x0, y0), (x1, y1) = points[-2:]
    angle, head = atan2(y1 - y0, x1 - x0), width * 2.4
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    pen.line(points).stroke(colour, width, (0.1, width * 2.4))
    pen.oval(*points[0], head * 0.8, head * 0.8).stroke(colour, width * 0.7)
    wings = [(x - head * cos(angle + turn), y - head * sin(angle + turn)) for turn in (0.7, -0.7)]
    pen.line([wings[0], (x, y), wings[1]]).stroke(colour, width * 0.8)


def badge(pen: Pen, text: str, box: Box, colour: str) -> None:
    size = min(17, max(12, min(box.width, box.height) * 0.24))
    width = size * (0.8 + 0.56 * len(text))
    pill = Box(box.right - width - 2, box.y + 2, width, size * 1.36)
    pen.rounded(pill, size).fill(colour).stroke(pen.theme.tray, 1)
    pen.text(text, pill.inset(-4), size, pen.theme.on_accent, weight=700)


def hint(pen: Pen, box: Box) -> None:
    pen.rounded(box, corner(box)).stroke(pen.theme.tray, 7).stroke(pen.theme.ink, 4)
