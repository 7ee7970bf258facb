"""A site with an inventor's games in it."""

import argparse
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.cli import outside
from game.cli.errors import CommandError
from game.cli.site import parts as site_parts
from game.cli.site.assemble import assemble
from game.cli.site.files import Files, digest
from game.games.outside import Outside


def add_arguments(parser: argparse.ArgumentParser) -> None:
    outside.add_argument(parser)
    parser.add_argument("--only", action="store_true", help="leave out the built-in games")


def parts_for(arguments: argparse.Namespace) -> Files:
    if arguments.only and not arguments.game:
        raise CommandError("--only would leave no game. Add yours with --game FILE.")
    parts = site_parts.load()
    return site_parts.without_our_games(parts) if arguments.only else parts


class _Sources(NamedTuple):
    files: list[Outside]
    covers: list[bytes]  # for each, the SVG file of the same name, if there is one

    @classmethod
    def read(cls, paths: Sequence[Path]) -> "_Sources":
        files, covers = [*map(outside.read, paths)], [path.with_suffix(".svg") for path in paths]
        return cls(files, [outside.contents(path) if path.exists() else b"" for path in covers])

    @property
    def edition(self) -> str:
        return digest(*(file.source.encode() for file in self.files), *self.covers)

    def site(self, parts: Files, *, live: bool) -> tuple[Files, str]:
        """And what is wrong with the files, which only a live site puts up with."""
        problem = ""
        try:
            loaded = outside.load(self.files, parts)
        except CommandError as error:
            if not live:
                raise
            loaded, problem = [], str(error)
        covers = zip(loaded, self.covers, strict=False)
        parts = parts | {f"covers/{game.id}/cover.svg": svg for game, svg in covers if svg}
        code = {f"{n}.py": file.source.encode() for n, file in enumerate(self.files)}
        added = {
            "files": [[file.file, file.source] for file in self.files],
            "edition": self.edition if live else "",
            "problem": problem,
        }
        parts = site_parts.with_library_for(parts, code)
        return assemble(parts, outside=added, worker=not live), problem


def site_with(paths: Sequence[Path], parts: Files) -> Files:
    """A site to publish."""
    return _Sources.read(paths).site(parts, live=False)[0]


class LiveSite:
    """A site that follows the games' files. What is wrong with one shows in the page."""

    def __init__(self, paths: Sequence[Path], parts: Files) -> None:
        self._paths, self._parts, self._sources = paths, parts, _Sources.read(paths)
        self._latest = self._build()
        self.files = dict(self._latest)

    def follow(self, stop: threading.Event) -> None:
        while not stop.wait(0.2):
            self.refresh()

    def refresh(self) -> None:
        """Build again if a file has changed."""
        edition = self._sources.edition
        with suppress(CommandError):  # some editors save by taking the file away for a moment
            self._sources = _Sources.read(self._paths)
        if self._sources.edition == edition:
            return
        stale = self.files.keys() - self._latest.keys()
        self._latest = self._build()
        # The files of the last edition stay, since a page may be halfway through loading them.
        self.files.update(self._latest)
        for name in stale - self._latest.keys():
            del self.files[name]

    def _build(self) -> Files:
        site, problem = self._sources.site(self._parts, live=True)
        print(problem or f"Loaded {', '.join(map(str, self._paths))}", file=sys.stderr)
        return site | {"edition.txt": self._sources.edition.encode()}
