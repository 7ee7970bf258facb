"""Opening the site is enough to go back to a table where the player agreed to relays."""

from contextlib import suppress

from game.library.notes import Note
from game.library.store import StoreError
from game.ui.app import App

HOUR = 3600
# Since the device last had company. Within the first, the site opens at the table. Within the
# second, it opens as asked, listens for the others, and leaves home for the table if any is there.
MATCH = 12 * HOUR, 14 * 24 * HOUR
LOBBY = HOUR, HOUR
FINISHED = 0, HOUR  # there may be a rematch


async def shared_table(app: App, save_id: str) -> str:
    """The table at which a saved match is being played, if it is one to go back to."""
    notes = await _notes(app)
    return next((n.table for n in notes if n.match == save_id and n.table and not n.over), "")


async def go_back(app: App, *, at_home: bool) -> None:
    """Call as the page starts. It holds up nothing, and imports nothing unless there is a table."""
    notes = [note for note in await _notes(app) if _age(app, note) < _limits(note)[1]]
    if not notes:
        return
    async with app.turn:  # which is after the first screen is showing
        first, note = app.screen, max(notes, key=lambda note: note.met_at)
        await app.fetch_games()
        from game.ui.peers import parties

        party = await (await parties.manager(app)).go_back(note)
    if party is None or not at_home or note.over:
        return

    def lead_back() -> None:
        company = any(member.here for member in party.device.members[1:])
        wanted = party.running and (company or _age(app, party.note) < _limits(note)[0])
        if wanted and app.screen is first and app.platform.fragment() == "#":
            app.go(parties.address_of(party))

    party.subscribe(lead_back)
    lead_back()


async def _notes(app: App) -> list[Note]:
    with suppress(StoreError):  # which the screen reports
        return [note for note in await app.library.parties.notes() if note.relays]
    return []


def _age(app: App, note: Note) -> float:
    return app.platform.now() - note.met_at


def _limits(note: Note) -> tuple[int, int]:
    return FINISHED if note.over else MATCH if note.table else LOBBY
