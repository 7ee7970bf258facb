"""Finds the imports of an inventor's file that would fail in the browser."""

import ast
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from game.cli.site.files import Files
from game.cli.site.parts import app_code
from game.games.outside import Outside

# Compiled into Pyodide, and so in no archive.
BUILT_IN = (
    *("array", "binascii", "builtins", "cmath", "errno", "gc", "itertools", "marshal", "math"),
    *("os.path", "sys", "time", "unicodedata", "zlib"),
)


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
        for line, name in sorted(_imports(ast.parse(outside.source, outside.file)))
        if name not in modules
    ]


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, "." * node.level + (node.module or "")
