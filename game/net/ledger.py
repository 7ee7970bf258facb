"""One device's copy of a match: its steps, their hashes, and how each came about."""

from typing import Any, NamedTuple

from game.core import Roll
from game.net.seals import digest
from game.net.seating import Seating
from game.net.wire import BATCH, dumps


class Entry(NamedTuple):
    step: str
    helpers: int  # a bit for each device whose secret went into the step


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
        self.hashes = [digest(dumps(seating.terms))[:32]]  # one for each length
        self.proofs: dict[int, dict[str, str]] = {}  # the reveals that a helper may yet need
        self.rolls = 0
        self.helped: list[int] = []  # the rolls that this device's own number went into
        self.remarks: list[Remark] = []
        self.stand_ins: list[int] = []  # the seats that bots were last keeping for people

    def __len__(self) -> int:
        return len(self.entries)

    def append(self, entry: Entry, proof: dict[str, str] | None = None) -> None:
        due, number = self.match.due, len(self.entries)
        self.match.play(entry.step)
        self.rolls += isinstance(due, Roll)
        self.entries.append(entry)
        self.hashes.append(digest(self.hashes[-1], *entry)[:32])
        if proof:
            self.proofs[number] = proof
            self._forget_proofs()

    def _forget_proofs(self) -> None:
        # A device that helped with a later step has no more need of an earlier proof.
        past = 0
        for number in sorted(self.proofs, reverse=True):
            helpers = self.entries[number].helpers
            if not helpers & ~past:
                del self.proofs[number]
            past |= helpers

    def remark(self, code: str, number: int) -> None:
        self.remarks.append(Remark(len(self), code, number))

    @property
    def abandoned(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.code in ("roll", "throw")]

    def batch(self, start: int) -> list[list[Any]]:
        entries = self.entries[start : start + BATCH]
        return [[*entry, self.proofs.get(n)] for n, entry in enumerate(entries, start)]

    def succeed(self, former: "Ledger") -> int:
        """Take over what `former` knew of the steps that both hold, and say how many those are."""
        pairs = zip(self.hashes, former.hashes, strict=False)
        shared = sum(mine == theirs for mine, theirs in pairs) - 1
        self.helped = [number for number in former.helped if number < shared]
        self.remarks = [each._replace(after=min(each.after, shared)) for each in former.remarks]
        self.stand_ins = former.stand_ins
        return shared

    def to_data(self) -> list[Any]:
        proofs = list(self.proofs.items())
        return [self.entries, proofs, self.helped, self.remarks, self.stand_ins]

    @classmethod
    def from_data(cls, seating: Seating, data: list[Any]) -> "Ledger":
        ledger = cls(seating)
        entries, proofs, ledger.helped, remarks, ledger.stand_ins = data
        for entry in entries:
            ledger.append(Entry(*entry))
        ledger.proofs = dict(proofs)
        ledger.remarks = [Remark(*remark) for remark in remarks]
        return ledger
