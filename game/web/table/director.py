"""From one step to the next: tell what is new, then find whoever is to act, person or bot."""

import asyncio
from collections.abc import Awaitable, Callable

from game.core import IllegalStep, Roll, Sealed
from game.core.position import seats_up
from game.web import dom, settings, sound
from game.web.sitting import Sitting
from game.web.storage import library
from game.web.table import prompts
from game.web.table.log import Log
from game.web.table.pace import Pace
from game.web.table.prompts import Prompt
from game.web.table.teller import Teller

_MOST_TOLD = 12  # a table further behind than this jumps to the present


class Director:
    def __init__(
        self,
        sitting: Sitting,
        teller: Teller,
        log: Log,
        pace: Pace,
        moved: Callable[[], None],
        say: Callable[[str], None],
    ) -> None:
        self.prompt: Prompt | None = None  # what a person is being asked
        self.told = sitting.match.length
        self.busy = False  # keeping or telling a step
        self.keeping = False  # a step that must not show until it is safe
        self._sitting, self._teller, self._log, self._pace = sitting, teller, log, pace
        self._moved = moved  # called whenever any of that changes
        self._say = say
        self._opened_at = self.told
        self._undo_wanted = False
        self._task: asyncio.Task[None] | None = None
        self._running = False
        self._situation: object = None  # what the present prompt or bot is for
        self._failed: object = None  # the situation in which a step raised an error
        self._cleared: object = None  # the situation in which a person pressed to go on

    def run(self) -> None:
        self._running = True
        self.follow()

    def halt(self) -> None:
        self._running = False
        self._drop()

    def follow(self) -> None:
        """Start afresh if the sitting has moved on."""
        if self._running and not self.busy and self._now() != self._situation:
            asking = self.prompt
            self._drop()
            self.busy = True
            self._task = dom.spawn(self._advance())
            if asking:
                self._moved()
            else:  # a step with no animation is over by then, and costs no frame in between
                asyncio.get_event_loop().call_soon(self._show_if_busy)

    def act(self, action: Callable[[], Awaitable[None]]) -> None:
        """Withdraw the offers, change the match, and go round again."""

        async def act() -> None:
            try:
                await action()
                if self._undo_wanted:
                    await self._take_back()
            except IllegalStep as error:
                dom.refuse(str(error))
            except Exception:
                self._failed = self._now()  # a game under invention may raise anything
                raise
            finally:
                self.busy = self.keeping = self._undo_wanted = False
                self.follow()

        self._drop()
        self.busy = self.keeping = True
        # Other devices hear of the step before this one spends any time on showing it.
        dom.begin(act())
        self._show_if_busy()

    def undo(self) -> None:
        """A slip may be taken back while it is still being kept or shown."""
        if self.keeping:
            self._undo_wanted = True
        else:
            self.act(self._take_back)

    async def _take_back(self) -> None:
        length = self._sitting.match.length
        await self._sitting.undo()
        if self._sitting.match.length < length:
            self._say("Taken back.")

    def _show_if_busy(self) -> None:
        if self._running and self.busy:
            self._moved()

    def _drop(self) -> None:
        if self._task:
            self._task.cancel()
            self.busy = False
        self._task = self.prompt = self._situation = None

    def _now(self) -> object:
        return self._sitting.match, self._sitting.match.length, self._sitting.owed()

    async def _advance(self) -> None:
        await self._catch_up()
        self.busy = False
        self._situation, owed = self._now(), self._sitting.owed()
        bots = [seat for seat in owed if self._sitting.is_bot(seat)]
        if bots and self._failed != self._situation:
            await self._bot(bots[0])
        else:
            self._ask(self._prompt_for(owed[0]) if owed and not bots else None)

    async def _catch_up(self) -> None:
        sitting, was = self._sitting, self.told
        if was > sitting.match.length:
            self.told = sitting.match.length
            self._log.cut(self.told)
        elif was < sitting.match.length and sitting.match.winners and "human" in sitting.seats:
            dom.spawn(library.captain.learnt(sitting.match.definition))
        while self.told < sitting.match.length or not self._teller.shows(sitting.match.position):
            match, index = sitting.match, self.told
            if index == match.length:
                await self._teller.rest(match, index)
                continue
            seats = seats_up(match.position_at(index))
            if match.length - index <= _MOST_TOLD and not self._pace.skipping:
                thrown = len(seats) > 1 and any(sitting.seats[seat] == "human" for seat in seats)
                await self._teller.tell(match, index, self._pace.reveal() if thrown else 0)
            self.told += 1
            self._log.add(index, match.words_at(index))
            if not sitting.is_bot(seats[0]) or seats != seats_up(match.position_at(index + 1)):
                self._log.flush_soon()
        if was < self.told and sitting.match.winners:
            sound.play("win")

    async def _bot(self, seat: int) -> None:
        sitting, pace = self._sitting, self._pace
        rolling = isinstance(sitting.match.due, Roll)
        # A bot's roll is what makes a person's last choice final.
        slip = sitting.undo_to() if rolling and self._cleared != self._now() else None
        if slip is not None and self.told != self._opened_at and settings.get("confirm") == "on":
            (person,) = seats_up(sitting.match.position_at(slip))
            ask = "confirm your turn, or undo it."
            self._ask(prompts.to_press(person, ask, "Confirm my turn", self._clear))
            return
        self._moved()
        if rolling:
            await (pace.before_bot() if slip is None else pace.for_undo())
            self.act(sitting.roll)
            return
        # A sealed part shows nothing, so there is nothing to wait and watch.
        pause = [] if isinstance(sitting.match.due, Sealed) else [pace.before_bot()]
        step, *_ = await asyncio.gather(sitting.think(seat, hurried=pace.skipping), *pause)
        self.act(lambda: sitting.give(seat, [str(step)]))

    def _prompt_for(self, seat: int) -> Prompt:
        sitting, match = self._sitting, self._sitting.match
        if isinstance(match.due, Roll):
            return prompts.to_roll(sitting, seat, self._teller.things())
        people = [actor for actor in match.actors if sitting.seats[actor] == "human"]
        if seat in people[1:] and self._cleared != self._now():
            ask = "take the device, and let nobody else see the screen."
            return prompts.to_press(seat, ask, f"I am {match.called[seat]}", self._clear)
        return prompts.to_choose(sitting, seat)

    async def _clear(self) -> None:
        self._cleared = self._now()

    def _ask(self, prompt: Prompt | None) -> None:
        self.prompt = prompt
        self._log.flush()
        if prompt:
            self._pace.relax()
        self._moved()
