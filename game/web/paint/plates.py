"""Name plates: an avatar, a name, small print and a note. Only the name is ever cut short."""

from game.kit import Box, Tray
from game.kit.scene import Avatar, Glyph
from game.ui.colours import MARKS, clear, mix
from game.ui.theme import GOLD
from game.web.paint import pieces
from game.web.paint.pen import Pen

_SMALL = 0.85  # the size of small print, as a share of the name's


def plate(pen: Pen, look: Tray, room: Box) -> None:
    """On its own it fills the room. On a tray or a mat it is only as wide as it needs."""
    if not (look.title or look.note):
        return
    theme, height = pen.theme, room.height
    avatar = look.avatar or (Avatar(look.colour) if look.colour in MARKS else None)
    size = min(20, max(min(16, 5.5 + height * 0.36), height * 0.36))
    start, end = height + size * 0.25 if avatar else height * 0.45, min(14, height * 0.38)
    needed = _width(pen, look, size)
    box = (
        room if look.form == "plate" else room.middle(min(room.width, start + needed + end), height)
    )

    ink, soft, ground = "#fffaf0", "#fffaf0d0", theme.plate
    pen.rounded(box._replace(y=box.y + 1.5), height).fill(clear(theme.shadow, 0.35))
    if look.active:  # it lights up, which shows in greyscale and is unlike the ring round an offer
        ink, soft, ground = "#241a00", "#241a00", GOLD
    shine = pen.gradient(box[:2], (box.x, box.bottom), mix(ground, "#ffffff", 0.1), ground)
    pen.rounded(box.inset(0.5), height).fill(shine)
    pen.stroke("#4a3000" if look.active else clear(GOLD, 0.45), 1)
    if avatar:
        disc = Box(box.x, box.y, height, height).inset(max(1.2, height * 0.06))
        pieces.glyph(pen, Glyph(avatar.icon, avatar.colour, token=True), disc)

    words = Box(box.x + start, box.y, max(0, box.width - start - end), height)
    cramped = needed * 0.88 > words.width and bool(look.tag or look.note)
    if not ((look.tag and height >= 34) or (cramped and height >= (21 if look.tag else 26))):
        _line(pen, look, words, size, ink, soft)
        return
    small = min(size, height * 0.45)
    upper, lower = words.middle(words.width, min(height - 3, small * 2.2)).rows(1.1, 1)
    name, tag = Tray(look.title), Tray(tag=look.tag)
    longer = max(_width(pen, name, small), _width(pen, tag, small))
    if longer + _width(pen, Tray(note=look.note), size) <= words.width:
        _line(pen, Tray(note=look.note), words, size, ink, soft)
    elif _width(pen, name, small) < longer:  # the note joins the shorter line
        name = name._replace(note=look.note)
    else:
        tag = tag._replace(note=look.note)
    _line(pen, name, upper, small, ink, soft)
    _line(pen, tag, lower, small, ink, soft, "right" if look.tag else "left")


def _width(pen: Pen, look: Tray, size: float) -> float:
    tag, note = pen.measure(look.tag, size * _SMALL, 400), pen.measure(look.note, size, 700)
    name = pen.measure(look.title, size, 600)
    return name + (tag and tag + bool(name) * size * 0.4) + (note and note + size * 0.6) + 1


def _line(
    pen: Pen, look: Tray, box: Box, size: float, ink: str, soft: str, align: str = "right"
) -> None:
    """All of it shrinks a little before the name is cut, and the rest shrinks to leave it room."""
    rest = look._replace(title="")
    size *= max(0.86, min(1, box.width / _width(pen, look, size)))
    named = min(0.3 * box.width, pen.measure(look.title, size, 600))
    small = size * min(1, (box.width - named) / _width(pen, rest, size))
    if look.note:
        pen.text(look.note, box, small, ink, align, 700)
    taken = 0.0
    if look.title:
        room = box.width - _width(pen, rest, small) - bool(look.tag) * size * 0.4 + 2
        taken = pen.text(look.title, box._replace(width=room), size, ink, "left", 600) + size * 0.4
    if look.tag:
        after = Box(box.x + taken, box.y, 1e4, box.height)
        pen.text(look.tag, after, small * _SMALL, soft, "left", 400)
