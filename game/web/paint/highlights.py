"""What the table points out: offers, the piece in hand, the last step and a hint."""

from collections.abc import Sequence
from math import atan2, cos, sin

from game.kit import Box, Die, Pyramid, Thing, Tile, Tray
from game.kit.offers import Touch
from game.kit.pyramids import SHAPES
from game.kit.scene import Frame
from game.ui.colours import MARKS, clear, ink_on
from game.ui.table.stage import Highlights
from game.ui.theme import GOLD
from game.web.paint.pen import Pen, Point
from game.web.paint.surfaces import corner, outline

# Light with a dark edge shows on any surface, by day or night.
_EDGE, _PALE = "#2b1a00b0", "#d8fbff"


def plate(pen: Pen, thing: Thing, highlights: Highlights) -> None:
    """What goes over a square, or under anything else."""
    theme, name, look = pen.theme, thing.id, thing.look
    if name in highlights.glowing:
        glow = thing.box.inset(-thing.box.width * 0.45)
        pen.haze(glow, GOLD, clear(GOLD, 0.85), clear(GOLD, 0))
        return
    picked, lit = name in highlights.picked, name in highlights.lit
    width = min(2.5, max(1.6, thing.box.width / 40))
    if isinstance(look, Tray | Frame):
        _round_a_surface(pen, thing, highlights)
    elif picked:
        _outline(pen, thing).fill(clear(GOLD, 0.8 if _stands(thing) else 0.55))
        pen.stroke(_EDGE, width * 1.8 + 2).stroke(GOLD, width * 1.8)
    elif lit and name in highlights.vacant:
        if not highlights.lit[name].badge:  # or its badge stands for the dot
            radius = min(thing.box.width, thing.box.height) * 0.13
            pen.oval(*thing.box.centre, radius, radius).fill(GOLD).stroke(_EDGE, 1.2)
    elif lit:
        _outline(pen, thing).fill(clear(GOLD, 0.4 if _stands(thing) else 0.2))
        pen.stroke(_EDGE, width + 1.6).stroke(GOLD, width)
    if name in highlights.marked and not picked and not isinstance(look, Tray | Frame):
        dashes = width * 1.8, width * 2.6
        _outline(pen, thing, 3.5 if lit else 0)
        if isinstance(look, Tile):
            pen.fill(clear(theme.last, 0.12)).stroke(clear(theme.last, 0.7), width * 0.8, dashes)
        else:  # on a mat, a tray or the bare table
            pen.stroke(_EDGE, width + 1.6, dashes).stroke(_PALE, width, dashes)


def _round_a_surface(pen: Pen, thing: Thing, highlights: Highlights) -> None:
    """It shows from beneath, so that it never strikes through a name."""
    name, look = thing.id, thing.look

    def shape(apart: float) -> Pen:
        if isinstance(look, Tray):
            return outline(pen, look, thing.box, -apart, 1)
        return pen.rounded(thing.box, 12)

    if name in highlights.hinted:
        shape(0).stroke(pen.theme.surface, 14).stroke(pen.theme.ink, 11)
    elif name in highlights.lit or name in highlights.picked:
        shape(0).stroke(clear(GOLD, 0.3), 15).stroke(_EDGE, 10).stroke(GOLD, 8)
    elif name in highlights.marked:
        shape(4).stroke(pen.theme.last, 1.6, (3, 5))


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
    if isinstance(thing.look, Pyramid) and thing.look.from_above and not thing.reach:
        return thing.look.within(thing.box).inset(-4)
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


def badge(pen: Pen, touch: Touch, box: Box, *, vacant: bool) -> None:
    """In the middle of an empty square, and otherwise in a corner."""
    size = min(28 if vacant else 17, max(12, min(box.width, box.height) * 0.27))
    mark = size * 0.9 if touch.colour in MARKS else 0
    width = max(size * 1.36, mark + pen.measure(touch.badge, size, 700) + size * 0.7)
    pill = Box(box.right - width - 2, box.y + 2, width, size * 1.36)
    pill = box.middle(width + 4, pill.height + 4) if vacant else pill
    colour = pen.theme.colour(touch.colour) if mark else GOLD
    pen.rounded(pill, 3 if mark else size).fill(colour).stroke(_EDGE, 1.4)
    words = pill._replace(x=pill.x + mark, width=pill.width - mark)
    pen.text(touch.badge, words.inset(-4), size, ink_on(colour), weight=700)
    if mark:
        pen.icon(
            MARKS[touch.colour], Box(pill.x + 4, pill.y, mark * 0.85, pill.height), ink_on(colour)
        )


def hint(pen: Pen, box: Box) -> None:
    pen.rounded(box, corner(box)).stroke(pen.theme.surface, 7).stroke(pen.theme.ink, 4)
