"""What goes over a link: frames, the messages in them, and their limits.

A frame is `protocol number mark text`. Frames are numbered from 0 on each link, and the mark is
`+` if the text goes on in the next frame, else `.`. The whole text is the JSON of
`[path, signature, kind, *fields]`, whose first two are empty unless the message is forwarded.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from game.match.formats import Damaged, TooDeep, read_json
from game.net.shapes import count, either, flag, line, many, mapping, maybe, pattern, row

PROTOCOL = 2

FRAME = 16 * 1024
MESSAGE = 256 * 1024
RATE = 400  # allowance a second on one link: a frame costs 1, and 1 more for each KiB
BURST = 2000

DEVICES = 16  # ten who play, and room for watchers
SEATS = 10
NAME = 40
PLAN = 400
SIGNAL = 4000
STEP = 500
BATCH = 200  # steps in one answer to a device that is catching up
EARLIER_LINKS = 8  # that still lead members back
LISTED = 64  # devices on a guest list, both of those kept and of those removed

Message = list[Any]


class BadMessage(ValueError):
    """Its text is the code of a cause, such as "illegal-step"."""


class OtherProtocol(ValueError):
    def __init__(self, theirs: int) -> None:
        super().__init__(theirs)
        self.newer = theirs > PROTOCOL


key = pattern("[0-9a-f]{64}")
signature = pattern("[0-9a-f]{128}")
_id = pattern("[0-9a-f]{10}")  # of a table, or of a device in version 0.1
_nothing = pattern("")
_no_id = either(_id, _nothing)
_seated = either(key, _id)
_digest = pattern("[0-9a-f]{32}")
_no_digest = either(_digest, _nothing)
_seal = pattern("[0-9a-f]{64}")
_sealer = either(key, pattern("p[0-9]{1,2}"))  # a device in a roll, a seat in a throw
_secret = line(32 + STEP)
_word = line(100)
_envelope = row(many(key, DEVICES), either(signature, _nothing))

_rank = row(count, _digest)
_paths = many(many(key, DEVICES, least=1), DEVICES)
_card = row(many(row(line(NAME), _word, flag), SEATS), line(PLAN), flag, _no_id, _word, _no_id)
_base = row(flag, count, _digest, flag)
_standing = row(_id, _base, flag, count, _digest, maybe(count))
_resignation = row(_id, count, key, signature)
_options = mapping(_word, either(_word, lambda value: isinstance(value, int)), 32)
_seats = many(row(_seated, line(NAME), _word, either(_seated, _nothing)), SEATS, least=1)
_terms = _word, count, _word, _options, _seats, flag
_proof = row(mapping(_sealer, _secret, SEATS), mapping(key, signature, SEATS))
_entries = many(row(line(STEP), count, maybe(_proof)), BATCH)

KINDS = {
    "hello": row(_word, key, signature, many(_digest, 1 + 2 * EARLIER_LINKS), _rank, _paths),
    "guests": row(count, _digest, many(_digest, EARLIER_LINKS), *[many(key, LISTED)] * 2),
    "shut-out": row(_rank),
    "signal": row(lambda value: type(value) is str and len(value) <= SIGNAL),
    "beat": row(_card, _rank, maybe(_resignation), maybe(_standing)),
    "resigned": _resignation,
    "react": row(_word),
    "which": row(),
    "seating": row(_id, count, key, _id, *_terms, _no_digest, row(count, _no_digest), flag),
    # These start with the table's id and a step's number.
    "step": row(_id, count, line(STEP), signature),
    "ask": row(_id, count),
    "seal": row(_id, count, _sealer, _seal),
    "call": row(_id, count, mapping(key, _seal, SEATS), _seal, signature),
    "reveal": row(_id, count, _sealer, _secret, signature),
    "want": row(_id, count),
    "steps": row(_id, count, _digest, row(_no_id, many(key, SEATS)), _entries, flag),
}

_CHUNK = FRAME - 32
_HEADER = re.compile(r"([0-9]{1,6}) (?:([0-9]{1,12}) ([.+]) )?")

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode(message: Message, path: Sequence[str] = (), signature: str = "") -> str:
    return dumps([path, signature, *message])


def decode(text: str) -> tuple[Message, list[str], str]:
    """The message, its path and its sender's signature."""
    try:
        value = read_json(text)
    except TooDeep:
        raise BadMessage("nested") from None
    except Damaged:
        value = None
    if type(value) is list and len(value) >= 3 and type(value[2]) is str:
        fits = KINDS.get(value[2])
        if fits and _envelope(value[:2]) and fits(value[3:]):
            return value[2:], value[0], value[1]
    raise BadMessage("malformed")


class Writer:
    """Cuts the messages for one link into frames."""

    def __init__(self) -> None:
        self._number = 0

    def frames(self, text: str) -> list[str]:
        frames = []
        for start in range(0, len(text), _CHUNK):
            mark = "+" if start + _CHUNK < len(text) else "."
            frames.append(f"{PROTOCOL} {self._number} {mark} {text[start : start + _CHUNK]}")
            self._number += 1
        return frames


class Reader:
    """Joins the frames from one link, within the limits of size and rate."""

    def __init__(self, now: float) -> None:
        self._number = 0
        self._text = ""
        self._allowance: float = BURST
        self._then = now

    def read(self, frame: str, now: float) -> str | None:
        """The text of a message, if this frame ends one."""
        self._allowance = min(BURST, self._allowance + (now - self._then) * RATE)
        self._then = now
        cost = 1 + min(len(frame), FRAME) // 1024
        if cost > self._allowance:
            raise BadMessage("flood")
        self._allowance -= cost
        if len(frame) > FRAME:
            raise BadMessage("oversized")
        header = _HEADER.match(frame)
        if header and int(header[1]) != PROTOCOL:
            raise OtherProtocol(int(header[1]))
        if not header or not header[2] or not frame.isascii():
            raise BadMessage("malformed")
        number = int(header[2])
        if number < self._number:
            raise BadMessage("repeated")
        text = (self._text if number == self._number else "") + frame[header.end() :]
        self._number, self._text = number + 1, ""
        if len(text) > MESSAGE:
            raise BadMessage("oversized")
        if header[3] == "+":
            self._text = text
            return None
        return text
