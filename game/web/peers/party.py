"""Runs a device in the page: gives it links, a clock and storage, and carries out its effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict
from os import urandom
from time import monotonic, time
from typing import Any

from js import document, window

from game.core import SetupError
from game.kit.words import listed
from game.net.device import Device
from game.net.effects import Changed, Close, Dial, Effect, Fault, Save, Send, Signal
from game.net.party import Player
from game.web import app, dom
from game.web.peers import keeping
from game.web.peers.awake import WakeLock
from game.web.peers.dialling import Dialler
from game.web.peers.exchanges import Exchanges
from game.web.peers.links import Link
from game.web.peers.notes import Note
from game.web.peers.plans import Plan
from game.web.screens.elsewhere import elsewhere

TICK = 0.25
BETWEEN_NOTES = 2.0
GOODBYE = 1.0  # seconds for a last message to get out before its link is closed
UNSAVED = (
    "This browser’s storage is full or blocked. You can play, but a reload would lose your seat."
)


class Party:
    """It lives as long as the tab, whatever screen is showing."""

    def __init__(self, note: Note, bridge: Any) -> None:
        """Raises ValueError if the note names a device whose save cannot be read."""
        saved = keeping.saved(note) if note.device else None
        if saved == "":
            raise ValueError("This browser no longer has the table’s saved state.")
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
        note.device, note.tab, note.used_at = self.device.id, urandom(6).hex(), time()
        keeping.claim(note)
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
            while self._effects and self.running:
                self._carry_out(self._effects.popleft())
        finally:
            self._flushing = False

    def changed(self) -> None:
        """Something outside the device has changed: the note, the plan or an exchange."""
        self._effects.append(Changed())
        self.flush()
        self._keep()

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

    def leave(self) -> None:
        """Say goodbye for good."""
        self.device.leave()
        self.flush()
        self.stop(linger=GOODBYE)
        keeping.forget(self.note)

    def stop(self, linger: float = 0) -> None:
        """Close every link, as a reload would. What is stored stays."""
        if self.running:
            self.running = False
            self._timer.cancel()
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
            self._keep()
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
        if abs(time() - self.note.used_at) > BETWEEN_NOTES:
            self._keep()
        self.device.tick()
        self._dialler.tick()
        self.exchanges.tick()
        self.flush()
        self._wake_lock.want(self.running and bool(self._links))

    def _keep(self, save: str = "") -> None:
        if not self.running or self._taken_over():
            return
        note, table = self.note, self.device.table
        others = self.device.members[1:]
        note.used_at, note.plan = time(), asdict(self.plan)
        note.table = table.seating.id if table else ""
        note.company = listed([member.label for member in others]) if others else note.company
        note.linked_at = time() if any(member.here for member in others) else 0
        phase = document.body.dataset.phase  # each new screen starts by clearing the notice
        if not keeping.write(note, save) and phase != self._warned_in:
            self._warned_in = phase
            dom.notice(UNSAVED)

    def _taken_over(self) -> bool:
        """Give way if another tab has claimed this device, lest the two say different things."""
        stored = keeping.note_of(self.note.device)
        if stored is None or stored.tab == self.note.tab:
            return False
        self.stop()
        app.show(elsewhere("Your table has moved to another tab of this browser. Carry on there."))
        return True
