"""Pyramids, as translucent plastic that is lit from the upper left."""

from math import cos, sin

from game.kit import Box, Pyramid
from game.kit.pyramids import FOOTPRINTS, LYING, SHAPES
from game.ui.colours import MARKS, clear, ink_on, mix
from game.web.paint.motion import BEARINGS
from game.web.paint.pen import Pen, Point
from game.web.paint.pieces import NIGHT, WHITE

_BODY = {"clear": 0.1, "black": 0.86, "white": 1}  # how opaque a face is, if not as most are


def pyramid(pen: Pen, look: Pyramid, box: Box) -> None:
    (_slab if look.slab else _from_above if look.from_above else _from_the_side)(pen, look, box)


def _from_the_side(pen: Pen, look: Pyramid, box: Box) -> None:
    """From a little above. It is hollow, and its far edges show through."""
    x, y = box.centre[0], box.bottom
    apex, left, front, right, back = _corners(look.size, box)
    colour, hair = pen.theme.colour(look.colour), max(0.8, box.width / 80)
    body = _BODY.get(look.colour, 0.72)
    if look.over:  # it is barely tinted in front of what is inside, which so keeps its own colour
        _near_faces(pen, look, box, 0.1)
        tip, inner_left, _, inner_right, _ = _corners(look.over, box)
        round_it = [apex, left, (inner_left[0], y), inner_left, tip, inner_right, front, right]
        with pen.line(round_it, closed=True).within():
            _near_faces(pen, look, box, min(1, body * 1.1))
    else:
        bright, deep = _shades(look, colour)
        pen.line([apex, left, back], closed=True).fill(clear(deep, body * 0.5))
        pen.line([apex, back, right], closed=True).fill(clear(colour, body * 0.5))
        pen.line([left, front, right, back], closed=True).fill(clear(bright, body * 0.9))
        far = WHITE if look.colour == "black" else mix(colour, NIGHT, 0.55)
        pen.line([left, back, apex, back, right]).stroke(clear(far, 0.55), hair)
        _near_faces(pen, look, box, body)

    if look.colour == "clear":  # it has no colour but what it splits from the light
        prism = pen.gradient(apex, right, "#ff7ad900", "#ff7ad966", "#ffe97a66", "#5ad7ff80")
        pen.line([apex, front, right], closed=True).fill(prism)
    for start, end, strength in ((0.1, 0.27, 0.6), (0.32, 0.36, 0.4)):
        gleam = pen.gradient(
            apex, (x, y), clear(WHITE, strength / (1 + bool(look.over))), clear(WHITE, 0.04)
        )
        foot = [_between(left, front, share) for share in (start, end)]
        pen.line([apex, *foot], closed=True).fill(gleam)
    _rim(pen.line([apex, left, front, right], closed=True), look, hair)
    pen.line([apex, front]).stroke(pen.gradient(apex, front, WHITE, clear(WHITE, 0.4)), hair * 1.2)
    (u, v), long, short = _between(apex, front, 0.16), box.width * 0.075, box.width * 0.012
    glint = [(0, -long), (short, -short), (long, 0), (short, short)]
    star = [(u + across * way, v + down * way) for way in (1, -1) for across, down in glint]
    pen.line(star, closed=True).fill(clear(WHITE, 0.2 if look.over else 0.9))
    _engrave(pen, look, box)


def _corners(size: int, box: Box) -> list[Point]:
    """The apex, and then the base: left, front, right and back."""
    width, height = (share * box.width for share in SHAPES[size])
    x, y = box.centre[0], box.bottom
    base = (-0.5, 0.05), (0.27, 0), (0.5, 0.15), (-0.22, 0.2)
    return [(x, y - height), *((x + width * across, y - width * up) for across, up in base)]


def _shades(look: Pyramid, colour: str) -> tuple[str, str]:
    """In the light, and out of it."""
    bright = mix(colour, WHITE, 0.2 if look.colour == "black" else 0.42)
    return bright, mix(colour, NIGHT, 0.2 if look.colour == "white" else 0.38)


