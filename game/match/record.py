"""The record: a header of `key: value` lines, then one step a line."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

from game import games
from game.core import RecordError, SetupError
from game.core.messages import _, ngettext
from game.kit.definition import Value
from game.kit.words import quoted, quoted_step
from game.match import dress
from game.match.asides import Asides
from game.match.text import (
    UNSEEN,
    NotText,
    decode,
    default_name,
    is_one_line,
    lines,
    one_line,
    pattern,
    plain,
    unix_lines,
)

FORMAT = 2  # stated only by a record with a resignation, so that older copies can read the rest
MAX_BYTES = 10_000_000
MAX_LINE = 10_000  # of a step; titles, comments and notes may be longer

MAX_LINES = 300_000  # below the title, apart from keys, comments and blank lines
_NEAR = 100_000  # characters of the title in which a misspelt key is looked for
_KEYS = ("pyramidion", "game", "rules", "players", "resigned")
_NAME_KEY = pattern(r"p[1-9][0-9]?")
_COMMENT = pattern(f"{dress.BEFORE_KEY}#")
_FENCE_LINE = pattern(rf"[> ]*{dress.FENCE}`*\w*")

Line = tuple[int, str]  # its number, and its text


class Header(NamedTuple):
    game: str
    rules: int
    players: int
    options: Mapping[str, Any]
    names: Sequence[str]
    notes: dict[str, str]
    resigned: int | None = None  # a seat
    lines: Mapping[str, int] = {}  # where each key stood

    def blame(self, error: SetupError) -> RecordError:
        return RecordError(str(error), self.lines.get(error.key, self.lines["game"]))


def is_reserved(name: str) -> bool:
    """Whether a header, a link or `Match` has its own use for this name, so no option can."""
    taken = (*_KEYS, "seats", "reach", "names", "self")
    return name in taken or name.startswith("note-") or bool(re.fullmatch("p[0-9]+", name))


def write(header: Header, steps: Iterable[str]) -> str:
    fields: dict[str, Value] = {
        "pyramidion": _version(header.resigned),
        "game": header.game,
        "rules": header.rules,
        "players": header.players,
        **header.options,
        **{f"p{n + 1}": name for n, name in enumerate(header.names) if name != default_name(n)},
        **{key: one_line(note) for key, note in header.notes.items()},
        **({} if header.resigned is None else {"resigned": f"p{header.resigned + 1}"}),
    }
    top = [f"{key}: {value}".rstrip() for key, value in fields.items()]
    return "\n".join([*top, "", *steps, ""])


def restated(text: str, resigned: int | None) -> str:
    """A record that we wrote, with this resignation in place of any other."""
    top, gap, steps = text.partition("\n\n")
    fields = [line for line in top.split("\n") if not line.startswith(("pyramidion:", "resigned:"))]
    if resigned is not None:
        fields.append(f"resigned: p{resigned + 1}")
    return "\n".join([f"pyramidion: {_version(resigned)}", *fields]) + gap + steps


def _version(resigned: int | None) -> int:
    return 1 if resigned is None else FORMAT


def read(source: str | bytes) -> tuple[Header, "Body"]:
    """The header, and the lines below it. Which of those are legal is for the match to say."""
    text = unix_lines(_text(source))
    # Keys come in any order, yet the version and the game decide which others are known.
    first = _first_of(text, ("pyramidion", "game", "rules"))
    version = _number(first, "pyramidion")
    if not 1 <= version <= FORMAT:
        cause = _(
            "This record's format, version {version}, is newer than this copy knows. "
            "Update Pyramidion."
        )
        cause = cause.format(version=version) if version else _("There is no format version 0.")
        raise RecordError(cause, first["pyramidion"][0])
    if "game" not in first:
        raise RecordError(_("This is not a record: no line names the game, as “game: nomids”."), 1)
    rules = _number(first, "rules")
    try:
        game = games.find(dress.bare(first["game"][1]), rules)
    except SetupError as error:
        raise RecordError(str(error), first.get(error.key, first["game"])[0]) from None

    options = {option.name: [*map(str, option.values)] for option in game.options}
    below_title = _find_key(text, [*_KEYS, *options], _NAME_KEY.pattern, "note-[^:\n]*+")
    asides = Asides(game)
    for number, title in lines(text, max(0, below_title - _NEAR), below_title):
        if not _is_comment(title):
            asides.check(number, title)
    body = Body(text, below_title, options, asides)
    fields = body.fields
    if "game" not in fields or "players" not in fields:
        missing = "players" if "game" in fields else "game"
        line = next(body.lines(), first["game"])[0]
        cause = _("The header needs a {key} line, above the steps.")
        raise RecordError(cause.format(key=quoted(f"{missing}:")), line)
    players = _number(fields, "players")
    names = [""] * min(players, game.players[-1])
    for key, (line, name) in fields.items():
        if _NAME_KEY.fullmatch(key) and players in game.players:
            if int(key[1:]) > players:
                cause = ngettext(
                    "Unknown key {key}: there is {count:,} player.",
                    "Unknown key {key}: there are {count:,} players.",
                    players,
                )
                raise RecordError(cause.format(key=quoted(key), count=players), line)
            names[int(key[1:]) - 1] = body.free_text(name)
    header = Header(
        game.id,
        rules,
        players,
        {key: _value(fields[key][1], options[key]) for key in options if key in fields},
        names,
        {
            key: one_line(body.free_text(note))
            for key, (line, note) in fields.items()
            if key.startswith("note-")
        },
        _seat(fields, "resigned"),
        {key: line for key, (line, value) in fields.items()},
    )
    return header, body


class Body:
    """All that is below the title: the header's fields, the steps, and any chat after them."""

    def __init__(self, text: str, start: int, options: Iterable[str], asides: Asides) -> None:
        self._text, self._start, self._asides = text, start, asides
        self._keys = {*_KEYS, *options}
        self.fields: dict[str, Line] = {}
        self._last = 0  # the number of the header's last line, whose dress the steps should share
        self._depth = 0  # of quotation
        self._dressed = False  # in any other way
        self._fences = text.count(dress.FENCE, 0, start)  # an odd number means inside one
        self._closed = False  # whether a fence ends on the header's last line
        self._read_fields()

    def lines(self) -> Iterator[Line]:
        """The lines below the header, as they stand."""
        return dropwhile(lambda line: line[0] <= self._last, self._counted_lines())

    def free_text(self, value: str) -> str:
        """A name or a note keeps its punctuation, unless the game and the players have the same."""
        game, players = self.fields["game"][1], self.fields["players"][1]
        bare = dress.like(value, game)
        return bare if bare == dress.like(value, players) else value

    def steps(self, is_legal: Callable[[str], bool]) -> Iterator[Line]:
        """Each step without its dress. The caller plays one before it asks for the next."""
        depth, fenced, ended = self._depth, self._fences % 2 == 1, self._closed
        begun = False  # whether a step or an aside has been read
        for number, whole in self.lines():
            if not (line := dress.unquoted(whole, depth)):
                continue
            if len(line) > MAX_LINE and not ended and not _is_comment(line):
                yield number, line
            line = plain(line[:MAX_LINE])
            outside = ended or (depth > 0 and dress.quote_depth(whole) < depth)
            if not (outside or self._dressed) and is_legal(line):
                begun = True
                yield number, line  # as we write it, however dressed it looks
                continue
            fence = fenced and line.count(dress.FENCE) % 2 == 1 and not is_legal(line)
            readings = dress.readings(line.partition(dress.FENCE)[0].strip() if fence else line)
            if legal := sorted({*filter(is_legal, readings)}):
                if outside and begun:
                    cause = _(
                        "{step} could be the next step, but is outside the record. "
                        "Move it up to the other steps, or take it out."
                    )
                    raise RecordError(cause.format(step=quoted_step(legal[0])), number)
                if len(legal) > 1:
                    cause = _("This step could be {one} or {other}. Write it plainly.")
                    cause = cause.format(one=quoted_step(legal[0]), other=quoted_step(legal[1]))
                    raise RecordError(cause, number)
                if outside:  # only the header was quoted or fenced
                    depth, ended = min(depth, dress.quote_depth(whole)), False
                begun = True
                yield number, legal[0]
            elif _is_comment(line):
                continue
            elif not fenced and _FENCE_LINE.fullmatch(line):
                fenced = True
            elif dress.starts_signature(line):
                ended = True
            elif readings[-1]:
                self._refuse_key(number, line, any_key=not outside)
                begun = True
                if not outside:
                    yield number, readings[-1]
                self._asides.check(number, line)
            if fence:
                fenced, ended = False, True

    def _counted_lines(self) -> Iterator[Line]:
        for count, line in enumerate(lines(self._text, self._start)):
            if count - len(self.fields) >= MAX_LINES:
                why = _("A record has at most {count:,} lines below its header.")
                raise RecordError(why.format(count=MAX_LINES), line[0])
            yield line

    def _read_fields(self) -> None:
        key, fences, gap = "", 0, False  # a gap is a fence or a signature's dashes
        for number, line in self._counted_lines():
            if _is_comment(line) or not line.strip("> "):
                continue
            field = dress.field(line)
            if field and self._is_key(field[1]):
                before, key, value = field
                if key in self.fields:
                    raise self._repeated(key, number)
                self.fields[key] = number, value
                self._last, self._depth = number, dress.quote_depth(before)
                self._dressed = bool(before and plain(before).strip("> "))
                self._fences += fences + before.count(dress.FENCE)
                fences, gap = 0, False
            elif field and not gap and self._is_within(line):
                raise RecordError(_("Unknown key {key}.").format(key=quoted(field[1])), number)
            elif len(line) > MAX_LINE or dress.readings(plain(line))[-1]:
                break
            else:
                fences += line.count(dress.FENCE)
                gap = gap or fences > 0 or line.endswith("--")
        if key and self._fences % 2 and dress.FENCE in self.fields[key][1]:
            self._closed = not any(dress.FENCE in line for at, line in self.lines())
            if self._closed:
                self._fences += 1
                self.fields[key] = self._last, self.fields[key][1].rpartition(dress.FENCE)[0]
        if players := self.fields.get("players"):
            self._dressed |= dress.bare(players[1]) != plain(players[1])

    def _is_within(self, line: str) -> bool:
        """Whether a line straight after a field is still part of the record."""
        closed = self._fences % 2 and self.fields and dress.FENCE in [*self.fields.values()][-1][1]
        signed = dress.starts_signature(plain(dress.unquoted(line, self._depth)))
        return dress.quote_depth(line) >= self._depth and not closed and not signed

    def _is_key(self, key: str) -> bool:
        is_note = key.startswith("note-") and is_one_line(key)
        return key in self._keys or is_note or bool(_NAME_KEY.fullmatch(key))

    def _refuse_key(self, number: int, line: str, *, any_key: bool) -> None:
        if field := dress.field(line):
            key = field[1]
            if key in self.fields:
                raise self._repeated(key, number)
            if any_key or self._is_key(key):
                cause = _("The key {key} is among the steps, not above.")
                raise RecordError(cause.format(key=quoted(key)), number)

    def _repeated(self, key: str, line: int) -> RecordError:
        cause = _("The key {key} is repeated from line {line}.")
        return RecordError(cause.format(key=quoted(key), line=self.fields[key][0]), line)


