"""The table that a device is at, and how it moves to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.core.messages import _
from game.net.gathering import is_other_line
from game.net.members import Card, Membership, Other, Proposal, obstacle
from game.net.mesh import Mesh
from game.net.proposals import with_bots
from game.net.resignation import Resignation
from game.net.seating import UNSIGNED, Seat, Seating
from game.net.table import TableState
from game.net.turns import Entropy
from game.net.wire import BadMessage

RESIGNATIONS = 16  # of earlier matches, kept for whoever was away


class Tables:
    def __init__(self, mesh: Mesh, members: Membership, entropy: Entropy) -> None:
        self.table: TableState | None = None
        self._before: TableState | None = None
        self._resignations: list[Resignation] = []  # the latest first
        self._passed_by = ""  # a table that was under way while this device played at its own
        self._mesh, self._members, self._entropy, self._me = mesh, members, entropy, mesh.me

    @property
    def last(self) -> TableState | None:
        """The last table that started here."""
        return self.table if self.table and self.table.started else self._before

    @property
    def both(self) -> list[TableState]:
        return [table for table in (self.table, self.last) if table]

    @property
    def seats(self) -> list[Seat]:
        """Of this table, with keys in place of the ids of version 0.1 where they are known."""
        heir, seats = self._members.heir, self.table.seating.seats if self.table else ()
        return [s._replace(device=heir(s.device), kept_for=heir(s.kept_for)) for s in seats]

    def is_playing(self) -> bool:
        seated = any(seat.device == self._me for seat in self.seats)
        return seated and self.table is not None and self.table.match.winners is None

    def heartbeat(self, peer: str, card: Card, standing: list[Any] | None) -> None:
        other = self._members.heartbeat(peer, card, standing)
        if other.table and other.seating is None:
            known = [table.seating for table in self.both if table.seating.id == other.table]
            if known:
                other.seating = known[0]
            else:
                self._mesh.send(peer, ["which"])
        if self.table:
            if other.started and other.table != self.table.seating.id and self.is_playing():
                self._passed_by = other.table
            self.table.heartbeat(peer, standing)
        self.consider()

    def resign(self, seat: int) -> None:
        """From the match in play, even while another table is being proposed."""
        if last := self.last:
            self.take_resignation(last.resignation_of(seat))

    def take_resignation(self, resignation: Resignation) -> None:
        last, table = self.last, self.table
        is_news = last and not last.resignation
        for each in self.both:
            each.take_resignation(resignation)
        if is_news and table and table.resignation and table.seating.proposer == self._me:
            self.withdraw()  # there is nothing left to go on with

    def tell_if_resigned(self, peer: str) -> None:
        """A player who was away may still be at a match that this device has moved on from."""
        seating = self._members.others[peer].seating
        for resignation in self._resignations:
            if seating and resignation.holds_at(seating):
                self._mesh.send(peer, ["resigned", *resignation])

    # Proposing

    def propose(self, seating: Seating) -> None:
        serials = [table.seating.serial for table in self.both]
        serial = max([*serials, self._members.latest_serial()]) + 1
        self._sit(replace(seating, serial=serial, proposer=self._me))

    def go_on(self, seats: Sequence[Seat]) -> None:
        if self.table and self.may_go_on(seats):
            self.propose(self._continued(self.table, seats))

    def may_go_on(self, seats: Sequence[Seat]) -> bool:
        """Only seated devices are asked, so one of the match's own players must be among them."""
        table, last = self.table, self.last
        if not (table and table.follows):
            return True
        return self._seats_an_owner(
            seats, last if last and last.seating.match == table.seating.match else table
        )

    def _seats_an_owner(self, seats: Sequence[Seat], table: TableState) -> bool:
        owners = {self._members.heir(device) for device in table.seating.owners}
        return any(seat.device in owners for seat in seats)

    def _continued(self, table: TableState, seats: Sequence[Seat]) -> Seating:
        seating = replace(table.seating, id=self._entropy(5), seats=tuple(seats))
        if not table.follows:
            return replace(seating, match=seating.id)  # there is nothing yet to go on from
        if table.follows != UNSIGNED.name:
            return replace(seating, follows=table.follows)
        others = [self._members.others.get(device) for device in seating.devices]
        here = [o.standing for o in others if o and o.standing and o.table == table.seating.id]
        length, hashed = max(each[3:5] for each in [table.standing(), *here])
        return replace(seating, follows=table.follows, unsigned=(length, hashed if length else ""))

    def withdraw(self) -> None:
        if (table := self.table) and not table.started:
            self.table = self._before
            self._members.refuse(table.seating.id, "declined")
            self._moved()

    # Answering

    def _invitation(self) -> Other | None:
        last = self.last

        def is_fair(seating: Seating) -> bool:
            if not (last and last.is_continued_by(seating) and seating.follows == last.follows):
                return True
            return self._seats_an_owner(seating.seats, last)

        return self._members.invitation(self.table.seating if self.table else None, is_fair)

    @property
    def proposal(self) -> Proposal | None:
        other = self._invitation()
        if other is None or other.seating is None:
            return None
        seating, last = other.seating, self.last
        proposer = self._members.names(self._members.proposer(seating), seating)
        if not seating.continues or other.obstacle:
            return Proposal(seating, proposer, other.obstacle, started=other.started)
        if not (last and last.is_continued_by(seating)):
            return Proposal(seating, proposer, "", True, seating.unsigned[0], started=other.started)
        other_line, heir = is_other_line(seating, last.ledger), self._members.heir
        on_trust = seating.unsigned[0] if other_line or seating.follows == UNSIGNED.name else 0
        moved = tuple(
            number
            for number, (was, seat) in enumerate(
                zip(last.seating.seats, seating.seats, strict=True)
            )
            if not seat.level and seat.device != heir(was.kept_for or was.device)
        )
        return Proposal(seating, proposer, "", other_line, on_trust, moved)

    def accept(self, table: str) -> None:
        proposal = self.proposal
        if proposal and not proposal.obstacle and table in ("", proposal.seating.id):
            self._sit(proposal.seating)

    def decline(self) -> None:
        if proposal := self.proposal:
            self._members.refuse(proposal.seating.id, proposal.obstacle or "declined")

    def consider(self) -> None:
        """Do whatever needs no word from the player, who has nothing to lose by it."""
        table = self.table
        if table and self._members.card_of(table.seating.proposer).refused == table.seating.id:
            self.withdraw()
            table = self.table
        other, due = self._invitation(), self._without_leavers()
        if other is None or other.seating is None:
            if due and not self._members.is_asking(due.devices):
                self.propose(due)
        elif other.obstacle:
            self._members.tell(refused=other.seating.id, why=other.obstacle)
        elif self._me in other.seating.devices:
            agreed = [due, table.seating if table and not table.started else None]
            if table is None or any(each and each.amounts_to(other.seating) for each in agreed):
                self._sit(other.seating)
        elif other.started and not (self.is_playing() or self._would_hide_result(other.seating)):
            self._sit(other.seating)

    def _would_hide_result(self, seating: Seating) -> bool:
        """A player who has only now learnt how their match ended is asked before watching."""
        goes_on = self.table and self.table.is_continued_by(seating)
        return seating.id == self._passed_by and not goes_on

    def _without_leavers(self) -> Seating | None:
        """Every device works out this same table, so nobody need be asked."""
        table, door = self.table, self._mesh.door
        if not (table and table.follows) or table.unsigned or door.shut_out:
            return None
        devices, for_two = table.seating.devices, len(table.seating.seats) == 2
        gone = [d for d in devices if self._members.has_left(d)]
        gone = [d for d in gone if d in door.guests.removed or not for_two]
        if not gone or self._me in gone or not self.is_playing():
            return None
        host = next(device for device in devices if device not in gone)
        seats = with_bots(table.seating.seats, gone, host)
        return self._continued(table, seats) if self.may_go_on(seats) else None

    def _sit(self, seating: Seating) -> None:
        if self.table and not self.table.started:
            # It never comes back to that table, where others may have started on its word.
            self._members.pass_over(self.table.seating.id)
        self._before = self.last
        if resignation := self._before and self._before.resignation:
            earlier = [each for each in self._resignations if each.match != resignation.match]
            self._resignations = [resignation, *earlier][:RESIGNATIONS]
        self.table = TableState.after(self._before, seating, self._mesh, self._entropy)
        self._moved()

    def _moved(self) -> None:
        out, table = self._mesh.out, self.table
        out.save = out.heartbeat = out.changed = True
        if table:
            table.advance()
            for peer, other in self._members.others.items():
                if peer in self._mesh.here:
                    with suppress(BadMessage):  # its next heartbeat will be blamed
                        table.heartbeat(peer, other.standing)

    # Saving

    def to_data(self) -> list[Any]:
        last, table = self.last, self.table
        return [
            last and last.to_data(),
            table.seating.to_fields() if table and table is not last else None,
            self._resignations,
        ]

    def restore(
        self, last: list[Any] | None, awaited: list[Any] | None, resignations: Sequence[Any] = ()
    ) -> None:
        self._resignations = [Resignation(*fields) for fields in resignations]
        for fields in filter(None, [last and last[0], awaited]):
            if obstacle(Seating.from_fields(fields)):
                why = _("Its game is missing from this copy of Pyramidion, or has changed.")
                raise ValueError(why)
        if last:
            self.table = TableState.from_data(last, self._mesh, self._entropy)
        if awaited:
            self._sit(Seating.from_fields(awaited))
