"""Turns sources into bytecode, because compiling in the browser is most of a slow start."""

import json
import os
import tempfile
from importlib.util import decode_source
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.site import node
from game.cli.site.files import Files, digest

_SCRIPT = Path(__file__).with_name("compile.mjs")
# Pyodide's own classes read their docstrings as they start. Nothing else needs any.
_WITH_DOCSTRINGS = "_pyodide/"


def compiled(files: Files, library: Path) -> Files:
    """The files, with each .py as a .pyc. The compiler starts on the given standard library."""
    compiler = _SCRIPT.read_bytes()
    kept = {
        path: node.CACHE / f"{digest(compiler, path.encode(), source, bytes([_level(path)]))}.pyc"
        for path, source in files.items()
        if path.endswith(".py")
    }
    if missing := {path: pyc for path, pyc in kept.items() if not pyc.exists()}:
        _compile(files, missing, library)
    others = {path: content for path, content in files.items() if path not in kept}
    return others | {f"{path}c": pyc.read_bytes() for path, pyc in kept.items()}


def _level(path: str) -> int:
    return 0 if path.startswith(_WITH_DOCSTRINGS) else 2


def _compile(files: Files, targets: dict[str, Path], library: Path) -> None:
    with tempfile.TemporaryDirectory(dir=node.CACHE) as drafts:
        rows = [
            (path, decode_source(files[path]), _level(path), os.path.join(drafts, pyc.name))
            for path, pyc in targets.items()
        ]
        faults = node.run("node", _SCRIPT, library, given=json.dumps(rows).encode())
        for draft in Path(drafts).iterdir():
            draft.replace(node.CACHE / draft.name)
    if faults:
        raise CommandError(faults.decode().strip())
