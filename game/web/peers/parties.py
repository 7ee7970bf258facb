"""The one party of this tab: starting it, finding it again, and following it to each new table."""

from time import time

from js import location, window
from pyodide.ffi import create_proxy

from game.net import invites
from game.net.invites import Code, CodeError
from game.net.party import Player
from game.web import app, dom, settings
from game.web.bridge import load
from game.web.peers import keeping
from game.web.peers.notes import Note, returning
from game.web.peers.party import Party
from game.web.peers.steward import Steward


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


async def begin(party_id: str = "") -> Party:
    """Be a new device, in a new party unless one is given."""
    party = await _run(Note(party_id or invites.new_party()))
    party.introduce([Player(settings.get("name"))])
    return party


async def reopen(note: Note | None) -> Party | None:
    """Be again a device that this browser remembers."""
    if note is None:
        return None
    try:
        return await _run(note)
    except ValueError as error:
        dom.notice(str(error))
        return None


async def of_this_tab() -> Party | None:
    """The party that is running, or was before a reload."""
    return current() or await reopen(_left_by_reload())


async def resume(table: str) -> Party | None:
    """The party that is at this table, or else this tab's, which may have moved on from it."""
    party, mine = current(), _left_by_reload()
    if party and party.device.table and party.device.table.seating.id == table:
        return party
    at_table = (note for note in [mine, *keeping.notes()] if note and note.table == table)
    note = next(at_table, None)
    if note and note.in_company(time()):
        raise app.Refusal(
            "That table is open in another tab. Carry on there, or take it over with “Rejoin” "
            "under “Play on several devices”."
        )
    return await reopen(note) or await of_this_tab()


async def invited_to(invite: Code) -> Party:
    """The party of an invite, as the same device if this browser has been in it before."""
    party, mine = current(), _left_by_reload()
    if party and party.note.party == invite.party:
        return party
    if mine is None or mine.party != invite.party:
        mine = returning(keeping.notes(), invite.party, invite.ticket, time())
    return await reopen(mine) or await begin(invite.party)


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


def _left_by_reload() -> Note | None:
    """A duplicated tab inherits the same claim, but the original is still using it."""
    note = keeping.of_this_tab()
    return None if note and note.in_company(time()) else note


async def _run(note: Note) -> Party:
    bridge = await load("link")
    if not _Tab.listening:
        _Tab.listening = True
        (await load("reply")).listen(create_proxy(_passed_on))
    before, party = _Tab.party, Party(note, bridge)
    if before:
        before.stop()
    _Tab.party, _Tab.table = party, whereabouts(party)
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
