"""What `--game FILE` does for each command."""

import argparse
import ctypes
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path
from typing import Any

from game import checks, games
from game.checks.definition import check_definition
from game.cli.errors import CommandError
from game.cli.outside_imports import lacking
from game.cli.site.files import Files
from game.games.outside import Outside
from game.kit import Game
from game.match.text import NotText, decode

MAX_BYTES = 1_000_000
MAX_SECONDS = 20  # to run the file


def add_argument(parser: argparse.ArgumentParser) -> None:
    about = "a game of your own; give it once for each"
    parser.add_argument("--game", type=Path, action="append", metavar="FILE", help=about)


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise CommandError(f"{path} is too large: a game's file is at most 1 MB")
    return data


def read(path: Path) -> Outside:
    try:
        return Outside(path.name, decode(contents(path)))
    except NotText as error:
        raise CommandError(f"cannot read {path}: {error}") from None


def load(files: Sequence[Outside], parts: Files | None = None) -> list[Game[Any]]:
    """Catalogue every game or none. Given the site's parts, see that a browser can import them."""
    games.forget_outside()
    try:
        loaded = [_load(file, parts) for file in files]
        for (one, game), (other, rival) in combinations(zip(files, loaded, strict=True), 2):
            if game.id == rival.id:
                raise CommandError(f"{one.file} and {other.file} both have the id “{game.id}”")
    except CommandError:
        games.forget_outside()
        raise
    return loaded


def _load(outside: Outside, parts: Files | None) -> Game[Any]:
    try:
        if parts and (missing := lacking(outside, parts)):
            raise CommandError("\n".join(missing))
        with _time_limit():
            game = outside.load()
        check_definition(game)
    except CommandError:
        raise
    except checks.Fault as fault:
        raise CommandError(f"{outside.place(line_of(outside, fault))}: {fault.cause}") from None
    except Exception as error:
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
