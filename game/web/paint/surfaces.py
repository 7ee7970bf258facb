"""Trays, mats, boards, words and tracks: whatever is flat."""

from game.kit import Box, Text, Tile, Tray
from game.kit.scene import Frame, Track, heading
from game.ui.colours import MARKS, PLASTIC, clear, mix, toned
from game.ui.theme import GOLD
from game.web.paint.materials import grain
from game.web.paint.pen import Pen
from game.web.paint.plates import plate

WHITE = "#ffffff"


def corner(box: Box) -> float:
    """How round the corners of a surface are."""
    return min(16, min(box.width, box.height) * 0.16)


def outline(pen: Pen, look: Tray, box: Box, inset: float = 0, drop: float = 0) -> Pen:
    """The shape of a tray, without its plate."""
    box, top = box._replace(y=box.y + drop), heading(box)
    if look.form == "plate":
        return pen.rounded(box.inset(inset), box.height)
    if look.form in ("tray", "ring"):
        radius = min(box[2:]) * 0.42 if look.form == "ring" else corner(box)
        return pen.rounded(_body(look, box).inset(inset), radius - inset * 0.8)
    # A mat is seen from a little above, as the pyramids are.
    deep = max(12, (box.height - top) * look.depth + top * 0.55 - 3)
    x, y, width, deep = Box(box.x + 2, box.bottom - top * 0.45 - deep, box.width - 4, deep)
    slant, inset = min(deep * 0.24, width * 0.07), min(inset, deep / 3)
    far, near, left, right = y + inset, y + deep - inset, x + inset * 1.3, x + width - inset * 1.3
    points = [(left + slant, far), (right - slant, far), (right, near), (left, near)]
    return pen.softened(points, min(18, deep * 0.26, width * 0.2) - inset * 0.6)


def _body(look: Tray, box: Box) -> Box:
    """A tray's plate lies across its top edge."""
    top = heading(box) * 0.45 if look.title or look.note else 2
    return Box(box.x + 2, box.y + top, box.width - 4, box.height - top - 3)


def tray(pen: Pen, look: Tray, box: Box) -> None:
    strip = Box(box.x + 2, box.y, box.width - 4, heading(box))
    if look.form == "plate":
        plate(pen, look, box)
    elif look.form in ("mat", "deck"):
        (_mat if look.form == "mat" else _deck)(pen, look, box)
        plate(pen, look, strip._replace(y=box.bottom - strip.height - 1))
    else:
        _dish(pen, look, box)
        plate(pen, look, strip)


def _mat(pen: Pen, look: Tray, box: Box) -> None:
    theme = pen.theme
    trim = theme.colour(look.avatar.colour) if look.avatar else GOLD
    outline(pen, look, box, -1, 5).fill(clear(theme.shadow, 0.22))
    outline(pen, look, box, 0, 3).fill(mix(trim, theme.shadow, 0.5))
    far, near = (
        mix(theme.mat, theme.shadow, 0.3),
        mix(theme.mat, WHITE, 0.16 if look.active else 0.03),
    )
    outline(pen, look, box).fill(pen.gradient(box[:2], (box.x, box.bottom), far, near))
    pen.fill(grain("felt")).stroke(trim, 2 if look.active else 1.4)
    outline(pen, look, box, 5).stroke(clear(mix(trim, WHITE, 0.6), 0.4), 1, (3, 4))


def _deck(pen: Pen, look: Tray, box: Box) -> None:
    theme = pen.theme
    outline(pen, look, box, -1, 6).fill(clear(theme.shadow, 0.25))
    outline(pen, look, box, 0, 5).fill(mix(theme.frame, theme.shadow, 0.25))
    far, near = mix(theme.dark_tile, theme.frame, 0.45), mix(theme.tile, theme.frame, 0.15)
    outline(pen, look, box).fill(pen.gradient(box[:2], (box.x, box.bottom), far, near))
    pen.fill(grain(theme.material)).stroke(theme.frame, 1.5)
    with pen.within():
        for plank in range(-3, 5):  # they run toward the horizon
            x, along = box.centre[0], box.width * (plank - 0.5) / 8
            pen.line([(x + along * 0.8, box.y), (x + along * 1.02, box.bottom)])
            pen.stroke(clear(theme.shadow, 0.3), 1.2)


def _dish(pen: Pen, look: Tray, box: Box) -> None:
    theme, rim = pen.theme, min(8, 2 + min(box.width, box.height) / 45)
    floor = mix(theme.tile, theme.colour(look.colour), 0.12) if look.colour else theme.tile
    outline(pen, look, box, -1, 3).fill(clear(theme.shadow, 0.3))
    _framing(outline(pen, look, box), box)
    deep = mix(floor, theme.dark_tile, 0.9)
    outline(pen, look, box, rim).fill(pen.gradient(box[:2], (box.x, box.bottom), deep, floor))
    pen.fill(grain(theme.material))
    _sunken(pen, rim)
    outline(pen, look, box, rim).stroke(clear(GOLD, 0.55), 1)
    if look.form == "ring":  # its rope
        outline(pen, look, box, rim / 2).stroke(
            clear(GOLD, 0.85), rim * 0.45, (rim * 0.7, rim * 0.75)
        )


