"""The stored form of a match: its record, who plays each seat, and enough to list it by."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.match.formats import Damaged, field, read_fields
from game.match.match import Match

FORMAT = 1
ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Summary(NamedTuple):
    """What home shows of a match. It is stored apart too, so that a list reads no records."""

    game: str
    title: str
    names: list[str]
    length: int
    over: bool
    outcome: str
    copy: bool  # whether it was played on from another match
    updated: float  # in seconds since 1970
    seats: Sequence[str]  # each "human" or a bot's level

    @classmethod
    def of(cls, match: Match, seats: Sequence[str], updated: float) -> "Summary":
        over, copy = match.winners is not None, "note-copy" in match.notes
        title, names = match.definition.title, list(match.names)
        length, outcome = match.length, match.outcome()
        return cls(match.game, title, names, length, over, outcome, copy, updated, list(seats))

    @classmethod
    def parse(cls, text: str) -> "Summary":
        return cls._from(read_fields(text, FORMAT))

    @classmethod
    def _from(cls, fields: dict[str, Any]) -> "Summary":
        kinds = (str, str, list, int, bool, str, bool, int | float, list)
        summary = cls(*(field(fields, *each) for each in zip(cls._fields, kinds, strict=True)))
        if not all(isinstance(name, str) for name in [*summary.names, *summary.seats]):
            raise Damaged("a name or a seat is not text")
        if not 0 <= summary.updated < 1e11:
            raise Damaged("its date is impossible")
        return summary

    def __str__(self) -> str:
        return json.dumps({"format": FORMAT, **self._asdict()})


class Saved(NamedTuple):
    summary: Summary
    record: str
    real_dice: bool

    @classmethod
    def parse(cls, text: str) -> "Saved":
        """Raises Damaged or TooNew. Whether the record is legal shows only when it is opened."""
        fields = read_fields(text, FORMAT)
        summary = Summary._from(fields)
        if len(summary.seats) != len(summary.names):
            raise Damaged("its seats do not match its players")
        return cls(summary, field(fields, "record", str), field(fields, "real_dice", bool))

    def __str__(self) -> str:
        fields = {"record": self.record, "real_dice": self.real_dice}
        return json.dumps({"format": FORMAT, **self.summary._asdict(), **fields})

    def is_twin(self, text: str) -> bool:
        """Whether a stored match has the same steps and, if it is unfinished, is played alike."""
        try:
            other = Saved.parse(text)
        except ValueError:
            return False
        alike = (other.summary.seats, other.real_dice) == (self.summary.seats, self.real_dice)
        return other.record == self.record and (alike or self.summary.over)
