"""A table before it starts: who has accepted, and which record it goes on from."""

from typing import Any, NamedTuple

from game.core import IllegalStep
from game.net.ledger import Entry, Ledger
from game.net.seating import Seating
from game.net.wire import BadMessage


class Base(NamedTuple):
    """The record that a device brings to a table. The greatest is played on."""

    length: int
    hash: str
    begun: bool  # a roll or throw was under way after it


class Gathering:
    def __init__(self, seating: Seating, me: str, ledger: Ledger, mine: Base) -> None:
        self._seating, self._ledger, self._me = seating, ledger, me
        self._brought = {me: mine} if me in seating.devices else {}
        self._under_way = False
        self._fetching: Base | None = None
        self._fetched = Ledger(seating)

    def note(self, device: str, base: Base, started: bool) -> None:
        if not self._seating.continues and base != (0, self._ledger.hashes[0], False):
            raise BadMessage("early-record")
        if device in self._seating.devices:
            self._brought[device] = base
            self._under_way |= started

    def best(self) -> Base | None:
        """The record to go on from, once that is settled."""
        accepted = all(device in self._brought for device in self._seating.devices)
        return max(self._brought.values()) if accepted or self._under_way else None

    def holders(self) -> list[str]:
        best = self.best()
        return [device for device, base in self._brought.items() if best and base[:2] == best[:2]]

    def waiting_for(self) -> list[str]:
        return self.holders() or [d for d in self._seating.devices if d not in self._brought]

    def wanted(self) -> int:
        """The first step of the best record that has still to be fetched."""
        if self._fetching != self.best():
            self._fetching, self._fetched = self.best(), Ledger(self._seating)
        return len(self._fetched)

    def fetched(self, sender: str, start: int, entries: list[Any]) -> bool:
        """Take some steps of the best record, and say whether they were of use."""
        best = self.best()
        if best is None or start != self.wanted() or sender not in self.holders():
            return False
        try:
            for step, helpers, _ in entries[: best.length - start]:
                self._fetched.append(Entry(step, helpers))
        except IllegalStep:
            self._fetching = None
            raise BadMessage("illegal-step") from None
        if len(self._fetched) == best.length and not _holds(self._fetched, best):
            self._fetching = None
            raise BadMessage("false-record")
        return bool(entries)

    def record(self) -> Ledger | None:
        """The ledger to start with, once this device has it, with remarks on what changed."""
        best = self.best()
        ledger = next((x for x in (self._ledger, self._fetched) if best and _holds(x, best)), None)
        if ledger is None:
            return None
        if ledger is not self._ledger:
            shared = ledger.succeed(self._ledger)
            if lost := len(self._ledger) - shared:
                ledger.remark("replaced", lost)
            elif gained := len(ledger) - shared:
                ledger.remark("gained", gained)
        stand_ins = [number for number, seat in enumerate(self._seating.seats) if seat.kept_for]
        for number in range(len(self._seating.seats)):
            if number in stand_ins and number not in ledger.stand_ins:
                ledger.remark("left", number)
            elif number in ledger.stand_ins and number not in stand_ins:
                ledger.remark("back", number)
        ledger.stand_ins = stand_ins
        return ledger


def _holds(ledger: Ledger, base: Base) -> bool:
    return len(ledger) == base.length and ledger.hashes[-1] == base.hash
