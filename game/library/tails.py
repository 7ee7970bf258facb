"""A long match is not written whole at every step: its latest steps go under `tail/ID`."""

import json
from collections.abc import Sequence

from game.library.lines import MATCH
from game.library.saved import Saved, Summary
from game.library.store import Decide, Entries, Store, Writes, select, under
from game.match.formats import field, read_fields

FORMAT = 1
TAIL = "tail/"


def may_have(length: int) -> int:
    """The most steps in the tail of a match of this length. Most matches never have one."""
    return length // 1000


def write(after: float, summary: Summary, steps: Sequence[str], joined: Sequence[int]) -> str:
    """`after` is when the whole match, which this goes on from, was stored."""
    fields = {"after": after, "summary": str(summary), "steps": steps, "joined": joined}
    return json.dumps({"format": FORMAT, **fields})


class Tails:
    """A store in which each match is read with its tail joined on, and written in place of it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def read(self, keys: Sequence[str]) -> Entries:
        return select(_joined(await self._store.read([*keys, *_tails(keys)])), keys)

    async def change(self, keys: Sequence[str], decide: Decide) -> None:
        def within(entries: Entries) -> Writes:
            writes = decide(select(_joined(entries), keys))
            return writes | {key: None for key in _tails(list(writes)) if key in entries}

        await self._store.change([*keys, *_tails(keys)], within)


def _tails(keys: Sequence[str]) -> list[str]:
    return [TAIL + key.removeprefix(MATCH) for key in keys if key.startswith(MATCH)]


def _joined(entries: Entries) -> Entries:
    whole = dict(entries)
    for match_id, text in under(entries, TAIL).items():
        try:
            saved, tail = Saved.parse(whole[MATCH + match_id]), read_fields(text, FORMAT)
            if tail["after"] == saved.summary.updated:
                summary = Summary.parse(field(tail, "summary", str))
                record = saved.record + "".join(f"{step}\n" for step in tail["steps"])
                whole[MATCH + match_id] = str(
                    Saved(summary, record, saved.real_dice, tail["joined"])
                )
        except (ValueError, TypeError, KeyError):
            continue  # the match itself was not asked for, or is damaged
    return whole
