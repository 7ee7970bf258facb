"""A transparent, labelled button over each thing, for fingers, keys and screen readers alike."""

from collections.abc import Collection, Mapping
from math import dist
from typing import Any

from js import document

from game.kit import Box, Thing, Tray
from game.kit.layout import TARGET
from game.kit.offers import Touch
from game.web import dom
from game.web.dom import Element, el

_ARROWS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
_PLACE = "left:{}px;top:{}px;width:{}px;height:{}px;z-index:{}"


class Overlay:
    def __init__(self) -> None:
        self.root = el("div.things", on_keydown=self._key)
        self._things: Mapping[str, Thing] = {}
        self._depths: dict[str, int] = {}
        self._pointed: set[str] = set()
        self._buttons: dict[str, Element] = {}
        self._states: dict[str, dict[str, Any]] = {}  # so that only what changed is set
        self._groups: dict[str, Element] = {}
        self._members: dict[str, list[Thing]] = {}  # of each group, in reading order
        self._stops: dict[str, str] = {}  # the one thing in each group that Tab reaches

    def show(
        self, things: Mapping[str, Thing], offered: Mapping[str, Touch], picked: Collection[str]
    ) -> None:
        focused = self.id_of(document.activeElement)
        if moved := things is not self._things:
            self._stops = {group: self._heir(name, things) for group, name in self._stops.items()}
            focused = self._heir(focused, things)
            self._lay_out(things)
        # Of the same things, only those that are pointed out, or just were, can have changed.
        was_pointed, self._pointed = self._pointed, {*offered, *picked}
        stale = was_pointed | self._pointed | {*self._stops.values()}

        for group, members in self._members.items():
            names = [thing.id for thing in members]
            wanted = [name for name in names if name in offered] or names
            kept = self._stops.get(group, "")
            stop = focused if focused in names else kept if kept in wanted else wanted[0]
            self._stops[group] = stop
            for thing in members:
                if moved or thing.id in stale or thing.id == stop:
                    self._update(thing, offered.get(thing.id), thing.id in picked, thing.id == stop)
        if focused in self._buttons:
            self.focus(focused)  # moving an element to another group takes its focus away

    def focus(self, name: str) -> None:
        self._buttons[name].focus(dom.options(preventScroll=True))

    def id_of(self, element: Element) -> str:
        """The thing that an element stands for, if any."""
        return (
            str(element.value)
            if element and self.root.contains(element) and element.matches("button")
            else ""
        )

    def _heir(self, name: str, things: Mapping[str, Thing]) -> str:
        """A thing that has gone hands on to the nearest in its group, as a square to its die."""
        if name not in self._buttons or (name in things and things[name].label):
            return name
        gone = next(t for members in self._members.values() for t in members if t.id == name)
        near = [thing for thing in things.values() if thing.label and thing.group == gone.group]
        return min(near, key=lambda t: dist(t.box.centre, gone.box.centre), default=gone).id

    def _lay_out(self, things: Mapping[str, Thing]) -> None:
        self._things = things
        self._depths = {name: at for at, (name, thing) in enumerate(things.items()) if thing.label}
        for name in self._buttons.keys() - self._depths.keys():
            self._buttons.pop(name).remove()
            del self._states[name]
        self._regroup([things[name] for name in self._depths])

    def _regroup(self, things: list[Thing]) -> None:
        members: dict[str, list[Thing]] = {}
        for thing in things:
            members.setdefault(thing.group or "Table", []).append(thing)
        for group in self._groups.keys() - members.keys():
            self._groups.pop(group).remove()
        for group, within in members.items():
            within.sort(key=_reading_order)
            if group not in self._groups:
                self._groups[group] = el("div", role="toolbar", aria_label=group)
                self.root.append(self._groups[group])
            if [t.id for t in within] != [t.id for t in self._members.get(group, [])]:
                dom.fill(self._groups[group], [self._button(thing.id) for thing in within])
        self._members = members

    def _button(self, name: str) -> Element:
        if name not in self._buttons:
            self._buttons[name] = el("button", value=name)
        return self._buttons[name]

    def _update(self, thing: Thing, touch: Touch | None, picked: bool, stop: bool) -> None:
        label = f"{thing.label}, {touch.says}" if touch and touch.says else thing.label
        box, depth = _place(thing), self._depths[thing.id]
        if touch:
            # Offers lie on top, so a touch on a piece reaches the offered tray or square below.
            box, depth = box.middle(max(box.width, TARGET), max(box.height, TARGET)), depth + 1000
        state: dict[str, Any] = {
            "place": (*box, depth),
            "aria_label": label,
            "aria_disabled": not (touch or picked),
            "aria_pressed": picked,
            "data_offer": thing.id if touch else None,
            "tabindex": 0 if stop else -1,
        }
        was = self._states.get(thing.id, {})
        if state == was:
            return
        self._states[thing.id] = state
        button, changed = self._buttons[thing.id], dict(state.items() - was.items())
        if place := changed.pop("place", None):
            button.style.cssText = _PLACE.format(*place)
        dom.update(button, **changed)

    def _key(self, event: dom.Event) -> None:
        name, key = self.id_of(event.raw.target), event.raw.key
        if not name or key not in _ARROWS or event.raw.altKey or event.raw.metaKey:
            return
        event.raw.preventDefault()
        group, members = next(g for g in self._members.items() if any(t.id == name for t in g[1]))
        target = _neighbour(members, [thing.id for thing in members].index(name), key).id
        for each, index in (self._stops[group], -1), (target, 0):
            self._buttons[each].tabIndex = self._states[each]["tabindex"] = index
        self._stops[group] = target
        self.focus(target)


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
