"""A language's .po file: reading it, bringing it up to date, and making what the site ships."""

import json
import re
from difflib import get_close_matches
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.localedata import exists
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from game.cli.errors import CommandError
from game.cli.translate import source
from game.cli.translate.faults import english, faults_of, forms_in, key, translated

_HEADING = "# Pyramidion's messages. See docs/languages.md."


def read(path: Path) -> Catalog:
    try:
        catalog = read_po(BytesIO(path.read_bytes()), ignore_obsolete=True, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{path.name}: {error}") from None
    if catalog.locale is None:
        raise CommandError(f"{path.name}: its header must name a Language")
    return catalog


def write(path: Path, catalog: Catalog) -> None:
    text = BytesIO()
    write_po(text, catalog, width=0, include_lineno=False, include_previous=True)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.getvalue().rstrip() + b"\n")


def new(code: str) -> Catalog:
    """Babel knows its plurals."""
    if not re.fullmatch(r"[a-z]{2,3}(-\w+)*", code) or not exists(code.replace("-", "_")):
        raise CommandError(f"{code} is not the code of a language, such as de or pt-BR")
    catalog = Catalog(code.replace("-", "_"), header_comment=_HEADING, fuzzy=False)
    catalog.project, catalog.version = "Pyramidion", ""
    return catalog


def update(catalog: Catalog, template: Catalog) -> None:
    """Give it the template's messages. One that was reworded keeps its translation, as fuzzy."""
    old = {key(message): message for message in catalog if message.id}
    wanted = {key(message): message for message in template if message.id}
    gone = {
        name: each for name, each in old.items() if name not in wanted and any(translated(each))
    }
    for message in old.values():
        catalog.delete(str(english(message)[0]), message.context)
    for name, original in wanted.items():
        message = original.clone()
        size = catalog.num_plurals if message.pluralizable else 1
        texts = [""] * size
        if was := old.get(name) or next(map(gone.get, get_close_matches(name, gone, 1)), None):
            texts = [*translated(was), *texts][:size]
            message.user_comments = was.user_comments
            if any(texts) and (was.fuzzy or english(was) != english(original) or name not in old):
                message.flags.add("fuzzy")
        put(message, texts)
        catalog[message.id] = message


def put(message: Message, texts: list[str]) -> None:
    message.string = tuple(texts) if message.pluralizable else "".join(texts)


def shipped(path: Path) -> bytes:
    return json.dumps(compiled(read(path)) | {"scripts": source.of_scripts()}).encode()


def compiled(catalog: Catalog) -> dict[str, Any]:
    """What `Language` reads. Whatever is missing or at fault is left to English."""
    which, forms = c2py(catalog.plural_expr), forms_in(catalog)
    name = (catalog.locale and catalog.locale.display_name) or ""
    return {
        "name": name[:1].upper() + name[1:],
        "plurals": "".join(str(which(count)) for count in range(200)),
        "texts": {
            key(message): translated(message)
            for message in catalog
            if message.id and not faults_of(message, catalog.num_plurals, forms)
        },
    }
