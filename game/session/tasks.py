"""Work in the background."""

import asyncio
import sys
from collections.abc import Callable, Coroutine, Generator
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")
Task = asyncio.Task[None]
SLICE = 0.006  # seconds


class Tasks:
    """Keeps each task alive until it ends, and reports whatever one raises."""

    def __init__(self, failed: Callable[[BaseException], None]) -> None:
        self._failed = failed
        self._running: set[Task] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> Task:
        return self._watched(asyncio.ensure_future(work))

    def begin(self, work: Coroutine[Any, Any, None]) -> Task:
        """Like `spawn`, but without waiting for the frame that a browser paints after a touch."""
        if sys.version_info >= (3, 12):
            return self._watched(asyncio.eager_task_factory(asyncio.get_event_loop(), work))
        return self.spawn(work)

    def _watched(self, task: Task) -> Task:
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: Task) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._failed(error)


async def in_slices(work: Generator[Any, None, T]) -> T:
    """Drain a generator in slices short enough for input and animation to go on."""
    while True:
        end = perf_counter() + SLICE
        try:
            while perf_counter() < end:
                next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        await asyncio.sleep(0)
