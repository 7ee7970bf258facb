"""The code in `#turn/CODE`: a whole match, short enough for any chat.

It is the match's id, a checksum of its record, a line of JSON for the set-up, and then the steps.
Each step is its place among those that were legal, in as few bits as that takes.
"""

import json
from binascii import crc32
from collections.abc import Sequence
from typing import NamedTuple

from game import games
from game.core import Due, IllegalStep, Over, Sealed, SetupError
from game.core.messages import _
from game.match import MAX_STEPS, Match
from game.match.formats import Damaged, read_json
from game.match.link import pack_bytes, unpack_bytes
from game.match.seats import LEVELS
from game.match.text import default_name

MOST_BYTES = 250_000  # enough for the longest match, if no step is one of over 500,000

# One letter for each seat: a person who has taken it, one who has yet to, or a bot's level.
_TAKEN, _OPEN = "t", "o"
_BOTS = dict(zip("123", LEVELS, strict=True))


class TurnLink(NamedTuple):
    id: str  # 12 hexadecimal digits
    match: Match  # the seat that it waits for is the one that is due
    seats: Sequence[str]  # each a bot's level or, whoever's it is, "friend"
    taken: Sequence[int]  # the seats that some device has taken


def write(link: TurnLink) -> str:
    match, letters = link.match, {level: letter for letter, level in _BOTS.items()}
    seats = [
        letters.get(kind, _TAKEN if seat in link.taken else _OPEN)
        for seat, kind in enumerate(link.seats)
    ]
    names = ["" if name == default_name(seat) else name for seat, name in enumerate(match.names)]
    game = match.game, match.definition.rules, [*match.options.values()]
    set_up = [*game, names, "".join(seats), match.length, match.resigned]
    line = json.dumps(set_up, ensure_ascii=False, separators=(",", ":"))
    return pack_bytes(bytes.fromhex(link.id) + _sum(match) + f"{line}\n".encode() + _bits(match))


def read(code: str) -> TurnLink:
    """Raises Damaged, TooNew, or SetupError if this copy lacks the game."""
    content = unpack_bytes(code, MOST_BYTES)
    line, _gap, bits = content[10:].partition(b"\n")
    match read_json(line.decode(errors="replace")):
        case [str(game), int(rules), list(values), list(names), str(seats), int(length), resigned]:
            options = [option.name for option in games.find(game, rules).options]
        case _:
            raise Damaged(_("it is not a turn"))
    if not ({*seats} <= {_TAKEN, _OPEN, *_BOTS} and 0 <= length <= MAX_STEPS):
        raise Damaged(_("it is not a turn"))
    # The code is whole by now, so only an invented game that has been edited can differ.
    other_rules = Damaged(_("it was made with other rules of this game"))
    try:
        chosen = dict(zip(options, values, strict=False))
        match = Match(game, len(seats), names=names, rules=rules, **chosen)
        _play(match, length, bits)
        if resigned is not None:
            match.resign(resigned)
    except (SetupError, IllegalStep, IndexError):
        raise other_rules from None
    if _sum(match) != content[6:10]:
        raise other_rules
    kinds = [_BOTS.get(letter, "friend") for letter in seats]
    if not isinstance(match.due, Sealed) and any(kinds[seat] in LEVELS for seat in match.movers):
        raise Damaged(_("it is not a turn"))  # whoever makes a link has played the bots
    taken = [seat for seat, letter in enumerate(seats) if letter == _TAKEN]
    return TurnLink(content[:6].hex(), match, kinds, taken)


def _sum(match: Match) -> bytes:
    return crc32(str(match).encode()).to_bytes(4)


def _listed(due: Due) -> tuple[list[str], int]:
    """The steps in an order that no release can change, and how many bits tell them apart."""
    steps = [] if isinstance(due, Sealed | Over) else sorted({*due.steps})
    return steps, max(0, len(steps) - 1).bit_length()


def _bits(match: Match) -> bytes:
    digits = []
    for index, step in enumerate(match.steps):
        steps, width = _listed(match.position_at(index).due())
        digits.append(f"{steps.index(step):0{width}b}" if width else "")
    bits = "".join(digits)
    bits += "0" * (-len(bits) % 8)
    return bytes(int(bits[at : at + 8], 2) for at in range(0, len(bits), 8))


def _play(match: Match, length: int, packed: bytes) -> None:
    """Raises IndexError where the bits name no step."""
    bits, at = "".join(f"{byte:08b}" for byte in packed), 0
    while match.length < length:
        steps, width = _listed(match.due)
        match.play(steps[int(bits[at : at + width] or "0", 2)])
        at += width
