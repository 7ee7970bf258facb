"""The one party of a tab: starting it, and finding it again."""

from contextlib import suppress

from game.library.notes import Note
from game.library.store import StoreError
from game.net import invites
from game.net.invites import Code, CodeError
from game.net.members import Player
from game.party.party import Party, Services
from game.party.relays.code import TableCode


class TableInUse(Exception):
    """Another tab is at that table, and has links that a takeover would end."""


class PartyManager:
    def __init__(self, services: Services) -> None:
        self.network = services.network
        self._services, self._library = services, services.library
        self._party: Party | None = None
        self.network.listen(self._passed_on, self._wake, self._stop)

    @property
    def current(self) -> Party | None:
        return self._party if self._party and self._party.running else None

    async def notes(self) -> list[Note]:
        """The parties that can be returned to, the latest first."""
        try:
            return await self._library.parties.notes()
        except StoreError as error:
            self._services.listener.warn("notes-unreadable", error)
            return []

    def begin(self, party_id: str = "") -> Party:
        """Be a new device, in a new party unless one is given."""
        party = self._run(Note(party_id or invites.new_party()), None)
        party.introduce([Player(self._library.settings.get("name"))])
        self._services.tasks.spawn(self._library.parties.tidy())
        return party

    async def reopen(self, note: Note | None) -> Party | None:
        """Be again a device that this browser remembers."""
        warn = self._services.listener.warn
        try:
            found = await self._load(note.device) if note else None
            if found and found[1]:
                self._run(*found)
                return self.current  # unless it finds that it was removed
            if found:
                warn("no-save")
        except StoreError as error:
            warn("party-unreadable", error)
        except ValueError as error:
            warn("refused", error)
        return None

    async def of_this_tab(self) -> Party | None:
        """The party that is running, or was before a reload."""
        return self.current or await self.reopen(await self._left_by_reload(await self.notes()))

    async def resume(self, table: str) -> Party | None:
        """The party that is at this table, or else this tab's, which may have moved on from it.

        Raises TableInUse.
        """
        party = self.current
        if party and party.device.table and party.device.table.seating.id == table:
            return party
        known = await self.notes()
        notes = [await self._left_by_reload(known), *known]
        note = next((each for each in notes if each and each.table == table), None)
        if note and party and note.device == party.note.device:
            return party
        if note and await self._in_company(note):
            raise TableInUse
        return await self.reopen(note) or await self.of_this_tab()

    async def invited_to(self, invite: Code) -> Party:
        """The party of an invite, as the same device if this browser has been in it before.

        A tab that made the invite, or is in company now, is another player at the same computer.
        """
        if (party := self.current) and party.note.party == invite.party:
            return party
        known = [note for note in await self.notes() if note.party == invite.party]
        idle = [
            note
            for note in known
            if note.company and invite.ticket not in note.issued
            if not await self._in_company(note)
        ]
        mine = await self._left_by_reload(known) or next(iter(idle), None)
        return await self.reopen(mine) or self.begin(invite.party)

    async def seat_at(self, party_id: str) -> Note | None:
        """Of the device that this browser is in a party: this tab's own, if it has several."""
        if (party := self.current) and party.note.party == party_id:
            return party.note
        known = [note for note in await self.notes() if note.party == party_id]
        mine = self.network.remembered()
        return max(known, key=lambda n: (n.device == mine, n.relays, bool(n.company)), default=None)

    def prepare(self) -> None:
        """Download what relays need while the player reads the terms. It contacts none."""

        async def load() -> None:
            with suppress(OSError):
                await self.network.nostr()

        self._services.tasks.spawn(load())

    async def join(self, code: TableCode) -> Party:
        """The player has agreed to a table's link. It takes the seat from any other tab."""
        note, party = await self.seat_at(code.party), self.current
        if not (party and party.note is note):
            party = await self.reopen(note) or self.begin(code.party)
        party.relays.agree(code.secret)
        return party

    async def go_back(self, note: Note) -> Party | None:
        """Return to a party unasked, unless this tab has one or another tab has that one."""
        if self.current or await self._services.locks.is_held(f"party/{note.device}"):
            return None
        return await self.reopen(note)

    async def _load(self, device: str) -> tuple[Note, str] | None:
        """A tab that has the device is stopped first, or the two would each give way."""
        found, locks = await self._library.parties.load(device), self._services.locks
        if found and found[1] and await locks.is_held(name := f"party/{device}"):
            if self.current and self.current.note.device == device:
                self._stop()
            elif release := await locks.take(name, lambda: None, by_force=True):
                release()
            return await self._library.parties.load(device)
        return found

    async def _in_company(self, note: Note) -> bool:
        """Whether some tab is using the device, and has links that a takeover would end."""
        return note.linked and await self._services.locks.is_held(f"party/{note.device}")

    async def _left_by_reload(self, known: list[Note]) -> Note | None:
        """A duplicated tab inherits the same device, but the original is still using it."""
        device = self.network.remembered()
        note = next((note for note in known if note.device == device), None)
        return None if note is None or await self._in_company(note) else note

    def _run(self, note: Note, saved: str | None) -> Party:
        party = Party(self._services, note, saved)
        self._stop()
        self._party = party
        self.network.remember(note.device)
        self._services.listener.began(party)
        party.start()
        return party

    def _wake(self) -> None:
        if party := self.current:
            party.relays.wake()

    def _stop(self) -> None:
        if self._party:
            self._party.stop()

    def _passed_on(self, text: str) -> str | None:
        party = self.current
        if party is None or not party.note.issued:
            return None
        try:
            party.exchanges.take(invites.read(text, "reply"))
        except CodeError as error:
            return str(error)
        return ""
