"""Looks after a party's match whatever screen is showing, since the others play on regardless."""

import asyncio

from js import document

from game.core import Roll
from game.net.table import Table
from game.web import dom, sound
from game.web.peers import news
from game.web.peers.party import Party
from game.web.peers.sitting import PeerSitting, shelve
from game.web.storage import library


class Steward:
    def __init__(self, party: Party) -> None:
        self.party, self._device = party, party.device
        self.screens = 0  # table screens that are open, and so play the bots and show the news
        table = party.device.table
        # One that was shelved before a reload may have been deleted since, and stays so.
        done = table and table.seating.id == party.note.shelved
        self._shelved = (table.match, table.match.length) if table and done else None
        self._my_turn = False
        self._proposal = ""
        self._bots: asyncio.Task[None] | None = None
        party.watch(self.look)
        asyncio.get_event_loop().call_soon(self.look)  # once the screen being entered is up

    def look(self) -> None:
        table = self._device.table
        if table is None:
            return
        self._keep(table)
        was, self._my_turn = self._my_turn, news.is_my_turn(self._device, table)
        if self._my_turn and not was:
            sound.play("turn")
            sound.vibrate()
            if not self.screens:
                dom.notice(f"It is your turn. {_way_back()}")
        proposal = self._device.proposal
        if proposal and proposal.seating.id != self._proposal:
            self._proposal = proposal.seating.id
            if not self.screens and _way_back():
                dom.notice(f"{proposal.text} {_way_back()}")
        if self._bot_due(table) is not None and (self._bots is None or self._bots.done()):
            self._bots = dom.spawn(self._play_bots(table))

    def _keep(self, table: Table) -> None:
        """The match is among this device's saves from its first step."""
        if table.match.length and (table.match, table.match.length) != self._shelved:
            self._shelved = table.match, table.match.length
            dom.spawn(self._store(table))

    async def _store(self, table: Table) -> None:
        if library.saves.is_saved(await shelve(table)) and table.match.winners is not None:
            self.party.note.shelved = table.seating.id
            self.party.changed()

    def _bot_due(self, table: Table) -> int | None:
        if self.screens or not self.party.running or self._device.table is not table:
            return None
        return next((seat for seat in table.to_act if table.seating.seats[seat].level), None)

    async def _play_bots(self, table: Table) -> None:
        sitting = PeerSitting(self.party, table)
        try:
            while (seat := self._bot_due(table)) is not None:
                if isinstance(table.match.due, Roll):
                    await sitting.roll()
                else:
                    length, step = table.match.length, await sitting.think(seat)
                    if (seat, length) == (self._bot_due(table), table.match.length):
                        await sitting.give(seat, [step])
                await asyncio.sleep(0)
        finally:
            sitting.close()


def _way_back() -> str:
    in_lobby = document.body.dataset.phase == "lobby"
    return "" if in_lobby else "Your table is under “Play on several devices”."
