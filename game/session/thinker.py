"""Runs the bots' search, and fetches a table of perfect play when it is first needed.

A person's first move needs no bot, so each method imports what it uses.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from random import Random
from typing import TYPE_CHECKING

from game.core import Roll
from game.match import Match
from game.session.tasks import Task, Tasks, in_slices

if TYPE_CHECKING:
    from game.bots.hint import Hint
    from game.bots.review import Review

RETRY_AFTER = 20  # seconds from a download that failed to the next try


class Thinker:
    def __init__(
        self, download: Callable[[str], Awaitable[bytes]], tasks: Tasks, warn: Callable[[], None]
    ) -> None:
        """`download` may raise OSError. Then `warn` is called, once, and estimates serve."""
        self._download, self._tasks, self._warn = download, tasks, warn
        self._downloads: dict[str, tuple[Task, float]] = {}  # each with the time that it began
        self._reviewed: tuple[object, Review] | None = None  # the last, and what it was of

    async def choose(self, match: Match, seat: int, level: str, *, hurried: bool = False) -> str:
        """A bot's step or part. It is given the match alone, and so sees no sealed part."""
        from game.bots import think

        if level == "master":
            await self.fetch_table(match, patience=0.15)
        return await in_slices(think(match, seat, level, seconds=0.02 if hurried else None))

    async def hint(self, match: Match, seat: int) -> "Hint":
        from game.bots.hint import best_step

        await self.fetch_table(match, patience=3)
        return await in_slices(best_step(match, seat))

    async def review(self, match: Match, progress: Callable[[int], None]) -> "Review":
        """Tells of each per cent that is done. The last review is kept, to come back to."""
        from game.bots import tables
        from game.bots.review import review

        def reporting() -> Generator[None, None, "Review"]:
            work, told = review(match), -1
            try:
                while True:
                    if (done := int(100 * next(work))) != told:
                        progress(told := done)
                    yield
            except StopIteration as finished:
                found: Review = finished.value
                return found

        await self.fetch_table(match, patience=20)
        key = match.definition, match.players, match.options, match.steps, tables.missing(match)
        if self._reviewed is None or self._reviewed[0] != key:
            self._reviewed = key, await in_slices(reporting())
        return self._reviewed[1]

    async def deal(self, match: Match, random: Random) -> None:
        """Make a game's opening choices for everyone, as ordinary steps."""
        from game.bots import think

        opening = match.definition.opening
        while opening and match.winners is None and opening(match.position):
            if isinstance(match.due, Roll):
                match.play(random.choice(match.due.steps))
            else:
                match.play(await in_slices(think(match, level="easy")))

    async def fetch_table(self, match: Match, patience: float) -> None:
        """Wait for the table, but only until its download is so many seconds old."""
        from game.bots import tables

        if (file := tables.missing(match)) is None:
            return
        now = asyncio.get_event_loop().time()
        task, began = self._downloads.get(file, (None, 0.0))
        if task is None or (task.done() and now > began + RETRY_AFTER):
            task, began = self._tasks.spawn(self._supply(match, file, warn=task is None)), now
            self._downloads[file] = task, began
        await asyncio.wait([task], timeout=max(0, began + patience - now))

    async def _supply(self, match: Match, file: str, *, warn: bool) -> None:
        from game.bots import tables

        try:
            tables.supply(match, await self._download(f"game/{file}"))
        except (OSError, ValueError):
            if warn:
                self._warn()