def _near_faces(pen: Pen, look: Pyramid, box: Box, body: float) -> None:
    apex, left, front, right, _ = _corners(look.size, box)
    colour, edges = pen.theme.colour(look.colour), min(0.75, body + 0.2)
    bright, deep = _shades(look, colour)
    for corners, tints in (
        ([apex, left, front], (bright, colour, colour)),
        ([apex, front, right], (colour, deep, deep)),
    ):
        shades = (clear(tint, body) for tint in tints)
        pen.line(corners, closed=True).fill(
            pen.gradient(apex, (corners[1][0], box.bottom), *shades)
        )
        # Along an edge the eye looks through more plastic, so the colour is richer there.
        with pen.within():
            pen.stroke(clear(tints[1], edges * 0.5), box.width * 0.1)
            pen.stroke(clear(tints[1], edges), box.width * 0.045)


def _engrave(pen: Pen, look: Pyramid, box: Box) -> None:
    """Its pips and its colour's mark. In a nest there is only the mark, above the next one in."""
    width, height = (share * box.width for share in SHAPES[look.size])
    x, y = box.centre[0], box.bottom
    pip, middle = max(1.15, box.width * 0.028), x - width * 0.085
    if look.over:
        mark = box.width * 0.13
        place = Box(x - width * 0.02 - mark / 2, y - height + box.width * 0.17, mark, mark)
        _marks(pen, look, [], pip, place)
        return
    spaced = [(number - (look.size - 1) / 2) * pip * 3.6 for number in range(look.size)]
    pips = [(middle + along, y - width * 0.03 - pip * 2.1 + along * 0.06) for along in spaced]
    mark = box.width * (0.155 + 0.03 * look.size)
    top = y - width * 0.03 - pip * 4 - mark - height * 0.03 * (look.size - 1)
    _marks(pen, look, pips, pip, Box(middle + width * 0.012 - mark / 2, top, mark, mark))


def shadow(pen: Pen, look: Pyramid, box: Box) -> None:
    """Shade, and the coloured light that falls through the plastic."""
    if look.over or look.aloft:
        return
    if look.from_above:
        drop = box.width * 0.045
        outline = [(x + drop * 0.7, y + drop) for x, y in _plan(look, box)]
        for spread in (0.09, 0.04):
            pen.line(outline, closed=True).stroke(clear(pen.theme.shadow, 0.1), box.width * spread)
        pen.fill(clear(pen.theme.shadow, 0.1 if look.colour == "clear" else 0.25))
        return
    length = SHAPES[look.size][look.pose != "up"] * box.width
    x, y = box.centre[0], box.bottom
    shade, strength = pen.theme.shadow, 0.3 if look.colour == "clear" else 1
    under = Box(x - length * 0.62, y - length * 0.2, length * 1.35, length * 0.33)
    pen.haze(under, clear(shade, 0.5 * strength), clear(shade, 0.3 * strength), clear(shade, 0))
    if look.colour not in ("black", "white"):
        light = mix(pen.theme.colour(look.colour), WHITE, 0.12)
        cast = Box(x - length * 0.4, y - length * 0.2, length * 1.18, length * 0.42)
        pen.haze(cast, clear(light, 0.85), clear(light, 0.35), clear(light, 0))


def _plan(look: Pyramid, box: Box) -> list[Point]:
    """Its outline from above. One that lies down begins with its tip."""
    if look.pose == "top":
        x, y, side, _ = look.within(box)
        return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]
    width, length = LYING[look.size]
    heel = length / 2 - width * 0.16  # the open base leans forward, and so is in sight
    corners = [(width / 2, heel), (width / 2, length / 2), (-width / 2, length / 2)]
    return [_turned(look, box, *at) for at in [(0, -length / 2), *corners, (-width / 2, heel)]]


def _turned(look: Pyramid, box: Box, across: float, back: float) -> Point:
    """A point of a lying pyramid, given in shares of its box as if it pointed north."""
    (x, y), angle = box.centre, BEARINGS[look.pose]
    across, back = across * box.width, back * box.width
    return x + across * cos(angle) - back * sin(angle), y + across * sin(angle) + back * cos(angle)


