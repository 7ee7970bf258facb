"""What a browser remembers of a party, beside what its device saves."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from game.match.formats import read_fields

FORMAT = 2
TICKETS = 40


@dataclass(eq=False, repr=False)
class Note:
    party: str
    device: str = ""
    internet: bool = False  # whether its player agreed to ask a STUN server
    relays: bool = False  # whether they agreed to one link: to relays, and to STUN with them
    company: list[str] = field(default_factory=list)  # whom it has met; "" has no name
    linked: bool = False  # whether it had company when this was written
    met_at: float = 0.0  # when it last had company, or opened the table to some
    table: str = ""
    over: bool = False  # whether that table's match is
    match: str = ""  # the id of that table's match among the saves
    used_at: float = 0.0
    issued: list[str] = field(default_factory=list)  # the tickets of its invites
    replied: list[str] = field(default_factory=list)  # of the invites that it has replied to
    spent: list[str] = field(default_factory=list)  # tickets that have made a link, either way
    shelved: str = ""  # the last table whose match is safely among the saves, and its ending
    plan: dict[str, Any] = field(default_factory=dict)
    seen: str | None = None  # as this tab last read or wrote it

    def __str__(self) -> str:
        fields = {name: value for name, value in asdict(self).items() if name != "seen"}
        return json.dumps({"format": FORMAT, **fields})

    @staticmethod
    def parse(text: str) -> "Note | None":
        try:
            fields = read_fields(text, FORMAT)
            del fields["format"]
            note, usual = Note(**fields, seen=text), vars(Note(""))
        except (ValueError, TypeError):
            return None
        sound = all(_kind(value) is _kind(usual[name]) for name, value in fields.items())
        return note if sound else None


def _kind(value: object) -> type:
    return float if type(value) is int else type(value)  # JSON has one kind of number


def with_ticket(tickets: list[str], ticket: str) -> list[str]:
    return [*tickets, ticket][-TICKETS:]
