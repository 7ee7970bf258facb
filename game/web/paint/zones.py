"""Zones: rounded panels, lit from within."""

from game.kit import Box
from game.kit.scene import Zone
from game.ui.colours import clear, mix
from game.web.paint.pen import Pen


def zone(pen: Pen, look: Zone, box: Box) -> None:
    theme, side = pen.theme, min(box.width, box.height)
    radius, floor = min(20, side * 0.24), theme.foreground if theme.dark else theme.surface
    if look.colour:
        floor = mix(floor, theme.colour(look.colour), 0.26)
    pen.rounded(box, radius).fill(floor)
    with pen.within():
        for across, down, colour in look.lights:
            spot = Box(box.x + across * box.width, box.y + down * box.height, 0, 0)
            light = theme.colour(colour)
            pen.haze(spot.middle(side * 1.5, side * 1.5), light, clear(light, 0.3), clear(light, 0))
    if look.colour:
        pen.rounded(box.inset(0.5), radius).stroke(theme.legible(look.colour), 3)
    else:
        pen.rounded(box.inset(0.5), radius).stroke(theme.edge, 1.2)
