"""How one scene becomes the next: which thing goes where, and where it is at each moment."""

from collections.abc import Mapping, Sequence
from math import dist, pi, sin
from typing import NamedTuple

from game.kit import Box, Die, Pyramid, Thing
from game.kit.beats import Path
from game.kit.layout import DIRECTIONS
from game.kit.scene import Track

_TURNS = {"left": -pi / 2, "right": pi / 2}
BEARINGS = {str(direction): n * pi / 4 for n, direction in enumerate(DIRECTIONS)}


class Pose(NamedTuple):
    """A thing at one moment."""

    thing: Thing
    lift: float = 0  # above its shadow
    turn: float = 0
    opacity: float = 1
    squash: float = 1  # of a die's height, as it rolls over an edge


def resting(thing: Thing) -> Pose:
    turn = _TURNS.get(thing.look.pose, 0) if isinstance(thing.look, Pyramid) else 0
    return Pose(thing, turn=turn, opacity=0.35 if thing.faint else 1)


class Journey(NamedTuple):
    thing: Thing
    was: Thing
    stops: Sequence[Box]
    style: str = "glide"  # a path's style, or tumble, appear, vanish or merge

    @property
    def still(self) -> bool:
        return self.style == "glide" and self.thing[1:3] == self.was[1:3] and len(self.stops) == 2

    @property
    def seconds(self) -> float:
        if self.style in ("tumble", "shake"):
            return 0.7
        return 0.3 + (0.15 if self.style in ("glide", "appear", "vanish") else 0.25) * (
            len(self.stops) - 1
        )

    def at(self, time: float, faces: Sequence[Die]) -> Pose:
        """The pose at a time from 0 to 1. A tumbling die shows `faces` on the way."""
        eased = time * time * (3 - 2 * time)
        before, after = resting(self.was), resting(self.thing)
        legs = len(self.stops) - 1
        leg = min(int(eased * legs), legs - 1)
        start, end, part = self.stops[leg], self.stops[leg + 1], eased * legs - leg
        box = Box(*(a + (b - a) * part for a, b in zip(start, end, strict=True)))
        look = self.thing.look
        if isinstance(look, Track) and isinstance(self.was.look, Track):
            look = look._replace(value=_mix(self.was.look.value, look.value, eased))
        if isinstance(look, Pyramid) and isinstance(was := self.was.look, Pyramid):
            # It is whole until it has landed.
            look = look._replace(slab=was.slab and look.slab, over=was.over and look.over)
            if was.pose in BEARINGS and look.pose in BEARINGS:  # it swings the short way round
                swing = BEARINGS[was.pose] - BEARINGS[look.pose]
                before = before._replace(turn=(swing + pi) % (2 * pi) - pi)
        pose = Pose(
            Thing(self.thing.id, look, box),
            turn=_mix(before.turn, after.turn, eased),
            opacity=_mix(before.opacity, after.opacity, eased),
        )
        match self.style:
            case "hop":
                height = min(70, box.height * 0.3 + dist(start.centre, end.centre) * 0.15)
                return pose._replace(lift=sin(pi * part) * height)
            case "dig":
                depth = min(1, 1.6 * sin(pi * eased))
                return pose._replace(lift=-depth * box.height * 0.5, opacity=1 - 0.6 * depth)
            case "shake":
                return pose._replace(lift=abs(sin(3 * pi * time)) * min(14, box.height * 0.3))
            case "appear":
                return pose._replace(opacity=pose.opacity * eased)
            case "vanish":
                return pose._replace(opacity=pose.opacity * (1 - eased))
            case "merge":
                return pose._replace(opacity=min(1, 4 * (1 - eased)))
            case "tumble":
                return _tumbling(pose, time, faces)
        return pose


def journeys(
    old: Mapping[str, Thing], new: Mapping[str, Thing], paths: Sequence[Path]
) -> list[Journey]:
    """What becomes of everything in two scenes, in the order to draw it.

    Paths pair things first, and ids pair the rest. So pieces may be named after their squares.
    """
    under: list[Journey] = []
    over: list[Journey] = []
    arrived, left = set(), set()
    for path in paths:
        if path.start not in old or path.end not in new:
            continue
        start, end = old[path.start], new[path.end]
        alike = type(start.look) is type(end.look)
        if alike or path.start == path.end or path.end not in old:
            thing, style = end, str(path.style)
            stops = [start.box if alike else _shrunk(end, start), end.box]
            arrived.add(path.end)
        else:
            thing, style, stops = start, "merge", [start.box, _shrunk(start, end)]
        size = thing.box.width, thing.box.height
        stops[1:1] = [new[via].box.middle(*size) for via in path.via if via in new]
        was = start if type(start.look) is type(thing.look) else thing
        (under if style == "dig" else over).append(Journey(thing, was, stops, style))
        if was is start:
            left.add(path.start)

    rest = []
    for thing in new.values():
        was_there = old.get(thing.id)
        if thing.id in arrived:
            rest += [journey for journey in under if journey.thing is thing]
        elif was_there and (thing.id not in left or was_there[1:3] == thing[1:3]):
            rolled = was_there.look == Die(None) and isinstance(thing.look, Die) and thing.look.face
            style = "tumble" if rolled else "glide"
            rest.append(Journey(thing, was_there, [was_there.box, thing.box], style))
        else:
            rest.append(Journey(thing, thing, [thing.box, thing.box], "appear"))
    # A piece that another lands on, and that has no path of its own, fades.
    gone = [t for t in old.values() if (t.id not in new or t.id in arrived) and t.id not in left]
    return [*rest, *(Journey(thing, thing, [thing.box] * 2, "vanish") for thing in gone), *over]


def _shrunk(thing: Thing, within: Thing) -> Box:
    return within.box.middle(thing.box.width * 0.6, thing.box.height * 0.6)


def _tumbling(pose: Pose, time: float, faces: Sequence[Die]) -> Pose:
    left = (1 - time) ** 2
    flips = 5 * left
    thing = pose.thing
    if flips > 0.5 and faces:
        # Where it lies picks the faces, so that two dice do not turn as one.
        thing = thing._replace(look=faces[(round(flips) + int(thing.box.x)) % len(faces)])
    return Pose(
        thing,
        lift=abs(sin(2.5 * pi * time)) * thing.box.height * 0.45 * (1 - time),
        turn=-2 * pi * left,
        squash=1 - 0.3 * abs(sin(pi * flips)),
    )


def _mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
