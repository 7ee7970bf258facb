"""The steps in plain words. It is a live region, so each addition is spoken once.

An addition is one piece of text, with a line for each step. Paragraphs that arrive together would
be spoken one by one, and in any order. So that text is out of sight, and story.py shows it.
"""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count, islice
from typing import TYPE_CHECKING

from game.core.messages import _
from game.match.match import Match, resignation
from game.ui.node import Child, Node, h
from game.ui.table.stage import Stage
from game.ui.table.told import Told

if TYPE_CHECKING:
    from game.ui.table.story import Story

KEPT = 300  # steps; the record has them all
SHOWN = 40  # of those, until more are asked for, since a picture costs more than words
_GATHER = 0.2  # seconds, for which a turn waits in case others follow at once


class Log:
    def __init__(
        self,
        match: Match,
        stage: Stage,
        notes: Sequence[tuple[int, str]],
        changed: Callable[[], None],
    ) -> None:
        """Each note stands after so many steps."""
        self._stage, self._changed = stage, changed
        self._keys = count()
        self._timer: asyncio.TimerHandle | None = None
        self._shown = SHOWN
        self._tell(match, match.length, notes)

    def retell(self, match: Match, notes: Sequence[tuple[int, str]]) -> None:
        """As far as it has got, in the present language."""
        lines = [line for _node, lines in self._entries for line in lines]
        steps = [line.number for line in [*lines, *self._ready, *self._held] if line.is_step]
        self._tell(match, min(match.length, max(steps, default=-1) + 1), notes)

    def _tell(self, match: Match, length: int, notes: Sequence[tuple[int, str]]) -> None:
        self._held: list[Told] = []  # of a turn that is not over
        self._ready: list[Told] = []
        self._entries: list[tuple[Node, list[Told]]] = []
        self._story: Story | None = None
        for index in range(max(0, length - KEPT), length):
            self.add(index, match.words_at(index))
        self.add(match.length, resignation(match.called, match.resigned, match.you), is_step=False)
        for after, words in notes:
            self.add(after - 1, words, is_step=False)
        past, self._held = self._held, []
        for line in sorted(past, key=lambda line: line.number):
            self._append([line], aria_live="off")  # or all the past is read out, on arriving

    def view(self, match: Match, *, in_sight: bool) -> Node:
        spoken = [node for node, _lines in self._entries]
        return h(
            "div.log",
            h("div", self._seen(match) if in_sight else None),
            h("div#log.unseen", spoken, role="log", aria_live="polite", aria_label=_("Log")),
            role="group",
            aria_label=_("The match so far"),
            tabindex=0 if in_sight else -1,
            data_scrolled_to=spoken[-1].attributes["key"] if spoken and in_sight else None,
        )

    def _seen(self, match: Match) -> Child:
        if not self._entries:
            return h("p.soft", _("Each step will be told here."))
        if self._story is None:
            from game.ui.table.story import Story  # which a first move does not need

            self._story = Story(self._stage)
        latest = (line for _node, lines in reversed(self._entries) for line in reversed(lines))
        lines = [*islice(latest, self._shown)][::-1]
        earlier = h(
            "button.quiet",
            _("Show earlier steps"),
            data_repeats=True,
            data_focus_kept=".log",
            on_click=self._show_more,
        )
        return [earlier if next(latest, None) else None, self._story.view(match, lines)]

    def _show_more(self) -> None:
        self._shown += SHOWN

    def add(self, index: int, words: str, *, is_step: bool = True) -> None:
        """Hold a step's words until `flush`, so that a whole turn can be one announcement."""
        if words:
            self._held.append(Told(index, words, is_step, next(self._keys)))

    def flush_soon(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._timer = self._timer or asyncio.get_event_loop().call_later(_GATHER, self._publish)

    def flush(self) -> None:
        self._ready, self._held = self._ready + self._held, []
        self._publish()

    def cut(self, length: int) -> None:
        """Drop the steps that were taken back."""
        while self._entries and self._entries[-1][1][-1].number >= length:
            self._ready[:0] = self._entries.pop()[1]
        for waiting in (self._ready, self._held):
            waiting[:] = [line for line in waiting if line.number < length]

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

    def _append(self, lines: list[Told], **attributes: str) -> None:
        text = "\n".join(line.words for line in lines)
        self._entries.append((h("p", text, key=next(self._keys), **attributes), lines))
