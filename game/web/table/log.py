"""The steps in plain words. It is a live region, so each addition is spoken once."""

import asyncio
from collections.abc import Sequence

from game.match import Match
from game.web.dom import Element, el

KEPT = 300  # steps; the record has them all


class Log:
    def __init__(self, match: Match, notes: Sequence[tuple[int, str]]) -> None:
        self.root = el("div#log", role="log", aria_live="polite", aria_label="Log", tabindex=0)
        self._held: list[tuple[int, str]] = []
        self._entries: list[tuple[int, Element]] = []
        for index in range(max(0, match.length - KEPT), match.length):
            self.add(index, match.words_at(index))
        self._held += [(after - 1, words) for after, words in notes]
        self._held.sort(key=lambda held: held[0])
        self.flush()

    def add(self, index: int, words: str) -> None:
        """Hold a step's words until `flush`, so that a whole turn can be one announcement."""
        if words:
            self._held.append((index, words))

    def flush(self) -> None:
        if not self._held:
            return
        entries = [(index, el("p", words)) for index, words in self._held[-KEPT:]]
        self._held = []
        self.root.append(el("div", *(entry for _, entry in entries)))
        self._entries += entries
        while len(self._entries) > KEPT:
            _remove(self._entries.pop(0)[1])
        # Scrolling lays the page out, so it waits for whatever else this step changes.
        asyncio.get_event_loop().call_soon(self.scroll)

    def cut(self, length: int) -> None:
        """Drop the steps that were taken back."""
        self._held = [held for held in self._held if held[0] < length]
        while self._entries and self._entries[-1][0] >= length:
            _remove(self._entries.pop()[1])

    def scroll(self) -> None:
        self.root.scrollTop = self.root.scrollHeight


def _remove(entry: Element) -> None:
    (entry if entry.parentNode.childElementCount > 1 else entry.parentNode).remove()
