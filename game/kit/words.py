"""Small helpers for plain English."""

import re
from collections.abc import Iterable, Iterator


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(items) or ["nothing"]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: object, most: int = 40) -> str:
    """Somebody's input, made short and printable enough to go in a message."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else "\ufffd" for c in whole[:most])
    return f"“{shown}{'…' if len(whole) > most else ''}”"


def ever_shorter(text: str) -> Iterator[str]:
    """The text, and then each way to cut it. A number at its end tells names apart, so it stays."""
    yield text
    number = re.search(r" \(?\d+\)?$", text)
    if number:
        for length in range(number.start() - 1, 0, -1):
            yield f"{text[:length].rstrip()}…{number[0].lstrip()}"
    for length in range(len(text) - 1, 0, -1):
        yield f"{text[:length].rstrip()}…"
