"""A sitting is a match as it is played at this device: who plays each seat, and where steps go.

The table screen knows nothing else, so saved matches, lessons and peers all share one table.
"""

import secrets
from collections.abc import Callable, Sequence

from game.bots import LEVELS, think
from game.core import Choice, Sealed
from game.kit import Offer
from game.kit.definition import Picked
from game.match import Match
from game.web import slices
from game.web.coach import solved
from game.web.dom import Element


class Sitting:
    """By itself, a match on one device that is kept nowhere."""

    undoable = True
    hints = True
    real_dice = False  # whether people say what they rolled
    notes: Sequence[tuple[int, str]] = ()  # for the log, each after so many steps

    def __init__(self, match: Match, seats: Sequence[str]) -> None:
        self.match = match
        self.seats = tuple(seats)  # each "human" (here), "remote", or the level of a bot run here
        self.changed: Callable[[], None] = lambda: None  # the table listens here
        self._parts: dict[int, str] = {}  # of a sealed step, held back until all are in
        self._joined: set[int] = set()  # steps that came of the same touches as the one before

    def owed(self) -> list[int]:
        """The seats for which this device has yet to roll, choose or give a part."""
        return [seat for seat in self.match.movers if seat not in self._parts]

    def is_bot(self, seat: int) -> bool:
        return self.seats[seat] in LEVELS

    def offers(self, seat: int) -> list[Offer]:
        return self.match.definition.offers_for(self.match.position, seat)

    def ask(self, seat: int, picked: Picked) -> str:
        """What to do next, in words that follow the seat's name."""
        match, ask = self.match, self.match.definition.ask
        plainly = "choose in secret." if isinstance(match.due, Sealed) else "it is your turn."
        return ask(match.position, picked, match.called) if ask else plainly

    def why_not_touch(self, picked: Picked, thing: str) -> str:
        match, why_not = self.match, self.match.definition.why_not_touch
        return why_not(match.position, picked, thing, match.called) if why_not else ""

    async def think(self, seat: int, *, hurried: bool = False) -> str:
        """A bot's step or part. It is given the match alone, and so sees no sealed part."""
        if self.seats[seat] == "master":
            await solved.fetch(self.match, patience=0.15)  # estimates serve meanwhile
        seconds = 0.02 if hurried else None
        return await slices.run(think(self.match, seat, self.seats[seat], seconds=seconds))

    async def give(self, seat: int, steps: Sequence[str]) -> None:
        """Make a seat's steps, or take its sealed part. May raise IllegalStep."""
        if isinstance(self.match.due, Sealed):
            self._parts[seat] = steps[0]
            if self.owed():
                return
            steps = ["/".join(self._parts.pop(actor) for actor in self.match.actors)]
        self._joined.update(range(self.match.length + 1, self.match.length + len(steps)))
        for step in steps:
            self.match.play(step)
        await self.keep()

    async def roll(self) -> None:
        """People and bots roll alike. The roll is kept before it is shown."""
        self.match.play(secrets.choice(self.match.due.steps))
        await self.keep()

    def undo_to(self) -> int | None:
        """The length before a person's last choice, unless something was rolled or shown since."""
        if not self.undoable or any(not self.is_bot(seat) for seat in self._parts):
            return None
        for index in reversed(range(self.match.length)):
            due = self.match.position_at(index).due()
            if not isinstance(due, Choice):
                break
            if self.seats[due.seat] == "human" and index not in self._joined:
                return index
        return None

    async def undo(self) -> None:
        if (length := self.undo_to()) is not None:
            self.match = self.match.until(length)
            self._parts.clear()
            self._joined = {index for index in self._joined if index < length}
            await self.keep()

    async def keep(self) -> None:
        """Called after every change to the match, before the table shows it."""

    def close(self) -> None:
        """Called when the table is left."""

    # What a kind of sitting adds to the table. Each is asked again after `changed()`.

    def tag(self, seat: int) -> str:
        """Small print after a seat's name."""
        level = self.seats[seat]
        return f"{level} bot" if level in LEVELS else ""

    def waiting(self) -> str:
        """The status line while this device owes nothing, if there is more to say than usual."""
        return ""

    def banner(self) -> list[Element]:
        """Shown above the table."""
        return []

    def afterwards(self) -> list[Element]:
        """The buttons under the result."""
        return []

    def dice_account(self) -> list[Element]:
        """Shown under the tally of rolls, in place of how this device rolls by itself."""
        return []
