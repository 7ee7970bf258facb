"""Lines and arrows. Each has a pale or dark edge, so that it shows on anything."""

from math import atan2, cos, sin

from game.kit import Box
from game.kit.scene import Line
from game.ui.colours import clear, ink_on
from game.web.paint.pen import Pen

HEAD = 3.4  # an arrowhead's length, in widths of its line


def line(pen: Pen, look: Line, box: Box | None = None) -> None:
    """Its points say where it lies, so it has no use for its box."""
    points, width = list(look.points), look.width
    if len(points) < 2:
        return
    colour = pen.theme.colour(look.colour)
    edge, head = clear(ink_on(colour), 0.7), []
    if look.arrow:
        (from_x, from_y), (x, y) = points[-2:]
        angle, length = atan2(y - from_y, x - from_x), width * HEAD
        wings = [(x - length * cos(angle + by), y - length * sin(angle + by)) for by in (0.5, -0.5)]
        head = [wings[0], (x, y), wings[1]]
        points[-1] = x - 0.9 * length * cos(angle), y - 0.9 * length * sin(angle)
    dashes = (width * 1.1, width * 2) if look.dashed else ()
    pen.line(points).stroke(edge, width + 2, dashes).stroke(colour, width, dashes)
    if head:
        pen.line(head, closed=True).stroke(edge, width * 0.55 + 2)
        pen.fill(ink_on(colour) if look.dashed else colour).stroke(colour, width * 0.55)
