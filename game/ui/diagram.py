"""Arrows that show a step, and pictures cut from a table. They suit any game."""

from collections.abc import Iterator, Sequence
from math import copysign, cos, dist, sin, tau
from typing import Any

from game.core import Roll
from game.kit import Box, Button, Offer, Pyramid, Thing, Tray, View
from game.kit.dice import faces_of
from game.kit.offers import Touch, as_touch
from game.kit.scene import Line, Picture, face_picture
from game.match import Match
from game.ui.node import Node, h
from game.ui.widgets import picture

Things = dict[str, Thing]
Spot = tuple[float, float]

_BEND = {"hop": 0.22, "dig": -0.22}  # of an arrow, as a share of its length
_MARGIN = 5  # round what is cut out


def scene_of(match: Match, position: Any, view: View) -> Things:
    return {thing.id: thing for thing in match.definition.scene(position, view)}


def touches_at(match: Match, index: int) -> list[Touch | Button]:
    """How a person makes the step that follows so many. There are none unless it is a choice."""
    then, step = match.until(index), match.step_at(index)
    offers = then.definition.offers_for(then.position, then.actors[0]) if then.actors else []
    offer = next((each for each in offers if list(each.steps) == [step]), Offer((), ()))
    return [as_touch(touch) for touch in offer.touches]


def arrows(match: Match, first: int, view: View, style: Line) -> list[Line]:
    """For each step from this one on: an arrow for whatever travels, or else a ring."""
    steps = range(first, match.length)
    chosen = (index for index in steps if not isinstance(match.position_at(index).due(), Roll))
    return [
        style._replace(points=tuple(points), arrow=points[0] != points[-1])
        for index in chosen
        for points in _ways(match, index, view)
    ]


def _ways(match: Match, index: int, view: View) -> Iterator[list[Spot]]:
    """By the paths that the step is told with, or its touches, or what it moves, in that order."""
    old = shown = scene_of(match, match.position_at(index), view)
    for beat in match.beats_at(index):
        new = scene_of(match, beat.position, view)
        paths = [p for p in beat.paths if p.style != "shake" and p.start in shown and p.end in new]
        for path in paths:
            via = [new[name] for name in path.via if name in new]
            bend = _BEND.get(path.style, 0)
            yield _way([shown[path.start], *via, new[path.end]], bend, upright=len(paths) == 1)
        if paths:  # any later ones are only what comes of the step
            return
        shown = new

    new = scene_of(match, match.position_at(index + 1), view)
    touches = [touch for touch in touches_at(match, index) if isinstance(touch, Touch)]
    names = [name for touch in touches for name in (*touch.via, touch.id, touch.onto)]
    if touched := [old[name] for name in names if name in old]:
        yield _way(touched if touched[1:] else [touched[0], new.get(touched[0].id, touched[0])])
        return
    for name, thing in old.items():
        if isinstance(thing.look, Pyramid) and new.get(name, thing).label != thing.label:
            yield _way([thing, new[name]])


def _way(things: Sequence[Thing], bend: float = 0, *, upright: bool = True) -> list[Spot]:
    """If `upright`, it bends up the page. If not, to its left, so that two can pass each other."""
    boxes = [_body(thing) for thing in things]
    points, side = [box.centre for box in boxes], min(boxes[0].width, boxes[0].height)
    (x0, y0), (x1, y1), length = points[0], points[-1], dist(points[0], points[-1])
    if length < side / 2 and not points[2:]:
        return _ring(boxes[0].inset(1 if isinstance(things[0].look, Tray) else -3))
    if bend and not points[2:]:
        bend *= -1 if upright and x1 < x0 else 1
        across, down = 2 * bend * (y1 - y0), 2 * bend * (x0 - x1)
        points = [
            (x0 + (x1 - x0 + across * (1 - t)) * t, y0 + (y1 - y0 + down * (1 - t)) * t)
            for t in (n / 10 for n in (*range(9), 10))
        ]
    # It starts clear of the middle of its piece, which then still shows.
    clear = min(side * 0.3, length / 4)
    while points[2:] and dist(points[1], (x0, y0)) <= clear:
        del points[1]
    share = clear / (dist(points[0], points[1]) or 1)
    return [(x0 + (points[1][0] - x0) * share, y0 + (points[1][1] - y0) * share), *points[1:]]


def _body(thing: Thing) -> Box:
    return thing.look.within(thing.box) if isinstance(thing.look, Pyramid) else thing.box


def _ring(box: Box) -> list[Spot]:
    """Nearly square, so that it goes round a tray as well as a piece."""
    x, y = box.centre

    def out(share: float, across: float) -> float:
        return copysign(abs(share) ** 0.3, share) * across / 2

    angles = (tau * (n + 0.5) / 40 for n in range(40))
    points = [(x + out(cos(at), box.width), y + out(sin(at), box.height)) for at in angles]
    return [*points, points[0]]


def frame(things: Things, names: Sequence[str]) -> Box:
    """The least box that holds these things, with a margin."""
    boxes = [things[name].reach or things[name].box for name in names]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Box(left, top, right - left, bottom - top).inset(-_MARGIN)


def cut_out(things: Things, box: Box, lines: Sequence[Line] = ()) -> Picture:
    """The things in this box, and whatever they rest on."""

    def moved(thing: Thing) -> Thing:
        if isinstance(thing.look, Line):
            points = tuple((x - box.x, y - box.y) for x, y in thing.look.points)
            return thing.look._replace(points=points).thing(thing.id)
        return thing._replace(box=thing.box._replace(x=thing.box.x - box.x, y=thing.box.y - box.y))

    kept = [t for t in things.values() if holds(box, t.box.centre) or holds(t.box, box.centre)]
    kept += [line.thing(f"line{number}") for number, line in enumerate(lines)]
    return Picture(box.width, box.height, [*map(moved, kept)])


def holds(box: Box, spot: Spot) -> bool:
    return box.x <= spot[0] <= box.right and box.y <= spot[1] <= box.bottom


def dice_at(match: Match, index: int) -> Node:
    """A roll as small dice, to go beside its words."""
    faces = faces_of(match.definition.dice, match.step_at(index))
    return h("span.rolled", [picture(face_picture(face), 30, 30) for face in faces])
