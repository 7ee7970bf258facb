"""The few strokes that everything is drawn with."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from js import Path2D
from pyodide.ffi import to_js

from game.kit import Box
from game.kit.dice import Icon
from game.kit.words import ever_shorter
from game.ui.theme import Theme

FONT = "Outfit, system-ui, sans-serif"

Point = tuple[float, float]


class _Methods:
    """A context's methods, each looked up once, since that costs as much as calling it."""

    def __init__(self, context: Any) -> None:
        self._context = context

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, method := getattr(self._context, name))
        return method


class Pen:
    """A canvas context, and the theme to draw in."""

    def __init__(self, context: Any, theme: Theme) -> None:
        self.context = context
        self.theme = theme
        self.call = _Methods(context)

    def rounded(self, box: Box, radius: float) -> "Pen":
        self.call.beginPath()
        self.call.roundRect(*box, max(0, min(radius, box.width / 2, box.height / 2)))
        return self

    def line(self, points: Iterable[Point], *, closed: bool = False) -> "Pen":
        self.call.beginPath()
        for x, y in points:
            self.call.lineTo(x, y)
        if closed:
            self.call.closePath()
        return self

    def softened(self, points: Sequence[Point], radius: float) -> "Pen":
        """A polygon with round corners."""
        self.call.beginPath()
        self.call.moveTo(*((a + b) / 2 for a, b in zip(points[-1], points[0], strict=True)))
        for corner, following in zip(points, [*points[1:], points[0]], strict=True):
            self.call.arcTo(*corner, *following, max(0, radius))
        self.call.closePath()
        return self

    def oval(self, x: float, y: float, across: float, down: float) -> "Pen":
        self.call.beginPath()
        self.call.ellipse(x, y, across, down, 0, 0, 7)
        return self

    def fill(self, style: Any) -> "Pen":
        self.context.fillStyle = style
        self.call.fill()
        return self

    def stroke(self, style: Any, width: float, dashes: tuple[float, ...] = ()) -> "Pen":
        context = self.context
        context.strokeStyle = style
        context.lineWidth = width
        context.lineJoin = context.lineCap = "round"
        if dashes:
            self.call.setLineDash(to_js(dashes))
        self.call.stroke()
        if dashes:
            self.call.setLineDash(to_js(()))
        return self

    def gradient(self, start: Point, end: Point, *colours: str) -> Any:
        return _stops(self.call.createLinearGradient(*start, *end), colours)

    def haze(self, box: Box, *colours: str) -> None:
        """An oval of light or shade, in these colours from the middle out."""
        context = self.context
        self.call.save()
        self.call.translate(*box.centre)
        self.call.scale(box.width / 2, box.height / 2)
        context.fillStyle = _stops(self.call.createRadialGradient(0, 0, 0, 0, 0, 1), colours)
        self.call.fillRect(-1, -1, 2, 2)
        self.call.restore()

    def icon(self, icon: Icon, box: Box, colour: str, edge: str = "") -> None:
        context, box = self.context, box.square()
        self.call.save()
        self.call.translate(box.x, box.y)
        self.call.scale(box.width / 24, box.width / 24)
        context.lineJoin = context.lineCap = "round"
        if edge:
            context.strokeStyle, context.lineWidth = edge, 4
            self.call.stroke(_path(icon.shapes + icon.lines))
        context.fillStyle = context.strokeStyle = colour
        context.lineWidth = 2.1
        self.call.fill(_path(icon.shapes), "evenodd")
        self.call.stroke(_path(icon.lines))
        self.call.restore()

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str,
        align: str = "center",
        weight: int = 500,
    ) -> float:
        """Write one line, cut short if it is wider than the box. Returns the width that it took."""
        context = self.context
        context.font = font = f"{weight} {size:.1f}px {FONT}"
        text, width = self._fitted(text, font, round(box.width))
        context.fillStyle = colour
        context.textAlign = "left"
        x = box.x + (box.width - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        self.call.fillText(text, x, box.centre[1] + size * 0.35)
        return width

    def measure(self, text: str, size: float, weight: int = 500) -> float:
        if not text:
            return 0
        self.context.font = font = f"{weight} {size:.1f}px {FONT}"
        return self._fitted(text, font, 100_000)[1]

    def _fitted(self, text: str, font: str, room: int) -> tuple[str, float]:
        widths = _widths(font)
        for shown in ever_shorter(text):
            if shown not in widths:
                widths[shown] = self.call.measureText(shown).width
            if widths[shown] <= room + 1:
                return shown, widths[shown]
        return "", 0


@lru_cache(maxsize=128)
def _path(outline: str) -> Any:
    return Path2D.new(outline)


@lru_cache(maxsize=32)
def _widths(font: str) -> dict[str, float]:
    """The widths that have been measured in a font."""
    return {}


def forget_widths() -> None:
    _widths.cache_clear()


def _stops(gradient: Any, colours: tuple[str, ...]) -> Any:
    for number, colour in enumerate(colours):
        gradient.addColorStop(number / (len(colours) - 1), colour)
    return gradient
