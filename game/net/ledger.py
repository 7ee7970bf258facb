"""One device's copy of a match: its steps, their hashes, and how each came about."""

from bisect import bisect_right
from copy import copy
from typing import Any, NamedTuple

from game.core import Roll
from game.net.seals import digest
from game.net.seating import Cast, Seating
from game.net.wire import BATCH, dumps


class Entry(NamedTuple):
    step: str
    makers: int  # a bit for each device that chose it, or whose secret went into it


class Proof(NamedTuple):
    """A signature covers the whole record so far, so only each device's last one is kept."""

    reveals: dict[str, str]  # of a roll or a throw
    signatures: dict[str, str]


class Stretch(NamedTuple):
    """The steps that were made at one table, from this one on."""

    start: int
    cast: Cast


class Remark(NamedTuple):
    """Something for the log that is no step.

    | code | number |
    | "left", "back" | the seat that a bot took, or gave back |
    | "gained", "replaced" | how many steps another device's record added, or replaced |
    | "differed", "roll", "throw" | the step, from 1, that differed or was abandoned |
    """

    after: int  # so many steps
    code: str
    number: int


class Ledger:
    def __init__(self, seating: Seating) -> None:
        self.match = seating.new_match()
        self.entries: list[Entry] = []
        self.hashes = [digest(seating.match, dumps(seating.terms))[:32]]  # one for each length
        self.stretches: list[Stretch] = []
        self.proofs: dict[int, Proof] = {}
        self.rolls = 0
        self.helped: list[int] = []  # the rolls that this device's own number went into
        self.remarks: list[Remark] = []
        self.stand_ins: list[int] = []  # the seats that bots were last keeping for people

    def __len__(self) -> int:
        return len(self.entries)

    def begin(self, cast: Cast) -> None:
        """The steps from here on are made at another table."""
        self.stretches.append(Stretch(len(self), cast))

    def append(self, entry: Entry, proof: Proof | None = None) -> None:
        due, number, stretch = self.match.due, len(self), self.stretches[-1]
        self.match.play(entry.step)
        self.rolls += isinstance(due, Roll)
        self.entries.append(entry)
        self.hashes.append(digest(self.hashes[-1], stretch.cast.name, *entry)[:32])
        if proof:
            self.proofs[number] = proof
            self._forget_proofs(stretch.start)

    def _forget_proofs(self, start: int) -> None:
        signed_later = 0
        for number in [number for number in reversed(self.proofs) if number >= start]:
            makers = self.entries[number].makers
            if not makers & ~signed_later:
                del self.proofs[number]
            signed_later |= makers

    def span(self, cast: str) -> range | None:
        """The steps that were made at a table, if this record passed through it."""
        ends = [*(stretch.start for stretch in self.stretches[1:]), len(self)]
        spans = zip(self.stretches, ends, strict=False)
        return next((range(s.start, end) for s, end in spans if s.cast.name == cast), None)

    def until(self, length: int) -> "Ledger":
        """A copy of the first steps. It can prove them only if they end a stretch."""
        ledger = copy(self)
        ledger.match = self.match.until(length)
        ledger.entries, ledger.hashes = self.entries[:length], self.hashes[: length + 1]
        ledger.stretches = [stretch for stretch in self.stretches if stretch.start <= length]
        ledger.proofs = {number: proof for number, proof in self.proofs.items() if number < length}
        dropped = (self.match.position_at(number).due() for number in range(length, len(self)))
        ledger.rolls -= sum(isinstance(due, Roll) for due in dropped)
        ledger.inherit(self, length)
        return ledger

    def remark(self, code: str, number: int) -> None:
        self.remarks.append(Remark(len(self), code, number))

    @property
    def abandoned(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.code in ("roll", "throw")]

    def batch(self, start: int) -> list[Any]:
        """The hash before a step, its table, some steps of that table, and whether more follow."""
        after = bisect_right(self.stretches, start, key=lambda stretch: stretch.start)
        end = min([start + BATCH, len(self), *(each.start for each in self.stretches[after:])])
        entries = [[*self.entries[n], self.proofs.get(n)] for n in range(start, end)]
        cast = self.stretches[after - 1].cast
        return [self.hashes[start], cast.to_fields(), entries, end < len(self)]

    def shared_with(self, other: "Ledger") -> int:
        pairs = zip(self.hashes, other.hashes, strict=False)
        return sum(mine == theirs for mine, theirs in pairs) - 1

    def inherit(self, former: "Ledger", shared: int) -> None:
        """Take over what `former` knew of the steps that both hold."""
        self.helped = [number for number in former.helped if number < shared]
        self.remarks = [each._replace(after=min(each.after, shared)) for each in former.remarks]
        self.stand_ins = former.stand_ins

    def to_data(self) -> list[Any]:
        proofs = {str(number): proof for number, proof in self.proofs.items()}
        stretches = [[start, cast.to_fields()] for start, cast in self.stretches]
        return [self.entries, stretches, proofs, self.helped, self.remarks, self.stand_ins]

    @classmethod
    def from_data(cls, seating: Seating, data: list[Any]) -> "Ledger":
        ledger = cls(seating)
        entries, stretches, proofs, ledger.helped, remarks, ledger.stand_ins = data
        ends = [*(start for start, _ in stretches[1:]), len(entries)]
        for (start, cast), end in zip(stretches, ends, strict=True):
            ledger.begin(Cast.from_fields(cast))
            for entry in entries[start:end]:
                ledger.append(Entry(*entry))
        ledger.proofs = {int(number): Proof(*proof) for number, proof in proofs.items()}
        ledger.remarks = [Remark(*remark) for remark in remarks]
        return ledger
