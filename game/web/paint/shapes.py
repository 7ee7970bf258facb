"""Paths and gradients, kept for the next time. Any canvas can use them."""

from functools import cache, lru_cache
from math import dist
from typing import Any

from js import Path2D, document
from pyodide.ffi import to_js

from game.kit import Box

Point = tuple[float, float]


@lru_cache(maxsize=128)
def path(outline: str) -> Any:
    return Path2D.new(outline)


@lru_cache(maxsize=256)
def rounded(boxes: tuple[Box, ...], radius: float) -> Any:
    shape = Path2D.new()
    for box in boxes:
        shape.roundRect(*box, max(0, min(radius, box.width / 2, box.height / 2)))
    return shape


@lru_cache(maxsize=256)
def line(points: tuple[Point, ...], closed: bool) -> Any:
    return Path2D.new("M" + " ".join(map(_written, points)) + "Z" * closed)


@lru_cache(maxsize=64)
def softened(points: tuple[Point, ...], radius: float) -> Any:
    def toward(corner: Point, other: Point) -> str:
        share = min(0.5, 1.3 * radius / (dist(corner, other) or 1))
        (x, y), (u, v) = corner, other
        return _written((x + (u - x) * share, y + (v - y) * share))

    corners = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
    curves = (f"{toward(at, last)}Q{_written(at)} {toward(at, to)}" for last, at, to in corners)
    return Path2D.new(f"M{'L'.join(curves)}Z")


@lru_cache(maxsize=256)
def oval(x: float, y: float, across: float, down: float) -> Any:
    shape = Path2D.new()
    shape.ellipse(x, y, across, down, 0, 0, 7)
    return shape


@lru_cache(maxsize=256)
def gradient(span: tuple[float, ...], colours: tuple[str, ...]) -> Any:
    """From one point to another or, given six numbers, from one circle to another."""
    made = _gradient_makers()[len(span)](*span)
    add = made.addColorStop
    for number, colour in enumerate(colours):
        add(number / (len(colours) - 1), colour)
    return made


@lru_cache(maxsize=32)
def array(numbers: tuple[float, ...]) -> Any:
    return to_js(numbers)


@cache
def _gradient_makers() -> dict[int, Any]:
    context = document.createElement("canvas").getContext("2d")
    return {4: context.createLinearGradient, 6: context.createRadialGradient}


def _written(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"
