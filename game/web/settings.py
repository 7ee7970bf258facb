"""How the page takes up the player's settings, and the system's."""

from contextlib import suppress

from js import document, window

from game.web import dom
from game.web.storage import BLOCKED, library

dark_system = window.matchMedia("(prefers-color-scheme: dark)")
_reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

get = library.settings.get


def put(name: str, value: str) -> None:
    dom.begin(library.settings.put(name, value))


def apply_theme() -> None:
    theme = get("theme")
    dom.update(document.documentElement, data_theme=theme if theme in ("light", "dark") else None)
    with suppress(*BLOCKED):  # a copy for early.js, which cannot wait for the store
        window.localStorage.setItem("pyramidion-theme", theme)


def is_dark() -> bool:
    return {"light": False, "dark": True}.get(get("theme"), bool(dark_system.matches))


def reduced_motion() -> bool:
    return bool(_reduced_motion.matches)
