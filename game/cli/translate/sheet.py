"""Messages as plain lines, for translating many at a time: an id, a space, and the text."""

from base64 import b32encode
from collections.abc import Iterable, Iterator
from hashlib import sha256

from babel.messages import Catalog, Message

from game.cli.translate import po
from game.cli.translate.faults import english, faults_of, forms_in, key, translated

_BETWEEN_PLURALS = " || "


def id_of(message: Message) -> str:
    """It changes only when the English does."""
    return b32encode(sha256(key(message).encode()).digest())[:6].decode().lower()


def line(texts: list[str]) -> str:
    return _BETWEEN_PLURALS.join(texts).replace("\n", "\\n")


def written(messages: Iterable[Message]) -> Iterator[str]:
    """Each in English, under the name of its file, with its notes and any translation."""
    heading = ""
    for message in messages:
        if message.locations[0][0] != heading:
            heading = message.locations[0][0]
            yield f"## {heading}"
        if notes := [*filter(None, [message.context]), *message.auto_comments]:
            yield f"# {' '.join(notes)}"
        yield f"{id_of(message)} {line(english(message))}"
        if any(texts := translated(message)):
            yield f"#   {'was' if message.fuzzy else 'now'}: {line(texts)}"


def fill(catalog: Catalog, sheet: str) -> Iterator[str]:
    """Take the sheet's translations, and say which were refused. Those change nothing."""
    by_id = {id_of(message): message for message in catalog if message.id}
    drafts = {}
    for row in map(str.strip, sheet.splitlines()):
        if not row or row.startswith("#"):
            continue
        name, *text = row.split(maxsplit=1)
        if name not in by_id:
            yield f"{name}: no message has this id, so its English may have changed"
            continue
        draft = drafts[name] = by_id[name].clone()
        draft.flags.discard("fuzzy")
        texts = "".join(text).replace("\\n", "\n").split(_BETWEEN_PLURALS)
        draft.string = tuple(texts) if len(texts) > 1 or draft.pluralizable else texts[0]
    forms = forms_in(catalog) | forms_in(drafts.values())
    for name, draft in drafts.items():
        if found := faults_of(draft, catalog.num_plurals, forms):
            yield f"{name}: {'; '.join(found)}: {line(english(draft))}"
        else:
            po.put(by_id[name], translated(draft))
            by_id[name].flags.discard("fuzzy")
