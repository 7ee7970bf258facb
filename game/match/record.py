"""The record: a header of `key: value` lines, then one step a line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from game import games
from game.core import RecordError, SetupError
from game.kit.definition import Value
from game.kit.words import quoted
from game.match.text import (
    NotText,
    decode,
    default_name,
    find_key,
    is_one_line,
    lines,
    one_line,
    plain,
    unix_lines,
)

FORMAT = 1
MAX_BYTES = 10_000_000
MAX_LINE = 10_000  # of a step; titles, comments and notes may be longer

_KEYS = ("pyramidion", "game", "rules", "players")
_NAME_KEY = re.compile(r"p[1-9][0-9]?")

Line = tuple[int, str]  # its number, and its text


class Header(NamedTuple):
    game: str
    rules: int
    players: int
    options: Mapping[str, Any]
    names: Sequence[str]
    notes: dict[str, str]
    lines: Mapping[str, int] = {}  # where each key stood

    def blame(self, error: SetupError) -> RecordError:
        return RecordError(str(error), self.lines.get(error.key, self.lines["game"]))


def is_reserved(name: str) -> bool:
    """Whether a header, a link or `Match` has its own use for this name, so no option can."""
    taken = (*_KEYS, "seats", "reach", "names", "self")
    return name in taken or name.startswith("note-") or bool(re.fullmatch("p[0-9]+", name))


def write(header: Header, steps: Iterable[str]) -> str:
    fields: dict[str, Value] = {
        "pyramidion": FORMAT,
        "game": header.game,
        "rules": header.rules,
        "players": header.players,
        **header.options,
        **{f"p{n + 1}": name for n, name in enumerate(header.names) if name != default_name(n)},
        **{key: one_line(note) for key, note in header.notes.items()},
    }
    top = [f"{key}: {value}".rstrip() for key, value in fields.items()]
    return "\n".join([*top, "", *steps, ""])


def read(source: str | bytes) -> tuple[Header, Iterator[Line]]:
    """The header, and the steps as they stand. Whether those are legal is for the match to say."""
    text = unix_lines(_text(source))
    # Keys come in any order, yet the version and the game decide which others are known.
    first = _first_of(text, ("pyramidion", "game", "rules"))
    version = _number(first, "pyramidion")
    if version != FORMAT:
        cause = f"This record's format, version {version}, is newer than this copy knows. "
        cause = cause + "Update Pyramidion." if version else "There is no format version 0."
        raise RecordError(cause, first["pyramidion"][0])
    if "game" not in first:
        raise RecordError("This is not a record: no line names the game, as “game: nomids”.", 1)
    rules = _number(first, "rules")
    try:
        game = games.find(plain(first["game"][1]), rules)
    except SetupError as error:
        raise RecordError(str(error), first.get(error.key, first["game"])[0]) from None

    options = [option.name for option in game.options]
    below_title = find_key(text, [*_KEYS, *options], _NAME_KEY.pattern, "note-[^:\n]*+")
    fields, steps = _split(lines(text, below_title), options)
    if "game" not in fields or "players" not in fields:
        missing = "players" if "game" in fields else "game"
        line = next(steps, first["game"])[0]
        raise RecordError(f"The header needs a “{missing}:” line, above the steps.", line)
    players = _number(fields, "players")
    names = [""] * min(players, game.players[-1])
    for key, (line, name) in fields.items():
        if _NAME_KEY.fullmatch(key) and players in game.players:
            if int(key[1:]) > players:
                raise RecordError(f"Unknown key “{key}”: there are {players} players.", line)
            names[int(key[1:]) - 1] = name
    header = Header(
        game.id,
        rules,
        players,
        {key: fields[key][1] for key in options if key in fields},
        names,
        {key: one_line(note) for key, (_, note) in fields.items() if key.startswith("note-")},
        {key: line for key, (line, _) in fields.items()},
    )
    return header, steps


def _text(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray | memoryview):
        raise RecordError(f"A record is text or bytes, not {type(source).__name__}.")
    size = len(source)
    if isinstance(source, str) and size <= MAX_BYTES:
        size = len(source.encode("utf-8", "replace"))
    if size > MAX_BYTES:
        raise RecordError(f"A record is at most {MAX_BYTES // 10**6} MB, and this is larger.")
    try:
        return source if isinstance(source, str) else decode(bytes(source))
    except NotText as error:
        raise RecordError(f"This record cannot be read: {error}.") from None


def _field(line: str) -> tuple[str, str] | None:
    key, colon, value = line.partition(":")
    return (plain(key), value.strip()) if colon else None


def _first_of(text: str, keys: Sequence[str]) -> dict[str, Line]:
    found = {key: next(lines(text, find_key(text, [key])), None) for key in keys}
    return {key: (at[0], at[1].partition(":")[2].strip()) for key, at in found.items() if at}


def _split(rest: Iterator[Line], options: Sequence[str]) -> tuple[dict[str, Line], Iterator[Line]]:
    """The header's fields, and the lines after them."""
    fields: dict[str, Line] = {}
    for number, line in rest:
        key, value = _field(line) or ("", "")
        known = key in _KEYS or key in options or (key.startswith("note-") and is_one_line(key))
        if key in fields:
            raise _repeated(key, fields, number)
        if known or _NAME_KEY.fullmatch(key):
            fields[key] = number, value
        elif ":" in line:
            raise RecordError(f"Unknown key {quoted(key)}.", number)
        else:
            return fields, _steps(chain([(number, line)], rest), fields)
    return fields, iter(())


def _steps(rest: Iterator[Line], fields: Mapping[str, Line]) -> Iterator[Line]:
    for number, line in rest:
        if field := _field(line):
            if field[0] in fields:
                raise _repeated(field[0], fields, number)
            raise RecordError(f"The key {quoted(field[0])} is among the steps, not above.", number)
        yield number, line


def _repeated(key: str, fields: Mapping[str, Line], line: int) -> RecordError:
    return RecordError(f"The key {quoted(key)} is repeated from line {fields[key][0]}.", line)


def _number(fields: Mapping[str, Line], key: str) -> int:
    line, text = fields.get(key, (0, "1"))
    digits = plain(text)
    if not re.fullmatch("[0-9]{1,9}", digits):
        raise RecordError(f"“{key}” takes a whole number, not {quoted(text)}.", line)
    return int(digits)
