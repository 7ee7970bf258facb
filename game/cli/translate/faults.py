"""What can be wrong with a translation."""

import re
from collections.abc import Iterable, Iterator
from string import Formatter

from babel.messages import Catalog, Message

from game.core.language import CAPITAL, PLAIN, key_of, split_forms


def english(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def translated(message: Message) -> list[str]:
    texts = message.string or ""
    return [texts] if isinstance(texts, str) else list(texts)


def key(message: Message) -> str:
    return key_of(message.context, english(message)[0])


def forms_in(messages: Iterable[Message]) -> set[str]:
    """The names of the forms that a translation may ask for."""
    texts = (text for message in messages if message.id for text in translated(message))
    return {CAPITAL, PLAIN}.union(*(split_forms(text)[1] for text in texts))


def faults(catalog: Catalog, template: Catalog) -> Iterator[tuple[Message, str]]:
    have = {key(message): message for message in catalog if message.id}
    forms = forms_in(catalog)
    for source in template:
        if not source.id:
            continue
        message = have.pop(key(source), None)
        if message is None or english(message) != english(source):
            yield source, "missing"
        else:
            yield from ((message, each) for each in faults_of(message, catalog.num_plurals, forms))
    yield from ((message, "stale") for message in have.values())


def faults_of(message: Message, plurals: int, forms: set[str]) -> list[str]:
    texts, sources = translated(message), english(message)
    if not any(texts):
        return ["missing"]
    if message.fuzzy:
        return ["fuzzy"]
    wanted = plurals if message.pluralizable else 1
    if len(texts) != wanted or not all(texts):
        return [f"needs {wanted} plural forms" if message.pluralizable else "has no plural"]
    given = {name: spec for source in sources for name, spec in _placeholders(source)}
    needed = {name for name, _spec in _placeholders(sources[0])}
    found: list[str] = []
    for which, text in enumerate(texts):
        # The first form may spell out its one. The last needs all that the English plural has.
        due = needed - {"count"} if which < wanted - 1 else {*dict(_placeholders(sources[-1]))}
        try:
            found += _faults_in(text, given, due, forms)
        except ValueError:
            found.append("has a stray brace")
    return list(dict.fromkeys(found))


def _faults_in(
    translation: str, given: dict[str, str], due: set[str], forms: set[str]
) -> Iterator[str]:
    text, own = split_forms(translation)
    if not all(re.match(r"[a-z][a-z0-9_]*=", each) for each in translation.split("|")[1:]):
        yield "has a form that is not written |name=text"
    for name in sorted(due - {*dict(_placeholders(text))}):
        yield f"lacks {{{name}}}"
    for name, spec in (found for each in (text, *own.values()) for found in _placeholders(each)):
        if name not in given:
            yield f"has {{{name}}}, which the English has not"
        elif given[name] and spec != given[name]:
            yield f"must keep {{{name}:{given[name]}}}"
        elif spec and not given[name] and not {*spec.split(":")} <= forms:
            yield f"asks for {{{name}:{spec}}}, but no name has that form"


def _placeholders(text: str) -> list[tuple[str, str]]:
    return [
        (f"{name}!{conversion}" if conversion else name, spec or "")
        for _text, name, spec, conversion in Formatter().parse(text)
        if name is not None
    ]
