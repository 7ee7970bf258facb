"""What `--game FILE` does for each command."""

import argparse
import ctypes
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game import checks, games
from game.checks.definition import check_definition
from game.cli.errors import CommandError
from game.cli.outside_imports import lacking
from game.cli.site import parts as site_parts
from game.cli.site.assemble import assemble
from game.cli.site.files import Files, digest
from game.games.outside import Outside
from game.kit import Game
from game.match.text import NotText, decode

MAX_BYTES = 1_000_000
MAX_SECONDS = 20  # to run the file


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=Path, metavar="FILE", help="a game of your own")


def read(path: Path) -> Outside:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise CommandError(f"{path} is too large: a game's file is at most 1 MB")
    try:
        return Outside(path.name, decode(data))
    except NotText as error:
        raise CommandError(f"cannot read {path}: {error}") from None


def load(outside: Outside, parts: Files | None = None) -> Game[Any]:
    """Catalogue the game. Given the site's parts, also see that the browser could import it."""
    try:
        if parts and (missing := lacking(outside, parts)):
            raise CommandError("\n".join(missing))
        with _time_limit():
            game = outside.load()
        check_definition(game)
    except CommandError:
        games.forget_outside()
        raise
    except checks.Fault as fault:
        games.forget_outside()
        raise CommandError(f"{outside.place(line_of(outside, fault))}: {fault.cause}") from None
    except Exception as error:
        games.forget_outside()
        raise CommandError(outside.describe(error)) from None
    return game


class StillLoading(Exception):
    def __str__(self) -> str:
        return f"the file had not finished running after {MAX_SECONDS} seconds"


@contextmanager
def _time_limit() -> Iterator[None]:
    """Stop code that runs on. A signal would reach only the main thread."""
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    here = ctypes.c_ulong(threading.get_ident())
    timer = threading.Timer(MAX_SECONDS, interrupt, [here, ctypes.py_object(StillLoading)])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def line_of(outside: Outside, fault: checks.Fault) -> int | None:
    """Where the game crashed or yielded a bad thing, or else where the part to blame begins."""
    if line := outside.line_of(fault):
        return line
    code = getattr(fault.culprit, "__code__", None)
    if code and code.co_filename == outside.file:
        return int(code.co_firstlineno)
    start = f"class {fault.culprit.__name__}" if isinstance(fault.culprit, type) else "GAME"
    lines = enumerate(outside.source.split("\n"), 1)
    return next((number for number, text in lines if text.lstrip().startswith(start)), None)


def site_with(path: Path) -> Files:
    """A site to publish, with the game in it."""
    outside, parts = read(path), site_parts.load()
    load(outside, parts)
    return _assemble(outside, parts, edition="", problem="")


class LiveSite:
    """A site that follows a game's file. What is wrong with the file shows in the page."""

    def __init__(self, path: Path, parts: Files | None = None) -> None:
        self._path, self._outside = path, read(path)
        self._parts = parts or site_parts.load()
        self._latest = self._build()
        self.files = dict(self._latest)

    def follow(self, stop: threading.Event) -> None:
        while not stop.wait(0.2):
            self.refresh()

    def refresh(self) -> None:
        """Build again if the file has changed."""
        try:
            outside = read(self._path)
        except CommandError:
            return  # some editors save by taking the file away for a moment
        if outside.source == self._outside.source:
            return
        self._outside, stale = outside, self.files.keys() - self._latest.keys()
        self._latest = self._build()
        # The files of the last edition stay, since a page may be halfway through loading them.
        self.files.update(self._latest)
        for name in stale - self._latest.keys():
            del self.files[name]

    def _build(self) -> Files:
        problem = ""
        try:
            load(self._outside, self._parts)
        except CommandError as error:
            problem = str(error)
        print(problem or f"Loaded {self._path}", file=sys.stderr)
        edition = digest(self._outside.source.encode())
        site = _assemble(self._outside, self._parts, edition, problem)
        return site | {"edition.txt": edition.encode()}


def _assemble(outside: Outside, parts: Files, edition: str, problem: str) -> Files:
    parts = site_parts.with_library_for(parts, {"outside.py": outside.source.encode()})
    added = {"file": outside.file, "source": outside.source, "edition": edition, "problem": problem}
    return assemble(parts, outside=added, worker=not edition)
