"""The part of a link after the `#`, as chat apps and mail programs deliver it."""

import re
from collections.abc import Container, Mapping
from typing import NamedTuple

from game.match.text import UNSEEN, pattern

CODED = ("replay", "captain", "invite", "reply", "join", "turn")

# What is put into a long line: breaks, quote marks, soft breaks and invisible hints.
_BREAK = pattern(rf"=?[\r\n]+(?: *[>|] ?)*|[{UNSEEN}]")
# No code holds any of these, so in a code they are all wrapping.
_WRAPPING = pattern(rf"&gt;|[\s>=|+\"'“”‘’{UNSEEN}]+")
_CODE = pattern(r"[0-9A-Za-z_-]*")
# What a sentence or its markup leaves at the end of a link.
_PUNCTUATION = " \t\xa0.,;:!?)]}>\"'`*~|\\/…“”‘’»«。，、！？）」"
_TRACKING = pattern(
    r"(utm|mc|pk|mtm|hsa)_\w+|\w+clid|[gw]braid|igsh(id)?|mibextid|srsltid|mkt_tok|ref_src"
    r"|_(ga|gl|hsenc|hsmi)"
)


class Address(NamedTuple):
    """`#route/path?query`. The path of a link that carries a code is the code."""

    route: str
    path: str
    query: dict[str, str]
    endings: Mapping[str, str] = {}  # the punctuation that was taken off each value

    @classmethod
    def parse(cls, fragment: str) -> "Address":
        fragment = fragment.removeprefix("#")
        route, _, rest = _unwrapped(fragment).partition("/")
        if route.lower() in CODED:
            return cls(route.lower(), code(rest), {})
        if "=" not in fragment:  # it may have been escaped whole
            fragment = _unescaped(fragment)
        where, *pairs = re.split("[?&]", fragment.partition("#")[0].replace("&amp;", "&"))
        route, _, path = _unbroken(where).strip().partition(" ")[0].partition("/")
        query, endings = {}, {}
        for pair in pairs:
            key, _, value = (_unbroken(part) for part in pair.replace("+", " ").partition("="))
            key = key.strip(_PUNCTUATION)
            if (key or value) and not _TRACKING.fullmatch(key.lower()):
                query[key] = value.rstrip(_PUNCTUATION)
                if ending := value[len(query[key]) :]:
                    endings[key] = ending
        return cls(route.rstrip(_PUNCTUATION).lower(), path.rstrip(_PUNCTUATION), query, endings)

    def value(self, key: str, known: Container[str]) -> str:
        """A value with as much of its punctuation as belongs to it, if it is one that is known."""
        bare, ending = self.query[key], self.endings.get(key, "")[:20]
        spellings = (bare + ending[:length] for length in range(len(ending), 0, -1))
        return next((spelt for spelt in spellings if spelt.lower() in known), bare)


def code(text: str) -> str:
    """The code with which the text starts.

    Words that followed it may still cling to it, so every kind of code tells its own length.
    """
    found = _CODE.match(_unwrapped(text))
    return found[0] if found else ""


def codes(text: str, *routes: str) -> list[str]:
    """The code of each link in a message that has one of these routes."""
    _, *marked = re.split(f"(?i)#(?:{'|'.join(routes)})/", _unwrapped(text))
    return [code(start) for start in marked]


def last_link(text: str) -> str:
    """From its `#` on, the last link in a message that carries a code. Or else nothing."""
    found = re.findall(f"(?i)#(?:{'|'.join(CODED)})/{_CODE.pattern}", _unwrapped(text))
    return found[-1] if found else ""


def _unwrapped(text: str) -> str:
    for _ in range(2):  # a mail filter escapes what the mail program has escaped already
        text = _unescaped(_WRAPPING.sub("", text))
    return _WRAPPING.sub("", text)


def _unbroken(text: str) -> str:
    return _BREAK.sub("", _unescaped(text))


def _unescaped(text: str) -> str:
    if "%" not in text:
        return text
    from urllib.parse import unquote  # slow to import, and few addresses need it

    return unquote(text)
