"""Words for players, in the present language.

A message is a whole sentence or label, with named placeholders that `.format` fills. It is
translated when it is shown, and never kept: the language may change at any moment.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol


class Translations(Protocol):
    """The part of `gettext.NullTranslations` that is used. English need not import it."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_present: Translations | None = None


def use(translations: Translations | None) -> None:
    """Speak this language from now on. None is English."""
    global _present
    _present = translations


@contextmanager
def speaking(translations: Translations | None) -> Iterator[None]:
    """Speak this language for a while."""
    before = _present
    use(translations)
    try:
        yield
    finally:
        use(before)


def _(message: str) -> str:
    # To gettext, the empty message means the catalogue's header.
    return _present.gettext(message) if _present and message else message


def ngettext(one: str, many: str, count: int) -> str:
    if _present:
        return _present.ngettext(one, many, count)
    return one if count == 1 else many


def pgettext(context: str, message: str) -> str:
    """For English that means two things, which the context tells apart."""
    return _present.pgettext(context, message) if _present else message


def N_(message: str) -> str:  # noqa: N802
    """Mark a constant, which stays English until `_` translates it where it is shown."""
    return message


def capitalised(text: str) -> str:
    """With a capital first letter, which may follow a mark such as ¡."""
    at = next((at for at, letter in enumerate(text) if letter.isalnum()), 0)
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]


def in_english(text: str) -> str:
    """For English within a translated sentence. The page turns the marks into `lang="en"`."""
    return f"\u2066{text}\u2069" if _present else text
