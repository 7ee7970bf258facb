"""Version 0.1 stored a sentence in place of who had won. Its matches are played through, once."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial

from game.library.buffer import Buffer
from game.library.lines import MATCH, SUMMARY
from game.library.saved import Saved, Summary
from game.library.store import Entries, StoreError, Writes, under
from game.match import Match

_BATCH = 40  # matches in one transaction


async def complete_summaries(
    buffer: Buffer, ids: Sequence[str]
) -> AsyncIterator[dict[str, Summary | None]]:
    """A batch at a time, by id. One that cannot be played through is None, and is left alone."""
    for start in range(0, len(ids), _BATCH):
        done: dict[str, Summary | None] = dict.fromkeys(ids[start : start + _BATCH])
        texts = under((await buffer.read([MATCH + each for each in done])).entries, MATCH)
        for save_id, text in texts.items():
            done[save_id] = _played_through(text)
            await asyncio.sleep(0)
        keys = [kind + each for each in done for kind in (MATCH, SUMMARY)]
        with suppress(StoreError):  # then they are played through again next time
            await buffer.change(keys, partial(_decide, texts, done), hold=False)
        yield done


def _decide(texts: Entries, done: dict[str, Summary | None], entries: Entries) -> Writes:
    return {
        SUMMARY + save_id: str(summary)
        for save_id, summary in done.items()
        if summary and entries.get(MATCH + save_id) == texts[save_id]
    }


def _played_through(text: str) -> Summary | None:
    try:
        saved = Saved.parse(text)
        match = Match.parse(saved.record)
    except ValueError:
        return None
    old = saved.summary
    return Summary.of(match, old.seats, old.updated) if match.players == len(old.seats) else None
