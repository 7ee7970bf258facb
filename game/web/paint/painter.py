"""Keeps a canvas showing a scene, and glides to the next. When idle, it draws nothing."""

import asyncio
from collections.abc import Sequence
from typing import Any

from js import window
from pyodide.ffi import create_proxy

from game.kit import Die, Thing, Tray
from game.kit.beats import Path
from game.kit.scene import Frame, Picture, nested
from game.kit.setting import Setting
from game.ui.colours import clear
from game.ui.table.stage import Highlights, Things
from game.ui.theme import theme
from game.web.events import listen
from game.web.paint import canvases, figures, highlights, lines, motion
from game.web.paint.motion import Journey, Pose
from game.web.paint.pen import Pen
from game.web.paint.stamps import Stamps

_MARGIN = 3  # round a picture, for shadows
_LIT_FROM_BENEATH = {*figures.PIECES, Tray, Frame}


class Painter:
    def __init__(self, canvas: Any, faces: Sequence[Die], setting: Setting) -> None:
        self.things: Things = {}
        self.highlights = Highlights()
        self.carried: Thing | None = None  # a piece being dragged, where it is now
        self._canvas = canvas
        self._faces, self._setting = faces, setting
        self._pen = Pen(canvases.context_of(canvas), theme(setting, False))
        self._density, self._room = 1.0, (0.0, 0.0)
        self._stamps = Stamps()
        self._journeys: list[Journey] = []
        self._began = self._seconds = 0.0
        self._arrived = asyncio.Event()
        self._frame = create_proxy(self._draw)
        self._requested = 0
        self._unlisten = listen(canvas, canvases.REPAINT, lambda _: self.repaint())

    def resize(self, width: float, height: float, dark: bool) -> None:
        self._density, self._room = _density_of(self._canvas), (width + 1, height + 1)
        self._pen.theme = theme(self._setting, dark)
        _size(self._canvas, width, height)
        self.repaint()

    def repaint(self) -> None:
        """Draw everything afresh, with none of the stamps."""
        self._stamps.clear()
        self.redraw()

    def show(self, things: Things) -> None:
        self.things = things
        self._stamps.keep(things.values())
        self.finish()

    def glide(self, things: Things, paths: Sequence[Path], pace: float) -> set[str]:
        old, carried, self.carried = self.things, self.carried, None
        if carried:  # it starts where it was dropped
            old = {**old, carried.id: carried}
            paths = [Path(*path[:2]) if path.start == carried.id else path for path in paths]
        journeys = motion.journeys(old, things, paths) if things is not old or paths else []
        moving = [journey for journey in journeys if not journey.still]
        self.show(things)
        self._seconds = pace * max((journey.seconds for journey in moving), default=0)
        # A hidden page gets no frames, and nobody is watching it.
        if self._seconds and not window.document.hidden:
            self._journeys, self._began = journeys, window.performance.now()
            self._arrived.clear()
        return {journey.style for journey in moving}

    async def arrived(self) -> None:
        if self._journeys:
            timer = asyncio.get_event_loop().call_later(self._seconds + 0.25, self.finish)
            try:
                await self._arrived.wait()
            finally:
                timer.cancel()

    def piece_at(self, name: str) -> Thing | None:
        """The thing itself if it can be carried, or else the top piece that stands on it."""
        if name not in self.things:
            return None
        box = self.things[name].box
        for thing in (self.things[name], *reversed(self.things.values())):
            fills = abs(thing.box.centre[0] - box.centre[0]) < box.width / 4 < thing.box.width / 2
            stands = box.y + 1 < thing.box.bottom < box.bottom + 1
            if type(thing.look) in figures.PIECES and fills and stands:
                return thing
        return None

    def finish(self) -> None:
        """Bring whatever is moving to rest."""
        self._journeys = []
        self._arrived.set()
        self.redraw()

    def redraw(self) -> None:
        self._requested = self._requested or window.requestAnimationFrame(self._frame)

    def close(self) -> None:
        window.cancelAnimationFrame(self._requested)
        self._requested = -1  # and never again
        self._frame.destroy()
        self._unlisten()
        self._stamps.clear()
        self._canvas.width = 0  # gives its memory back at once

    def _draw(self, now: float) -> None:
        if self._journeys and now >= self._began + 1000 * self._seconds:
            self.finish()
        self._requested = 0
        pen, lights = self._pen, self.highlights
        pen.begin(self._density)
        pen.call.clearRect(0, 0, *self._room)

        poses = self._poses(now)
        pointed = {*lights.lit, *lights.picked, *lights.marked, *lights.glowing, *lights.hinted}
        trails_due = bool(lights.trails or lights.preview)
        last_surface = max(
            (n for n, (pose, _) in enumerate(poses) if type(pose.thing.look) not in figures.PIECES),
            default=-1,
        )
        for number, (pose, rest) in enumerate(poses):
            from_beneath = type(rest.look) in _LIT_FROM_BENEATH
            if trails_due and number > last_surface:
                trails_due = False
                self._draw_trails()
            if from_beneath and rest.id in pointed:
                highlights.plate(pen, rest, lights)
            if not self._stamps.draw(pen, pose, rest, self._density):
                figures.draw(pen, pose, self._density, min(rest.box[2:]))
            if not from_beneath and rest.id in pointed:
                highlights.plate(pen, rest, lights)
        for name in lights.hinted:
            if name in self.things and not isinstance(self.things[name].look, Tray):
                highlights.hint(pen, highlights.halo(self.things[name]))
        for name, touch in lights.lit.items():
            if touch.badge and name in self.things:
                box = highlights.halo(self.things[name])
                highlights.badge(pen, touch, box, vacant=name in lights.vacant)
        for line in lights.lines:
            lines.line(pen, line)
        if self.carried:
            held = motion.resting(self.carried)._replace(lift=self.carried.box.height * 0.2)
            figures.draw(pen, held, self._density)
        if self._journeys:
            self.redraw()

    def _poses(self, now: float) -> list[tuple[Pose, Thing]]:
        """Everything as it is at this moment, and as it will come to rest."""
        if self._journeys:
            time = max(0, (now - self._began) / 1000 / self._seconds)
            return [
                (motion.resting(j.thing) if j.still else j.at(time, self._faces), j.thing)
                for j in self._journeys
            ]
        poses, lifted = [], [self.piece_at(name) for name in self.highlights.picked]
        for thing in self.things.values():
            pose = motion.resting(thing)
            if self.carried and thing.id == self.carried.id:
                pose = pose._replace(opacity=0.25)
            elif thing in lifted:
                pose = pose._replace(lift=thing.box.height * 0.1)
            poses.append((pose, thing))
        return poses

    def _draw_trails(self) -> None:
        colours, width = self._pen.theme, max(3, self._room[1] / 170)
        for points in self.highlights.trails:
            highlights.trail(self._pen, points, clear(colours.last, 0.85), width)
        highlights.trail(self._pen, self.highlights.preview, colours.accent, width)


def paint_picture(canvas: Any, source: Picture, width: float, height: float, dark: bool) -> None:
    """As large as fits this size."""
    scale, density = min(width / source.width, height / source.height), _density_of(canvas)
    _size(canvas, source.width * scale + 2 * _MARGIN, source.height * scale + 2 * _MARGIN)
    canvas.style.height = "auto"
    pen = Pen(canvases.context_of(canvas), theme(source.setting, dark))
    pen.begin(density * scale)
    pen.call.translate(_MARGIN / scale, _MARGIN / scale)
    for thing in nested(source.things):
        figures.draw(pen, motion.resting(thing), density * scale)


def _density_of(canvas: Any) -> float:
    """A television enlarges the table with CSS's zoom, which the window knows nothing of."""
    return float(window.devicePixelRatio * getattr(canvas, "currentCSSZoom", 1))


def _size(canvas: Any, width: float, height: float) -> None:
    density = _density_of(canvas)
    canvas.width, canvas.height = round(width * density), round(height * density)
    canvas.style.width = f"{canvas.width / density}px"
    canvas.style.height = f"{canvas.height / density}px"
