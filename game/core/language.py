"""A language other than English: its messages, its plurals, its numbers and the forms of its names.

A translation may list forms after its text, as in `der Turm|dat=dem Turm`, and another asks for
one with `{piece:dat}`. docs/languages.md has the rest.
"""

from collections.abc import Mapping
from typing import Any

from game.core.messages import capitalised

CAPITAL, PLAIN = "cap", "plain"  # the forms that every name has


def split_forms(translation: str) -> tuple[str, dict[str, str]]:
    text, *forms = translation.split("|")
    return text, {name: form for name, _, form in (each.partition("=") for each in forms)}


def key_of(context: str | None, message: str) -> str:
    return f"{context}\x04{message}" if context else message


class Language:
    def __init__(self, catalogue: Mapping[str, Any], number: str = "12,345.6") -> None:
        """`catalogue` is what the build makes of a .po file. `number` shows how to write one."""
        self._texts: dict[str, list[str]] = catalogue["texts"]
        self._plurals: str = catalogue["plurals"]  # which text each count below 200 takes
        self.marks = str.maketrans({",": number[2:-5], ".": number[-2]})

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        texts = self._texts.get(key_of(context, message))
        return self._phrase(texts[0] if texts else None, message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        texts, count = self._texts.get(one, ()), abs(int(count))
        which = int(self._plurals[count if count < 200 else 100 + count % 100])
        return self._phrase(
            texts[which] if which < len(texts) else None, one if count == 1 else many
        )

    def _phrase(self, translation: str | None, english: str) -> str:
        text, forms = (english, {}) if translation is None else split_forms(translation)
        return Phrase.of(text, self, forms | {PLAIN: text}, None)


class Phrase(str):
    """Translated text, which remembers how it was made so that it can be put in another form."""

    _language: Language
    _forms: dict[str, str]
    _values: dict[str, object] | None  # once its placeholders are filled

    @classmethod
    def of(
        cls, text: str, language: Language, forms: dict[str, str], values: dict[str, object] | None
    ) -> "Phrase":
        phrase = cls(text)
        phrase._language, phrase._forms, phrase._values = language, forms, values
        return phrase

    def format(self, /, *_unnamed: object, **values: object) -> str:
        text = self._filled(self._forms[PLAIN], values, PLAIN)
        return Phrase.of(text, self._language, self._forms, values)

    def form(self, name: str) -> str:
        """With no such form of its own, it asks it of its placeholders, as a list must."""
        if name == PLAIN:
            return self
        text = self._forms.get(name, self._forms[PLAIN])
        if self._values is None:
            return text
        return self._filled(text, self._values, PLAIN if name in self._forms else name)

    def _filled(self, text: str, values: dict[str, object], form: str) -> str:
        marks = self._language.marks
        return text.format(**{name: _Value(value, marks, form) for name, value in values.items()})


class _Value:
    def __init__(self, value: object, marks: dict[int, str], form: str) -> None:
        self._value, self._marks, self._form = value, marks, form

    def __format__(self, spec: str) -> str:
        if spec and not spec[0].isalpha():
            return format(self._value, spec).translate(self._marks)
        return inflected(self._value, f"{spec}:{self._form}")


def inflected(value: object, spec: str) -> str:
    """As a placeholder asks for it with `dat`, `cap` or `dat:cap`. Only a message has forms."""
    asked = spec.split(":")
    form = next((name for name in asked if name not in ("", CAPITAL)), PLAIN)
    text = value.form(form) if isinstance(value, Phrase) else str(value)
    return capitalised(text) if CAPITAL in asked else text
