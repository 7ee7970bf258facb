"""Tells steps on the stage, beat by beat, and keeps the last one marked."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from game.core import Choice, Roll
from game.core.position import seats_up
from game.kit import Die, Thing, Tray
from game.kit.beats import Beat
from game.match import Match
from game.web import sound
from game.web.table.stage import Stage


class Teller:
    def __init__(self, stage: Stage, pace: Callable[[], float], say: Callable[[str], None]) -> None:
        self._stage = stage
        self._pace = pace  # scales every duration; 0 for no animation
        self._say = say

    def things(self) -> Iterable[Thing]:
        return self._stage.painter.things.values()

    def shows(self, position: Any) -> bool:
        return self._stage.position is position

    async def tell(self, match: Match, index: int, hold: float = 0) -> None:
        """`hold` keeps the first beat with words still for so many seconds."""
        stage = self._stage
        before = match.position_at(index)
        rolled = isinstance(before.due(), Roll)
        stage.view = stage.view._replace(active=seats_up(before))
        if not rolled:
            stage.point_out(marked=(), trails=())
        for beat in match.beats_at(index):
            if beat.words and not rolled:
                self._say(beat.words)
            await self._play(beat)
            if beat.words and rolled:  # not before the die has landed
                self._say(beat.words)
            if beat.words and hold:
                await asyncio.sleep(hold)
                hold = 0
        await self.rest(match, index + 1)

    async def rest(self, match: Match, length: int) -> None:
        """Glide to the position after so many steps."""
        position = match.position_at(length)
        self._stage.view = self._stage.view._replace(active=seats_up(position))
        self.mark(match, length)
        await self._play(Beat("", position), quiet=True)

    def mark(self, match: Match, length: int) -> None:
        """Mark what the last player to choose did, since their roll. A new roll leaves that be."""
        marked: list[str] = []
        trails = []
        for index in _last_choices(match, length):
            before, after = match.position_at(index), match.position_at(index + 1)
            old = self._scene(before, before)
            for beat in match.beats_at(index):
                new = self._scene(beat.position, after)
                marked += _changed(old, new) if beat.marks is None else beat.marks
                for path in beat.paths:
                    way = [old.get(path.start), *map(new.get, [*path.via, path.end])]
                    if path.via:
                        trails.append([thing.box.centre for thing in way if thing])
                old = new
        self._stage.point_out(marked=marked, trails=trails)

    async def _play(self, beat: Beat, *, quiet: bool = False) -> None:
        stage, painter = self._stage, self._stage.painter
        things = stage.scene(beat.position)
        journeys = painter.plan(things, beat.paths)
        styles = {journey.style for journey in journeys if not journey.still}
        if not quiet and (beat.sound or styles):
            sound.play(beat.sound or ("roll" if "tumble" in styles else "place"))
        stage.position = beat.position
        stage.point_out(glowing=beat.glow)
        try:
            await painter.glide(things, journeys, self._pace() * (0.6 if quiet else 1))
            if self._pace() and (beat.glow or (beat.words and not styles)):
                await asyncio.sleep(0.65 * self._pace())
        finally:
            stage.point_out(glowing=())

    def _scene(self, shown: Any, rest: Any) -> dict[str, Thing]:
        """Lit as the table is at rest, so that the stage has the scene already."""
        return {thing.id: thing for thing in self._stage.scene(shown, seats_up(rest))}


def _last_choices(match: Match, length: int) -> list[int]:
    found: list[int] = []
    chooser = None
    for index in reversed(range(max(0, length - 8), length)):
        due = match.position_at(index).due()
        who = due.seat if isinstance(due, Choice) else None
        if found and (who is None or who != chooser):
            break
        if not isinstance(due, Roll):
            found, chooser = [index, *found], who
    return found


def _changed(old: dict[str, Thing], new: dict[str, Thing]) -> list[str]:
    return [
        name
        for name, thing in new.items()
        if thing.label
        and not isinstance(thing.look, Tray)
        and thing.look != Die(None)
        and (name not in old or old[name].label != thing.label)
    ]
