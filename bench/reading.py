"""Whether reading a record grows in proportion to its length: `uv run python -m bench.reading`.

Growth is the cost over that of a record a quarter as long, so 4 is in proportion and 16 quadratic.
"""

import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from time import process_time

from game import Match, RecordError
from game.match import MAX_STEPS
from game.match.record import MAX_BYTES

HEADER = "game: shambo\nplayers: 2\n"
DRAFT = "game: nomids\nplayers: 2\ntake red1\ntake green2\ntake blue3\n"
DRAFT += "take red2\ntake yellow3\ntake purple1\n"


def filled(unit: str, before: str = HEADER, after: str = "") -> Callable[[float], bytes]:
    room = (MAX_BYTES - len(before) - len(after)) // len(unit.encode())
    return lambda share: (before + unit * int(room * share) + after).encode()


def longest_match(share: float) -> bytes:
    return (DRAFT + "roll wild\nexchange red1 red2\n" * int((MAX_STEPS - 6) / 2 * share)).encode()


def notes(share: float) -> bytes:
    lines = (f"note-{number:06x}:\n" for number in range(int((MAX_BYTES - 99) / 13 * share)))
    return (HEADER + "".join(lines)).encode()


RECORDS = {
    "100,000 steps of Nomids": longest_match,
    "blank lines": filled("\n"),
    "comments": filled("#\n"),
    "title lines": filled("a\n", "", HEADER),
    "title lines with colons": filled("a:\n", "", HEADER),
    "title lines like options": filled("round: 6\n", "", "game: ominoes\nplayers: 2\n"),
    "quoted blank lines": filled(">\n"),
    "one line of quote marks": filled("> ", "", HEADER),
    "one line of numbers": filled("1. "),
    "chat after a signature": filled("thanks\n", HEADER + "--\n"),
    "notes": notes,
    "one line of spaces": filled(" \u200b"),
    "one step": filled("a "),
    "one key": filled("a ", after=":"),
    "one number": filled("9", "game: shambo\nplayers: "),
    "one name": filled("é", HEADER + "p1: "),
    "zero bytes": filled("\0", ""),
}


def read(record: bytes) -> None:
    with suppress(RecordError):
        Match.parse(record)


def seconds(record: bytes) -> float:
    began = process_time()
    read(record)
    return process_time() - began


def megabytes(record: bytes) -> float:
    tracemalloc.start()
    read(record)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


if __name__ == "__main__":
    read(longest_match(0))
    read(HEADER.encode())
    print("| record | seconds | growth | MB at a tenth of the size | growth |")
    for name, make in RECORDS.items():
        # Tracing slows reading tenfold, so memory is measured on smaller records.
        time, memory = seconds(make(1)), megabytes(make(0.1))
        growth = time / seconds(make(0.25)), memory / megabytes(make(0.025))
        print(f"| {name} | {time:.2f} | {growth[0]:.1f} | {memory:.1f} | {growth[1]:.1f} |")
