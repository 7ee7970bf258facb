"""The driver of a shared table: this device owes its own seats, and a step goes to the others."""

from collections.abc import Awaitable, Callable, Sequence

from game.core import IllegalStep, Sealed
from game.core.messages import _
from game.match.seats import LEVELS
from game.net.device import Device
from game.net.seating import Seat
from game.net.table import TableState
from game.party.standing import is_being_replaced
from game.session.driver import Driver


class SharedDriver(Driver):
    """It serves one table, and owes nothing once the device has moved to another."""

    shared = True

    def __init__(
        self, device: Device, table: TableState, publish: Callable[[], Awaitable[None]]
    ) -> None:
        seats = table.seating.seats
        super().__init__(
            table.match, [kind(s) if s.device == device.id else "remote" for s in seats]
        )
        self.table, self.hints, self._started = table, table.seating.hints, table.started
        self.deals = table.seating.deal
        self._device, self._publish = device, publish

    @property
    def current(self) -> bool:
        """A table may take on another device's record as it starts, so that too ends a driver."""
        return self._device.table is self.table and self.table.started == self._started

    @property
    def _in_play(self) -> bool:
        """Until another table starts, this one can still be resigned."""
        return self.current or (self._started and self._device.table_before is self.table)

    def follow(self) -> None:
        """Call when the device has changed."""
        if self._in_play:
            self.match = self.table.match
        self.changed()

    def owed(self) -> list[int]:
        """A step at a table that the others have gone on from would only be lost."""
        return self.table.to_act if self.current and not is_being_replaced(self._device) else []

    async def give(self, seat: int, steps: Sequence[str]) -> None:
        sealed = isinstance(self.match.due, Sealed)
        for step in steps:
            self._act(seat, step if sealed else self.match.spelt(step))
        self.follow()  # so that an open choice sets off while it is being stored
        await self._publish()

    async def roll(self) -> None:
        self._act(self.match.movers[0], "")
        await self._publish()

    def resignable(self) -> list[int]:
        return self.table.resignable if self._in_play else []

    async def resign(self, seat: int) -> None:
        self._device.resign(seat)
        self.match = self.table.match
        await self._publish()

    def _act(self, seat: int, step: str) -> None:
        if seat not in self.owed():
            raise IllegalStep(_("The table has moved on."))
        self.table.act(seat, step)


def kind(seat: Seat) -> str:
    """Who plays a seat on its own device: "human", or a bot's level."""
    if not seat.level:
        return "human"
    return seat.level if seat.level in LEVELS else "medium"  # a later release may add levels
