"""The grain of wood, stone and felt, to fill a shape with over its colour."""

from functools import cache
from typing import Any

from js import Path2D, document

from game.web.paint import canvases

_SIDE = 96  # of the square that repeats
_FLECKS = {  # how many, their greatest length and slant, their width, and how strong they are
    "wood": (46, 90, 0.02, 0.9, 0.075),
    "stone": (110, 3, 1, 1.5, 0.075),
    "felt": (260, 3, 1, 0.7, 0.09),
}


@cache
def grain(material: str) -> Any:
    canvas = document.createElement("canvas")
    canvas.width = canvas.height = _SIDE
    context = canvases.context_of(canvas)
    count, length, slant, context.lineWidth, context.globalAlpha = _FLECKS[material]
    context.lineCap, seed = "round", 1
    for colour in ("#000", "#fff"):
        flecks = []
        for _fleck in range(count):
            seed = seed * 48271 % 2147483647
            x, y, run, rise = (seed // 101**n % 101 / 101 for n in range(4))
            way = f"l{length * run:.1f} {length * slant * (rise - 0.5):.1f}"
            flecks.append(f"M{x * _SIDE:.0f} {y * _SIDE:.1f}{way}")
            if x * _SIDE + length * run > _SIDE:  # it goes on in the next square
                flecks.append(f"M{(x - 1) * _SIDE:.0f} {y * _SIDE:.1f}{way}")
        context.strokeStyle = colour
        context.stroke(Path2D.new("".join(flecks)))
    return context.createPattern(canvas, "repeat")


canvases.caches.append(grain.cache_clear)
