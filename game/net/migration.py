"""Reads a device's save from version 0.1, which had no keys, and held its remarks in English."""

import re
from typing import Any

from game.net.gathering import Base
from game.net.seating import UNSIGNED, Seating

_SENTENCES = {
    "left": r"(.*) left, and a bot plays in their seat\.",
    "back": r"(.*) is back in their seat\.",
    "gained": r"This device took ([\d,]+) steps? from another’s record\.",
    "replaced": r"Another device’s record replaced ([\d,]+) steps? here\.",
    "differed": r"The devices differed at step (\d+)\.",
    "roll": r"The roll at step (\d+) was abandoned, and is made again\.",
    "throw": r"The throw at step (\d+) was abandoned, and is made again\.",
}


def from_format_1(data: list[Any], secret: str) -> list[Any]:
    """The same save in format 2, for a device with this new key."""
    device, card, table = data[1:]
    if table:
        # Whatever it listed as abandoned has a note as well.
        fields, (entries, _proofs, helped, notes, _abandoned, stand_ins), _base, stopped, _ = table
        # With no serial, so that any table that is proposed ranks higher.
        seating = Seating.from_fields([fields[0], 0, *fields[2:], "", (0, ""), False])
        names = [seat.name for seat in seating.called]
        remarks = [
            [after, code, _number(code, found[1], names)]
            for after, text in notes
            for code, sentence in _SENTENCES.items()
            if (found := re.fullmatch(sentence, text))
        ]
        stretches = [[0, UNSIGNED.to_fields()]]
        ledger: list[Any] = [entries, stretches, {}, helped, remarks, stand_ins]
        table = [seating.to_fields(), ledger, Base(False, 0, "0" * 32, False), stopped, None, None]
    return [2, secret, [[*card, device], [], []], None, table, None]


def _number(code: str, text: str, names: list[str]) -> int:
    return names.index(text) if code in ("left", "back") else int(text.replace(",", ""))
