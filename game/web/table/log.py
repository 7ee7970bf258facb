"""The steps in plain words. It is a live region, so each addition is spoken once.

An addition is one piece of text, with a line for each step. Paragraphs that arrive together would
be spoken one by one, and in any order.
"""

import asyncio
from collections.abc import Sequence

from game.match import Match
from game.web.dom import Element, el

KEPT = 300  # steps; the record has them all
_GATHER = 0.2  # seconds, for which a turn waits in case others follow at once

Lines = list[tuple[int, str]]  # each step's index, and its words


class Log:
    def __init__(self, match: Match, notes: Sequence[tuple[int, str]]) -> None:
        self.root = el("div#log", role="log", aria_live="polite", aria_label="Log", tabindex=0)
        self._held: Lines = []  # of a turn that is not over
        self._ready: Lines = []
        self._entries: list[tuple[Element, Lines]] = []
        self._timer: asyncio.TimerHandle | None = None
        for index in range(max(0, match.length - KEPT), match.length):
            self.add(index, match.words_at(index))
        past, self._held = [*self._held, *((after - 1, words) for after, words in notes)], []
        for line in sorted(past, key=lambda line: line[0]):
            self._append([line], aria_live="off")  # or all the past is read out, on arriving

    def add(self, index: int, words: str) -> None:
        """Hold a step's words until `flush`, so that a whole turn can be one announcement."""
        if words:
            self._held.append((index, words))

    def flush_soon(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._timer = self._timer or asyncio.get_event_loop().call_later(_GATHER, self._tell)

    def flush(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._tell()

    def cut(self, length: int) -> None:
        """Drop the steps that were taken back."""
        while self._entries and self._entries[-1][1][-1][0] >= length:
            entry, lines = self._entries.pop()
            entry.remove()
            self._ready[:0] = lines
        for waiting in (self._ready, self._held):
            waiting[:] = [line for line in waiting if line[0] < length]

    def scroll(self) -> None:
        self.root.scrollTop = self.root.scrollHeight

    def _tell(self) -> None:
        if self._timer:
            self._timer.cancel()
        lines, self._ready, self._timer = self._ready[-KEPT:], [], None
        if not lines:
            return
        self._append(lines)
        kept = sum(len(lines) for _, lines in self._entries)
        while kept - len(self._entries[0][1]) >= KEPT:
            entry, lines = self._entries.pop(0)
            entry.remove()
            kept -= len(lines)
        # Scrolling lays the page out, so it waits for whatever else this step changes.
        asyncio.get_event_loop().call_soon(self.scroll)

    def _append(self, lines: Lines, **attributes: str) -> None:
        entry = el("p", "\n".join(words for _, words in lines), **attributes)
        self.root.append(entry)
        self._entries.append((entry, lines))
