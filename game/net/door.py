"""Who may come into a party: the secret of its link, and whom a removal has put out."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from game.net.seals import digest
from game.net.wire import EARLIER_LINKS, LISTED

CROSSING = 2.0  # seconds for which a removal by a device just removed may still be on its way

Rank = tuple[int, str]


class GuestList(NamedTuple):
    """It never changes: a removal makes a new one, and the one of highest rank holds."""

    serial: int = 0
    secret: str = ""
    earlier: tuple[str, ...] = ()  # the secrets of the links that this one replaced
    members: tuple[str, ...] = ()  # whom those still admit
    removed: tuple[str, ...] = ()

    @property
    def rank(self) -> Rank:
        return self.serial, digest("rank", self.secret)[:32]

    @classmethod
    def from_fields(cls, fields: list[Any]) -> "GuestList":
        serial, secret, earlier, members, removed = fields
        return cls(serial, secret, tuple(earlier), tuple(members), tuple(removed))


class Door:
    def __init__(self, me: str, clock: Callable[[], float]) -> None:
        self.guests = GuestList()
        self.shut_out = False  # whether the others have put this device out
        self.unwanted: list[str] = []  # whom this device's own player has removed
        self._me, self._clock = me, clock
        self._given: list[str] = []  # secrets that it knows besides those of the list
        self._rivals: Collection[str] = ()  # those just removed who could remove, until then
        self._rivals_until = 0.0

    @property
    def secrets(self) -> list[str]:
        known = self.guests.secret, *self._given, *self.guests.earlier
        return [secret for secret in dict.fromkeys(known) if secret]

    def give(self, secret: str) -> None:
        if secret not in self.secrets:
            self._given = [secret, *self._given][:EARLIER_LINKS]

    def passes(self) -> list[str]:
        """Show that this device knows each secret, and are of no use to any other."""
        return [entry_pass(secret, self._me) for secret in self.secrets]

    def admits(self, peer: str, passes: Collection[str], invited: bool = False) -> bool:
        guests = self.guests
        if peer in guests.removed:
            return False
        known = invited or not guests.removed or peer in guests.members
        return known or entry_pass(guests.secret, peer) in passes

    def renewed(self, secret: str, members: Iterable[str]) -> GuestList:
        """The list that follows this one, without those who are unwanted here."""
        removed = tuple(dict.fromkeys([*self.unwanted, *self.guests.removed]))[:LISTED]
        kept = tuple(device for device in dict.fromkeys(members) if device not in removed)
        earlier = tuple(self.secrets[:EARLIER_LINKS])
        return GuestList(self.guests.serial + 1, secret, earlier, kept[:LISTED], removed)

    def believes(self, peer: str, rank: Rank, seated: bool) -> bool:
        """Whether to take a device's word that there is a later list."""
        if rank <= self.guests.rank:
            return False
        if peer in self.guests.removed:
            crossed = rank[0] == self.guests.serial and self._clock() < self._rivals_until
            return crossed and peer in self._rivals
        return seated

    def adopt(self, guests: GuestList, seated: Iterable[str]) -> None:
        was, self.guests = self.guests, guests
        self.give(was.secret or guests.secret)  # someone may hold the link of a list that lost
        self.shut_out |= self._me in guests.removed
        if guests.serial != was.serial:
            self._rivals = [peer for peer in seated if peer not in was.removed]
            self._rivals_until = self._clock() + CROSSING

    def to_data(self) -> list[Any]:
        return [self.guests, self._given, self.unwanted, self.shut_out]

    def restore(self, data: list[Any]) -> None:
        guests, self._given, self.unwanted, self.shut_out = data
        self.guests = GuestList.from_fields(guests)


def entry_pass(secret: str, device: str) -> str:
    return digest("pass", secret, device)[:32]
