"""Steps that another device offers, held apart until all who made them prove to have signed."""

from typing import Any

from game.core import Choice, Due, Roll, Sealed
from game.net.keys import Signer
from game.net.ledger import Entry, Ledger, Proof
from game.net.seals import SALT, Round, outcome, seat_key
from game.net.seating import UNSIGNED, Cast
from game.net.wire import BadMessage


class Fetch:
    """Every method raises BadMessage, after which it is of no more use."""

    def __init__(self, ledger: Ledger) -> None:
        """The ledger is its own, and holds what is known already."""
        self.ledger, self.start = ledger, len(ledger)
        self._last: dict[tuple[Cast, str], int] = {}  # each device's last step at each table

    def take(self, cast: Cast, entries: list[Any]) -> None:
        ledger = self.ledger
        if entries and not (ledger.stretches and ledger.stretches[-1].cast == cast):
            fits = len(cast.seats) == ledger.match.players or (cast == UNSIGNED and not ledger)
            if not fits or ledger.span(cast.name) is not None:
                raise BadMessage("false-record")
            ledger.begin(cast)
        for step, makers, proof in entries:
            if step not in ledger.match.due.steps:
                raise BadMessage("illegal-step")
            if cast != UNSIGNED:
                if not _could_make(cast, ledger.match.due, makers):
                    raise BadMessage("forged")
                self._last |= {(cast, device): len(ledger) for device in cast.among(makers)}
            ledger.append(Entry(step, makers), proof and Proof(*proof))

    def check(self, signer: Signer) -> None:
        """Once the last of the steps is in."""
        for (cast, device), number in self._last.items():
            proof = self.ledger.proofs.get(number, Proof({}, {}))
            signature = proof.signatures.get(device, "")
            if not signer.verifies(device, signature, *self._statement(cast, number, proof)):
                raise BadMessage("forged")

    def _statement(self, cast: Cast, number: int, proof: Proof) -> tuple[object, ...]:
        """What those who made a step must have signed."""
        ledger, reveals = self.ledger, proof.reveals
        entry, due = ledger.entries[number], ledger.match.position_at(number).due()
        sealing = Round(cast.name, number, ledger.hashes[number])
        if isinstance(due, Choice):
            return sealing.statement(entry.step)
        rolled = isinstance(due, Roll)
        keys = cast.among(entry.makers) if rolled else [seat_key(seat) for seat in due.seats]
        if reveals.keys() != set(keys):
            raise BadMessage("forged")
        parts = (reveals[key][SALT:] for key in keys)
        if entry.step != (outcome(reveals, due.steps) if rolled else "/".join(parts)):
            raise BadMessage("forged")
        sealing.seals = {key: sealing.seal(key, secret) for key, secret in reveals.items()}
        return sealing.statement()


def _could_make(cast: Cast, due: Due, makers: int) -> bool:
    if isinstance(due, Sealed):
        return makers == cast.mask(cast.seats[seat] for seat in due.seats)
    if not isinstance(due, Choice | Roll):
        return False
    mover, everyone = cast.mask([cast.seats[due.seat]]), cast.mask(cast.seats)
    if isinstance(due, Choice) or mover == everyone:
        return makers == mover
    return makers & mover == mover != makers and not makers & ~everyone
