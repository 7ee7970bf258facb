"""Python runs this as it starts, before it imports the rest, which is half of the wait."""

import gc
import sys
import zipimport

gc.disable()  # starting makes little garbage, so main.py collects only after

# zipimport unpacks each module twice: once to learn its file's name, and once to run it.
_unpack, _last = zipimport._get_module_code, {}


def _unpack_once(importer, name):
    if unpacked := _last.pop((importer, name), None):
        return unpacked
    _last.clear()
    unpacked = _last[importer, name] = _unpack(importer, name)
    return unpacked


zipimport._get_module_code = _unpack_once


def _from_real_colorize(name):
    if name.startswith("__"):
        raise AttributeError(name)
    if sys.modules.get("_colorize") is _colorize:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


# The slowest module of all only colours tracebacks, so it waits until there is one.
_colorize = sys.modules["_colorize"] = type(sys)("_colorize")
_colorize.__getattr__ = _from_real_colorize
