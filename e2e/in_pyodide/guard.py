"""A pytest plug-in for Pyodide: it holds the app to the library that is shipped with it."""

import builtins
import json
import sys
from pathlib import Path

import pytest

UNSHIPPED = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    for path in json.loads(Path("unshipped.json").read_bytes())
}
# A browser has no processes, no C extensions, none of the commands and no source to extract from.
NATIVE = ("babel", "hypothesis", "numpy", "game.cli")

_import = builtins.__import__


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    module = _import(name, globals, locals, fromlist, level)
    base = module.__name__ if level else name
    if UNSHIPPED.intersection([base, *(f"{base}.{part}" for part in fromlist or ())]):
        asker = _asker(sys._getframe(1))
        if asker.startswith("game.") and asker not in UNSHIPPED:
            raise ModuleNotFoundError(f"{asker} needs {base}, which is not shipped", name=base)
    return module


def _asker(frame):
    """The nearest module up the stack that is not in the shipped standard library."""
    while frame:
        name = frame.f_globals.get("__name__", "")
        if name in UNSHIPPED or name.partition(".")[0] not in sys.stdlib_module_names:
            return name
        frame = frame.f_back
    return ""


class NativeOnly:
    def find_spec(self, name, path=None, target=None):
        if name in NATIVE:
            pytest.skip(f"{name} is native only", allow_module_level=True)


def pytest_configure():
    builtins.__import__ = guarded_import
    sys.meta_path.insert(0, NativeOnly())
    sys.modules["subprocess"].Popen = lambda *_, **__: pytest.skip("processes are native only")


def pytest_ignore_collect(collection_path):
    return collection_path.name == "cli" or None
