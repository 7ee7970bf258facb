"""Keeps a party's matches among the saves, where home and a backup find them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.library.notes import Note
from game.library.saves import Saves
from game.library.store import StoreError
from game.net.device import Device
from game.net.table import TableState
from game.party import standing
from game.party.driver import kind
from game.session.tasks import Task, Tasks


class Shelf:
    def __init__(
        self,
        device: Device,
        note: Note,
        saves: Saves,
        tasks: Tasks,
        persist: Callable[[], None],
        store_note: Callable[[], None],
    ) -> None:
        self._device, self._note, self._saves, self._spawn = device, note, saves, tasks.spawn
        self._persist, self._store_note = persist, store_note
        self._writing: Task | None = None
        self._written: object = None
        self._match = ""  # the id of the last that started

    def changed(self) -> None:
        if not self._writing and self._due():
            self._writing = self._spawn(self._write())
        table = self._device.last_table
        if table and table.started and table.seating.match != self._match:
            self._spawn(self._drop_if_unplayed(self._match))
            self._match = table.seating.match

    async def keep(self, table: TableState) -> str:
        """Returns the id of the table's match among the saves."""
        self._persist()
        seats, devices = (
            [*map(kind, table.seating.seats)],
            standing.devices_at(self._device, table.seating),
        )
        return await self._saves.extend(table.seating.match, table.match, seats, devices)

    async def close(self) -> None:
        """The device has left the party."""
        if self._writing:
            await asyncio.shield(self._writing)
        await self._drop_if_unplayed(self._match)

    def _due(self) -> TableState | None:
        table = self._device.last_table
        if not (table and table.started and standing.has_seat(self._device, table.seating)):
            return None
        # One that was kept at its end may have been deleted since, and stays so.
        kept = _ending(table) == self._note.shelved or self._written == _progress(table)
        return None if kept else table

    async def _write(self) -> None:
        note = self._note
        try:
            while table := self._due():
                self._written, ending = _progress(table), _ending(table)
                save_id, was = await self.keep(table), (note.match, note.shelved)
                if table is self._device.table:
                    note.match = save_id
                if ending and self._saves.is_saved(save_id):
                    note.shelved = ending
                if (note.match, note.shelved) != was:
                    self._store_note()
        finally:
            self._writing = None

    async def _drop_if_unplayed(self, match: str) -> None:
        """One that is given up before its first step was only there to lead back to its table."""
        summary = (await self._saves.listing()).summaries.get(match) if match else None
        if summary and not summary.length:
            with suppress(StoreError):
                await self._saves.delete(match)


def _progress(table: TableState) -> object:
    return table, table.match.length, table.match.resigned


def _ending(table: TableState) -> str | None:
    """A resignation is spelt out, since a step or another resignation may yet cross with it."""
    match = table.match
    if match.resigned is not None:
        return f"{table.seating.id} {match.length} p{match.resigned + 1}"
    return None if match.winners is None else table.seating.id
