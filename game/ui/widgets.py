"""The widgets that are plain data. Each method that `dataclass` writes is start-up time."""

from dataclasses import dataclass

from game.kit.scene import Picture
from game.match import Match
from game.ui.node import Node, Widget, h


@dataclass(repr=False)
class Painting(Widget):
    """On a canvas, as large as fits this size."""

    picture: Picture
    width: float
    height: float


@dataclass(repr=False)
class RecordText(Widget):
    """In a textarea. A long record would be too slow to send whole with each redraw."""

    match: Match


def picture(source: Picture, width: float, height: float, label: str = "") -> Node:
    """With no label it is decoration."""
    return h(
        "canvas.picture",
        widget=Painting(source, width, height),
        role="img" if label else None,
        aria_label=label or None,
        aria_hidden=not label,
    )