def _text(source: str | bytes) -> str:
    if not isinstance(source, str | bytes | bytearray | memoryview):
        raise RecordError(f"A record is text or bytes, not {type(source).__name__}.")
    size = len(source)
    if isinstance(source, str) and size <= MAX_BYTES:
        size = len(source.encode("utf-8", "replace"))
    if size > MAX_BYTES:
        cause = _("A record is at most {count:,} MB, and this is larger.")
        raise RecordError(cause.format(count=MAX_BYTES // 10**6))
    try:
        return source if isinstance(source, str) else decode(bytes(source))
    except NotText as error:
        raise RecordError(_("This record cannot be read: {cause}.").format(cause=error)) from None


def _is_comment(line: str) -> bool:
    return "#" in line and bool(_COMMENT.match(line))


def _find_key(text: str, keys: Iterable[str], *patterns: str) -> int:
    """The offset of the first line that has one of these keys, or else of the end.

    A pattern does in a moment what a loop over megabytes of title would take a minute to.
    """
    spelt = (f"[{UNSEEN}]*+".join(map(re.escape, key)) for key in keys)
    either = "|".join([*spelt, *patterns])
    found = re.search(f"(?m)^{dress.BEFORE_KEY}(?ai:{either}){dress.AFTER_KEY}:", text)
    return found.start() if found else len(text)


def _first_of(text: str, keys: Sequence[str]) -> dict[str, Line]:
    found = {key: next(lines(text, _find_key(text, [key])), None) for key in keys}
    return {
        key: (at[0], field[2]) for key, at in found.items() if at and (field := dress.field(at[1]))
    }


def _value(text: str, known: Sequence[str]) -> str:
    """An option's value, whose punctuation may be its own."""
    readings = dress.readings(plain(text)) if len(text) <= MAX_LINE else []
    return next((reading for reading in readings if reading in known), text)


def _seat(fields: Mapping[str, Line], key: str) -> int | None:
    if key not in fields:
        return None
    line, text = fields[key]
    if (seat := dress.bare(text)) not in ("p1", "p2"):
        cause = _("{key} takes “p1” or “p2”, not {given}.")
        raise RecordError(cause.format(key=quoted(key), given=quoted(text)), line)
    return int(seat[1]) - 1


def _number(fields: Mapping[str, Line], key: str) -> int:
    line, text = fields.get(key, (0, "1"))
    digits = dress.bare(text)
    if not re.fullmatch("[0-9]{1,9}", digits):
        cause = _("{key} takes a whole number, not {given}.")
        raise RecordError(cause.format(key=quoted(key), given=quoted(text)), line)
    return int(digits)
