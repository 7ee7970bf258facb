"""A pseudo-language, in which any text that is not a message stands out as plain English."""

import json
import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from string import ascii_letters

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from game.cli.translate import po, source
from game.cli.translate.faults import english
from game.core import messages

SOURCE = Path(__file__).parents[1] / "game"

_ACCENTED = "àƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž"
_ACCENTS = str.maketrans(ascii_letters, _ACCENTED + _ACCENTED.upper())


@cache
def extracted():
    """Every message that Babel finds, as (context, text) or (None, (singular, plural))."""
    found = extract_from_dir(SOURCE, keywords=DEFAULT_KEYWORDS)
    return frozenset((context, message) for _, _, message, _, context in found)


def accented(text):
    """`⟦Ĥéĺĺó, {name}⟧`."""
    parts = re.split(r"(\{[^{}]*\})", text)
    parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


class Pseudo(NullTranslations):
    """Like a real catalogue, it knows only what was extracted, and leaves the rest in English."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return accented(message) if (context, message) in extracted() else message

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return accented(message) if (None, (one, many)) in extracted() else message


@cache
def pseudo_file(code):
    """What the build would make of a whole .po file in the pseudo-language."""
    catalog = po.new(code)
    po.update(catalog, source.template())
    for message in catalog:
        if message.id:
            po.put(message, [*map(accented, english(message))])
    return json.dumps(po.compiled(catalog) | {"scripts": source.of_scripts()}).encode()


@contextmanager
def pseudo_language():
    messages.use(Pseudo())
    try:
        yield
    finally:
        messages.use(None)


def unmarked(text, allowed=()):
    """The English words in a text, but for the `allowed` words and phrases, such as names.

    A lone letter is no word, so that squares and seats pass: `a1`, `p2`. A placeholder that was
    never filled does count.
    """
    for phrase in sorted(allowed, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(phrase)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z]{2,}", text)
