"""The stored form of a match: its record, who plays each seat, and enough to list it by."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.messages import _
from game.match import record
from game.match.formats import Damaged, field, read_fields
from game.match.match import Match
from game.match.text import pattern

FORMAT = 2  # stated only for a match that is resigned or has a friend, which 0.1 cannot open
ID = pattern(r"[\w-]{1,64}", re.ASCII)
_TURNS_ID = pattern("[0-9a-f]{12}")
_MOST_SEATS = 100


class Summary(NamedTuple):
    """What home shows of a match. It is stored apart too, so that a list reads no records."""

    game: str
    title: str
    names: list[str]
    length: int
    over: bool
    copy: bool  # whether it was played on from another match
    updated: float  # in seconds since 1970
    seats: Sequence[str]  # each "human", "friend" or a bot's level
    # Version 0.1 stored a sentence in place of these, so they may be unknown.
    up: Sequence[int] | None = None  # the seats that it waits for, or that have won
    rolling: bool = False
    resigned: int | None = None  # a seat
    devices: Sequence[str] = ()  # of a shared match: each seat's, which is "" for this one
    unsent: bool = False  # of a match by turns: whether it has steps that no link has held

    @classmethod
    def of(
        cls, match: Match, seats: Sequence[str], updated: float, devices: Sequence[str] = ()
    ) -> "Summary":
        return cls(
            game=match.game,
            title=match.definition.title,
            names=list(match.names),
            length=match.length,
            over=match.winners is not None,
            copy="note-copy" in match.notes,
            updated=updated,
            seats=list(seats),
            up=list(match.up_at(match.length)),
            rolling=match.rolling,
            resigned=match.resigned,
            devices=list(devices),
        )

    @classmethod
    def parse(cls, text: str) -> "Summary":
        return cls._from(read_fields(text, FORMAT))

    @classmethod
    def _from(cls, fields: dict[str, Any]) -> "Summary":
        required = (str, str, list, int, bool, bool, int | float, list)
        kinds = (*required, list | None, bool, int | None, list | tuple, bool)
        fields = cls._field_defaults | fields
        summary = cls(*(field(fields, *each) for each in zip(cls._fields, kinds, strict=True)))
        if len(summary.devices) not in (0, len(summary.seats)):
            raise Damaged(_("its seats do not match its players"))
        texts = [*summary.names, *summary.seats, *summary.devices]
        if not all(isinstance(name, str) for name in texts):
            raise Damaged(_("a name or a seat is not text"))
        seats, up = range(min(len(summary.names), _MOST_SEATS)), summary.up or ()
        if not len(up) <= len(summary.seats) == len(summary.names) == len(seats):
            raise Damaged(_("its seats do not match its players"))
        resigned = [] if summary.resigned is None else [summary.resigned]
        if not (_are_among(up, seats) and _are_among(resigned, seats[:2])):
            raise Damaged(_("its seats do not match its players"))
        if not 0 <= summary.updated < 1e11:
            raise Damaged(_("its date is impossible"))
        return summary

    def fields(self) -> dict[str, Any]:
        version = FORMAT if self.resigned is not None or "friend" in self.seats else 1
        return {"format": version, **self._asdict(), "outcome": ""}  # which format 1 must have

    def __str__(self) -> str:
        return json.dumps(self.fields())


class Turns(NamedTuple):
    """What a device keeps of a match by turns, besides its record and its seats."""

    id: str  # the same on every device, and in every link
    own: Sequence[int]  # the seats that this device took
    taken: Sequence[int]  # the seats that any device is known to have taken
    final: int = 0  # how many steps others may have seen, so that they cannot be undone
    ours: bool = False  # whether the latest link was made here, for the others to get

    @classmethod
    def _from(cls, fields: dict[str, Any], summary: Summary) -> "Turns":
        kinds = (str, list, list, int, bool)
        turns = cls(*(field(fields, *each) for each in zip(cls._fields, kinds, strict=True)))
        seated = _are_among([*turns.own, *turns.taken], range(len(summary.seats)))
        if not (seated and _TURNS_ID.fullmatch(turns.id) and 0 <= turns.final <= summary.length):
            raise Damaged(_("its turns make no sense"))
        return turns


class Saved(NamedTuple):
    summary: Summary
    record: str
    real_dice: bool
    joined: Sequence[int] = ()  # recent steps that came of the same touches as the one before
    turns: Turns | None = None

    @classmethod
    def parse(cls, text: str) -> "Saved":
        """Raises Damaged or TooNew. Whether the record is legal shows only when it is opened."""
        fields = read_fields(text, FORMAT)
        summary, joined = Summary._from(fields), field({"joined": []} | fields, "joined", list)
        if not _are_among(joined, range(summary.length)):
            raise Damaged(_("it marks steps that it does not have"))
        turns = Turns._from(field(fields, "turns", dict), summary) if "turns" in fields else None
        text, real_dice = field(fields, "record", str), field(fields, "real_dice", bool)
        return cls(summary, text, real_dice, joined, turns)

    def __str__(self) -> str:
        more = {"record": self.record, "real_dice": self.real_dice, "joined": list(self.joined)}
        turns = {"turns": self.turns._asdict()} if self.turns else {}
        return json.dumps(self.summary.fields() | more | turns)

    def resigned_by(self, seat: int) -> "Saved":
        summary = self.summary._replace(over=True, up=[1 - seat], rolling=False, resigned=seat)
        return self._replace(summary=summary, record=record.restated(self.record, seat))

    def is_twin(self, text: str) -> bool:
        """Whether a stored match has the same steps and, if it is unfinished, is played alike."""
        try:
            other = Saved.parse(text)
        except ValueError:
            return False
        alike = (other.summary.seats, other.real_dice) == (self.summary.seats, self.real_dice)
        return other.record == self.record and (alike or self.summary.over)


def _are_among(numbers: Sequence[Any], allowed: range) -> bool:
    return all(type(number) is int and number in allowed for number in numbers)
