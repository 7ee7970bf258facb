"""Pyramids, dice and tokens. Each is drawn once into a sprite, so it can afford to be elaborate."""

from game.kit import Box, Die, Pyramid
from game.kit.dice import Icon
from game.kit.pyramids import SHAPES
from game.kit.scene import Glyph
from game.ui.colours import brightness, clear, ink_on, mix
from game.web.paint.pen import Pen, Point
from game.web.paint.theme import IVORY, MARKS

WHITE, NIGHT = "#ffffff", "#140c30"
_UNROLLED = Icon("M8 8.5a4.2 4.2 0 1 1 6.2 3.7C12.6 13 12 14 12 15.5M12 20.3v.2")


def pyramid(pen: Pen, look: Pyramid, box: Box) -> None:
    """Seen from a little above and lit from the left, with its far edges showing through."""
    width, height = (share * box.width for share in SHAPES[look.size])
    x, y = box.centre[0], box.bottom
    apex = x, y - height
    left, front = (x - width / 2, y - width * 0.05), (x + width * 0.27, y)
    right, back = (x + width / 2, y - width * 0.15), (x - width * 0.22, y - width * 0.2)

    colour = pen.theme.colour(look.colour)
    body = {"clear": 0.3, "black": 0.96, "white": 0.97}.get(look.colour, 0.87)
    bright, deep = mix(colour, WHITE, 0.5), mix(colour, NIGHT, 0.36)
    hair = max(0.8, box.width / 70)

    pen.line([left, front, right, back], closed=True).fill(clear(deep, body * 0.8))
    pen.line([apex, back]).stroke(clear(deep, 0.6), hair)
    lit = pen.gradient(apex, front, *(clear(c, body) for c in (bright, colour, colour)))
    pen.line([apex, left, front], closed=True).fill(lit)
    shaded = pen.gradient(apex, right, clear(mix(colour, NIGHT, 0.12), body), clear(deep, body))
    pen.line([apex, front, right], closed=True).fill(shaded)

    gleam = pen.gradient(apex, left, clear(WHITE, 0.55), clear(WHITE, 0.08))
    pen.line([apex, left, _between(left, front, 0.17)], closed=True).fill(gleam)
    rim = mix(colour, WHITE, 0.55) if pen.theme.dark else mix(colour, NIGHT, 0.5)
    pen.line([apex, left, front, right], closed=True).stroke(clear(rim, 0.85), hair)
    pen.line([apex, front]).stroke(pen.gradient(apex, front, WHITE, clear(WHITE, 0.35)), hair)

    ink = pen.theme.ink if look.colour == "clear" else ink_on(colour)
    pip = max(1.15, box.width * 0.028)
    middle = x - width * 0.085
    for number in range(look.size):
        along = (number - (look.size - 1) / 2) * pip * 3.6
        pen.oval(middle + along, y - width * 0.03 - pip * 2.1 + along * 0.06, pip, pip).fill(ink)
    mark = box.width * (0.155 + 0.03 * look.size)
    top = y - width * 0.03 - pip * 4 - mark - height * 0.03 * (look.size - 1)
    if look.colour in MARKS:
        pen.icon(MARKS[look.colour], Box(middle + width * 0.012 - mark / 2, top, mark, mark), ink)


def pyramid_shadow(pen: Pen, look: Pyramid, box: Box) -> None:
    """Shade, and the coloured light that falls through the plastic."""
    length = SHAPES[look.size][look.pose != "up"] * box.width
    x, y = box.centre[0], box.bottom
    shade, colour = pen.theme.shadow, pen.theme.colour(look.colour)
    cast = Box(x - length * 0.5, y - length * 0.27, length * 1.3, length * 0.42)
    pen.haze(cast, clear(colour, 0.5), clear(colour, 0.2), clear(colour, 0))
    under = Box(x - length * 0.62, y - length * 0.19, length * 1.3, length * 0.3)
    pen.haze(under, clear(shade, 0.5), clear(shade, 0.28), clear(shade, 0))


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
    pen.stroke(pen.theme.legible(look.colour), max(1, radius / 20))
    pen.icon(icon, box.inset(radius * 0.38), ink_on(colour))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
