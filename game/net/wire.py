"""What goes over a link: frames, the messages in them, and their limits.

A frame is `protocol number mark text`. Frames are numbered from 0 on each link, and the mark is
`+` if the text goes on in the next frame, else `.`. The whole text is the JSON of
`[path, kind, *fields]`, where the path is empty unless the message is forwarded.
"""

import json
import re
from typing import Any

from game.match.formats import Damaged, TooDeep, read_json
from game.net.shapes import count, either, flag, line, many, mapping, maybe, pattern, row

PROTOCOL = 1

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

Message = list[Any]


class BadMessage(ValueError):
    """Its text is the code of a cause, such as "illegal-step"."""


class OtherProtocol(ValueError):
    def __init__(self, theirs: int) -> None:
        super().__init__(theirs)
        self.newer = theirs > PROTOCOL


_id = pattern("[0-9a-f]{10}")
_no_id = pattern("([0-9a-f]{10})?")
_digest = pattern("[0-9a-f]{32}")
_seal = pattern("[0-9a-f]{64}")
_key = pattern("[0-9a-f]{10}|p[0-9]{1,2}")  # a device in a roll, a seat in a throw
_secret = line(32 + STEP)
_word = line(100)
_path = many(_id, DEVICES)

_card = row(many(row(line(NAME), _word, flag), SEATS), line(PLAN), flag, _no_id, _word)
_standing = row(_id, row(count, _digest, flag), flag, count, _digest, maybe(count))
_options = mapping(_word, either(_word, lambda value: isinstance(value, int)), 32)
_seats = many(row(_id, line(NAME), _word, _no_id), SEATS, least=1)
_entry = row(line(STEP), count, maybe(mapping(_key, _secret, SEATS)))

KINDS = {
    "hello": row(_word, _id, many(many(_id, DEVICES, least=1), DEVICES)),
    "signal": row(lambda value: type(value) is str and len(value) <= SIGNAL),
    "beat": row(_card, maybe(_standing)),
    "which": row(),
    "seating": row(_id, count, _id, _id, _word, count, _word, _options, _seats, flag),
    # These start with the table's id and a step's number.
    "step": row(_id, count, line(STEP)),
    "ask": row(_id, count),
    "seal": row(_id, count, _key, _seal),
    "call": row(_id, count, mapping(_id, _seal, SEATS), _seal),
    "reveal": row(_id, count, _key, _secret),
    "want": row(_id, count),
    "steps": row(_id, count, many(_entry, BATCH)),
}

_CHUNK = FRAME - 32
_HEADER = re.compile(r"([0-9]{1,6}) (?:([0-9]{1,12}) ([.+]) )?")

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode(path: list[str], message: Message) -> str:
    return dumps([path, *message])


def decode(text: str) -> tuple[list[str], Message]:
    try:
        value = read_json(text)
    except TooDeep:
        raise BadMessage("nested") from None
    except Damaged:
        value = None
    if type(value) is list and len(value) >= 2 and type(value[1]) is str:
        fits = KINDS.get(value[1])
        if fits and _path(value[0]) and fits(value[2:]):
            return value[0], value[1:]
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
