"""One device in a party: the only object that `game.party` talks to.

After any call, carry out the effects from `drain`, in order.
"""

import os
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from game.core import SetupError
from game.core.messages import _
from game.match.formats import read_json
from game.match.text import one_line, tidy_name
from game.net import proposals, wire
from game.net.door import Door, GuestList, entry_pass
from game.net.effects import Changed, Complaint, Effect, Outbox, Persist, Signal
from game.net.keys import Keys, Signer
from game.net.members import Card, Member, Membership, Player, Proposal
from game.net.mesh import HEARTBEAT, Letter, Mesh
from game.net.migration import from_format_1
from game.net.removals import Removals
from game.net.resignation import Resignation
from game.net.seating import Seat, Seating
from game.net.table import TableState
from game.net.tables import Tables
from game.net.turns import Entropy

SAVE_FORMAT = 2
COMPLAINTS = 20  # kept for the player to look back on
BETWEEN_REACTIONS = 1.0  # seconds, for one device; half of that will do on arrival


class Reaction(NamedTuple):
    device: str
    code: str
    at: float  # by this device's clock


def system_entropy(size: int) -> str:
    return os.urandom(size).hex()


class Device:
    def __init__(
        self,
        party: str,
        clock: Callable[[], float],
        keys: Keys,
        saved: str | None = None,
        entropy: Entropy = system_entropy,
    ) -> None:
        self.party, self._clock, self._entropy = party, clock, entropy
        self.complaints: deque[Complaint] = deque(maxlen=COMPLAINTS)
        self.reactions: deque[Reaction] = deque(maxlen=2 * wire.DEVICES)
        self._out = Outbox(save=saved is None)
        self._next_heartbeat = 0.0
        new = [SAVE_FORMAT, entropy(32), [Card(), [], []], None, None, None]
        try:
            self._restore(keys, read_json(saved) if saved else new)
        except (ValueError, TypeError, LookupError) as error:
            why = _("The saved table cannot be read. {cause}").format(cause=error)
            raise ValueError(why) from error

    def _restore(self, keys: Keys, data: list[Any]) -> None:
        if data[0] == 1:
            data, self._out.save = from_format_1(data, self._entropy(32)), True
        if data[0] != SAVE_FORMAT:
            raise ValueError(_("It was saved by a newer Pyramidion."))
        secret, members, door, *tables = data[1:]
        if not wire.key(secret):
            raise ValueError(_("Its key is damaged."))
        self._signer = Signer(keys, self.party, secret)
        self.id = self._signer.id
        self._door = Door(self.id, self._clock)
        if door:
            self._door.restore(door)
        self._mesh = Mesh(self._signer, self._door, self._clock, self._out)
        self._members = Membership(self._mesh)
        self._members.restore(*members)
        self._tables = Tables(self._mesh, self._members, self._entropy)
        self._tables.restore(*tables)
        self._removals = Removals(self._mesh, self._members, self._tables, self._entropy)

    # Links and time

    def opened(self, link: str, ends: tuple[str, str], peer: str | None = None) -> None:
        """`ends` are the fingerprints of this end's certificate, and of the other's.

        Name the peer unless a person made the link, which lets in whoever is at its other end.
        """
        self._mesh.opened(link, ends, peer)

    def closed(self, link: str) -> None:
        self._mesh.closed(link)

    def received(self, link: str, text: str) -> None:
        if letter := self._mesh.received(link, text):
            try:
                self._read(letter)
            except wire.BadMessage as error:
                self._mesh.blame(letter.link, letter.sender, str(error))

    def tick(self) -> None:
        self._mesh.tick()
        if self.table:
            self.table.tick()
        self._tables.consider()
        if self._clock() >= self._next_heartbeat:
            self._out.heartbeat = True

    def signal(self, peer: str, text: str) -> None:
        if len(text) > wire.SIGNAL:
            raise ValueError(f"A signal is at most {wire.SIGNAL} characters.")
        self._mesh.send(peer, ["signal", text])

    def sign(self, text: str) -> str:
        """For a signal that goes by some other way than the links."""
        return self._signer.sign("signal", text)

    def verifies(self, author: str, text: str, signature: str) -> bool:
        return self._signer.verifies(author, signature, "signal", text)

    def peer_on(self, link: str) -> str | None:
        known = self._mesh.links.get(link)
        return known.peer if known and known.peer and known.closing is None else None

    def drain(self) -> list[Effect]:
        out, card = self._out, self._members.card
        if out.heartbeat:
            self._next_heartbeat = self._clock() + HEARTBEAT
            last, standing = self._tables.last, self.table and self.table.standing()
            resignation = last and last.resignation
            self._mesh.broadcast(["beat", card, self._door.guests.rank, resignation, standing])
        effects, out.effects = out.effects, []
        complaints = [effect for effect in effects if isinstance(effect, Complaint)]
        self.complaints += complaints
        if out.save:
            data = self._members.to_data(), self._door.to_data(), *self._tables.to_data()
            effects.insert(0, Persist(wire.dumps([SAVE_FORMAT, self._signer.secret, *data])))
        if out.changed or complaints:
            effects.append(Changed())
        out.save = out.heartbeat = out.changed = False
        return effects

    def _read(self, letter: Letter) -> None:
        sender, (kind, *fields), table = letter.sender, letter.message, self.table
        if kind == "beat":
            card, rank, resignation, standing = fields
            self._removals.heartbeat(sender, tuple(rank))
            if resignation:
                self._tables.take_resignation(Resignation(*resignation))
            self._tables.heartbeat(sender, Card.from_fields(card), standing)
            if not resignation:
                self._tables.tell_if_resigned(sender)
        elif kind == "resigned":
            self._tables.take_resignation(Resignation(*fields))
        elif kind == "guests":
            self._removals.heard(letter, GuestList.from_fields(fields))
        elif kind == "shut-out":
            self._removals.told_to_go(letter, tuple(fields[0]))
        elif kind == "signal":
            self._out.effects.append(Signal(sender, fields[0]))
        elif kind == "react":
            self._reacted(sender, fields[0], BETWEEN_REACTIONS / 2)
        elif kind == "which":
            if table and not table.unsigned:
                self._mesh.send(sender, ["seating", *table.seating.to_fields()])
        elif kind == "seating":
            self._members.learn(sender, Seating.from_fields(fields))
            self._tables.consider()
        elif table:
            table.receive(letter)

    # The lobby

    def introduce(self, players: Sequence[Player], plan: str = "") -> None:
        """Say who is on this device."""
        if len(players) > wire.SEATS:
            raise SetupError(_("One device holds at most {most} players.").format(most=wire.SEATS))
        tidy = tuple(player._replace(name=tidy_name(player.name)) for player in players)
        self._members.tell(players=tidy, plan=one_line(plan)[: wire.PLAN])

    def leave(self) -> None:
        """For good, which in a match for two is to resign."""
        if self.table and len(self.table.resignable) == 1:
            self.resign(*self.table.resignable)
        self._members.tell(gone=True)

    def react(self, code: str) -> None:
        if self._reacted(self.id, code, BETWEEN_REACTIONS):
            self._mesh.broadcast(["react", code])

    def _reacted(self, device: str, code: str, pause: float) -> bool:
        now = self._clock()
        if any(each.device == device and now - each.at < pause for each in self.reactions):
            return False
        self.reactions.append(Reaction(device, code, now))
        self._out.changed = True
        return True

    @property
    def members(self) -> list[Member]:
        return self._members.members(self._seating)

    def names(self, device: str) -> tuple[str, ...]:
        return self._members.names(device, self._seating)

    def is_here(self, device: str) -> bool:
        return self._members.is_here(device)

    def is_me(self, device: str) -> bool:
        """Whether a seat's device is this one, as it is or as it was in version 0.1."""
        return self._members.heir(device) == self.id

    def has_left(self, device: str) -> bool:
        """Whether a device has said goodbye for good, or been removed."""
        return self._members.has_left(device)

    def is_away(self, device: str) -> bool:
        """Whether a device is not here, and may come back."""
        return not (self.is_here(device) or self.has_left(device))

    def seats_here(self) -> list[Seat]:
        return [
            Seat(member.id, player.name, player.level)
            for member in self.members
            for player in member.players
            if member.here and player.playing
        ]

    # The table's link, and who may come in by it

    @property
    def link_secrets(self) -> list[str]:
        """That of the table's link, if it has one, and then those that lead members back."""
        return self._door.secrets

    def open_link(self) -> None:
        self._removals.open_link()

    def use_link(self, secret: str) -> None:
        self._door.give(secret)
        self._out.save = self._out.changed = True

    def admits(self, peer: str, secret: str) -> bool:
        """Whether a device may come in by the link with that secret."""
        return self._door.admits(peer, [entry_pass(secret, peer)])

    @property
    def removed(self) -> bool:
        return self._door.shut_out

    @property
    def may_remove(self) -> bool:
        return self._removals.may_remove(self.id)

    def remove(self, peer: str) -> None:
        """Put a device out of the party, and replace the link."""
        self._removals.remove(peer)

    # Tables

    @property
    def table(self) -> TableState | None:
        return self._tables.table

    @property
    def table_before(self) -> TableState | None:
        """The table that this device has left for one that has yet to start."""
        last = self._tables.last
        return None if last is self.table else last

    @property
    def last_table(self) -> TableState | None:
        """The last that started here or, if none has, the one that is awaited."""
        return self._tables.last or self.table

    @property
    def proposal(self) -> Proposal | None:
        return self._tables.proposal

    def is_playing(self) -> bool:
        return self._tables.is_playing()

    def propose(
        self,
        game: str,
        options: Mapping[str, Any],
        seats: Sequence[Seat],
        hints: bool = False,
        deal: bool = False,
    ) -> None:
        """Leave this table for a new match."""
        seating = proposals.new_match(self._entropy(5), game, options, seats, hints, deal)
        self._tables.propose(seating)

    def resign(self, seat: int) -> None:
        self._tables.resign(seat)

    def go_on_without(self, devices: Collection[str]) -> None:
        """Propose to go on with this match, with bots on this device in those devices' seats."""
        self._tables.go_on(self._seats_without(devices))

    def may_go_on_without(self, devices: Collection[str]) -> bool:
        return self._tables.may_go_on(self._seats_without(devices))

    def _seats_without(self, devices: Collection[str]) -> list[Seat]:
        absent = [self._members.heir(device) for device in devices]
        return proposals.with_bots(self._tables.seats, absent, self.id)

    def take_back(self) -> None:
        """Propose to go on with this match, with everyone who is here in their own seat."""
        self._tables.go_on(proposals.returned(self._tables.seats, self.is_here))

    def hand_over(self, lost: str, heir: str) -> None:
        """Propose to go on with one device in another's seats, as for a player on a new phone."""
        self._tables.go_on(proposals.handed_over(self._tables.seats, lost, heir))

    def may_hand_over(self, lost: str, heir: str) -> bool:
        return self._tables.may_go_on(proposals.handed_over(self._tables.seats, lost, heir))

    def accept(self, table: str = "") -> None:
        """Accept the proposal, or only the one with this id, which the player has read."""
        self._tables.accept(table)

    def decline(self) -> None:
        self._tables.decline()

    def withdraw(self) -> None:
        """Give up a table that has yet to start, and go back to the one before, if any."""
        self._tables.withdraw()

    @property
    def _seating(self) -> Seating | None:
        return self.table.seating if self.table else None
