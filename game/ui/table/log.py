"""The steps in plain words. It is a live region, so each addition is spoken once.

An addition is one piece of text, with a line for each step. Paragraphs that arrive together would
be spoken one by one, and in any order.
"""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count

from game.core.messages import _
from game.match.match import Match, resignation
from game.ui.node import Node, h

KEPT = 300  # steps; the record has them all
_GATHER = 0.2  # seconds, for which a turn waits in case others follow at once

Lines = list[tuple[int, str]]  # each step's index, and its words


class Log:
    def __init__(
        self, match: Match, notes: Sequence[tuple[int, str]], changed: Callable[[], None]
    ) -> None:
        """Each note stands after so many steps."""
        self._changed = changed
        self._held: Lines = []  # of a turn that is not over
        self._ready: Lines = []
        self._entries: list[tuple[Node, Lines]] = []
        self._keys = count()
        self._timer: asyncio.TimerHandle | None = None
        for index in range(max(0, match.length - KEPT), match.length):
            self.add(index, match.words_at(index))
        self.add(match.length, resignation(match.called, match.resigned))
        past, self._held = [*self._held, *((after - 1, words) for after, words in notes)], []
        for line in sorted(past, key=lambda line: line[0]):
            self._append([line], aria_live="off")  # or all the past is read out, on arriving

    def view(self, *, in_sight: bool) -> Node:
        return h(
            "div#log",
            [node for node, _lines in self._entries],
            role="log",
            aria_live="polite",
            aria_label=_("Log"),
            tabindex=0 if in_sight else -1,
            data_empty=_("Each step will be told here."),
            data_scrolled_to=f"{in_sight} {self._entries[-1][0].attributes['key']}"
            if self._entries
            else None,
        )

    def add(self, index: int, words: str) -> None:
        """Hold a step's words until `flush`, so that a whole turn can be one announcement."""
        if words:
            self._held.append((index, words))

    def flush_soon(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._timer = self._timer or asyncio.get_event_loop().call_later(_GATHER, self._publish)

    def flush(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._publish()

    def cut(self, length: int) -> None:
        """Drop the steps that were taken back."""
        while self._entries and self._entries[-1][1][-1][0] >= length:
            self._ready[:0] = self._entries.pop()[1]
        for waiting in (self._ready, self._held):
            waiting[:] = [line for line in waiting if line[0] < length]

    def _publish(self) -> None:
        if self._timer:
            self._timer.cancel()
        lines, self._ready, self._timer = self._ready[-KEPT:], [], None
        if not lines:
            return
        self._append(lines)
        kept = sum(len(lines) for _node, lines in self._entries)
        while kept - len(self._entries[0][1]) >= KEPT:
            kept -= len(self._entries.pop(0)[1])
        self._changed()

    def _append(self, lines: Lines, **attributes: str) -> None:
        text = "\n".join(words for _index, words in lines)
        self._entries.append((h("p", text, key=next(self._keys), **attributes), lines))
