"""A table before it starts: who has accepted, and which record it goes on from."""

from typing import Any, NamedTuple

from game.net.fetching import Fetch
from game.net.keys import Signer
from game.net.ledger import Ledger
from game.net.seating import UNSIGNED, Cast, Seating
from game.net.wire import BadMessage


class Base(NamedTuple):
    """The record that a device brings to a table. The greatest is played on."""

    follows: bool  # it is of the table that the proposal goes on from
    length: int
    hash: str
    begun: bool  # a roll or throw was under way after it

    @property
    def record(self) -> tuple[int, str]:
        return self.length, self.hash


def brought(seating: Seating, ledger: Ledger, begun: bool = False) -> Base:
    """As much of a record as counts there. Steps made at any later table do not."""
    span = ledger.span(seating.follows)
    length = span.stop if span is not None else len(ledger)
    signed_since = span is not None and seating.follows != UNSIGNED.name
    if not signed_since and not _has_unsigned(ledger, seating):
        span, length = None, 0
    return Base(span is not None, length, ledger.hashes[length], begun and length == len(ledger))


def is_other_line(seating: Seating, ledger: Ledger) -> bool:
    """Whether that table would drop steps of this record, or take some from a table unknown."""
    span = ledger.span(seating.follows)
    if span is None or span.stop < len(ledger):
        return True
    unsigned = seating.follows == UNSIGNED.name
    return unsigned and seating.unsigned[0] <= len(ledger) and not _has_unsigned(ledger, seating)


class Gathering:
    def __init__(self, seating: Seating, signer: Signer, ledger: Ledger, mine: Base) -> None:
        self.under_way = False  # at some other device
        self._seating, self._signer, self._ledger = seating, signer, ledger
        self._brought = {signer.id: mine} if signer.id in seating.devices else {}
        # The steps of the table that it goes on from, as far as this device saw them.
        self._known = ledger.span(seating.follows) if self._brought and mine.follows else None
        self._fetching: Base | None = None
        self._fetch = Fetch(Ledger(seating))

    def note(self, device: str, base: Base, started: bool) -> None:
        if not self._seating.continues and base != (False, 0, self._ledger.hashes[0], False):
            raise BadMessage("early-record")
        if device in self._seating.devices:
            self._brought[device] = base
            self.under_way |= started

    def best(self) -> Base | None:
        """The record to go on from, once that is settled."""
        accepted = all(device in self._brought for device in self._seating.devices)
        best = max(self._brought.values()) if accepted or self.under_way else None
        return best if best and best.length >= self._seating.unsigned[0] else None

    def holders(self) -> list[str]:
        best = self.best()
        return [d for d, base in self._brought.items() if best and base.record == best.record]

    def waiting_for(self) -> list[str]:
        absent = [device for device in self._seating.devices if device not in self._brought]
        return self.holders() or absent or [self._seating.proposer]

    def wanted(self) -> int:
        """The first step of the best record that has still to be fetched."""
        if self._fetching != self.best():
            self._fetching, self._fetch = self.best(), Fetch(Ledger(self._seating))
        return len(self._fetch.ledger)

    def fetched(self, sender: str, start: int, cast: Cast, entries: list[Any]) -> bool:
        """Take some steps of the best record, and say whether to ask for more."""
        best = self.best()
        if best is None or start != self.wanted() or sender not in self.holders():
            return False
        try:
            self._fetch.take(cast, entries[: best.length - start])
            if self.wanted() == best.length:
                self._check(best)
        except BadMessage:
            self._fetching, self._fetch = None, Fetch(Ledger(self._seating))
            raise
        return start < self.wanted() < best.length

    def _check(self, best: Base) -> None:
        theirs, known = self._fetch.ledger, self._known
        if theirs.hashes[-1] != best.hash or not _has_unsigned(theirs, self._seating):
            raise BadMessage("false-record")
        # It may add only to that table's steps. At a table of its own, a device holds every seat.
        if known is not None and not (
            theirs.span(self._seating.follows) == range(known.start, best.length)
            and theirs.hashes[known.start] == self._ledger.hashes[known.start]
        ):
            raise BadMessage("false-record")
        self._fetch.check(self._signer)

    def record(self) -> Ledger | None:
        """The ledger to start with, once this device has it, with remarks on what changed."""
        best, mine = self.best(), self._ledger
        if best is None:
            return None
        ends = [len(mine), *(stretch.start for stretch in mine.stretches)]
        if best.length in ends and mine.hashes[best.length] == best.hash:
            ledger = mine.until(best.length)
        elif self._fetching == best and self.wanted() == best.length > 0:
            ledger = self._fetch.ledger
        else:
            return None
        shared = ledger.shared_with(mine)
        ledger.inherit(mine, shared)
        if lost := len(mine) - shared:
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


def _has_unsigned(ledger: Ledger, seating: Seating) -> bool:
    """Whether a record's unsigned steps are just those that the seated devices accept."""
    length = len(ledger.span(UNSIGNED.name) or ())
    return (length, ledger.hashes[length] if length else "") == seating.unsigned
