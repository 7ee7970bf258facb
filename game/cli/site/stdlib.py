"""Cuts the standard library down to what the app can reach.

Every build follows the import statements afresh, those inside functions too, so the cut cannot
fall behind the code. It reads them by pattern: the library is in a newer Python than ours.
"""

import re
from collections.abc import Iterable, Iterator

from game.cli.site.files import Files

# Imported by name, or by the C and JavaScript of Pyodide and PyScript.
_UNSEEN = """
    _pyodide._core_docs _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide.code pyodide.ffi pyodide.webloop pyodide._package_loader
    encodings encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32
    encodings.utf_32_be encodings.utf_32_le encodings.unicode_escape encodings.raw_unicode_escape
    _strptime copyreg importlib linecache os pathlib site traceback warnings zipimport
    pyscript sitecustomize
""".split()  # noqa: SIM905

# The library reaches these only from its command lines, debuggers and networking, on Windows,
# or as a fallback for C. They are followed when the app names them, or a module needs them to load.
_BYWAYS = frozenset(
    """
    _pydatetime _pydecimal _pyrepl argparse bz2 compression ctypes difflib doctest email ftplib
    getopt gzip http importlib.metadata lzma multiprocessing optparse pdb pickle plistlib pydoc
    py_compile ssl statistics tarfile tracemalloc unittest urllib.request webbrowser xml
    asyncio.windows_events concurrent.futures.process concurrent.futures.interpreter
    """.split()  # noqa: SIM905
)

# The interpreter has its own copies of these, and never looks for another.
_FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath io ntpath os posixpath site stat zipimport
    importlib._bootstrap importlib._bootstrap_external importlib.machinery importlib.util
""".split()  # noqa: SIM905

_IMPORT = re.compile(
    r"(?:^|(?<=[;:]))(?P<indent>[ \t]*)(?:from +(?P<base>[\w.]+) +)?"
    r"import\b[ \t]*(?P<names>\([^)]*\)|(?:\\\n|[^;\n])*)",
    re.MULTILINE,
)
_NAME = re.compile(r"(?:^|[(,])[\s\\]*([\w.]+)")


def imported_by(app: Files) -> set[str]:
    """Every dotted name that the app's sources import."""
    sources = [path for path in app if path.endswith(".py")]
    return {name for path in sources for name, _ in _imports(path, app[path])}


def cut(library: Files, wanted: Iterable[str]) -> Files:
    """The modules that are wanted, and all that they may import."""
    paths = {_module(path): path for path in library if path.endswith(".py")}
    kept: Files = {}
    waiting = [*_UNSEEN, *wanted]
    while waiting:
        for path in map(paths.get, _lineage(waiting.pop())):
            if path and path not in kept:
                kept[path] = library[path]
                waiting += [
                    name
                    for name, indented in _imports(path, library[path])
                    if not indented or _may_follow(_module(path), name)
                ]
    return {path: source for path, source in kept.items() if not is_frozen(path)}


def is_frozen(path: str) -> bool:
    return _module(path) in _FROZEN


def _may_follow(importer: str, name: str) -> bool:
    return _BYWAYS.intersection(_lineage(name)) <= set(_lineage(importer))


def _imports(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    text = re.sub(r"#.*|\r", "", source.decode("latin-1"))
    for found in _IMPORT.finditer(text):
        base = found["base"] or ""
        dots = len(base) - len(base.lstrip("."))
        start = [*(path.split("/")[:-dots] if dots else []), base[dots:]]
        for name in _NAME.findall(found["names"]) or [""]:
            yield ".".join(filter(None, [*start, name])), bool(found["indent"])


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]
