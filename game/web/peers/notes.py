"""What the page remembers of a party, beside what its device saves."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

LINKED_FOR = 5.0  # seconds after which a tab's claim to be in company has lapsed
TICKETS = 40


@dataclass
class Note:
    party: str
    device: str = ""
    tab: str = ""  # the one tab that may speak for the device
    internet: bool = False  # whether its player agreed to ask a STUN server
    company: str = ""  # the other people, by name; empty until it has met any
    table: str = ""
    used_at: float = 0.0
    linked_at: float = 0.0  # when it last had company
    issued: list[str] = field(default_factory=list)  # the tickets of its invites
    spent: list[str] = field(default_factory=list)  # tickets that have made a link, either way
    shelved: str = ""  # the last table whose finished match is safely among the saves
    plan: dict[str, Any] = field(default_factory=dict)

    def in_company(self, now: float) -> bool:
        """Whether some tab is using the device, and has links that a takeover would end."""
        return 0 <= now - self.linked_at < LINKED_FOR

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def parse(text: str) -> "Note | None":
        try:
            return Note(**json.loads(text))
        except (ValueError, TypeError):
            return None


def with_ticket(tickets: list[str], ticket: str) -> list[str]:
    return [*tickets, ticket][-TICKETS:]


def returning(notes: list[Note], party: str, ticket: str, now: float) -> Note | None:
    """The device that an invite brings back to its seat, if this browser has been one.

    A tab that made the invite, or is in company now, is another player at the same computer.
    """
    for note in notes:
        idle = not note.in_company(now)
        if note.party == party and note.company and idle and ticket not in note.issued:
            return note
    return None


def surplus(notes: list[Note], keep: int) -> list[Note]:
    """Those to forget. A lobby that nobody joined never pushes out one that somebody did."""
    met = [note for note in notes if note.company]
    return met[keep:] + [note for note in notes if not note.company][keep:]
