"""The party, which outlives a match: who is on each device, and which table each is at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game import games
from game.core import SetupError
from game.net.mesh import Mesh
from game.net.seating import Seating
from game.net.wire import DEVICES

# Why a device does not come to a table: its player said no, it lacks the game, it has older rules,
# or its version of the game differs.
REFUSALS = ("declined", "missing", "older", "differs")
REMEMBERED = 32  # devices, and tables


class Player(NamedTuple):
    name: str
    level: str = ""  # a bot's; empty for a person
    playing: bool = True


class Card(NamedTuple):
    """What a device says of itself in every heartbeat."""

    players: tuple[Player, ...] = ()
    plan: str = ""
    gone: bool = False
    refused: str = ""  # a table's id
    why: str = ""  # one of REFUSALS
    former: str = ""  # its id in version 0.1, which had no keys; there is only its word for it

    @classmethod
    def from_fields(cls, fields: list[Any]) -> "Card":
        return cls(tuple(Player(*player) for player in fields[0]), *fields[1:])


@dataclass(frozen=True)
class Member:
    id: str
    names: tuple[str, ...]
    players: tuple[Player, ...]
    plan: str
    here: bool
    direct: bool
    table: str
    length: int  # of its record there, as last heard of; 0 for this device
    refusal: str  # one of REFUSALS, if it will not come to this device's table


@dataclass(frozen=True)
class Proposal:
    seating: Seating
    proposer: tuple[str, ...]  # by name
    obstacle: str  # one of REFUSALS, if this device cannot play there
    other_line: bool = False  # its record drops steps of this device's, or was played without it
    unsigned: int = 0  # how many steps accepting takes on trust
    moved: tuple[int, ...] = ()  # the seats that pass to a device that has not had them
    started: bool = False  # whether it is another match, and under way already


@dataclass
class Other:
    """Another device, as last heard of."""

    card: Card
    table: str = ""
    started: bool = False
    seating: Seating | None = None  # of that table, once we have been told it
    obstacle: str = ""
    standing: list[Any] | None = None


class Membership:
    def __init__(self, mesh: Mesh) -> None:
        self.card = Card()
        self.others: dict[str, Other] = {}
        self.met: list[str] = []  # the latest first; unlike `others`, these outlast a reload
        self.passed: list[str] = []  # the tables that it has refused or left, the latest first
        self._mesh = mesh

    def tell(self, **changes: Any) -> None:
        """Change this device's card."""
        card, out = self.card._replace(**changes), self._mesh.out
        if card != self.card:
            self.card = card
            out.save = out.heartbeat = out.changed = True

    def pass_over(self, table: str) -> None:
        self.passed = [table, *self.passed][:REMEMBERED]
        self._mesh.out.save = self._mesh.out.changed = True

    def refuse(self, table: str, why: str) -> None:
        self.pass_over(table)
        self.tell(refused=table, why=why)

    def heartbeat(self, peer: str, card: Card, standing: list[Any] | None) -> Other:
        table, started = (standing[0], standing[2]) if standing else ("", False)
        other = self.others.get(peer)
        if other is None or (other.card, other.table, other.started) != (card, table, started):
            self._mesh.out.changed = True
            if other is None or other.table != table:
                self._make_room(peer)
                other = self.others[peer] = Other(card, table)
            other.card, other.started = card, started
        other.standing = standing
        if peer not in self.met:
            self.met, self._mesh.out.save = [peer, *self.met][:REMEMBERED], True
        return other

    def _make_room(self, peer: str) -> None:
        if peer not in self.others and len(self.others) >= DEVICES - 1:
            del self.others[next(known for known in self.others if known not in self._mesh.here)]

    def learn(self, peer: str, seating: Seating) -> None:
        other = self.others.get(peer)
        if other and other.table == seating.id and other.seating is None:
            other.seating, other.obstacle = seating, obstacle(seating)
            self._mesh.out.changed = True

    def heir(self, device: str) -> str:
        """The device that has taken the place of one from version 0.1, or else that one itself."""
        if device and device == self.card.former:
            return self._mesh.me
        heirs = (peer for peer, other in self.others.items() if other.card.former == device)
        return next(heirs, device) if device else ""

    def is_here(self, device: str) -> bool:
        device = self.heir(device)
        if device == self._mesh.me:
            return True
        other = self.others.get(device)
        return other is not None and not other.card.gone and device in self._mesh.here

    def has_left(self, device: str) -> bool:
        return self.card_of(device).gone or device in self._mesh.door.guests.removed

    def is_asking(self, devices: Iterable[str]) -> bool:
        """Whether one of these is at a table of which this device has yet to hear the seating."""
        others = (self.others.get(device) for device in devices if device in self._mesh.here)
        return any(other is None or (other.table and not other.seating) for other in others)

    def invitation(self, mine: Seating | None, is_fair: Callable[[Seating], bool]) -> Other | None:
        """A device at the latest table that this one could move up to."""
        best, rank = None, mine.rank if mine else (-1, "")
        for device, other in self.others.items():
            seating = other.seating
            if not seating or seating.id in self.passed or not self.is_here(device):
                continue
            higher = seating.rank > rank or (best and seating.rank == rank and other.started)
            if higher and is_fair(seating):
                best, rank = other, seating.rank
        return best

    def seated(self, mine: Seating | None) -> set[str] | None:
        """At the last table that started, here or else anywhere. None before the first."""
        started = [other.seating for other in self.others.values() if other.started]
        tables = [mine] if mine else list(filter(None, started))
        return {self.heir(device) for each in tables for device in each.owners} or None

    def to_data(self) -> list[Any]:
        return [self.card, self.met, self.passed]

    def restore(self, card: list[Any], met: list[str], passed: list[str]) -> None:
        self.card, self.met, self.passed = Card.from_fields(card)._replace(gone=False), met, passed

    def forget(self, devices: Iterable[str]) -> None:
        for device in devices:
            self.others.pop(device, None)

    def proposer(self, seating: Seating) -> str:
        """A seating may name anyone, so that counts only if the device is at that table."""
        there = [device for device, other in self.others.items() if other.table == seating.id]
        return seating.proposer if seating.proposer in there else there[0]

    def latest_serial(self) -> int:
        return max((o.seating.serial for o in self.others.values() if o.seating), default=0)

    def card_of(self, device: str) -> Card:
        device = self.heir(device)
        other = self.others.get(device)
        return self.card if device == self._mesh.me else other.card if other else Card()

    def names(self, device: str, seating: Seating | None) -> tuple[str, ...]:
        """Of the people on a device. There are none if nobody there has given one."""
        players = self.card_of(device).players
        names = [player.name for player in players if player.name and not player.level]
        if seating:
            theirs = [
                number
                for number, seat in enumerate(seating.seats)
                if seat.kept_for == device or (seat.device == device and not seat.level)
            ]
            # Someone who has taken another name since they were seated goes by the new one.
            if not names or sorted(names) == sorted(seating.seats[n].name for n in theirs):
                names = [seating.called[number].name for number in theirs]
        return tuple(names)

    def members(self, seating: Seating | None) -> list[Member]:
        """This device first, even once it has left, and then the others that have not."""
        mine = Other(self.card, seating.id if seating else "")
        members = []
        for device, other in ({self._mesh.me: mine} | self.others).items():
            card = other.card
            if card.gone and other is not mine:
                continue
            refuses = seating and card.refused == seating.id != other.table and card.why in REFUSALS
            members.append(
                Member(
                    id=device,
                    names=self.names(device, seating),
                    players=card.players,
                    plan=card.plan,
                    here=self.is_here(device),
                    direct=other is mine or device in self._mesh.direct,
                    table=other.table,
                    length=other.standing[3] if other.standing else 0,
                    refusal=card.why if refuses else "",
                )
            )
        return members


def obstacle(seating: Seating) -> str:
    """Why this device cannot play at a table, as one of REFUSALS, if it cannot."""
    try:
        newest = games.find(seating.game)
    except SetupError:
        return "missing"
    if seating.rules > newest.rules:
        return "older"
    try:
        match = seating.new_match()
    except SetupError:
        return "differs"
    same = match.definition.fingerprint == seating.fingerprint and match.options == seating.options
    return "" if same else "differs"
