"""The driver of a match by turns: this device owes its own seats, and the bots that follow them."""

from game.core import Sealed
from game.library.saved import Turns
from game.session.local import LocalDriver
from game.turns.link import TurnLink


class TurnsDriver(LocalDriver):
    """A link always waits for a person, so a bot is due only where a turn has just ended."""

    hints = False

    @property
    def turns(self) -> Turns:
        assert self.save.turns
        return self.save.turns

    @property
    def stuck(self) -> bool:
        """Whether an invented game has come to a secret throw after all, which no link can hide."""
        return isinstance(self.match.due, Sealed)

    def link(self) -> TurnLink | None:
        """The match as the others are to get it, once nothing in it can be taken back."""
        if self.owed() or self.turn_is_ending():
            return None
        seats = ["friend" if kind == "human" else kind for kind in self.seats]
        return TurnLink(self.turns.id, self.match.until(self.match.length), seats, self.turns.taken)

    def owed(self) -> list[int]:
        movers = () if self.stuck else self.match.movers
        return [seat for seat in movers if self.seats[seat] != "friend"]

    def undo_to(self) -> int | None:
        length = super().undo_to()
        return None if length is None or length < self.turns.final else length

    def turn_is_ending(self) -> bool:
        return self.match.length > self.turns.final and not self.owed()

    async def end_turn(self) -> None:
        self._make_final()
        await self._store()

    async def resign(self, seat: int) -> None:
        self._make_final()
        await super().resign(seat)

    def droppable(self) -> list[int]:
        """Only in turn. Otherwise two devices could each find the new bot due, and play it."""
        return [seat for seat in super().droppable() if seat in self.owed()]

    async def _store(self) -> None:
        if self.match.winners is not None:
            self._make_final()
        await super()._store()

    def _make_final(self) -> None:
        self.save.turns = self.turns._replace(final=self.match.length, ours=True)
