"""One device in a party: the only object that `game.party` talks to.

After any call, carry out the effects from `drain`, in order.
"""

import os
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.core import SetupError
from game.core.messages import _
from game.match import Match
from game.match.formats import read_json
from game.match.text import one_line, tidy_name
from game.net import wire
from game.net.effects import Changed, Complaint, Effect, Outbox, Persist, Signal
from game.net.members import Card, Member, Membership, Player, Proposal, obstacle
from game.net.mesh import HEARTBEAT, Letter, Mesh
from game.net.migration import from_format_1
from game.net.seating import Seat, Seating
from game.net.table import TableState
from game.net.turns import Entropy

SAVE_FORMAT = 2
COMPLAINTS = 20  # kept for the player to look back on


def system_entropy(size: int) -> str:
    return os.urandom(size).hex()


class Device:
    def __init__(
        self,
        party: str,
        clock: Callable[[], float],
        saved: str | None = None,
        entropy: Entropy = system_entropy,
    ) -> None:
        self.party, self._clock, self._entropy = party, clock, entropy
        self.table: TableState | None = None
        self.complaints: deque[Complaint] = deque(maxlen=COMPLAINTS)
        self._out = Outbox(save=saved is None)
        self._next_heartbeat = 0.0
        try:
            self._restore(read_json(saved) if saved else [SAVE_FORMAT, entropy(5), Card(), None])
        except (ValueError, TypeError, LookupError) as error:
            why = _("The saved table cannot be read. {cause}").format(cause=error)
            raise ValueError(why) from error

    def _restore(self, data: list[Any]) -> None:
        if data[0] == 1:
            data, self._out.save = from_format_1(data), True
        if data[0] != SAVE_FORMAT:
            raise ValueError(_("It was saved by a newer Pyramidion."))
        self.id: str = data[1]
        self._mesh = Mesh(self.party, self.id, self._clock, self._out)
        self._members = Membership(self._mesh)
        self._members.card = Card.from_fields(data[2])._replace(gone=False)
        if data[3]:
            if obstacle(Seating.from_fields(data[3][0])):
                raise ValueError(
                    _("Its game is missing from this copy of Pyramidion, or has changed.")
                )
            self.table = TableState.from_data(data[3], self._mesh, self._entropy)

    # Links and time

    def opened(self, link: str, peer: str | None = None) -> None:
        self._mesh.opened(link, peer)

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
        if self._clock() >= self._next_heartbeat:
            self._out.heartbeat = True

    def signal(self, peer: str, text: str) -> None:
        if len(text) > wire.SIGNAL:
            raise ValueError(f"A signal is at most {wire.SIGNAL} characters.")
        self._mesh.send(peer, ["signal", text])

    def peer_on(self, link: str) -> str | None:
        known = self._mesh.links.get(link)
        return known.peer if known and known.peer else None

    def drain(self) -> list[Effect]:
        out = self._out
        if out.heartbeat:
            self._next_heartbeat = self._clock() + HEARTBEAT
            self._mesh.broadcast(["beat", self._members.card, self.table and self.table.standing()])
        effects, out.effects = out.effects, []
        complaints = [effect for effect in effects if isinstance(effect, Complaint)]
        self.complaints += complaints
        if out.save:
            data = [SAVE_FORMAT, self.id, self._members.card, self.table and self.table.to_data()]
            effects.insert(0, Persist(wire.dumps(data)))
        if out.changed or complaints:
            effects.append(Changed())
        out.save = out.heartbeat = out.changed = False
        return effects

    def _read(self, letter: Letter) -> None:
        sender, (kind, *fields) = letter.sender, letter.message
        if kind == "beat":
            self._heartbeat(sender, *fields)
        elif kind == "signal":
            self._out.effects.append(Signal(sender, fields[0]))
        elif kind == "which":
            if self.table:
                self._mesh.send(sender, ["seating", *self.table.seating.to_fields()])
        elif kind == "seating":
            self._members.learn(sender, Seating.from_fields(fields))
            self._consider()
        elif self.table:
            self.table.receive(letter)

    def _heartbeat(self, peer: str, card: list[Any], standing: list[Any] | None) -> None:
        other = self._members.heartbeat(peer, Card.from_fields(card), standing)
        if other.table and other.seating is None:
            if self.table and other.table == self.table.seating.id:
                other.seating = self.table.seating
            else:
                self._mesh.send(peer, ["which"])
        self._consider()
        if self.table:
            self.table.heartbeat(peer, standing)

    # The lobby

    def introduce(self, players: Sequence[Player], plan: str = "") -> None:
        """Say who is on this device."""
        if len(players) > wire.SEATS:
            raise SetupError(_("One device holds at most {most} players.").format(most=wire.SEATS))
        tidy = tuple(player._replace(name=tidy_name(player.name)) for player in players)
        self._tell(self._members.card._replace(players=tidy, plan=one_line(plan)[: wire.PLAN]))

    def leave(self) -> None:
        self._tell(self._members.card._replace(gone=True))

    def _tell(self, card: Card) -> None:
        if card != self._members.card:
            self._members.card = card
            self._out.save = self._out.heartbeat = self._out.changed = True

    @property
    def members(self) -> list[Member]:
        return self._members.members(self._seating)

    def names(self, device: str) -> tuple[str, ...]:
        return self._members.names(device, self._seating)

    def is_here(self, device: str) -> bool:
        return self._members.is_here(device)

    def has_left(self, device: str) -> bool:
        """Whether a device has said goodbye for good."""
        return self._members.card_of(device).gone

    def seats_here(self) -> list[Seat]:
        return [
            Seat(member.id, player.name, player.level)
            for member in self.members
            for player in member.players
            if member.here and player.playing
        ]

    # New tables

    def propose(
        self, game: str, options: Mapping[str, Any], seats: Sequence[Seat], hints: bool = False
    ) -> None:
        """Leave this table for a new match."""
        if len(seats) > wire.SEATS:
            raise SetupError(_("A table has at most {most} seats.").format(most=wire.SEATS))
        match = Match(game, len(seats), names=[tidy_name(seat.name) for seat in seats], **options)
        table = self._entropy(5)
        seating = Seating(
            id=table,
            serial=self._next_serial(),
            proposer=self.id,
            match=table,
            game=match.game,
            rules=match.definition.rules,
            fingerprint=match.definition.fingerprint,
            options=match.options,
            seats=tuple(s._replace(name=n) for s, n in zip(seats, match.names, strict=True)),
            hints=hints,
        )
        self._sit(seating)

    def rematch(self) -> None:
        """Everyone moves up a seat, so that the next player starts."""
        if seating := self._seating:
            first, *rest = self._returned(seating)
            self.propose(seating.game, seating.options, [*rest, first], seating.hints)

    def go_on_without(self, devices: Collection[str], level: str = "medium") -> None:
        """Propose to go on with this match, with bots on this device in those devices' seats."""

        def stand_in(seat: Seat) -> Seat:
            kept_for = seat.kept_for or ("" if seat.level else seat.device)
            return Seat(self.id, seat.name, seat.level or level, kept_for)

        if seating := self._seating:
            self._go_on(seating, [stand_in(s) if s.device in devices else s for s in seating.seats])

    def take_back(self) -> None:
        """Propose to go on with this match, with everyone who is here in their own seat."""
        if seating := self._seating:
            self._go_on(seating, self._returned(seating))

    def hand_over(self, lost: str, heir: str) -> None:
        """Propose to go on with one device in another's seats, as for a player on a new phone."""

        def moved(seat: Seat) -> Seat:
            if seat.kept_for == lost:
                return Seat(heir, seat.name)
            return seat._replace(device=heir) if seat.device == lost else seat

        if seating := self._seating:
            self._go_on(seating, [moved(seat) for seat in seating.seats])

    def _returned(self, seating: Seating) -> list[Seat]:
        return [
            Seat(seat.kept_for, seat.name) if self.is_here(seat.kept_for) else seat
            for seat in seating.seats
        ]

    def _go_on(self, seating: Seating, seats: list[Seat]) -> None:
        table, serial = self._entropy(5), self._next_serial()
        if not (seating.continues or (self.table and self.table.started)):
            seating = replace(seating, match=table)  # there is nothing yet to go on from
        self._sit(replace(seating, id=table, serial=serial, proposer=self.id, seats=tuple(seats)))

    @property
    def proposal(self) -> Proposal | None:
        other = self._members.invitation(self._seating)
        if other is None or other.seating is None:
            return None
        who = self._members.names(other.seating.proposer, other.seating)
        return Proposal(other.seating, who, other.obstacle)

    def accept(self, table: str = "") -> None:
        """Accept the proposal, or only the one with this id, which the player has read."""
        proposal = self.proposal
        if proposal and not proposal.obstacle and table in ("", proposal.seating.id):
            self._sit(proposal.seating)

    def decline(self) -> None:
        other = self._members.invitation(self._seating)
        if other:
            self._members.declined.add(other.table)
            self._out.changed = True
            why = other.obstacle or "declined"
            self._tell(self._members.card._replace(refused=other.table, why=why))

    def _consider(self) -> None:
        """Accept a proposal unasked, where its player has nothing to lose by it."""
        other = self._members.invitation(self._seating)
        if other is None or other.seating is None:
            return
        seating, table = other.seating, self.table
        if other.obstacle:
            self._tell(self._members.card._replace(refused=seating.id, why=other.obstacle))
        elif self.id in seating.devices:
            if table is None or (not table.started and table.seating.amounts_to(seating)):
                self._sit(seating)
        elif other.started and not self.is_playing():
            self._sit(seating)

    def is_playing(self) -> bool:
        table = self.table
        return bool(table and self.id in table.seating.devices and table.match.winners is None)

    def _sit(self, seating: Seating) -> None:
        self.table = TableState.after(self.table, seating, self._mesh, self._entropy)
        self._out.save = self._out.heartbeat = self._out.changed = True
        self.table.advance()
        for peer, other in self._members.others.items():
            if other.table == seating.id and peer in self._mesh.here:
                with suppress(wire.BadMessage):  # its next heartbeat will be blamed
                    self.table.heartbeat(peer, other.standing)

    @property
    def _seating(self) -> Seating | None:
        return self.table.seating if self.table else None

    def _next_serial(self) -> int:
        mine = self.table.seating.serial if self.table else 0
        return max(mine, self._members.latest_serial()) + 1
