"""What a table plays and who sits where. It never changes: a change is a new table."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

from game import games
from game.match import Match
from game.match.seats import bot_nicknames
from game.match.setup import check_options
from game.match.text import Nickname, told_apart
from game.net.seals import digest


class Seat(NamedTuple):
    device: str
    name: str
    level: str = ""  # a bot's; empty for a person
    kept_for: str = ""  # the device of the person whom this bot stands in for


@dataclass(frozen=True)
class Cast:
    """Who makes the steps at a table: all of a seating that checking a signature needs."""

    table: str
    seats: tuple[str, ...]  # the device of each

    @cached_property
    def name(self) -> str:
        return digest(self.table, *self.seats)[:32]

    @cached_property
    def devices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.seats))

    def mask(self, devices: Iterable[str]) -> int:
        return sum(1 << self.devices.index(device) for device in set(devices))

    def among(self, mask: int) -> list[str]:
        return [device for place, device in enumerate(self.devices) if mask >> place & 1]

    def to_fields(self) -> list[Any]:
        return [self.table, self.seats]

    @classmethod
    def from_fields(cls, given: list[Any]) -> "Cast":
        return cls(given[0], tuple(given[1]))


UNSIGNED = Cast("", ())  # of the steps that version 0.1 saved


@dataclass(frozen=True)
class Seating:
    id: str
    serial: int  # one more than the latest table that the proposer knew of
    proposer: str
    match: str  # the id of the table at which this match began
    game: str
    rules: int
    fingerprint: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    hints: bool
    follows: str = ""  # the name of the cast whose record it goes on with
    unsigned: tuple[int, str] = (0, "")  # how many first steps are taken on trust, and their hash
    deal: bool = False  # whether each device makes its seats' opening choices for them

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.id, tuple(seat.device for seat in self.seats))

    @property
    def devices(self) -> tuple[str, ...]:
        return self.cast.devices

    @property
    def owners(self) -> list[str]:
        """The seated devices, and those for which a bot keeps a seat."""
        return [*self.devices, *(seat.kept_for for seat in self.seats if seat.kept_for)]

    @cached_property
    def called(self) -> tuple[Seat, ...]:
        """The seats under the names that the table says, so that two Sams can be told apart."""
        names = told_apart([seat.name for seat in self.seats])
        return tuple(seat._replace(name=name) for seat, name in zip(self.seats, names, strict=True))

    @property
    def rank(self) -> tuple[int, str]:
        """Of two tables that are proposed at once, everyone ends at the higher."""
        return self.serial, self.id

    @property
    def continues(self) -> bool:
        return self.match != self.id

    @property
    def terms(self) -> list[Any]:
        """All that the legality of a step depends on."""
        options = sorted(self.options.items())
        return [self.game, self.rules, self.fingerprint, options, len(self.seats)]

    def amounts_to(self, other: "Seating") -> bool:
        """Whether the two propose the same thing, as when two people tap Rematch at once."""
        same_match = self.match == other.match or not (self.continues or other.continues)
        mine, theirs = (
            (s.terms, s.seats, s.hints, s.deal, s.follows, s.unsigned) for s in (self, other)
        )
        return same_match and mine == theirs

    def new_match(self) -> Match:
        names = [seat.name for seat in self.seats]
        options = check_options(games.find(self.game, self.rules), self.options)
        match = Match(self.game, len(names), names=names, rules=self.rules, **options)
        match.nicknames = self.nicknames
        return match

    @property
    def nicknames(self) -> dict[int, Nickname]:
        """Of the bots that have no name, and stand in for nobody."""
        levels = ["" if seat.kept_for else seat.level for seat in self.seats]
        return bot_nicknames([seat.name for seat in self.seats], levels)

    def to_fields(self) -> list[Any]:
        return [getattr(self, field.name) for field in fields(self)]

    @classmethod
    def from_fields(cls, given: list[Any]) -> "Seating":
        *values, seats, hints, follows, unsigned, deal = given
        values += [tuple(Seat(*seat) for seat in seats), hints, follows, tuple(unsigned), deal]
        return cls(*values)
