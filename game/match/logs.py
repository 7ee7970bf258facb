"""Logs that other programs wrote. A game that can read some turns one into a record."""

import json
import re

from game import games
from game.match import dress
from game.match.record import MAX_BYTES
from game.match.text import UNSEEN, plain, unix_lines

_QUOTES = re.compile(r"^(?:[^\S\n]*+>)++ ?", re.MULTILINE)
_UNSEEN = re.compile(rf"[{UNSEEN}]+|\x1b\[[0-9;]{{0,20}}m")  # and a terminal's colours


def as_record(source: object) -> str | None:
    """None unless some game knows the text for a log. Raises RecordError for a faulty log."""
    if not isinstance(source, str | bytes | bytearray | memoryview) or len(source) > MAX_BYTES:
        return None
    if not isinstance(source, str):
        # Only a log's chat is likely to be in an old encoding, and that is skipped.
        source = bytes(source).decode(json.detect_encoding(bytes(source[:4])), "replace")
    if source.startswith("pyramidion:"):  # we wrote it, so no other game need be imported
        return None
    readers = [game.read_log for game in games.catalogue() if game.read_log]
    text = _undressed(source) if readers else ""
    return next((record for read in readers if (record := read(text)) is not None), None)


def _undressed(text: str) -> str:
    """Without what mail and editors add. Every line keeps its number."""
    text = _QUOTES.sub("", _UNSEEN.sub("", unix_lines(text))).replace("\xa0", " ")
    lines = text.replace(dress.FENCE, "").split("\n")
    return "\n".join("" if line and _signs_off(line) else line for line in lines)


def _signs_off(line: str) -> bool:
    return not line.startswith("\t") and dress.starts_signature(plain(line[:200]))
