"""What the site holds for each language: the page's words, Python's messages and a manifest."""

import json
from collections.abc import Callable
from typing import Any

from game.cli.site.files import Files
from game.cli.translate.texts import texts_in
from game.core.language import Language
from game.core.messages import speaking


def files_of(
    code: str, compiled: bytes, templates: list[bytes], written: Callable[[], str], manifest: bytes
) -> tuple[str, Files]:
    """Its name for itself, and its files. `written` gives the HTML that the build adds."""
    catalogue = json.loads(compiled)
    name, scripts = catalogue.pop("name"), catalogue.pop("scripts")
    language = Language(catalogue)
    fixed = [text for template in templates for text in texts_in(template.decode())]
    words = {text: language.gettext(text) for text in [*fixed, *scripts]}
    with speaking(None):
        english = texts_in(written())
    with speaking(language):
        words |= zip(english, texts_in(written()), strict=True)
    return name, {
        "page": f"pyramidionLanguage.words[{json.dumps(code)}]={json.dumps(words)}".encode(),
        "app": json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")).encode(),
        "manifest": json.dumps(_manifest(json.loads(manifest), code, language)).encode(),
    }


def _manifest(english: dict[str, Any], code: str, language: Language) -> dict[str, Any]:
    """It is one folder down from the English one."""
    return english | {
        "lang": code,
        "description": language.gettext(english["description"]),
        "start_url": "../",
        "scope": "../",
        "icons": [icon | {"src": f"../{icon['src']}"} for icon in english["icons"]],
    }
