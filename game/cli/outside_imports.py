"""Finds the imports of an inventor's file that would fail in the browser, or may fail later."""

import ast
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

import game
from game import kit
from game.cli.site.files import Files
from game.cli.site.parts import app_code
from game.games.outside import Outside

# Compiled into Pyodide, and so in no archive.
BUILT_IN = (
    *("array", "binascii", "builtins", "cmath", "errno", "gc", "itertools", "marshal", "math"),
    *("os.path", "sys", "time", "unicodedata", "zlib"),
)


_PUBLIC = {"game": [*game.__all__, "kit"], "game.kit": [*kit.__all__, "*"], "game.bots": ["choose"]}


def lacking(outside: Outside, parts: Files) -> list[str]:
    """A line of words for each."""
    paths = [*ZipFile(BytesIO(parts["stock/stdlib.zip"])).namelist(), *app_code(parts)]
    modules = {
        path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for path in paths
    }
    modules.update(BUILT_IN, ["collections.abc"])
    return [
        f"{outside.place(line)}: the browser has no module “{name}”. A game is one file, and "
        "can import game.kit and most of the standard library."
        for line, name, _ in _imports(outside)
        if name not in modules
    ]


def private(outside: Outside) -> Iterator[str]:
    """A warning for each import of ours that docs/inventing.md and docs/api.md do not list."""
    for line, module, names in _imports(outside):
        if module.partition(".")[0] != "game":
            continue
        hidden = [module]
        if module in _PUBLIC:
            hidden = [f"{module}.{name}" for name in names if name not in _PUBLIC[module]]
        for name in hidden:
            yield (
                f"Warning: {outside.place(line)}: “{name}” is private, and may change in any "
                "release. Import only the listed names, from game.kit."
            )


def _imports(outside: Outside) -> list[tuple[int, str, list[str]]]:
    """The line of each, its module, and the names that it takes from that."""
    found: list[tuple[int, str, list[str]]] = []
    for node in ast.walk(ast.parse(outside.source, outside.file)):
        if isinstance(node, ast.Import):
            found += [(node.lineno, alias.name, []) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            found.append((node.lineno, module, [alias.name for alias in node.names]))
    return sorted(found)
