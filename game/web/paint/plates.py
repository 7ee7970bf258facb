"""Name plates: an avatar, a name, small print and a note. Only the name is ever cut short."""

from game.kit import Box, Tray
from game.kit.scene import Avatar, Glyph
from game.ui.colours import MARKS, clear, mix
from game.web.paint import pieces
from game.web.paint.pen import Pen


def plate(pen: Pen, look: Tray, room: Box) -> None:
    """On its own it fills the room. On a tray or a mat it is only as wide as it needs."""
    theme, height = pen.theme, room.height
    avatar = look.avatar or (Avatar(look.colour) if look.colour in MARKS else None)
    if not (look.title or look.note):
        return
    size = min(19, 5.5 + height * 0.36) if height < 32 else min(20, max(14, height * 0.36))
    space, start = size * 0.5, height + size * 0.3 if avatar else height * 0.45
    name, tag = pen.measure(look.title, size, 600), pen.measure(look.tag, size * 0.85, 400)
    note = pen.measure(look.note, size, 700)
    ends = start + (note and note + space * 1.4) + height * 0.38
    needed = ends + name + (tag and tag + space)
    stacked = bool(tag) and (height >= 32 or (needed > room.width and height >= 21))
    box = room
    if look.form != "plate":
        box = room.middle(min(room.width, needed + 1), height)

    ink, soft, ground = theme.ink, theme.soft, theme.surface
    pen.rounded(box._replace(y=box.y + 1.5), height).fill(clear(theme.shadow, 0.35))
    if look.active:  # it fills in, which shows in greyscale and is unlike the ring round an offer
        ink, soft, ground = theme.on_accent, theme.on_accent, theme.accent
    shine = pen.gradient(box[:2], (box.x, box.bottom), mix(ground, "#ffffff", 0.1), ground)
    pen.rounded(box.inset(0.5), height).fill(shine)
    pen.stroke("#ffffffb0" if look.active else clear(theme.edge, 0.7), 1)
    if avatar:
        disc = Box(box.x, box.y, height, height).inset(max(1.5, height * 0.07))
        pieces.glyph(pen, Glyph(avatar.icon, avatar.colour, token=True), disc)
    if note:
        pen.text(look.note, box._replace(width=box.width - height * 0.38), size, ink, "right", 700)

    words = Box(box.x + start, box.y, max(0, box.width - ends), height)
    small = size * 0.85
    if stacked:
        size = min(size, height * 0.46)
        words, below = words.middle(words.width, min(height - 3, size * 2.15)).rows(1.1, 1)
        pen.text(look.title, words, size, ink, "left", 600)
        wanted = size * 0.85
        fitting = min(wanted, small * 0.97 * words.width / tag)
        pen.text(look.tag, below._replace(width=1e4), fitting, soft, "left", 400)
        return
    fitting = min(1, words.width * 0.72 / tag) if tag else 1
    left = words._replace(width=words.width - (tag and tag * fitting + space))
    taken = pen.text(look.title, left, size, ink, "left", 600)
    if tag:
        rest = Box(words.x + taken + space, box.y, 1e4, height)
        pen.text(look.tag, rest, small * fitting, soft, "left", 400)
