"""A transparent, labelled button over each thing, for fingers, keys and screen readers alike."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from math import dist

from game.core.messages import _
from game.kit import Box, Thing, Tray
from game.kit.layout import TARGET
from game.kit.offers import Touch
from game.ui.node import Node, h
from game.ui.table.lighting import lights
from game.ui.table.stage import Stage, Things

CURRENT = ".things [data-current]"  # the thing that has the focus, or had it last
_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")


class Overlay:
    def __init__(
        self, stage: Stage, touch: Callable[[str], None], focus: Callable[[str], None]
    ) -> None:
        self.offered: Mapping[str, Touch] = {}
        self.picked: Collection[str] = ()
        self._stage, self._touch, self._focus = stage, touch, focus
        self._things: Things = {}
        self._groups: dict[str, list[Thing]] = {}  # each in reading order
        self._stops: dict[str, str] = {}  # the one thing in each group that Tab reaches
        self._current = ""
        self._lights = lights({}, {})

    def offer(self, offered: Mapping[str, Touch], picked: Collection[str] = ()) -> None:
        """Take up what can be touched, and come into line with the stage's scene."""
        things = self._stage.things
        if things is not self._things or offered != self.offered:
            self._lights = lights(things, offered)
        self.offered, self.picked = offered, picked
        if things is not self._things:
            self._stops = {group: self._heir(name, things) for group, name in self._stops.items()}
            self._current = self._heir(self._current, things)
            self._things, self._groups = things, _grouped(things, self._groups)
        for group, members in self._groups.items():
            names = [thing.id for thing in members]
            wanted = [name for name in names if name in offered] or names
            kept = self._stops.get(group, "")
            self._stops[group] = kept if kept in wanted else wanted[0]

    def light_up(self) -> None:
        lit, vacant = self._lights
        self._stage.point_out(lit=lit, vacant=vacant, picked=self.picked, preview=())

    def view(self) -> Node:
        depths = {name: depth for depth, name in enumerate(self._things)}
        groups = [
            h(
                "div",
                [self._button(thing, depths[thing.id], group) for thing in members],
                key=group,
                role="toolbar",
                aria_label=group or _("Table"),
            )
            for group, members in self._groups.items()
        ]
        return h(
            "div.things",
            groups,
            data_focus_kept=CURRENT,
            on_keys={key: partial(self._move, key) for key in _ARROWS},
        )

    def under(self, x: float, y: float) -> list[str]:
        """The things at a point, the topmost first."""
        found = [
            name
            for name, thing in reversed(self._things.items())
            if thing.label
            and (box := self._box(thing)).x <= x <= box.right
            and box.y <= y <= box.bottom
        ]
        return sorted(found, key=lambda name: name not in self.offered)

    def preview(self, name: str) -> None:
        """Draw the way that a touch on this thing would take."""
        touch, things = self.offered.get(name), self._things
        way = []
        if touch and touch.via:
            way = [*list(self.picked)[-1:], *touch.via, name]
        self._stage.point_out(preview=tuple(things[to].box.centre for to in way if to in things))

    def _button(self, thing: Thing, depth: int, group: str) -> Node:
        name, label = thing.id, thing.label
        touch, picked = self.offered.get(name), name in self.picked
        if touch and touch.says:
            label = _("{thing}, {effect}").format(thing=label, effect=touch.says)
        x, y, width, height = self._box(thing)
        return h(
            "button",
            key=name,
            # Offers lie on top, so a touch on a piece reaches the offered tray or square below.
            style={
                "inset": f"{y:.2f}px auto auto {x:.2f}px",
                "width": f"{width:.2f}px",
                "height": f"{height:.2f}px",
                "z-index": depth + 1000 * bool(touch),
            },
            aria_label=label,
            aria_disabled=not (touch or picked),
            aria_pressed=picked,
            data_offer=name if touch else None,
            data_current=name == self._current,
            tabindex=0 if name == self._stops[group] else -1,
            on_click=partial(self._touch, name),
            on_focus=partial(self._focused, name),
        )

    def _box(self, thing: Thing) -> Box:
        box = _place(thing)
        if thing.id in self.offered:
            return box.middle(max(box.width, TARGET), max(box.height, TARGET))
        return box

    def _focused(self, name: str) -> None:
        self._current = name
        self.preview(name)

    def _move(self, key: str) -> None:
        if thing := self._things.get(self._current):
            members = self._groups[thing.group]
            target = _neighbour(members, members.index(thing), key)
            self._current = self._stops[thing.group] = target.id
            self._focus(CURRENT)

    def _heir(self, name: str, things: Things) -> str:
        """A thing that has gone hands on to the nearest in its group, as a square to its die."""
        gone = self._things.get(name)
        if gone is None or (name in things and things[name].label):
            return name
        near = [thing for thing in things.values() if thing.label and thing.group == gone.group]
        return min(near, key=lambda t: dist(t.box.centre, gone.box.centre), default=gone).id


def _grouped(things: Things, before: Mapping[str, list[Thing]]) -> dict[str, list[Thing]]:
    """Groups keep their order, so that Tab does."""
    groups: dict[str, list[Thing]] = {group: [] for group in before}
    for thing in things.values():
        if thing.label:
            groups.setdefault(thing.group, []).append(thing)
    return {group: sorted(some, key=_reading_order) for group, some in groups.items() if some}


def _reading_order(thing: Thing) -> tuple[float, float, float]:
    x, y = _place(thing).centre
    return not isinstance(thing.look, Tray), round(y), x


def _place(thing: Thing) -> Box:
    return thing.reach or thing.box


def _neighbour(members: list[Thing], index: int, key: str) -> Thing:
    """Left and right read on through the group. Up and down keep to a column."""
    steps = {"ArrowLeft": index - 1, "ArrowRight": index + 1, "Home": 0, "End": -1}
    if key in steps:
        return members[steps[key] % len(members)]
    x, y = _place(members[index]).centre
    sign = 1 if key == "ArrowDown" else -1

    def distance(thing: Thing) -> float:
        there = _place(thing).centre
        return abs(there[1] - y) + 3 * abs(there[0] - x)

    ahead = [
        t for t in members if sign * (_place(t).centre[1] - y) > 4 and not isinstance(t.look, Tray)
    ]
    return min(ahead, key=distance, default=members[index])