def _framing(pen: Pen, box: Box) -> None:
    """Fill the present shape with the stuff of a frame."""
    colour = pen.theme.frame
    lit, shaded = mix(colour, WHITE, 0.09), mix(colour, pen.theme.shadow, 0.3)
    pen.fill(pen.gradient(box[:2], (box.right, box.bottom), lit, colour, shaded))
    pen.fill(grain(pen.theme.material))
    pen.stroke(pen.gradient(box[:2], (box.x, box.bottom), "#ffffff70", "#ffffff14"), 1)


def _sunken(pen: Pen, depth: float) -> None:
    """Shade the inner edge of the present shape."""
    with pen.within():
        for share in (2.4, 1.5, 0.7):
            pen.stroke(clear(pen.theme.shadow, 0.09), depth * share)


def frame(pen: Pen, look: Frame, box: Box) -> None:
    theme, radius = pen.theme, min(look.across, look.down) * 0.7 + 2
    inner = box.middle(box.width - 2 * look.across, box.height - 2 * look.down)
    pen.rounded(box._replace(y=box.y + 3).inset(-1), radius).fill(clear(theme.shadow, 0.35))
    _framing(pen.rounded(box, radius), box)
    pen.rounded(inner.inset(-1.5), 2).fill(clear(theme.shadow, 0.4)).stroke(clear(GOLD, 0.7), 1)
    below = Box(inner.x, inner.bottom + 1, inner.width, look.down - 1)
    beside = Box(box.x, inner.y, look.across - 1, inner.height)
    size = min(16, max(look.across, look.down) * 0.72)
    for names, split in ((look.columns, below.columns), (look.rows, beside.rows)):
        for name, place in zip(names, split(*[1] * len(names)) if names else (), strict=True):
            pen.text(name, place.inset(-4), size, "#fff1cf", weight=600)


def tile(pen: Pen, look: Tile, box: Box) -> None:
    theme = pen.theme
    colour = theme.dark_tile if look.dark else theme.tile
    if look.gilt:
        colour = mix(colour, GOLD, 0.42) if look.dark else GOLD
    elif look.colour:
        colour = mix(colour, theme.colour(look.colour), 0.4)
    face = box.inset(max(0.5, box.width / 110))
    sheen = mix(colour, WHITE, 0.4 if look.gilt and not look.dark else 0.05)
    pen.rounded(face, box.width / 22)
    pen.fill(pen.gradient(box[:2], (box.right, box.bottom), sheen, colour, colour))
    pen.fill(grain(theme.material))
    bevel = pen.gradient(box[:2], (box.x, box.bottom), "#ffffff40", clear(theme.shadow, 0.2))
    pen.rounded(face.inset(0.5), box.width / 22).stroke(bevel, 1)
    if look.sign:
        icon, ink = look.sign.icon or MARKS[look.sign.colour], theme.colour(look.sign.colour)
        if look.sign.colour in PLASTIC and theme.dark and not look.gilt:
            ink = toned(ink, 0.4)
        pen.icon(icon, box.inset(box.width * 0.32), clear(ink, 0.85))
    if look.caption:
        size = min(16, max(10, box.width * 0.17))
        where = Box(box.x + size * 0.35, box.bottom - size * 1.5, box.width - size, size * 1.3)
        pen.text(look.caption, where, size, theme.soft, "left")


def text(pen: Pen, look: Text, box: Box) -> None:
    """It shrinks a little before it is cut short."""
    size = box.height * 0.8
    size *= max(0.75, min(1, box.width / (pen.measure(look.text, size) + 1)))
    pen.text(look.text, box, size, pen.theme.legible(look.colour), look.align)


def track(pen: Pen, look: Track, box: Box) -> None:
    pitch = box.width / look.total
    pegs = [cell.middle(pitch * 0.76, box.height) for cell in box.columns(*[1] * look.total)]
    filled, radius = round(look.value), min(pitch * 0.76, box.height) / 2.5
    # A filled hole is taller too, so that the score shows without colour.
    holes = (peg.middle(peg.width, peg.height * 0.45) for peg in pegs[filled:])
    pen.all_rounded(holes, radius).fill(clear(pen.theme.ink, 0.3))
    pen.all_rounded(pegs[:filled], radius).fill(pen.theme.colour(look.colour))
    pen.stroke(clear(pen.theme.ink, 0.6), 0.8)
