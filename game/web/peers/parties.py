"""The one party of this tab: starting it, finding it again, and following it to each new table."""

from contextlib import suppress

from js import location, window
from pyodide.ffi import create_proxy

from game.library.notes import Note
from game.library.store import StoreError
from game.net import invites
from game.net.invites import Code, CodeError
from game.net.party import Player
from game.web import app, dom, settings, tabs
from game.web.bridge import load
from game.web.peers.party import Party
from game.web.peers.steward import Steward
from game.web.storage import BLOCKED, library

THIS_TAB = "pyramidion.party"


class _Tab:
    party: Party | None = None
    steward: Steward  # of that party
    table = ""  # the last one shown
    listening = False


def current() -> Party | None:
    return _Tab.party if _Tab.party and _Tab.party.running else None


def steward() -> Steward:
    """Of the current party."""
    return _Tab.steward


async def notes() -> list[Note]:
    """The parties that can be returned to, the latest first."""
    try:
        return await library.parties.notes()
    except StoreError as error:
        dom.notice(f"Your earlier tables cannot be read: {error}.")
        return []


async def begin(party_id: str = "") -> Party:
    """Be a new device, in a new party unless one is given."""
    party = await _run(Note(party_id or invites.new_party()), None)
    party.introduce([Player(settings.get("name"))])
    dom.spawn(library.parties.tidy())
    return party


async def reopen(device: str) -> Party | None:
    """Be again a device that this browser remembers."""
    try:
        found = await library.parties.load(device) if device else None
        if found and not found[1]:
            raise ValueError("This browser no longer has the table’s saved state.")
        return await _run(*found) if found else None
    except StoreError as error:
        dom.notice(f"Your table cannot be read: {error}.")
    except ValueError as error:
        dom.notice(str(error))
    return None


async def of_this_tab() -> Party | None:
    """The party that is running, or was before a reload."""
    if party := current():
        return party
    mine = await _left_by_reload(await notes())
    return await reopen(mine.device) if mine else None


async def resume(table: str) -> Party | None:
    """The party that is at this table, or else this tab's, which may have moved on from it."""
    party = current()
    if party and party.device.table and party.device.table.seating.id == table:
        return party
    known = await notes()
    note = next((n for n in [await _left_by_reload(known), *known] if n and n.table == table), None)
    if note and await _in_company(note):
        raise app.Refusal(
            "That table is open in another tab. Carry on there, or take it over with “Rejoin” "
            "under “Play on several devices”."
        )
    return await reopen(note.device if note else "") or await of_this_tab()


async def invited_to(invite: Code) -> Party:
    """The party of an invite, as the same device if this browser has been in it before.

    A tab that made the invite, or is in company now, is another player at the same computer.
    """
    if (party := current()) and party.note.party == invite.party:
        return party
    known = [note for note in await notes() if note.party == invite.party]
    idle = [
        note
        for note in known
        if note.company and invite.ticket not in note.issued and not await _in_company(note)
    ]
    mine = await _left_by_reload(known) or next(iter(idle), None)
    return await reopen(mine.device if mine else "") or await begin(invite.party)


def whereabouts(party: Party) -> str:
    """The address at which a member of the party belongs."""
    table = party.device.table
    return f"#table/{table.seating.id}" if table and table.started else "#lobby"


def ask_to_move_on() -> None:
    """Before a link from elsewhere breaks off a match in play. Raises Refusal if told not to."""
    party = current()
    at_stake = party and party.in_play and party.linked
    if at_stake and not window.confirm("You are in the middle of a match. Leave it for this one?"):
        raise app.Refusal("You stayed in your match.")


async def _in_company(note: Note) -> bool:
    """Whether some tab is using the device, and has links that a takeover would end."""
    return note.linked and await tabs.is_claimed(f"party/{note.device}")


async def _left_by_reload(known: list[Note]) -> Note | None:
    """A duplicated tab inherits the same device, but the original is still using it."""
    device = ""
    with suppress(*BLOCKED):
        device = window.sessionStorage.getItem(THIS_TAB)
    note = next((note for note in known if note.device == device), None)
    return None if note is None or await _in_company(note) else note


async def _run(note: Note, saved: str | None) -> Party:
    bridge = await load("link")
    if not _Tab.listening:
        _Tab.listening = True
        (await load("reply")).listen(create_proxy(_passed_on))
    before, party = _Tab.party, Party(note, saved, bridge)
    if before:
        before.stop()
    _Tab.party, _Tab.table = party, whereabouts(party)
    with suppress(*BLOCKED):
        window.sessionStorage.setItem(THIS_TAB, note.device)
    party.watch(lambda: _follow(party))
    _Tab.steward = Steward(party)
    return party


def _follow(party: Party) -> None:
    where = whereabouts(party)
    if where not in ("#lobby", _Tab.table):
        _Tab.table = where
        app.go(where, replace=location.hash.startswith(("#table/", "#invite/")))


def _passed_on(text: str) -> str | None:
    """Take a reply that opened in another tab. Returns why not, or None if it is not our affair."""
    party = current()
    if party is None or not party.note.issued:
        return None
    try:
        party.exchanges.take(invites.read(text, "reply"))
    except CodeError as error:
        return str(error)
    return ""
