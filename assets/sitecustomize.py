"""Python runs this as it starts, before it imports the rest, which is half of the wait."""

import gc
import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from struct import unpack_from
from zipimport import zipimporter

gc.disable()  # starting makes little garbage, so main.py collects only after

_opened = {}


def _open(archive):
    """Its descriptor, and the size and offset of each file, as game/cli/site/files.py lays them."""
    if archive not in _opened:
        descriptor, places, at = os.open(archive, os.O_RDONLY), {}, 0
        ending = os.pread(descriptor, 22, os.fstat(descriptor).st_size - 22)
        listing = os.pread(descriptor, *unpack_from("<12xII", ending))
        while at < len(listing):
            size, length, offset = unpack_from("<24xIH12xI", listing, at)
            at += 46 + length
            places[listing[at - length : at].decode()] = size, offset + 30 + length
        _opened[archive] = descriptor, places
    return _opened[archive]


class Archive:
    """Imports from a folder of one of our archives, several times as fast as zipimport does."""

    def __init__(self, path):
        name, suffix, folder = path.partition(".zip")
        if not suffix:
            raise ImportError(path)
        self._archive, self._folder = name + suffix, f"{folder}/".lstrip("/")
        self._descriptor, self._places = _open(self._archive)

    def find_spec(self, name, target=None):
        stem = self._folder + name.rpartition(".")[2]
        for file in f"{stem}/__init__.pyc", f"{stem}.pyc":
            if file in self._places:
                spec = ModuleSpec(name, self, origin=f"{self._archive}/{file}")
                spec.has_location = True
                if file.endswith("/__init__.pyc"):
                    spec.submodule_search_locations = [f"{self._archive}/{stem}"]
                return spec
            if file[:-1] in self._places:  # source, which an inventor's game has added
                return zipimporter(f"{self._archive}/{self._folder}").find_spec(name)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        code = marshal.loads(self.get_data(module.__spec__.origin)[16:])  # after its header
        exec(code, vars(module))

    def get_data(self, path):
        if not (place := self._places.get(path.removeprefix(f"{self._archive}/"))):
            raise FileNotFoundError(path)
        return os.pread(self._descriptor, *place)


sys.path_hooks.insert(0, Archive)
sys.path_importer_cache.clear()


def _from_real_colorize(name):
    if name.startswith("__"):
        raise AttributeError(name)
    if sys.modules.get("_colorize") is _colorize:
        del sys.modules["_colorize"]
    return getattr(__import__("_colorize"), name)


# The slowest module of all only colours tracebacks, so it waits until there is one.
_colorize = sys.modules["_colorize"] = type(sys)("_colorize")
_colorize.__getattr__ = _from_real_colorize