def _from_above(pen: Pen, look: Pyramid, box: Box) -> None:
    colour, hair = pen.theme.colour(look.colour), max(0.8, box.width / 70)
    body, outline = max(0.22, _BODY.get(look.colour, 0.88)), _plan(look, box)
    bright, deep = _shades(look, colour)
    pip, (x, y) = max(1.15, box.width * 0.03), box.centre
    spaced = [(n - (look.size - 1) / 2) * pip * 3.4 for n in range(look.size)]
    if look.pose == "top":
        tip, side = box.centre, FOOTPRINTS[look.size] * box.width
        for number, tint in enumerate((bright, deep, colour, mix(colour, bright, 0.5))):
            corners = [tip, outline[number], outline[(number + 1) % 4]]
            pen.line(corners, closed=True).fill(clear(tint, body)).stroke(clear(WHITE, 0.45), hair)
        pips = [(x + along, y + side / 2 - pip * 2.4) for along in spaced]
        mark = box.middle(*[box.width * (0.17 + 0.03 * look.size)] * 2)
    else:
        tip, right, far_right, far_left, left = outline
        width, length = LYING[look.size]
        shades = (clear(tint, body) for tint in (bright, colour, colour))
        face = pen.gradient(tip, _between(left, right, 0.5), *shades)
        pen.line([tip, right, left], closed=True).fill(face)
        pen.line([right, far_right, far_left, left], closed=True).fill(clear(deep, body))
        pen.line([left, right]).stroke(clear(WHITE, 0.5), hair)
        lit, other = sorted((left, right), key=sum)
        gleam = pen.gradient(tip, lit, clear(WHITE, 0.7), clear(WHITE, 0.15))
        pen.line([tip, lit, _between(lit, other, 0.16)], closed=True).fill(gleam)
        pen.line([tip, other, _between(other, lit, 0.14)], closed=True).fill(clear(deep, body / 2))
        back = length / 2 - width * 0.16 - 1.9 * pip / box.width
        pips = [_turned(look, box, along / box.width, back) for along in spaced]
        side = 0.13 + 0.03 * look.size
        at = _turned(look, box, 0, back - 1.6 * pip / box.width - side / 2)
        mark = Box(*at, 0, 0).middle(side * box.width, side * box.width)
    _rim(pen.line(outline, closed=True), look, hair)
    _marks(pen, look, pips, pip, mark)


def _slab(pen: Pen, look: Pyramid, box: Box) -> None:
    """Only its foot, with its pips and its mark if they fit."""
    colour, height = pen.theme.colour(look.colour), look.slab * box.width
    width, (x, _), y = SHAPES[look.size][0] * box.width * 1.1, box.centre, box.bottom
    left, right, slant = x - width / 2, x + width / 2, height * 0.3
    corners = [(left, y), (left + slant, y - height), (right - slant, y - height), (right, y)]
    tints = mix(colour, WHITE, 0.3), colour, colour, mix(colour, NIGHT, 0.3)
    body = 0.3 if look.colour == "clear" else 0.95
    shades = pen.gradient((left, y), (right, y), *(clear(tint, body) for tint in tints))
    pen.line(corners, closed=True).fill(shades).stroke(clear(mix(colour, NIGHT, 0.7), 0.85), 0.9)
    if height >= 3.5:
        pip, mark = min(height * 0.24, max(1.15, box.width * 0.028)), height * 0.8
        start = x - (mark + pip * 3.2 * look.size) / 2
        pips = [(start + mark + pip * (2.2 + 3.2 * n), y - height / 2) for n in range(look.size)]
        _marks(pen, look, pips, pip, Box(start, y - height * 0.9, mark, mark))


def _rim(pen: Pen, look: Pyramid, hair: float) -> None:
    """Edge the present shape with light inside dark, which shows on any ground."""
    colour = pen.theme.colour(look.colour)
    pen.stroke(clear(mix(colour, NIGHT, 0.7), 0.7), hair * 1.9)
    pen.stroke(mix(colour, WHITE, 0.85 if look.colour == "clear" else 0.45), hair * 0.8)


def _marks(pen: Pen, look: Pyramid, pips: list[Point], radius: float, mark: Box) -> None:
    ink = WHITE if look.colour == "clear" else ink_on(pen.theme.colour(look.colour))
    edge = clear(ink_on(ink), 0.85 if look.colour == "clear" or look.over else 0.22)
    for pip in pips:
        pen.oval(*pip, radius, radius).stroke(edge, radius).fill(ink)
    if look.colour in MARKS:
        pen.icon(MARKS[look.colour], mark, ink, edge)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
