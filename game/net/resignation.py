"""A player's signed word that they give up. It holds at every table of their match."""

from typing import NamedTuple

from game.net.keys import Signer
from game.net.seating import Seating
from game.net.wire import BadMessage


class Resignation(NamedTuple):
    match: str
    seat: int
    device: str
    signature: str

    @classmethod
    def signed(cls, signer: Signer, match: str, seat: int) -> "Resignation":
        return cls(match, seat, signer.id, signer.sign("resign", match, seat))

    def holds_at(self, seating: Seating) -> bool:
        if seating.match != self.match or not self.seat < len(seating.seats) == 2:
            return False
        seat = seating.seats[self.seat]
        return self.device == (seat.kept_for or seat.device)

    def check(self, signer: Signer) -> None:
        if not signer.verifies(self.device, self.signature, "resign", self.match, self.seat):
            raise BadMessage("forged")
