"""Each player's chance, turn by turn, as bands that share out the whole height.

Lines would tangle with ten players. A band has its name on it and a weave of its own, and every
other one is pale, so none depends on colour. All is placed in percentages, to fit any width.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil

from game.bots.review import Point, Review, Swing
from game.core.messages import _
from game.kit.scene import Avatar
from game.kit.words import sentences
from game.match import Match
from game.ui import node
from game.ui.coach import grades
from game.ui.colours import PLASTIC, clear, ink_on, mix
from game.ui.node import Node, h
from game.ui.numbers import grouped, percent

WEAVES = 10  # in the stylesheet
LINES = 50  # the most in the chart's text form
TOLD = 8  # the most steps of a turn that are put in words


class Chart:
    """Sliding redraws the page, so whatever has no words in it is worked out once."""

    def __init__(
        self, match: Match, review: Review, avatars: Sequence[Avatar], redraw: Callable[[], None]
    ) -> None:
        points = review.points
        self._choices = {choice.number: choice for choice in review.choices}
        self._match, self._points, self._redraw = match, points, redraw
        self._turns = points[-1].turn
        self._index = 0  # of the point under the cursor
        self._colours = [PLASTIC[each.colour] for each in avatars]
        self._swatches = [self._dyed("i.swatch", seat) for seat in range(match.players)]
        self._bands = self._draw_bands()
        *earlier, last = points
        listed = [*earlier[:: ceil(len(earlier) / LINES) or 1], last]
        self._listed = [(point, [*map(percent, point.chances)]) for point in listed]

    def swatch(self, seat: int) -> Node:
        return self._swatches[seat]

    def view(self, pinned: Sequence[Swing]) -> Node:
        """The `pinned` choices are numbered along the top."""
        point, names, story = self._points[self._index], self._match.called, self._story()
        slide = h("p.soft", _("Slide along the chart to follow the match."))
        figures = [*map(percent, point.chances)]
        places = _apart([choice.turn - 0.5 for choice in pinned], self._turns)
        pins = [
            self._at(f"span.pin.{grades.grade_of(choice).id}", place, str(number))
            for number, (choice, place) in enumerate(zip(pinned, places, strict=True), 1)
        ]
        start = self._points[0].chances
        labels = [
            h("span.name", name, style={"top": f"{100 * (sum(start[:n]) + start[n] / 2):.2f}%"})
            for n, name in enumerate(names)
        ]
        plot = h(
            "div.plot",
            self._bands,
            labels[::-1],
            h("div.pins", pins[::-1]),
            self._at("div.cursor", point.turn),
            aria_hidden=True,
            style={"min-height": f"{30 * len(names)}px"},
            on_point=self._pointed,
        )
        slider = h(
            "input#review-turn",
            type="range",
            max=len(self._points) - 1,
            value=self._index,
            # Translators: a player’s turn, by its number.
            aria_label=_("Turn"),
            aria_valuetext=sentences(
                self._spoken(point, names, figures), *map(self._heard, self._steps())
            ),
            on_input=self._slid,
        )
        key = [
            h("li", swatch, h("b", figure), " ", h("span", name))
            for swatch, figure, name in zip(self._swatches, figures, names, strict=True)
        ]
        told = h("div.story", story or slide)
        lines = [h("li", self._spoken(each, names, chances)) for each, chances in self._listed]
        return h(
            "section#review-chart.box.stack",
            h("h2", _("Chance of winning")),
            h("div", plot, self._axis(), slider),
            h("div.moment", h("h3", self._when(point)), h("ul.key", key), told),
            h("details", h("summary", _("The chart as text")), h("ul#review-text", lines)),
        )

    def _x(self, turn: float) -> str:
        return f"{100 * turn / (self._turns or 1):.2f}"

    def _at(self, selector: str, turn: float, text: str = "") -> Node:
        return h(selector, text, style={"left": f"{self._x(turn)}%"})

    def _dyed(self, selector: str, seat: int, outline: str = "none") -> Node:
        dye = mix(self._colours[seat], "#ffffff", 0.5 if seat % 2 else 0.06)
        style = {"--dye": dye, "--thread": clear(ink_on(dye), 0.3), "clip-path": outline}
        return h(selector, data_seat=str(seat % WEAVES), style=style)

    def _draw_bands(self) -> Node:
        """From the last seat's. Each reaches up to the top, and hides part of the one before."""
        across = [self._x(point.turn) for point in self._points]
        depths = [[*accumulate(100 * c for c in point.chances)] for point in self._points]
        bands, edges = [], ""
        for seat in reversed(range(self._match.players)):
            edge = [(x, f"{depth[seat]:.2f}") for x, depth in zip(across, depths, strict=True)]
            corners = ",".join(f"{x}% {y}%" for x, y in edge)
            bands.append(self._dyed("div.band", seat, f"polygon(0 0,{corners},100% 0)"))
            if seat < self._match.players - 1:
                edges += "M" + " ".join(f"{x},{y}" for x, y in edge)
        lines = h("svg", h("path", d=edges), viewBox="0 0 100 100", preserveAspectRatio="none")
        return h("div.bands", bands, lines)

    def _axis(self) -> Node:
        steps = (n * 10**power for power in range(6) for n in (1, 2, 5))
        every = next(step for step in steps if self._turns <= 6 * step)
        turns = range(0, self._turns + 1, every)
        ticks = [self._at("span", turn, grouped(turn) if turn else _("Turn")) for turn in turns]
        return h("div.axis", ticks, aria_hidden=True)

    def _when(self, point: Point) -> str:
        when = _("After turn {turn:,} of {turns:,}") if point.turn else _("At the start")
        return when.format(turn=point.turn, turns=self._turns)

    def _spoken(self, point: Point, names: Sequence[str], figures: Sequence[str]) -> str:
        chances = ", ".join(map(" ".join, zip(names, figures, strict=True)))
        return _("{when}: {chances}.").format(when=self._when(point), chances=chances)

    def _steps(self) -> range:
        """The last few that led to the point under the cursor."""
        before, point = self._points[max(0, self._index - 1)], self._points[self._index]
        return range(before.length, point.length)[-TOLD:]

    def _story(self) -> list[Node]:
        """Each step, and for a choice what the coach makes of it."""
        told = []
        for index in self._steps():
            choice = self._choices.get(index)
            label = [" ", grades.label(grades.grade_of(choice))] if choice else None
            told.append(h("p", self._match.words_at(index), label))
        return told

    def _heard(self, index: int) -> str:
        choice = self._choices.get(index)
        grade = f"{_(grades.grade_of(choice).name)}." if choice else ""
        return sentences(self._match.words_at(index), grade)

    def _slid(self, value: str) -> None:
        self._index = int(value)

    def _pointed(self, pointer: node.Pointer) -> None:
        turn = round(self._turns * pointer.x / pointer.width)
        index = min(bisect_left(self._points, turn, key=lambda p: p.turn), len(self._points) - 1)
        if pointer.phase in ("down", "move") and index != self._index:
            self._index = index
            self._redraw()


def _apart(places: list[float], turns: int) -> list[float]:
    """Nudged along, so that no pin hides another on a phone."""
    order, gap, moved = sorted(range(len(places)), key=places.__getitem__), 0.08 * turns, [*places]
    least = 0.0
    for rank, pin in enumerate(order):
        moved[pin] = min(max(places[pin], least), turns - gap * (len(order) - 1 - rank))
        least = moved[pin] + gap
    return moved
