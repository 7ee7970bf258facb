"""Small helpers for putting things into words."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce

from game.core.messages import _, in_english


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`, or with "or", `a, b or c`."""
    *rest, last = list(items) or [_("nothing")]
    if not rest:
        return last
    ending = _("{items} or {last}") if joiner == "or" else _("{items} and {last}")
    # Through messages all the way, so that a form that is asked of the list reaches each item.
    # Translators: the start of a list, which “{items} and {last}” ends.
    start = reduce(lambda items, item: _("{items}, {item}").format(items=items, item=item), rest)
    return ending.format(items=start, last=last)


def sentences(*said: str) -> str:
    """Whole sentences in a row, leaving out any that are empty."""
    return " ".join(filter(None, said))


def one_stop(sentence: str) -> str:
    """For a sentence that may end in a title such as Blam!, which brings its own."""
    return re.sub(r"![.!]$", "!", sentence)


def quoted(text: object, most: int = 40) -> str:
    """Somebody's input, made short and printable enough to go in a message."""
    return _("“{text}”").format(text=_printable(str(text), most))


def quoted_step(step: str, most: int = 40) -> str:
    """Likewise a step, which stays English."""
    return _("“{text}”").format(text=in_english(_printable(str(step), most)))


def _printable(text: str, most: int) -> str:
    return "".join(c if c.isprintable() else "\ufffd" for c in text[:most]) + "…" * (
        len(text) > most
    )


def ever_shorter(text: str) -> Iterator[str]:
    """The text, and then each way to cut it. A number at its end tells names apart, so it stays."""
    yield text
    number = re.search(r" \(?\d+\)?$", text)
    if number:
        for length in range(number.start() - 1, 0, -1):
            yield f"{text[:length].rstrip()}…{number[0].lstrip()}"
    for length in range(len(text) - 1, 0, -1):
        yield f"{text[:length].rstrip()}…"
