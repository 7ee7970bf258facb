"""The few strokes that everything is drawn with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from game.kit import Box
from game.kit.dice import Icon
from game.kit.words import ever_shorter
from game.ui.theme import Theme
from game.web.paint import shapes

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
    """A canvas context, and the theme to draw in. Choose a shape, then fill or stroke it.

    Every call into JavaScript is dear, so shapes and gradients are made once and shared.
    """

    def __init__(self, context: Any, theme: Theme) -> None:
        self.context = context
        self.theme = theme
        self.call = _Methods(context)
        self._shape: Any = None

    def begin(self, scale: float) -> None:
        """After the canvas has been sized, which resets it."""
        self.call.setTransform(scale, 0, 0, scale, 0, 0)
        self.context.lineJoin = self.context.lineCap = "round"
        self.context.textAlign = "left"

    def rounded(self, box: Box, radius: float) -> "Pen":
        self._shape = shapes.rounded((box,), radius)
        return self

    def all_rounded(self, boxes: Iterable[Box], radius: float) -> "Pen":
        self._shape = shapes.rounded(tuple(boxes), radius)
        return self

    def line(self, points: Iterable[Point], *, closed: bool = False) -> "Pen":
        self._shape = shapes.line(tuple(points), closed)
        return self

    def softened(self, points: Sequence[Point], radius: float) -> "Pen":
        """A polygon with round corners."""
        self._shape = shapes.softened(tuple(points), max(0, radius))
        return self

    def oval(self, x: float, y: float, across: float, down: float) -> "Pen":
        self._shape = shapes.oval(x, y, across, down)
        return self

    def fill(self, style: Any) -> "Pen":
        self.context.fillStyle = style
        self.call.fill(self._shape)
        return self

    def stroke(self, style: Any, width: float, dashes: tuple[float, ...] = ()) -> "Pen":
        self.context.strokeStyle = style
        self.context.lineWidth = width
        if dashes:
            self.call.setLineDash(shapes.array(dashes))
        self.call.stroke(self._shape)
        if dashes:
            self.call.setLineDash(shapes.array(()))
        return self

    @contextmanager
    def within(self) -> Iterator[None]:
        """Draw only inside the present shape."""
        self.call.save()
        self.call.clip(self._shape)
        yield
        self.call.restore()

    def gradient(self, start: Point, end: Point, *colours: str) -> Any:
        return shapes.gradient((*start, *end), colours)

    def haze(self, box: Box, *colours: str) -> None:
        """An oval of light or shade, in these colours from the middle out."""
        self.call.save()
        self.call.transform(box.width / 2, 0, 0, box.height / 2, *box.centre)
        self.context.fillStyle = shapes.gradient((0, 0, 0, 0, 0, 1), colours)
        self.call.fillRect(-1, -1, 2, 2)
        self.call.restore()

    def icon(self, icon: Icon, box: Box, colour: str, edge: str = "") -> None:
        context, box = self.context, box.square()
        self.call.save()
        self.call.transform(box.width / 24, 0, 0, box.width / 24, box.x, box.y)
        if edge:
            context.strokeStyle, context.lineWidth = edge, 4
            self.call.stroke(shapes.path(icon.shapes + icon.lines))
        if icon.shapes:
            context.fillStyle = colour
            self.call.fill(shapes.path(icon.shapes), "evenodd")
        if icon.lines:
            context.strokeStyle, context.lineWidth = colour, 2.1
            self.call.stroke(shapes.path(icon.lines))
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


@lru_cache(maxsize=32)
def _widths(font: str) -> dict[str, float]:
    """The widths that have been measured in a font."""
    return {}


def forget_widths() -> None:
    _widths.cache_clear()
