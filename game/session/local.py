"""Matches in which this device plays every seat: saved ones, and lessons."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from game.core import Choice, Roll, Sealed
from game.core.position import is_deal
from game.kit import Offer
from game.library.locks import Release
from game.library.saves import Save, Saves
from game.library.store import Conflict
from game.match import Match
from game.match.lessons import Course
from game.session.driver import Driver

LEARNER = 0  # the seat of whoever takes a lesson


class _OnOneDevice(Driver):
    def __init__(self, match: Match, seats: Sequence[str]) -> None:
        super().__init__(match, seats)
        self._parts: dict[int, str] = {}  # of a sealed step, held back until all are in

    def owed(self) -> list[int]:
        return [seat for seat in self.match.movers if seat not in self._parts]

    async def give(self, seat: int, steps: Sequence[str]) -> None:
        if isinstance(self.match.due, Sealed):
            self._parts[seat] = steps[0]
            if self.owed():
                return
            steps = ["/".join(self._parts.pop(actor) for actor in self.match.actors)]
        await self._play(steps)

    async def _play(self, steps: Sequence[str]) -> None:
        for step in steps:
            self.match.play(step)


class LocalDriver(_OnOneDevice):
    """A roll is saved before it is shown, so that a reload cannot change it."""

    undoable = hints = True

    def __init__(
        self,
        save: Save,
        saves: Saves,
        random: Random,
        release: Release,
        crossed: Callable[[str], Awaitable[None]],
    ) -> None:
        """If another tab has changed the match, `crossed` gets the id that now has this line."""
        super().__init__(save.match, save.seats)
        self.save, self.real_dice = save, save.real_dice
        self._saves, self._random, self._release, self._crossed = saves, random, release, crossed

    async def roll(self) -> None:
        await self._play([self._random.choice(self.match.due.steps)])

    def undo_to(self) -> int | None:
        """Before a person's last choice, unless this device has rolled or revealed since."""
        if self.match.resigned is not None or not all(map(self.is_bot, self._parts)):
            return None
        for index in reversed(range(self.match.length)):
            due = self.match.position_at(index).due()
            if not isinstance(due, Choice | Roll):
                break
            by_person = self.seats[due.seat] == "human"
            if isinstance(due, Roll) and (is_deal(due) or not (by_person and self.real_dice)):
                break
            if by_person and index not in self.save.joined:
                return index
        return None

    async def undo(self) -> None:
        if (length := self.undo_to()) is not None:
            self.match = self.match.until(length)
            self._parts.clear()
            self.save.joined = [index for index in self.save.joined if index < length]
            await self._store()

    def resignable(self) -> list[int]:
        return self.people if self.match.can_resign else []

    async def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._parts.clear()
        await self._store()

    def droppable(self) -> list[int]:
        someone_stays = sum(not self.is_bot(seat) for seat in range(len(self.seats))) > 1
        under_way = self.match.players > 2 and self.match.winners is None
        return self.people if under_way and someone_stays else []

    async def drop_out(self, seat: int) -> None:
        self.seats = self.save.seats = (*self.seats[:seat], "medium", *self.seats[seat + 1 :])
        await self._store()

    def close(self) -> None:
        self._release()

    async def _play(self, steps: Sequence[str]) -> None:
        start = self.match.length
        try:
            await super()._play(steps)
        finally:  # a game under invention may raise an error half-way
            self.save.joined = [*self.save.joined, *range(start + 1, self.match.length)]
            if self.undo_to() is None:
                self.save.joined = []
            self.changed()
            await self._store()

    async def _store(self) -> None:
        self.save.match = self.match
        try:
            await self._saves.store(self.save)
        except Conflict as conflict:
            await self._crossed(conflict.args[0])


class LessonDriver(_OnOneDevice):
    """Every roll and every step of the tutor's is set, and the learner is offered only the next."""

    def __init__(self, course: Course) -> None:
        super().__init__(course.match, ["human", "easy"])
        self.course = course

    def offers(self, seat: int) -> list[Offer]:
        return self.course.offers(seat)

    def scripted(self, seat: int) -> str:
        return self.course.next_for(seat)

    async def roll(self) -> None:
        await self._play([self.course.next_for(self.match.movers[0])])
