"""A cursor on a match: the steps before it have been shown. It only watches."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import Protocol

from game.core.position import seats_up
from game.match import Match
from game.session.pace import Pace
from game.session.tasks import Task, Tasks

_MOST_SHOWN = 12  # a cursor further behind than this jumps


class Display(Protocol):
    async def show_step(self, match: Match, index: int, hold: float) -> None:
        """`hold` keeps the first beat with words still for so many seconds."""

    async def show_position(self, match: Match, length: int) -> None: ...


class Playback:
    """It follows the live match, or is detached from it to step through a copy."""

    def __init__(
        self, match: Match, display: Display, pace: Pace, tasks: Tasks, people: Collection[int] = ()
    ) -> None:
        self.match = match
        self.pace = pace
        self.cursor = self.goal = match.length
        self.following = True
        self.playing = False  # by itself, while detached
        self.changed: Callable[[], None] = lambda: None
        self.passed: Callable[[int], None] = lambda index: None  # once that step has been shown
        self._display, self._tasks, self._people = display, tasks, people
        self.live, self._live_cursor = match, match.length
        self._adrift = False  # whether the display shows something other than the cursor's position
        self._ready: Callable[[], Awaitable[object]] | None = None  # before the first step shows
        self._task: Task | None = None
        self._run_id: object = None  # of the run that is under way
        self._stirred = asyncio.Event()  # whenever it catches up, detaches or follows again

    @property
    def busy(self) -> bool:
        return self._run_id is not None

    async def wait(self, *, while_detached: bool) -> None:
        """Until it has caught up with the live match, or perhaps just until it stops following."""
        while self.busy if self.following else while_detached:
            self._stirred.clear()
            await self._stirred.wait()

    def follow(self, match: Match) -> None:
        """The live match is now this one, which must not change afterwards."""
        shortened = match.length < self.live.length
        self.live, self._live_cursor = match, min(self._live_cursor, match.length)
        if self.following:
            self.match, self.goal = match, match.length
            if shortened:
                self._jump(self._live_cursor)
            self._start()

    def rewind(self, length: int, ready: Callable[[], Awaitable[object]]) -> None:
        """Before it first follows: it will show the steps after so many, once `ready` returns."""
        self.cursor = self._live_cursor = length
        self._ready = ready

    def seek(self, length: int, *, playing: bool = False) -> None:
        """Detach, and show the position after so many steps."""
        length = max(0, min(length, self.match.length))
        self._jump(self.goal if length == self.goal + 1 else length)
        self.goal, self.following, self.playing = length, False, playing
        self.pace.skipping = False
        self._stirred.set()
        self._start()

    def play(self) -> None:
        """Go on step by step, from the start if this is the end."""
        self.seek(self.goal + 1 if self.goal < self.match.length else 0, playing=True)

    def resume(self) -> None:
        """Follow the live match again."""
        self._jump(self._live_cursor)
        self.following, self.playing = True, False
        self.follow(self.live)

    def close(self) -> None:
        self._jump(self.cursor)
        self.following = True
        self._stirred.set()

    def _jump(self, length: int) -> None:
        if self._task:
            self._task.cancel()
        self._run_id, self.cursor, self._adrift = None, length, True

    def _start(self) -> None:
        if not self.busy and (self._adrift or self.cursor < self.goal):
            self._run_id = run_id = object()
            task = self._tasks.begin(self._run(run_id))
            if self._run_id is run_id:  # or it has ended already
                self._task = task

    async def _run(self, run_id: object) -> None:
        try:
            if self._ready:
                await self._ready()
            await self._catch_up()
            while self.playing and self.goal < self.match.length:
                await self.pace.to_read(self.match.words_at(self.goal - 1) if self.goal else "")
                self.goal += 1
                self.changed()
                await self._catch_up()
        finally:
            if self._run_id is run_id:
                self._run_id, self.playing = None, False
                self._stirred.set()
                self.changed()

    async def _catch_up(self) -> None:
        while self._adrift or self.cursor < self.goal:
            match, index, behind = self.match, self.cursor, self.goal - self.cursor
            if behind > _MOST_SHOWN or (behind and self.pace.skipping):
                self._adrift = True
            elif self._adrift:
                self._adrift = False
                await self._display.show_position(match, index)
                continue
            else:
                seats = seats_up(match.position_at(index))
                thrown = len(seats) > 1 and any(seat in self._people for seat in seats)
                hold = self.pace.reveal() if thrown and self.following else 0
                try:
                    await self._display.show_step(match, index, hold)
                except Exception:  # a game under invention may fail to tell a step
                    self._move_on()
                    raise
            self._move_on()
            self.passed(index)

    def _move_on(self) -> None:
        self.cursor += 1
        if self.following:
            self._live_cursor = self.cursor
