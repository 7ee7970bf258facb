"""The text of a SuperDuperGames log: its header, and its turns without the chat between them."""

import re
from typing import NamedTuple

from game.games.homeworlds.rules import COLOURS
from game.kit import RecordError, _, quoted

_TITLE = re.compile(r"homeworlds online \(sdg ?# ?([0-9]{1,9})\)", re.IGNORECASE)
_FIELD = re.compile(r"\W*(participants|winner|started)\W*?:(.*)", re.IGNORECASE)
_SEATED = re.compile(r"([^\s,]+) ?\(([nsew])\)", re.IGNORECASE)
_TURN = re.compile(r"(\s*+)[*`]*([0-9]{1,5})\\?[).]\s*+([^\s:]{1,40}) ?:(.*)")
_SPEAKER = re.compile(r"\s*+[^\s:]++:")
_PIECE = re.compile(r"[rygb][123]")

# Each verb is known by its first letter. What follows it is a piece, a system or a colour.
_VERBS = {
    "h": ("homeworld", "ppp"),
    "b": ("build", "ps"),
    "t": ("trade", "pps"),
    "m": ("move", "pss"),
    "d": ("discover", "psps"),
    "a": ("capture", "ps"),
    "s": ("sacrifice", "ps"),
    "c": ("catastrophe", "sc"),
    "p": ("pass", ""),
}
_OTHER_VERBS = {"co": "b", "con": "b", "cap": "a"}  # construct, and capture


class Order(NamedTuple):
    line: int
    text: str
    verb: str = ""  # empty if the text is no order
    words: tuple[str, ...] = ()


class Turn(NamedTuple):
    number: int
    line: int
    player: str
    orders: list[Order]


class Log(NamedTuple):
    number: str  # on the site
    fields: dict[str, tuple[int, str]]  # of the header, each with its line
    players: list[str]  # as the header has them, north first
    turns: list[Turn]


def simplest(name: str) -> str:
    """A name without the marks that people and their editors add or drop."""
    return "".join(filter(str.isalnum, name.lower())) or name


def split(text: str) -> Log | None:
    """None if the text is no log at all."""
    lines = text.split("\n")
    starts = {n: found for n, line in enumerate(lines) if (found := _TURN.match(line))}
    title = _TITLE.search(text)
    top = text.count("\n", 0, title.start()) if title else 0
    first = next((n for n in starts if n >= top and starts[n][2] == "1"), len(lines))
    fields: dict[str, tuple[int, str]] = {}
    for n in range(top, first):
        if found := _FIELD.match(lines[n]):
            fields.setdefault(found[1].lower(), (n + 1, found[2].strip(" \t*`")))
    opens = first in starts and _order(0, starts[first][4]).verb == "homeworld"
    if not (opens or (title and "participants" in fields)):
        return None
    for n in range(first, len(lines) - 1):
        if _TITLE.match(lines[n].strip()) and any(map(_FIELD.match, lines[n + 1 : n + 5])):
            raise RecordError(_("A second log starts here. Open one at a time."), n + 1)

    line, seated = fields.get("participants", (0, ""))
    sides = sorted(_SEATED.findall(seated[:400]), key=lambda each: each[1].lower())
    players = [name for name, side in sides]
    if len(players) > 2:
        why = _("This match had {count:,} players, and our Homeworlds is for two.")
        raise RecordError(why.format(count=len(players)), line)
    # A numbered line of anyone else's is a turn only if it holds an order.
    known = {*map(simplest, players)}
    starts = {
        n: found
        for n, found in starts.items()
        if n >= top and (simplest(found[3]) in known or _order(0, found[4]).verb)
    }
    chosen = _turn_lines(lines, starts)
    turns = [
        Turn(int(starts[n][2]), n + 1, starts[n][3], _orders(lines, starts[n], n, end))
        for n, end in zip(chosen, [*chosen[1:], len(lines)], strict=False)
    ]
    return Log(title[1] if title else "", fields, players, turns)


def _turn_lines(lines: list[str], starts: dict[int, re.Match[str]]) -> list[int]:
    """Where each turn begins. Chat may quote a turn or hold a numbered list, so this picks."""
    by_number: dict[int, list[int]] = {}
    for n, found in starts.items():
        by_number.setdefault(int(found[2]), []).append(n)

    chosen: list[int] = []

    def doubts(n: int) -> tuple[bool, ...]:
        """A true turn follows a blank line, holds an order, and is indented as the first is."""
        indent, text = starts[chosen[0] if chosen else n][1], starts[n][4].strip()
        return (
            bool(lines[n - 1].strip()),
            bool(text and not _order(0, text).verb),
            starts[n][1] != indent,
        )

    while True:
        last, number = chosen[-1] if chosen else -1, len(chosen) + 1
        later = [n for n in by_number.get(number, ()) if n > last]
        indent = starts[last][1] if chosen else ""
        if later and any(_is_chat(line, indent) for line in lines[last + 1 : later[0] + 1]):
            later = sorted((n for n in later if sum(doubts(n)) < 2), key=lambda n: sum(doubts(n)))
        if not later:
            break
        chosen.append(later[0])
    for n in sorted(n for some in by_number.values() for n in some if n > last):
        if int(starts[n][2]) > number and not any(doubts(n)[1:]):
            why = _("Turn {number} is missing: the next is {line}.")
            raise RecordError(why.format(number=number, line=quoted(lines[n].strip())), n + 1)
    return chosen


def _orders(lines: list[str], start: re.Match[str], at: int, end: int) -> list[Order]:
    """They run until the chat, which runs until the next turn."""
    orders = [_order(at + 1, start[4])] if start[4].strip(" \t*") else []
    for n in range(at + 1, end):
        line = lines[n]
        if not any(map(str.isalnum, line)):
            continue
        if _is_chat(line, start[1]):
            break
        order = _order(n + 1, line)
        meant = order.verb or any(map(_PIECE.fullmatch, line.lower().split()[1:2]))
        if not (meant or lines[n - 1].strip()):
            break  # a letter goes on below the log
        orders.append(order)
    return orders


def _is_chat(line: str, indent: str) -> bool:
    """Whether chat starts here. An editor may have taken its tab, but leaves the speaker's name."""
    return line.removeprefix(indent).startswith("\t") or bool(_SPEAKER.match(line))


def _order(line: int, text: str) -> Order:
    """The site ignored whatever followed a piece's size, and any words that were left over."""
    typed, *words = text.lower().lstrip(" \t*`-•").split() or [""]
    verb, form = _VERBS.get(_OTHER_VERBS.get(typed[:3], typed[:1]), ("", ""))
    unread = Order(line, text.strip())
    # A piece sets an order apart from prose. One that has none must be spelt more nearly.
    if len(words) < len(form) or ("p" not in form and not verb.startswith(simplest(typed)[:3])):
        return unread
    read = []
    for kind, word in zip(form, words, strict=False):
        if kind == "p" and not (_PIECE.match(word) or (verb, word) == ("homeworld", "-")):
            return unread
        if kind == "c" and word[0] not in COLOURS:
            return unread
        read.append({"p": word[:2], "c": COLOURS.get(word[0], ""), "s": word}[kind])
    return Order(line, text.strip(), verb, tuple(read))
