"""Stepping back and forth through a match, or letting it play."""

import asyncio
from collections.abc import Callable

from game.web import app, dom
from game.web.dom import Event, el, icon_button
from game.web.sitting import Sitting
from game.web.storage import library
from game.web.table.pace import Pace
from game.web.table.teller import Teller


class Browser:
    def __init__(
        self,
        sitting: Sitting,
        teller: Teller,
        pace: Pace,
        moved: Callable[[], None],
        done: Callable[[], None],
    ) -> None:
        match, self._seats = sitting.match, sitting.seats
        self._real_dice = sitting.real_dice
        self.match = match.until(match.length)  # the live one may go on without us
        self.length = match.length
        self._teller, self._pace, self._moved, self._done = teller, pace, moved, done
        self._telling: asyncio.Task[None] | None = None
        self._playing = False
        self._toggle = el("button.round.primary", on_click=self._play_or_pause)
        self._branch = el("button", "Play on from here", on_click=self._play_on)
        self._narration = el("p.narration")
        self.slider = el(
            "input", type="range", min=0, max=match.length, aria_label="Step", on_input=self._slide
        )
        self.root = el(
            "div.sheet.browser",
            self._narration,
            el(
                "div.row",
                icon_button(
                    "back", "Previous step", value=-1, data_repeats=True, on_click=self._step
                ),
                self.slider,
                icon_button("next", "Next step", value=1, data_repeats=True, on_click=self._step),
            ),
            el(
                "div.row",
                self._toggle,
                self._branch,
                el("button", "Done", on_click=self._finish),
            ),
        )

    @property
    def place(self) -> str:
        return f"Step {self.length} of {self.match.length}."

    @property
    def _words(self) -> str:
        return self.match.words_at(self.length - 1) if self.length else "The start."

    def go(self, length: int) -> None:
        """Show the position after so many steps, and stay there."""
        self.close()
        self._set_playing(False)
        forward = self._move_to(max(0, min(length, self.match.length)))
        self._telling = dom.spawn(self._show(forward))

    def close(self) -> None:
        if self._telling:
            self._telling.cancel()

    def _move_to(self, length: int) -> bool:
        """Returns whether that is one step forward."""
        forward, self.length = length == self.length + 1, length
        self.slider.value = length
        dom.update(self._branch, aria_disabled=self._at_the_end)
        self._narration.textContent = self._words
        dom.update(self.slider, aria_valuetext=f"{self.place} {self._words}")
        self._moved()
        return forward

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        label = "Pause" if playing else "Play"
        dom.update(self._toggle, aria_label=label, title=label)
        dom.fill(self._toggle, [dom.icon(label.lower())])

    async def _play(self) -> None:
        first = self.length + 1 if self.length < self.match.length else 0
        for each in range(first, self.match.length + 1):
            forward = self._move_to(each)
            dom.announce(self._words)
            await self._show(forward)
            if each < self.match.length:
                await self._pace.to_read(self._words)
        self._set_playing(False)

    def _play_or_pause(self, _: Event) -> None:
        if self._playing:
            self.go(self.length)
        else:
            self.close()
            self._set_playing(True)
            self._telling = dom.spawn(self._play())

    async def _show(self, forward: bool) -> None:
        if forward:
            await self._teller.tell(self.match, self.length - 1)
        else:
            await self._teller.rest(self.match, self.length)
        self._moved()

    def _slide(self, event: Event) -> None:
        self.go(int(event.value))

    def _step(self, event: Event) -> None:
        self.go(self.length + int(event.value))
        dom.announce(f"{self.place} {self._words}")

    def _finish(self, _: Event) -> None:
        self._done()

    async def _play_on(self, _: Event) -> None:
        if self._at_the_end:
            dom.refuse("The match ends here. Go back a step or more, to play on from there.")
            return
        seats, real_dice = self._seats, self._real_dice
        save_id = await library.saves.branch(self.match, self.length, seats, real_dice=real_dice)
        app.go(f"#match/{save_id}")

    @property
    def _at_the_end(self) -> bool:
        return self.length == self.match.length and self.match.winners is not None
