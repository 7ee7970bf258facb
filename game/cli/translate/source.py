"""Finds every message: in the Python, the JavaScript, the pages and the manifest."""

import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from game.cli.translate.texts import texts_in

ROOT = Path(__file__).parents[3]
_PAGES = ("index.html", "assets/about.html")
_MANIFEST = "assets/manifest.webmanifest"


def template() -> Catalog:
    """Every message, in the order of its first file and its place there."""
    found = Catalog()
    for page in _PAGES:
        for text in texts_in((ROOT / page).read_text("utf-8")):
            found.add(text, locations=[(page, 0)])
    manifest = json.loads((ROOT / _MANIFEST).read_bytes())
    found.add(manifest["description"], locations=[(_MANIFEST, 0)])
    _add_code(found, "javascript", ROOT.glob("assets/**/*.js"))
    _add_code(found, "python", ROOT.glob("game/**/*.py"))
    return found


def of_scripts() -> list[str]:
    """The messages that the page shows with no help from Python."""
    found = Catalog()
    _add_code(found, "javascript", ROOT.glob("assets/**/*.js"))
    return [str(message.id) for message in found if message.id]


def _add_code(found: Catalog, kind: str, paths: Iterator[Path]) -> None:
    for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
        for _line, text, notes, context in extract_from_file(
            kind, ROOT / name, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            note = [" ".join(notes)] if notes else []
            found.add(text, locations=[(name, 0)], auto_comments=note, context=context)
