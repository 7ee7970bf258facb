"""A driver says which seats this device owes, and where a step goes."""

from collections.abc import Callable, Sequence

from game.kit import Offer
from game.match import Match
from game.match.seats import LEVELS


class Driver:
    """By itself it owes nothing, which is all that a replay needs."""

    undoable = False
    hints = False
    deals = False  # whether people's opening choices are made for them
    shared = False  # whether other devices wait for this one
    real_dice = False  # whether people say what they rolled

    def __init__(self, match: Match, seats: Sequence[str]) -> None:
        self.match = match  # it may be ahead of what is safe to show
        self.seats = tuple(seats)  # each "human" (here), "remote", or the level of a bot run here
        self.changed: Callable[[], None] = lambda: None  # the session listens here

    @property
    def people(self) -> list[int]:
        """The seats that people play at this device."""
        return [seat for seat, kind in enumerate(self.seats) if kind == "human"]

    def is_bot(self, seat: int) -> bool:
        return self.seats[seat] in LEVELS

    def owed(self) -> list[int]:
        """The seats for which this device has yet to roll, choose or give a part."""
        return []

    def offers(self, seat: int) -> list[Offer]:
        return self.match.definition.offers_for(self.match.position, seat)

    def scripted(self, seat: int) -> str | None:
        """A bot's step, if it is not to think of one."""
        return None

    async def give(self, seat: int, steps: Sequence[str]) -> None:
        """Make an owed seat's steps or its sealed part. Returns once they are safe to show."""
        raise NotImplementedError

    async def roll(self) -> None:
        raise NotImplementedError

    def undo_to(self) -> int | None:
        """The length that undo would go back to, if it can."""
        return None

    async def undo(self) -> None:
        raise NotImplementedError

    def turn_is_ending(self) -> bool:
        """Whether nothing is owed, but what was played here has yet to be made final."""
        return False

    async def end_turn(self) -> None:
        raise NotImplementedError

    def resignable(self) -> list[int]:
        """The seats for which a person at this device may resign now."""
        return []

    async def resign(self, seat: int) -> None:
        """For one of those seats. Returns once it is safe to show."""
        raise NotImplementedError

    def droppable(self) -> list[int]:
        """Likewise with more than two seats, where a bot takes the place of whoever drops out."""
        return []

    async def drop_out(self, seat: int) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Called when the session ends."""
