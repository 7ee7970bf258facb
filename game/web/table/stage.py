"""The playing surface: a canvas and its overlay, kept at the size and density of the screen."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from js import ResizeObserver, document, window
from pyodide.ffi import create_proxy

from game.kit import Die, Game, Thing, View
from game.kit.offers import Touch
from game.web import dom, settings
from game.web.dom import el
from game.web.paint import figures, pen
from game.web.paint.painter import Painter
from game.web.table.overlay import Overlay

_LEAST = 200  # pixels; no scene fits in less, and a window passes through such sizes only briefly


class Stage:
    def __init__(
        self, game: Game[Any], view: View, position: Any, resized: Callable[[], None]
    ) -> None:
        self.view = view
        self.position = position
        self.offered: Mapping[str, Touch] = {}
        self._game = game
        # Marking a turn looks again at the scenes that have just been shown.
        self._recent: deque[tuple[Any, View, Sequence[Thing]]] = deque(maxlen=8)
        self._resized = resized
        canvas = el("canvas", aria_hidden=True)
        self.painter = Painter(canvas, [Die(face) for die in game.dice for face in die])
        self.overlay = Overlay()
        self.root = el(
            "div.stage", canvas, self.overlay.root, role="group", aria_label="Table", tabindex=-1
        )
        self._measured = create_proxy(lambda *_: self._measure())
        self._observer = ResizeObserver.new(self._measured)
        self._stop_density: Callable[[], None] = lambda: None
        self._stops: list[Callable[[], None]] = []
        self._density = 0.0

    def open(self) -> None:
        """Called once the root is in the page, and so has a size."""
        self._measure()
        self._observer.observe(self.root)
        self._stops = [
            dom.listen(settings.dark_system, "change", lambda _: self.refit()),
            dom.listen(document.fonts, "loadingdone", lambda _: self._font_arrived()),
        ]

    def close(self) -> None:
        self._observer.disconnect()
        self._measured.destroy()
        for stop in (*self._stops, self._stop_density):
            stop()
        self.painter.close()

    def scene(self, position: Any, active: tuple[int, ...] | None = None) -> Sequence[Thing]:
        view = self.view if active is None else self.view._replace(active=active)
        for shown, within, things in self._recent:
            if within == view and shown == position:
                return things
        things = tuple(self._game.scene(position, view))
        self._recent.appendleft((position, view, things))
        return things

    def show(self, position: Any) -> None:
        self.position = position
        self.painter.show(self.scene(position))

    def offer(self, offered: Mapping[str, Touch], picked: Collection[str] = ()) -> None:
        """Light up what can be touched, and bring the overlay into line with the scene."""
        self.offered = offered
        lit = {name: touch.badge for name, touch in offered.items()}
        self.point_out(lit=lit, picked=picked, preview=())
        self.overlay.show(self.painter.things, offered, picked)

    def point_out(self, **changes: Any) -> None:
        highlights = self.painter.highlights._replace(**changes)
        if highlights != self.painter.highlights:
            self.painter.highlights = highlights
            self.painter.redraw()

    def preview(self, name: str) -> None:
        """Draw the way that a touch on this thing would take."""
        touch, things = self.offered.get(name), self.painter.things
        way: Sequence[str] = ()
        if touch and touch.via:
            way = [*list(self.painter.highlights.picked)[-1:], *touch.via, name]
        self.point_out(preview=[things[stop].box.centre for stop in way if stop in things])

    def refit(self) -> None:
        """Draw afresh, for a new size, density, theme or font."""
        self.painter.resize(self.view.width, self.view.height)
        self.show(self.position)
        self.offer(self.offered, self.painter.highlights.picked)
        self._resized()

    def _measure(self) -> None:
        width, height, density = (
            self.root.clientWidth,
            self.root.clientHeight,
            window.devicePixelRatio,
        )
        if min(width, height) < _LEAST or (width, height, density) == (
            *self.view[:2],
            self._density,
        ):
            return
        if density != self._density:
            # Zooming, or moving to another screen, may change the density and not the size.
            self._density = density
            self._stop_density()
            query = window.matchMedia(f"(resolution: {density}dppx)")
            self._stop_density = dom.listen(query, "change", lambda _: self._measure())
        self.view = self.view._replace(width=width, height=height)
        self.refit()

    def _font_arrived(self) -> None:
        figures.forget_sprites()
        pen.forget_widths()
        self.painter.repaint()
