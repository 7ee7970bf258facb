"""Tabs of a make-believe browser, whose storage can fill up or go away."""

import itertools

from game import Match
from game.library import Library
from game.library.saved import Saved, Summary
from game.library.store import MemoryStore, StoreError, select, under
from game.library.tails import Tails
from game.match.text import File

_clock = itertools.count(1_800_000_000).__next__


def run(work):
    """Nothing waits for a store in memory, so no event loop is needed."""
    try:
        work.send(None)
    except StopIteration as finished:
        return finished.value
    raise AssertionError("It waited for something.")


class Browser(MemoryStore):
    """`trouble` is "", "full", "dropped", or "unheard" if a write works but seems not to."""

    trouble = ""

    def tab(self):
        library = Library(self, _clock)
        run(library.settings.load())
        run(library.people.load())
        return library

    def whole(self):
        """The entries, with each match's tail joined on."""
        return run(Tails(MemoryStore(self.entries)).read(["*"]))

    def records(self):
        return {
            key: Saved.parse(text).record for key, text in under(self.whole(), "match/").items()
        }

    def lines(self):
        return sorted(Match.parse(record).steps for record in self.records().values())

    async def read(self, keys):
        if self.trouble == "dropped":
            raise StoreError
        return await super().read(keys)

    async def change(self, keys, decide):
        writes = decide(await self.read(keys))
        assert select(writes, keys) == writes, "it wrote what it had not read"
        if self.trouble == "full" and any(writes.values()):
            raise StoreError(full=True)
        self.write(writes)
        if self.trouble == "unheard" and any(writes.values()):
            raise StoreError


def ominoes(*squares, **options):
    match = Match("ominoes", 2, **options)
    for square in squares:
        match.play(f"place {square}")
    return match


def placed(*squares):
    return tuple(f"place {square}" for square in squares)


def stored(match):
    return str(Saved(Summary.of(match, ["human", "easy"], _clock()), str(match), False))


def file_of(content, reads=None):
    async def read(start, end):
        if reads is not None:
            reads.append(len(content[start:end]))
        return content[start:end]

    return File(len(content), read)
