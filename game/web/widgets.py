"""What is drawn or run inside an element, out of the patch's way."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from js import ResizeObserver, document, window
from pyodide.ffi import create_proxy

from game.kit import Die
from game.match import Match
from game.ui.node import Widget
from game.ui.table.stage import Stage
from game.ui.widgets import Painting, RecordText
from game.web.events import listen
from game.web.paint import canvases, figures, pen
from game.web.paint.painter import Painter, paint_picture

_LEAST = 320  # pixels each way that a scene needs; in less room it is drawn at that and shrunk


class Light(NamedTuple):
    """What a canvas depends on, beside its widget."""

    dark: bool
    density: float


class Mounted(Protocol):
    def update(self, widget: Any, light: Light) -> None:
        """Called after every redraw, the first included."""

    def close(self) -> None: ...


def mount(widget: Widget, element: Any) -> Mounted:
    if make := KINDS.get(type(widget)):
        return make(element)
    from game.web import pairing  # which playing alone does not need

    return pairing.mount(widget, element)


class _Picture:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._shown: tuple[Painting, Light] | None = None
        self.close = listen(canvas, canvases.REPAINT, lambda _: self._paint())

    def update(self, widget: Painting, light: Light) -> None:
        if (wanted := (widget, light)) != self._shown:
            self._shown = wanted
            self._paint()

    def _paint(self) -> None:
        if self._shown:
            painting, (dark, _density) = self._shown
            paint_picture(self._canvas, painting.picture, painting.width, painting.height, dark)


class _Record:
    def __init__(self, box: Any) -> None:
        self._box = box
        self._match: Match | None = None

    def update(self, widget: RecordText, light: Light) -> None:
        if widget.match is not self._match:
            self._match = widget.match
            self._box.value = str(widget.match)

    def close(self) -> None:
        self._match = None


class _StageCanvas:
    """Keeps a stage at the size of the canvas's parent, and at the screen's density."""

    def __init__(self, canvas: Any) -> None:
        self._canvas, self._parent = canvas, canvas.parentElement
        self._painting: tuple[Stage, Painter] | None = None
        self._dark = False
        self._fitted: tuple[float, float, float, bool] | None = None
        self._measured = create_proxy(lambda *_: self._measure())
        self._observer = ResizeObserver.new(self._measured)
        self._stop_density: Callable[[], None] = lambda: None
        self._stop_fonts = listen(document.fonts, "loadingdone", lambda _: self._font_arrived())

    def update(self, widget: Stage, light: Light) -> None:
        if self._painting and self._painting[0] is widget and light.dark == self._dark:
            return
        if not self._painting or self._painting[0] is not widget:
            self._let_go()
            faces = [Die(face) for die in widget.game.dice for face in die]
            self._painting = widget, Painter(self._canvas, faces, widget.game.setting)
            self._observer.observe(self._parent)
        self._dark = light.dark
        self._measure()

    def close(self) -> None:
        self._let_go()
        self._measured.destroy()
        self._stop_fonts()

    def _let_go(self) -> None:
        self._observer.disconnect()
        self._stop_density()
        self._stop_density = lambda: None
        if self._painting:
            self._painting[0].canvas = None
            self._painting[1].close()
        self._painting = self._fitted = None

    def _measure(self) -> None:
        width, height = self._parent.clientWidth, self._parent.clientHeight
        fit = width, height, window.devicePixelRatio, self._dark
        if not self._painting or not min(width, height) or fit == self._fitted:
            return
        self._fitted, (stage, painter) = fit, self._painting
        # Zooming, or moving to another screen, may change the density and not the size.
        self._stop_density()
        query = window.matchMedia(f"(resolution: {fit[2]}dppx)")
        self._stop_density = listen(query, "change", lambda _: self._measure())
        scale = min(1, width / _LEAST, height / _LEAST)
        self._parent.style.setProperty("--shrunk", scale)
        width, height = round(width / scale), round(height / scale)
        painter.resize(width, height, self._dark)
        stage.resize(width, height, painter)

    def _font_arrived(self) -> None:
        figures.forget_sprites()
        pen.forget_widths()
        if self._painting:
            self._painting[1].repaint()


KINDS: dict[type[Widget], Callable[[Any], Mounted]] = {
    Painting: _Picture,
    RecordText: _Record,
    Stage: _StageCanvas,
}
