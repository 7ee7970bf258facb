"""Checks that a scene can be painted, and fits its table."""

from inspect import isgenerator
from random import Random
from typing import Any

from game.checks.fault import Fault
from game.kit.dice import Face
from game.kit.layout import DIRECTIONS, Box
from game.kit.pyramids import COLOURS, SIZES
from game.kit.scene import Die, Look, Pyramid, Thing, View
from game.match import Match

SLACK = 0.5  # of a pixel
_VIEWS = ((320, 320), (640, 320), (320, 900), (560, 420), (760, 900), (1100, 780), (2400, 1300))
_POSES = ("up", "left", "right", "top", *DIRECTIONS)
_INKS = (*COLOURS, "ink", "soft", "accent", "gold")

Scene = dict[str, Thing]


def check_scenes(match: Match, rng: Random) -> None:
    """The scene is sound on the smallest table, a common one and an arbitrary one."""
    arbitrary = rng.randint(320, 1400), rng.randint(320, 1000)
    for size in (_VIEWS[0], rng.choice(_VIEWS[1:]), arbitrary):
        sound_scene(match, match.position, size)


def sound_scene(match: Match, position: Any, size: tuple[int, int]) -> Scene:
    """A scene's things by id, once each has been found sound."""
    draw = match.definition.scene
    view = View(*size, match.names, ["easy bot"] * match.players, match.movers)
    scene: Scene = {}
    things = draw(position, view)
    for thing in things:
        if flaw := _flaw(thing, scene, view.box):
            fault = Fault(*flaw, draw)
            if isgenerator(things):
                things.throw(fault)  # so that its traceback has the line of the `yield`
            raise fault
        scene[thing.id] = thing
    return scene


def _flaw(thing: object, earlier: Scene, table: Box) -> tuple[str, str] | None:
    """The kind of fault that a thing has, and its cause."""
    if not (isinstance(thing, Thing) and isinstance(thing.id, str) and thing.id):
        return "thing", f"A scene is made of Things with ids, not {thing!r}."
    if why := _why_not_shown(thing):
        return "look", f"{thing.id!r} cannot be shown. {why}"
    for box in (_painted(thing), thing.reach):
        if box and (why := _why_not_within(box, table)):
            size = f"{table.width} by {table.height}"
            return "outside", f"On a table of {size}, {thing.id!r} does not fit: {why}."
    if thing.id in earlier:
        return "ids", f"Two things in the scene have the id {thing.id!r}."
    return None


def _why_not_shown(thing: Thing) -> str:
    look = thing.look
    if not (isinstance(look, Look) and isinstance(thing.box, Box)):
        has = f"{type(look).__name__} and {type(thing.box).__name__}"
        return f"After its id, a Thing needs a look and then a Box, and this has {has}."
    if isinstance(look, Pyramid) and look.size not in SIZES:
        return f"A pyramid’s size is the number 1, 2 or 3, not {look.size!r}."
    if isinstance(look, Pyramid) and look.pose not in _POSES:
        return f"A pyramid’s pose is one of {', '.join(_POSES)}, not {look.pose!r}."
    if isinstance(look, Die) and not isinstance(look.face, Face | None):
        return f"A Die needs a face, such as D6[0] for a 1, or None. It has {look.face!r}."
    colour = getattr(look, "colour", "")
    if colour not in _INKS and (colour != "" or isinstance(look, Pyramid)):
        return f"{colour!r} is not a colour. The colours are {', '.join(_INKS)}."
    for field in ("title", "note", "text", "caption", "label"):
        if not isinstance(words := getattr(look, field, getattr(thing, field, "")), str):
            return f"Its {field} must be text, not {words!r}. Put str() round it."
    return ""


def _painted(thing: Thing) -> Box:
    """An upright pyramid leaves the top of its box empty, which a stack relies on."""
    look = thing.look
    return look.within(thing.box) if isinstance(look, Pyramid) else thing.box


def _why_not_within(box: Box, table: Box) -> str:
    if min(box.width, box.height) < 0:
        return f"it is {box.width:.0f} by {box.height:.0f} pixels"
    past = {
        "left": -box.x,
        "top": -box.y,
        "right": box.right - table.right,
        "bottom": box.bottom - table.bottom,
    }
    edges = (edge for edge, pixels in past.items() if not pixels <= SLACK)  # NaN is past too
    return next((f"it is {past[edge]:.1f} pixels past the {edge} edge" for edge in edges), "")
