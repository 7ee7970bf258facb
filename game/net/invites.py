"""Invites and replies: the two codes that people carry between devices to make a first link.

A code is letters and digits only, since chat apps read punctuation as markup or drop it from the
end of a link. Two characters give the length of the rest, which is one number in base 62:

    protocol (1 byte) | kind (1) | party (6) | ticket (3) | contact | CRC-32 of all that (4)

The length, the protocol and the checksum keep their places in every version, so that any release
can tell a damaged code from one that is merely newer.
"""

from binascii import crc32
from dataclasses import dataclass
from itertools import takewhile
from os import urandom
from typing import Literal

from game.core.messages import N_, _
from game.match import address
from game.net.contacts import Contact
from game.net.wire import PROTOCOL

Kind = Literal["invite", "reply"]

LONGEST_TEXT = 20_000
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_REPLY, _INTERNET = 1, 2
_SHORTEST = 6

# Each as it is said of an invite, and of a reply.
_CAUSES = {
    "long": (
        N_("That is far too long. Paste just the message with the invite in it."),
        N_("That is far too long. Paste just the message with the reply in it."),
    ),
    "absent": (
        N_("There is no invite in that. Look for a link with “#invite/” in it."),
        N_("There is no reply in that. Look for a link with “#reply/” in it."),
    ),
    "short": (
        N_("That invite was cut short. Copy the whole link and try again."),
        N_("That reply was cut short. Copy the whole link and try again."),
    ),
    "changed": (
        N_("That invite was cut short or changed on its way. Copy the whole link and try again."),
        N_("That reply was cut short or changed on its way. Copy the whole link and try again."),
    ),
    "newer": (
        N_("That invite is from a newer version of Pyramidion. Update this device first."),
        N_("That reply is from a newer version of Pyramidion. Update this device first."),
    ),
    "older": (
        N_("That invite is from an older version of Pyramidion. Its sender should update."),
        N_("That reply is from an older version of Pyramidion. Its sender should update."),
    ),
    "foreign": (
        N_("That invite was not made by Pyramidion: {cause}."),
        N_("That reply was not made by Pyramidion: {cause}."),
    ),
    "swapped": (
        N_("That is a reply, not an invite. It goes back to whoever sent the invite."),
        N_(
            "That is an invite, not a reply. Your guest opens it, and their screen shows the reply."
        ),
    ),
}


class CodeError(ValueError):
    """An invite or a reply cannot be used. The message says why, in a player's words."""


@dataclass(frozen=True)
class Code:
    """An invite, or the reply to one, which repeats its party and its ticket."""

    kind: Kind
    party: str
    ticket: str
    internet: bool
    contact: Contact

    def __str__(self) -> str:
        flags = _REPLY * (self.kind == "reply") | _INTERNET * self.internet
        ids = bytes.fromhex(self.party + self.ticket)
        return seal(bytes([PROTOCOL, flags]) + ids + self.contact.pack())

    def link(self, site: str) -> str:
        """The code goes in the fragment, which no server sees."""
        return f"{site}#{self.kind}/{self}"

    def reply(self, contact: Contact) -> "Code":
        return Code("reply", self.party, self.ticket, self.internet, contact)


def new_party() -> str:
    return urandom(6).hex()


def new_ticket() -> str:
    return urandom(3).hex()


def read(text: str, wanted: Kind) -> Code:
    """Find an invite or a reply in whatever was pasted or scanned, from any copy of the site.

    Where a whole conversation was pasted, the last one counts.
    """
    if len(text) > LONGEST_TEXT:
        raise CodeError(_why("long", wanted))
    marked = address.codes(text, "invite", "reply")
    refusals = []
    for start in reversed(marked or [address.code(text)]):
        try:
            code = _unpack(unseal(start, wanted), wanted)
        except CodeError as refusal:
            refusals.append(refusal)
        else:
            return code
    if not marked and isinstance(refusals[0], DamagedError):
        raise CodeError(_why("absent", wanted))
    raise refusals[0]


def check_reply(reply: Code, party: str, waiting: set[str], used: set[str]) -> None:
    """Refuse a reply unless it answers one of the tickets that this page is waiting on."""
    if reply.party != party:
        raise CodeError(_("That reply is for another table. Send them an invite from this one."))
    if reply.ticket in used:
        raise CodeError(
            _("That invite has been used already. Each is for one person, so send them a new one.")
        )
    if reply.ticket not in waiting:
        raise CodeError(
            _(
                "That reply answers an invite from another device, or from before this page was "
                "reloaded. Take it to whoever sent the invite, or send a new one."
            )
        )


class DamagedError(CodeError):
    def __init__(self, cause: str, wanted: Kind) -> None:
        super().__init__(_why(cause, wanted))
        self.cause = cause  # "short" or "changed"


def _why(cause: str, wanted: Kind) -> str:
    return _(_CAUSES[cause][wanted == "reply"])


def seal(body: bytes) -> str:
    digits = _spell(int.from_bytes(body + crc32(body).to_bytes(4)))
    return _spell(len(digits)).rjust(2, "0") + digits


def unseal(text: str, wanted: Kind = "invite") -> bytes:
    """The checked body of the code with which the text starts."""
    run = "".join(takewhile(str.isalnum, text))
    length, digits = _number(run[:2]), run[2:]
    if len(digits) < max(length, _SHORTEST):
        raise DamagedError("short", wanted)
    number = _number(digits[:length])
    whole = number.to_bytes((number.bit_length() + 7) // 8)
    body, checksum = whole[:-4], whole[-4:]
    if not body or crc32(body).to_bytes(4) != checksum:
        raise DamagedError("changed", wanted)
    return body


def _unpack(body: bytes, wanted: Kind) -> Code:
    if body[0] != PROTOCOL:
        raise CodeError(_why("newer" if body[0] > PROTOCOL else "older", wanted))
    try:
        contact = Contact.unpack(body[11:])
    except ValueError as error:
        raise CodeError(_why("foreign", wanted).format(cause=error)) from None
    kind: Kind = "reply" if body[1] & _REPLY else "invite"
    if kind != wanted:
        raise CodeError(_why("swapped", wanted))
    return Code(kind, body[2:8].hex(), body[8:11].hex(), bool(body[1] & _INTERNET), contact)


def _spell(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number
