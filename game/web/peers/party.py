"""Runs a device in the page: gives it links, a clock and storage, and carries out its effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict
from time import monotonic
from typing import Any

from js import document, window

from game.core import SetupError
from game.library.notes import Note
from game.library.store import Conflict, StoreError
from game.net.device import Device
from game.net.effects import Changed, Close, Dial, Effect, Fault, Save, Send, Signal
from game.net.party import Player
from game.web import app, dom
from game.web.peers.awake import WakeLock
from game.web.peers.dialling import Dialler
from game.web.peers.exchanges import Exchanges
from game.web.peers.links import Link
from game.web.peers.plans import Plan
from game.web.screens.elsewhere import elsewhere
from game.web.storage import library
from game.web.tabs import Claim

TICK = 0.25
GOODBYE = 1.0  # seconds for a last message to get out before its link is closed
UNSAVED = (
    "This browser’s storage is full or blocked. You can play, but a reload would lose your seat."
)


class Party:
    """It lives as long as the tab, whatever screen is showing."""

    def __init__(self, note: Note, saved: str | None, bridge: Any) -> None:
        """Raises ValueError if the device's save cannot be read."""
        self.device = Device(note.party, clock=monotonic, saved=saved)
        self.note, self.plan = note, Plan(**note.plan)
        self.exchanges, self._dialler = Exchanges(self), Dialler(self)
        self.running = True
        self._bridge = bridge
        self._links: dict[str, Link] = {}
        self._watchers: list[Callable[[], None]] = []
        self._effects: deque[Effect] = deque()
        self._flushing = False
        self._warned_in = ""
        self._wake_lock = WakeLock()
        self._unlisten = dom.listen(window, "pagehide", self._hidden)
        self._storing: asyncio.Task[None] | None = None
        self._note_due = self._claimed = False
        self._save_due = ""  # nothing after it is carried out until it has been stored
        note.device = self.device.id
        self._claim = Claim(f"party/{note.device}")
        self._claim.lost = self._give_way
        self._keep()
        self._tick()

    def watch(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Hear of every change that a screen may show. Call the result to stop."""
        self._watchers.append(changed)
        return lambda: self._watchers.remove(changed) if changed in self._watchers else None

    def flush(self) -> None:
        """Carry out, in order, what the device has asked for."""
        if not self.running:
            return
        self._effects += self.device.drain()
        if self._flushing:  # a watcher called the device, and its effects wait their turn
            return
        self._flushing = True
        try:
            while self._effects and self.running and not self._save_due:
                self._carry_out(self._effects.popleft())
        finally:
            self._flushing = False

    def changed(self) -> None:
        """Something outside the device has changed: the note, the plan or an exchange."""
        self._effects.append(Changed())
        self.flush()
        self._keep()

    async def stored(self) -> None:
        """Wait until all that the device has done is stored, and on its way to the others."""
        if self._storing:
            await asyncio.shield(self._storing)

    def introduce(self, players: Sequence[Player]) -> None:
        """Tell the others who is on this device, and which game it has in mind."""
        self.device.introduce(players, self.plan.game)
        self.changed()

    @property
    def in_play(self) -> bool:
        """Whether this device has a seat in an unfinished match."""
        table = self.device.table
        seated = table and table.started and self.device.id in table.seating.devices
        return bool(table and seated and table.match.winners is None)

    @property
    def linked(self) -> bool:
        return any(link.opened for link in self._links.values())

    def start(self) -> None:
        """Propose the plan's match to those who are here. Raises SetupError."""
        plan, device = self.plan, self.device
        seats = plan.arrange(device.seats_here(), device.id)
        device.propose(plan.game, plan.options_for(len(seats)), seats, plan.hints)
        plan.guests = []
        self.changed()

    async def leave(self) -> None:
        """Say goodbye for good."""
        self.device.leave()
        self.flush()
        await self.stored()
        self.stop(linger=GOODBYE)
        await library.parties.forget(self.note.device)

    def stop(self, linger: float = 0) -> None:
        """Close every link, as a reload would. What is stored stays."""
        if self.running:
            self.running = False
            self._timer.cancel()
            self._claim.release()
            self._unlisten()
            self._wake_lock.close()
            asyncio.get_event_loop().call_later(linger, self._drop_all)

    # Links

    def new_link(self, internet: bool, peer: str = "") -> Link:
        link = Link(self._bridge, internet, self._heard, peer)
        self._links[link.name] = link
        return link

    def drop(self, link: Link) -> None:
        link.close()
        self._links.pop(link.name, None)
        self.device.closed(link.name)

    def _heard(self, link: Link, event: str, text: str) -> None:
        if event == "message":
            self.device.received(link.name, text)
        elif event == "close":
            self.drop(link)
            self._effects.append(Changed())
        elif not link.opened:
            link.opened = True
            self.device.opened(link.name, link.peer or None)
            self.exchanges.opened(link)
        self.flush()

    def _drop_all(self) -> None:
        for link in list(self._links.values()):
            self.drop(link)

    def _hidden(self, event: Any) -> None:
        # Closing tells the others at once. A page that is only put aside may yet come back.
        if not event.persisted:
            self._drop_all()
            self.stop()

    # Effects

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Save(text):
                self._keep(text)
            case Send(name, text) if name in self._links:
                self._links[name].send(text)
            case Close(name) if name in self._links:
                self.drop(self._links[name])
            case Dial(peer):
                self._dialler.dial(peer)
            case Signal(peer, text):
                self._dialler.signalled(peer, text)
            case Fault(_, text):
                dom.notice(text)
            case Changed():
                self._start_if_full()
                self._update_note()
                for watcher in list(self._watchers):
                    watcher()

    def _start_if_full(self) -> None:
        if self.plan.guests and not self.plan.free(self.device.seats_here(), self.device.id):
            try:
                self.start()
            except SetupError as error:
                self.plan.guests = []
                dom.notice(str(error))

    def _tick(self) -> None:
        self._timer: asyncio.TimerHandle = asyncio.get_event_loop().call_later(TICK, self._tick)
        self.device.tick()
        self._dialler.tick()
        self.exchanges.tick()
        self.flush()
        self._wake_lock.want(self.running and bool(self._links))

    def _update_note(self) -> None:
        note, table, others = self.note, self.device.table, self.device.members[1:]
        was = str(note)
        note.plan = asdict(self.plan)
        note.table, note.match = (table.seating.id, table.seating.match) if table else ("", "")
        note.company = [member.label for member in others] or note.company
        note.linked = any(member.here for member in others)
        if str(note) != was:
            self._keep()

    def _keep(self, save: str = "") -> None:
        self._note_due, self._save_due = True, save or self._save_due
        self._storing = self._storing or dom.spawn(self._store())

    async def _store(self) -> None:
        if not self._claimed:
            self._claimed = await self._claim.take(by_force=True)
        while self.running and self._note_due:
            self._update_note()
            save, self._note_due = self._save_due, False
            try:
                await library.parties.store(self.note, save)
            except Conflict:
                self._give_way()
            except StoreError:
                phase = document.body.dataset.phase  # each new screen clears the notice
                if phase != self._warned_in:
                    self._warned_in = phase
                    dom.notice(UNSAVED)
            if save:
                self._save_due = ""
                self.flush()
        self._storing = None

    def _give_way(self) -> None:
        """Another tab has claimed this device, and the two must not say different things."""
        if self.running:
            self.stop()
            words = "Your table has moved to another tab of this browser. Carry on there."
            app.show(elsewhere(words))
