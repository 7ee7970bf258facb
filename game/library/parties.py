"""The parties that this browser has been in: a note on each, and its device's own save."""

from collections.abc import Callable
from contextlib import suppress

from game.library.buffer import Buffer
from game.library.notes import Note
from game.library.store import Conflict, Entries, StoreError, Writes, under

NOTE, SAVE = "party/", "party-save/"
EMPTY_LOBBIES = 4  # kept, so that a reload finds its own


class Parties:
    """A save holds secrets, so it is in no backup. Its match is among the saves as well."""

    def __init__(self, buffer: Buffer, clock: Callable[[], float]) -> None:
        self._buffer, self.clock = buffer, clock

    async def notes(self) -> list[Note]:
        """The latest first. Raises StoreError."""
        entries, failure = await self._buffer.read([f"{NOTE}*"])
        if failure and not entries:
            raise failure
        return _notes(entries)

    async def load(self, device: str) -> tuple[Note, str] | None:
        """The note, and the save or else "". Raises StoreError."""
        entries, failure = await self._buffer.read([NOTE + device, SAVE + device])
        if failure and not entries:
            raise failure
        note = Note.parse(entries.get(NOTE + device, ""))
        return (note, entries.get(SAVE + device, "")) if note else None

    async def store(self, note: Note, save: str = "") -> None:
        """Raises Conflict if another tab has taken the device, and else perhaps StoreError."""
        note.used_at = self.clock()
        text, keys = str(note), [NOTE + note.device, SAVE + note.device]

        def change(writes: Writes) -> Callable[[Entries], Writes]:
            def decide(entries: Entries) -> Writes:
                if entries.get(keys[0]) not in (note.seen, text, None):
                    raise Conflict
                return writes

            return decide

        writes: Writes = {keys[0]: text, keys[1]: save} if save else {keys[0]: text}
        try:
            await self._buffer.change(keys, change(writes), hold=False)
        except StoreError:
            if save:
                # Coming back from an older save would unsay what this device has said since.
                await self._buffer.change(keys, change({keys[1]: None}))
            raise
        note.seen = text

    async def forget(self, device: str) -> None:
        keys = [NOTE + device, SAVE + device]
        await self._buffer.change(keys, lambda _: dict.fromkeys(keys))

    async def tidy(self) -> None:
        """Forget old lobbies in which nobody came and nothing was played. All others stay."""

        def decide(entries: Entries) -> Writes:
            empty = [note for note in _notes(entries) if not (note.company or note.table)]
            old = empty[EMPTY_LOBBIES:]
            return {start + note.device: None for note in old for start in (NOTE, SAVE)}

        with suppress(StoreError):
            await self._buffer.change([f"{NOTE}*", f"{SAVE}*"], decide, hold=False)


def _notes(entries: Entries) -> list[Note]:
    notes = filter(None, map(Note.parse, under(entries, NOTE).values()))
    return sorted(notes, key=lambda note: -note.used_at)
