"""Text as people really bring it, made regular."""

import json
import re
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from game.core.messages import _

MAX_NAME = 40

Nickname = Callable[[], str]  # what a seat with no name is called, in the present language


class _Uncompiled:
    def __init__(self, expression: str, flags: int) -> None:
        self._source = expression, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(re.compile(*self._source), name))
        return found


def pattern(expression: str, flags: int = 0) -> re.Pattern[str]:
    """Compiled at first use. Compiling is slow in a browser, and starting needs few of them."""
    return cast("re.Pattern[str]", _Uncompiled(expression, flags))


# What editors and chat apps slip in unseen: byte-order and direction marks, joiners, soft hyphens.
UNSEEN = "\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_INVISIBLE = pattern(f"[{UNSEEN}]+")
_GAP = rf"(?:[^\S\n]+|[{UNSEEN}]+)*+"
_FILLED_LINE = pattern(rf"^{_GAP}([^#\n].*)", re.MULTILINE)
# Whatever would end a line of a record, or could not be written to one.
_UNWRITABLE = pattern("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class NotText(ValueError):
    def __str__(self) -> str:
        return _("it is not UTF-8 text. Open it in an editor, and save it as UTF-8")


class File(NamedTuple):
    """One that a player has chosen, which may be too large to read whole."""

    size: int
    read: Callable[[int, int], Awaitable[bytes]]  # from one offset to another


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Raises NotText for the rest."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise NotText from None


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def lines(text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[tuple[int, str]]:
    """Between two offsets, the lines that are neither blank nor comments, each with its number."""
    number, counted_to = 1, 0
    for found in _FILLED_LINE.finditer(text, start, end):
        number += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        yield number, found[1].rstrip()


def plain(text: str) -> str:
    """A step, key or option in lower case, with single spaces."""
    text = " ".join((text if text.isascii() else _INVISIBLE.sub("", text)).lower().split())
    return text.replace(" /", "/").replace("/ ", "/")


def is_one_line(text: str) -> bool:
    return text.isprintable() or not _UNWRITABLE.search(text)


def one_line(text: str) -> str:
    return _UNWRITABLE.sub(" ", text).strip()


def tidy_name(text: str) -> str:
    """The nearest thing to this that a record can hold as a name."""
    return one_line(text)[:MAX_NAME].strip()


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Each seat's name, with the seat's number if another has the same."""
    return tuple(n if names.count(n) == 1 else f"{n} ({s + 1})" for s, n in enumerate(names))


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def is_default_name(name: str) -> bool:
    number = name.removeprefix(default_name(0)[:-1])
    return number.isdigit() and number != name


def shown_name(name: str) -> str:
    """A default name is part of the record, and so English. It is shown in the present language."""
    return _("Player {number}").format(number=name.split()[1]) if is_default_name(name) else name


def called(
    names: Sequence[str], nicknames: Mapping[int, Nickname] | None = None
) -> tuple[str, ...]:
    """The names as the table says them, so that two Sams can be told apart."""
    shown = [*map(shown_name, names)]
    for seat, nickname in (nicknames or {}).items():
        if is_default_name(names[seat]):
            shown[seat] = nickname()
    return told_apart(shown)
