"""The log as it is seen: turn by turn, with players in their colours and pieces as pictures.

No sentence is read to do that. A step is told again with a token for each name, and its pieces
are found in the game's scenes, so it works for any game in any language.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import dist
from typing import Any, NamedTuple

from game.core import Roll, Sealed
from game.core.position import is_deal, seats_up
from game.kit import Box, Die, Pyramid, Thing
from game.kit.dice import faces_of
from game.kit.scene import Avatar, Glyph, Look, Picture
from game.match import Match
from game.ui.colours import PLASTIC
from game.ui.node import Child, Node, h
from game.ui.table.stage import Stage
from game.ui.table.told import Told
from game.ui.widgets import picture

_TOKEN = 0xE000  # for the first seat's name; these characters are for private use
_MOST = 3  # pictures for a step
_SIDE = 28  # of each


class _Row(NamedTuple):
    seats: tuple[int, ...]  # who made the step; nobody, for a note
    together: bool  # whether they chose in secret
    node: Node


class Story:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._view = stage, stage.view
        self._rows: dict[Told, _Row] = {}  # the last that were shown, so that each is made once

    def view(self, match: Match, lines: Sequence[Told]) -> Node:
        self._rows = {line: self._rows.get(line) or self._row(match, line) for line in lines}
        turns: list[tuple[int | None, list[Node]]] = []
        for seats, together, node in self._rows.values():
            # A secret choice belongs to the turn that led to it, and otherwise to nobody.
            if not (turns and turns[-1][0] in seats):
                turns.append((seats[0] if seats and not together else None, []))
            turns[-1][1].append(node)
        return h("div.turns", [self._turn(*turn) for turn in turns], aria_hidden=True)

    def _turn(self, seat: int | None, rows: list[Node]) -> Node:
        avatar = None if seat is None else self._view.avatars[seat]
        return h(
            "div.turn",
            _pictured(Glyph(avatar.icon, avatar.colour, token=True)) if avatar else None,
            h("div", rows),
            key=rows[0].attributes["key"],
            style=_dye(avatar) if avatar else None,
        )

    def _row(self, match: Match, line: Told) -> _Row:
        if not line.is_step:
            return _Row((), False, h("p.note", line.words, key=line.key))
        before = match.position_at(line.number)
        shown = pieces(match, line.number, self._stage)
        words = h("span", self._named(match, line))
        node = h("p", words, _pictured(*shown) if shown else None, key=line.key)
        return _Row(seats_up(before), isinstance(before.due(), Sealed), node)

    def _named(self, match: Match, line: Told) -> Child:
        names, index = match.called, line.number
        tokens = "".join(chr(_TOKEN + seat) for seat in range(match.players))
        before, after = match.position_at(index), match.position_at(index + 1)
        beats = match.definition.beats(before, match.step_at(index), after, tuple(tokens))
        told = " ".join(beat.words for beat in beats if beat.words)
        if told.translate(dict(enumerate(names, _TOKEN))) != line.words:
            return line.words  # the game does more with a name than say it
        parts: list[Child] = []
        for place, part in enumerate(re.split(f"([{tokens}])", told)):
            if place % 2:
                seat = tokens.index(part)
                parts.append(h("bdi", names[seat], style=_dye(self._view.avatars[seat])))
            else:
                parts.append(part)
        return parts


def pieces(match: Match, index: int, stage: Stage) -> Sequence[Look]:
    """The dice that a step rolled, or else the pieces that it sent on their way or changed."""
    game, before = match.definition, match.position_at(index)
    if isinstance(due := before.due(), Roll) and not is_deal(due):
        return [*map(Die, faces_of(game.dice, match.step_at(index))[:_MOST])]

    def found(position: Any) -> dict[str, Thing]:
        return {
            name: thing for name, thing in stage.things_in(position).items() if _is_piece(thing)
        }

    position = before
    looks: Sequence[Look] = []
    for beat in match.beats_at(index):
        if paths := [path for path in beat.paths if path.style != "shake" and beat.words]:
            things = found(beat.position)
            if any(path.end not in things for path in paths):
                things = found(position) | things
            sent = (things.get(path.end) or things.get(path.start) for path in paths)
            if looks := [thing.look for thing in sent if thing]:
                break  # any later ones are only what comes of the step
        position = beat.position
    looks = looks or _changed(found(before), found(match.position_at(index + 1)))
    return [*map(_alone, looks[:_MOST])]


def _is_piece(thing: Thing) -> bool:
    return isinstance(thing.look, Pyramid | Die) and thing.look != Die(None) and not thing.faint


def _changed(old: dict[str, Thing], new: dict[str, Thing]) -> Sequence[Look]:
    """The pyramids that came, went or are called something else, or the one that went farthest."""
    was, now = (
        Counter((t.look[:3], t.label) for t in things.values() if isinstance(t.look, Pyramid))
        for things in (old, new)
    )
    if changed := [Pyramid(*look) for look, _label in ((now - was) or (was - now)).elements()]:
        return changed if len(changed) <= _MOST else []  # a few of many would mislead
    kept = [name for name in new if name in old and isinstance(new[name].look, Pyramid)]
    ways = {dist(old[name].box.centre, new[name].box.centre): new[name].look for name in kept}
    return [ways[max(ways)]] if any(ways) else []


def _alone(look: Look) -> Look:
    """Out of its stack, and upright if it was seen from above."""
    if not isinstance(look, Pyramid):
        return look
    return Pyramid(look.colour, look.size, look.pose if look.pose in ("left", "right") else "up")


@cache
def _pictured(*looks: Look) -> Node:
    things = [Thing(str(n), look, Box(42 * n, 0, 40, 40)) for n, look in enumerate(looks)]
    return picture(Picture(42 * len(looks) - 2, 40, things), 2 * _SIDE * len(looks), _SIDE)


def _dye(avatar: Avatar) -> dict[str, str]:
    return {"--seat": PLASTIC[avatar.colour]}
