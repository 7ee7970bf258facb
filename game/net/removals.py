"""Making the guest list, and passing it round: who may change it, and whose word is taken."""

from game.net import wire
from game.net.door import GuestList, Rank
from game.net.members import Membership
from game.net.mesh import Letter, Mesh
from game.net.tables import Tables
from game.net.turns import Entropy


class Removals:
    def __init__(self, mesh: Mesh, members: Membership, tables: Tables, entropy: Entropy) -> None:
        self._mesh, self._members, self._tables, self._entropy = mesh, members, tables, entropy
        self._door, self._me = mesh.door, mesh.me

    def open_link(self) -> None:
        if not self._door.secrets:
            self._adopt(GuestList(1, self._entropy(16)))

    def may_remove(self, device: str) -> bool:
        """Those who have a seat may, and before the first table, everyone."""
        last = self._tables.last
        seated = self._members.seated(last.seating if last else None)
        return seated is None or device in seated

    def remove(self, peer: str) -> None:
        is_member = wire.key(peer) and not self._members.has_left(peer)
        if is_member and peer != self._me and self.may_remove(self._me):
            self._door.unwanted = [peer, *self._door.unwanted][: wire.LISTED]
            self._renew()

    def heartbeat(self, peer: str, rank: Rank) -> None:
        guests = self._door.guests
        if guests.secret and rank < guests.rank:
            self._mesh.send(peer, ["guests", *guests])

    def heard(self, letter: Letter, guests: GuestList) -> None:
        first = guests.serial == 1 and not guests.removed  # anyone may make the table's first link
        if self._door.believes(letter.sender, guests.rank, first or self._has_a_say(letter)):
            self._adopt(guests)
            # Of two removals that crossed, the one that lost is made again after the other.
            lost = set(self._door.unwanted) - set(guests.removed)
            if lost and self.may_remove(self._me) and not self._door.shut_out:
                self._renew()

    def told_to_go(self, letter: Letter, rank: Rank) -> None:
        if self._door.believes(letter.sender, rank, self._has_a_say(letter)):
            self._door.shut_out = True
            self._members.tell(gone=True)  # for any who do not hear of that removal

    def _has_a_say(self, letter: Letter) -> bool:
        return letter.link.closing is None and self.may_remove(letter.sender)

    def _renew(self) -> None:
        seated = [device for table in self._tables.both for device in table.seating.owners]
        met = [device for device in self._members.met if not self._members.has_left(device)]
        members = filter(wire.key, [self._me, *seated, *met])
        self._adopt(self._door.renewed(self._entropy(16), members))

    def _adopt(self, guests: GuestList) -> None:
        mesh = self._mesh
        self._door.adopt(guests, filter(self.may_remove, mesh.direct))
        self._members.forget(guests.removed)
        mesh.review()
        mesh.broadcast(["guests", *guests])
        mesh.out.save = mesh.out.heartbeat = mesh.out.changed = True
