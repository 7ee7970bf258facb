"""Pyramids, dice and tokens. Each is drawn once into a sprite, so it can afford to be elaborate."""

from game.kit import Box, Die
from game.kit.dice import Icon
from game.kit.scene import Glyph
from game.ui.colours import IVORY, MARKS, brightness, clear, ink_on, mix
from game.web.paint.pen import Pen

WHITE, NIGHT = "#ffffff", "#140c30"
_UNROLLED = Icon("M8 8.5a4.2 4.2 0 1 1 6.2 3.7C12.6 13 12 14 12 15.5M12 20.3v.2")


def die(pen: Pen, look: Die, box: Box) -> None:
    face, side = look.face, box.width
    colour = pen.theme.colour(face.colour) if face and face.colour else IVORY
    radius, depth = side * 0.2, side * 0.07
    top = Box(box.x, box.y, side, side - depth)
    pen.rounded(box, radius).fill(mix(colour, NIGHT, 0.3))
    if brightness(colour) < 0.3 or not pen.theme.dark:
        edge = mix(colour, WHITE, 0.5) if pen.theme.dark else mix(colour, NIGHT, 0.4)
        pen.stroke(edge, max(1, side / 60))
    shine = pen.gradient(
        (box.x, box.y),
        (box.right, box.bottom),
        mix(colour, WHITE, 0.3),
        colour,
        mix(colour, NIGHT, 0.1),
    )
    pen.rounded(top, radius).fill(shine)
    bevel = pen.gradient((box.x, box.y), (box.x, box.bottom), clear(WHITE, 0.75), clear(WHITE, 0.1))
    pen.rounded(top.inset(side * 0.025), radius * 0.9).stroke(bevel, side * 0.025)

    ink = ink_on(colour)
    if face is None:
        pen.icon(_UNROLLED, top.inset(side * 0.2), clear(ink, 0.55))
    elif face.icon == Icon():
        size = min(side * 0.5, side * 1.5 / max(1, len(face.spoken)))
        pen.text(face.spoken, top, size, ink, weight=700)
    elif face.caption and side >= 50:
        picture, caption = top.inset(side * 0.06).rows(2.5, 1)
        pen.icon(face.icon, picture.inset(side * 0.045), ink)
        size = min(side * 0.19, side * 1.6 / len(face.spoken))
        pen.text(face.spoken, caption.middle(side, 0), size, ink, weight=600)
    else:
        pen.icon(face.icon, top.inset(side * 0.12), ink)


def die_shadow(pen: Pen, _: Die, box: Box) -> None:
    shade = pen.theme.shadow
    under = Box(
        box.x - box.width * 0.12, box.y + box.height * 0.55, box.width * 1.3, box.height * 0.62
    )
    pen.haze(under, clear(shade, 0.7), clear(shade, 0.4), clear(shade, 0))


def glyph(pen: Pen, look: Glyph, box: Box) -> None:
    icon = look.icon or MARKS.get(look.colour, Icon())
    if not look.token:
        pen.icon(icon, box, pen.theme.legible(look.colour))
        return
    colour, radius = pen.theme.colour(look.colour), box.width / 2
    shine = pen.gradient(
        (box.x, box.y),
        (box.right, box.bottom),
        mix(colour, WHITE, 0.35),
        colour,
        mix(colour, NIGHT, 0.2),
    )
    pen.oval(*box.centre, radius, radius).fill(shine)
    pen.stroke(mix(colour, WHITE if pen.theme.dark else NIGHT, 0.45), max(1, radius / 20))
    pen.icon(icon, box.inset(radius * 0.38), ink_on(colour))
