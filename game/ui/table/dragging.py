"""Drags on the stage, each turned into the touches that it means."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.kit import Thing
from game.kit.offers import Touch
from game.ui.node import Pointer
from game.ui.table.overlay import Overlay
from game.ui.table.stage import Spot, Stage

_SLACK = 10  # pixels that a finger may wander before a tap becomes a drag


class _Grip(NamedTuple):
    name: str
    piece: Thing
    start: Spot
    onto: str


class Dragging:
    def __init__(self, stage: Stage, overlay: Overlay, touch: Callable[[str], None]) -> None:
        self._stage, self._overlay, self._touch = stage, overlay, touch
        self._grip: _Grip | None = None
        self._dragged = False

    def pointed(self, point: Pointer) -> bool:
        """Returns whether this is a drag."""
        scale = self._stage.view.width / (point.width or 1)  # it may be shrunk, or on a television
        point = point._replace(x=point.x * scale, y=point.y * scale)
        under = self._overlay.under(point.x, point.y)
        top = next(iter(under), "")
        if point.phase == "down":
            self._take_hold(top, point)
        elif point.phase == "move":
            if self._grip:
                self._move(self._grip, point)
            self._overlay.preview(top)
        else:
            if self._grip and self._dragged:
                self._drop(self._grip, under if point.phase == "up" else [])
            self._grip, self._dragged = None, False
        return self._dragged

    def _take_hold(self, name: str, point: Pointer) -> None:
        canvas, touch = self._stage.canvas, self._overlay.offered.get(name)
        self._grip, self._dragged = None, False
        movable = touch or name in self._overlay.picked
        if movable and canvas and (piece := canvas.piece_at(name)):
            self._grip = _Grip(name, piece, (point.x, point.y), touch.onto if touch else "")

    def _move(self, grip: _Grip, point: Pointer) -> None:
        if not self._dragged:
            if dist(grip.start, (point.x, point.y)) < _SLACK:
                return
            self._dragged = True
            if grip.onto:
                self._stage.point_out(lit={grip.onto: Touch(grip.onto)})
            elif grip.name in self._overlay.offered:
                self._touch(grip.name)
            if not self._overlay.offered:  # that touch was a whole move, as with a die
                self._grip = None
                return
        box = grip.piece.box
        moved = box._replace(x=box.x + point.x - grip.start[0], y=box.y + point.y - grip.start[1])
        self._carry(grip.piece._replace(box=moved))

    def _drop(self, grip: _Grip, under: list[str]) -> None:
        if grip.onto:
            # Back where it started, it was only a shaky tap.
            target = grip.name if grip.onto in under or grip.name in under else ""
        else:
            target = under[0] if under and under[0] != grip.name else ""
        if target:
            self._touch(target)
        # If neither, a step is on its way, and the piece glides on from here.
        if self._overlay.offered or self._overlay.picked:
            self._carry(None)
            self._overlay.light_up()

    def _carry(self, piece: Thing | None) -> None:
        if canvas := self._stage.canvas:
            canvas.carried = piece
            canvas.redraw()
