"""The one turn loop: find who is to act, prompt a person or run a bot, and go round again."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, NamedTuple

from game.core import Choice, Roll, Sealed
from game.core.position import is_deal, seats_up
from game.match import Match
from game.session.driver import Driver
from game.session.pace import Pace
from game.session.playback import Playback
from game.session.tasks import Task, Tasks
from game.session.thinker import Thinker

Change = Callable[[], Awaitable[None]]


class Prompt(NamedTuple):
    """What a person at this device is asked to do. "report" is to say what real dice show."""

    kind: Literal["choose", "roll", "report", "hand over", "confirm"]
    seat: int


class Session:
    """The app or a party owns it. Screens only watch, and pass on what people do."""

    def __init__(
        self, driver: Driver, thinker: Thinker, tasks: Tasks, ended: Callable[["Session"], None]
    ) -> None:
        self.driver = driver
        self.match: Match = driver.match.until(driver.match.length)  # as far as is safe to show
        self.prompt: Prompt | None = None
        self.busy = False  # while a change is on its way to the store, or to the others
        self._thinker, self._tasks, self._ended = thinker, tasks, ended
        self._subscribers: list[Callable[[], None]] = []
        self._playback: Playback | None = None
        self._bot: Task | None = None  # whatever will act with no touch
        self._running = False
        self._queued: list[Change] = []  # asked for while busy
        self._situation: object = None  # what the present prompt or bot is for
        self._failed: object = None  # the situation in which a step raised an error
        self._cleared: object = None  # the situation in which a person pressed to go on
        driver.changed = self._follow

    @property
    def bot_is_due(self) -> bool:
        return self._bot is not None and self.prompt is None and bool(self.driver.owed())

    @property
    def _dealing(self) -> bool:
        opening = self.match.definition.opening
        return bool(self.driver.deals and opening and opening(self.match.position))

    def start(self) -> None:
        if not self._running:
            self._running, self._situation = True, None
            self._follow()

    def close(self) -> None:
        self._running = False
        self._withdraw()
        self.driver.close()

    def subscribe(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Hear of every change. Call the result to stop."""
        self._subscribers.append(changed)
        return lambda: self._subscribers.remove(changed)

    def attach(self, playback: Playback | None) -> None:
        """With a playback, bots keep to its pace. With none, they play at once."""
        self._playback = playback
        if playback:
            playback.follow(self.match)

    def answer(self, steps: Sequence[str] = ()) -> None:
        """Do what the prompt asks. Only a choice or a report has steps."""
        prompt = self.prompt
        if prompt is None:
            return
        if prompt.kind == "roll":
            self._act(self.driver.roll)
        elif prompt.kind in ("choose", "report"):
            self._act(lambda: self.driver.give(prompt.seat, steps))
        else:
            self._cleared, self._situation = self._situation, None
            self._follow()

    def undo(self) -> None:
        """A slip may be taken back while it is still being saved."""
        if self.busy:
            self._queued.append(self.driver.undo)
        elif self.driver.undo_to() is not None:
            self._act(self.driver.undo)

    def resign(self, seat: int) -> None:
        """Or with more than two seats, drop out.

        At any moment: a bot stops thinking, and a step that is being saved is saved first.
        """

        async def resign() -> None:
            if seat in self.driver.resignable():  # or that step has ended the match
                await self.driver.resign(seat)
            elif seat in self.driver.droppable():
                await self.driver.drop_out(seat)

        if self.busy:
            self._queued.append(resign)
        else:
            self._act(resign)

    def _act(self, action: Change) -> None:
        async def act() -> None:
            try:
                await action()
                while self._queued and self._running:
                    await self._queued.pop(0)()
            except Exception:
                self._failed = self._now()  # a game under invention may raise anything
                raise
            finally:
                self.busy, self._queued = False, []
                self._follow()

        self._withdraw()
        self.busy = True
        self._tasks.begin(act())
        self._notify()

    def _now(self) -> object:
        match = self.driver.match
        return match, match.length, match.resigned, self.driver.owed()

    def _follow(self) -> None:
        """Start afresh if the match has moved on."""
        if self.busy and self._playback and isinstance(self.match.due, Choice):
            # An open choice gives nothing away, so its pieces may set off while it is being saved.
            self._playback.follow(self.driver.match.until(self.driver.match.length))
        elif not self.busy and self._now() != self._situation:
            self._withdraw()
            self._situation, live, was = self._now(), self.driver.match, self.match
            self.match = live.until(live.length)
            if self._running:
                self._call_on(self.driver.owed())
            if self._playback:
                self._playback.follow(self.match)
            if was.winners is None and live.winners is not None:
                self._ended(self)
        self._notify()

    def _call_on(self, owed: list[int]) -> None:
        driver, match = self.driver, self.match
        if bots := [seat for seat in owed if driver.is_bot(seat) or self._dealing]:
            if self._failed != self._situation:
                self._bot = self._tasks.spawn(self._play_bot(bots[0]))
        elif owed and isinstance(match.due, Roll):
            real = driver.real_dice and not is_deal(match.due)
            self.prompt = Prompt("report" if real else "roll", owed[0])
        elif owed:
            people = [seat for seat in match.actors if driver.seats[seat] == "human"]
            secret = owed[0] in people[1:] and self._cleared != self._situation
            self.prompt = Prompt("hand over" if secret else "choose", owed[0])
        elif driver.turn_is_ending():
            self._bot = self._tasks.spawn(self._end_turn())

    async def _play_bot(self, seat: int) -> None:
        driver, match = self.driver, self.match
        pace = None if self._dealing else await self._caught_up()
        if isinstance(match.due, Roll):
            await self._make_final(driver.roll, pace)
            return
        # A sealed part shows nothing, so there is nothing to wait and watch.
        pause = [pace.before_bot()] if pace and not isinstance(match.due, Sealed) else []
        step, *_ = await asyncio.gather(self._choose(seat, bool(pace and pace.skipping)), *pause)
        self._bot_acts(lambda: driver.give(seat, [str(step)]))

    async def _end_turn(self) -> None:
        await self._make_final(self.driver.end_turn, await self._caught_up())

    async def _caught_up(self) -> Pace | None:
        """Wait for the playback, if anyone is watching."""
        if self._playback:
            await self._playback.wait(while_detached=not self.driver.shared)
        return self._playback.pace if self._playback else None

    async def _make_final(self, action: Change, pace: Pace | None) -> None:
        """A bot's roll, or the end of a turn. A person first has a chance to undo a slip."""
        slip = self.driver.undo_to() if self._cleared != self._situation else None
        if slip is not None and pace and pace.confirms:
            self.prompt = Prompt("confirm", seats_up(self.match.position_at(slip))[0])
            self._notify()
            return
        if pace:
            await (pace.before_bot() if slip is None else pace.for_undo())
        self._bot_acts(action)

    def _bot_acts(self, action: Change) -> None:
        """Stepping through pauses a match, unless others are waiting for it."""
        if self._playback and not self._playback.following and not self.driver.shared:
            self._situation = None
            self._follow()
        else:
            self._act(action)

    async def _choose(self, seat: int, hurried: bool) -> str:
        level = "easy" if self._dealing else self.driver.seats[seat]
        return self.driver.scripted(seat) or await self._thinker.choose(
            self.match, seat, level, hurried=hurried
        )

    def _withdraw(self) -> None:
        if self._bot:
            self._bot.cancel()
        self._bot = self.prompt = self._situation = None

    def _notify(self) -> None:
        for changed in list(self._subscribers):
            changed()
