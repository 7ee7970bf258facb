"""Reads a device's save from version 0.1, whose ledger held its remarks as English sentences."""

import re
from typing import Any

from game.net.seating import Seating

_SENTENCES = {
    "left": r"(.*) left, and a bot plays in their seat\.",
    "back": r"(.*) is back in their seat\.",
    "gained": r"This device took ([\d,]+) steps? from another’s record\.",
    "replaced": r"Another device’s record replaced ([\d,]+) steps? here\.",
    "differed": r"The devices differed at step (\d+)\.",
    "roll": r"The roll at step (\d+) was abandoned, and is made again\.",
    "throw": r"The throw at step (\d+) was abandoned, and is made again\.",
}


def from_format_1(data: list[Any]) -> list[Any]:
    """The same save in format 2."""
    device, card, table = data[1:]
    if table:
        # Whatever it listed as abandoned has a note as well.
        seating, (entries, proofs, helped, notes, _abandoned, stand_ins), *rest = table
        names = [seat.name for seat in Seating.from_fields(seating).called]
        remarks = [
            [after, code, _number(code, found[1], names)]
            for after, text in notes
            for code, sentence in _SENTENCES.items()
            if (found := re.fullmatch(sentence, text))
        ]
        table = [seating, [entries, proofs, helped, remarks, stand_ins], *rest]
    return [2, device, card, table]


def _number(code: str, text: str, names: list[str]) -> int:
    return names.index(text) if code in ("left", "back") else int(text.replace(",", ""))
