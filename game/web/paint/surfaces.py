"""Trays, tiles, words and tracks: whatever is flat."""

from game.kit import Box, Text, Tile, Tray
from game.kit.scene import Track, heading
from game.ui.colours import clear, mix
from game.web.paint.pen import Pen
from game.web.paint.theme import MARKS


def corner(box: Box) -> float:
    """How round the corners of a surface are."""
    return min(16, min(box.width, box.height) * 0.16)


def tray(pen: Pen, look: Tray, box: Box) -> None:
    theme, radius = pen.theme, corner(box)
    colour = mix(theme.tray, theme.colour(look.colour), 0.1) if look.colour else theme.tray
    pen.rounded(box._replace(y=box.y + 1.5), radius).fill(
        clear(theme.shadow, 0.45 if theme.dark else 0.1)
    )
    pen.rounded(box.inset(0.5), radius).fill(colour).stroke(theme.line, 1)

    height = heading(box)
    size, margin = (16, 12) if height > 20 else (12.5, 7)
    line = Box(box.x + margin, box.y + 1, box.width - 2 * margin, height - 1)
    ink, soft = theme.ink, theme.soft
    if look.active:
        # The heading fills in, which shows in greyscale and is unlike the ring round an offer.
        pen.call.save()
        pen.call.clip()
        pen.rounded(box._replace(height=height), 0).fill(theme.accent)
        pen.call.restore()
        ink = soft = theme.on_accent

    def take(width: float) -> Box:
        return Box(line.x + width, line.y, line.width - width, line.height)

    if look.note:
        line = line._replace(
            width=line.width - pen.text(look.note, line, size, ink, "right", 600) - 6
        )
    if look.colour in MARKS:
        mark = line._replace(width=size * 0.8)
        pen.icon(MARKS[look.colour], mark, ink if look.active else theme.legible(look.colour))
        line = take(size * 1.15)
    if look.title:
        line = take(pen.text(look.title, line, size, ink, "left", 600) + size / 2)
    if look.tag and line.width > size * 2:
        pen.text(look.tag, line, size * 0.88, soft, "left", 400)


def tile(pen: Pen, look: Tile, box: Box) -> None:
    theme = pen.theme
    colour = theme.dark_tile if look.dark else theme.tile
    if look.colour:
        colour = mix(theme.tray, theme.colour(look.colour), 0.44 if look.dark else 0.36)
    pen.rounded(box.inset(max(0.75, box.width / 50)), corner(box) * 0.7).fill(colour)
    if look.caption:
        size = min(16, max(9, box.width * 0.17))
        where = Box(box.x + size * 0.45, box.bottom - size * 1.6, box.width - size, size * 1.3)
        pen.text(look.caption, where, size, theme.soft, "left")


def text(pen: Pen, look: Text, box: Box) -> None:
    pen.text(look.text, box, box.height * 0.8, pen.theme.legible(look.colour), look.align)


def track(pen: Pen, look: Track, box: Box) -> None:
    pitch = box.width / look.total
    colour = pen.theme.legible(look.colour) if pen.theme.dark else pen.theme.colour(look.colour)
    filled = round(look.value)
    for first, last, style in (
        (0, filled, colour),
        (filled, look.total, clear(pen.theme.ink, 0.22)),
    ):
        pen.call.beginPath()
        for hole in range(first, min(last, look.total)):
            # A filled hole is taller too, so that the score shows without colour.
            height = box.height if hole < filled else box.height * 0.45
            peg = Box(box.x + hole * pitch, box.y, pitch, box.height).middle(pitch * 0.72, height)
            pen.call.roundRect(*peg, min(peg.width, height) / 2.5)
        pen.fill(style)
        if style is colour:
            pen.stroke(pen.theme.legible(look.colour), 0.8)
