"""Runs a device: gives it links, a clock and storage, and carries out its effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import NamedTuple, Protocol

from game.core import SetupError
from game.library import Library
from game.library.locks import Locks, Release
from game.library.notes import Note
from game.library.store import Conflict, StoreError
from game.net.device import Device
from game.net.effects import Changed, Close, Complaint, Dial, Effect, Persist, Send, Signal
from game.net.members import Player
from game.party import news, standing
from game.party.dialling import Dialler
from game.party.driver import SharedDriver
from game.party.exchanges import Exchanges
from game.party.links import Link, Links
from game.party.network import Network
from game.party.plans import MatchPlan
from game.party.relays.presence import Presence
from game.party.shelf import Shelf
from game.session.driver import Driver
from game.session.session import Session
from game.session.tasks import Task, Tasks

TICK = 0.25
GOODBYE = 1.0  # seconds for a last message to get out before its link is closed
MET_EVERY = 300  # seconds between notes of the time, while there is company
HOSTING = 600  # and for which a table that has just been opened keeps the screen on


class Listener(Protocol):
    """Hears what a player must know whatever screen is showing."""

    def began(self, party: "Party") -> None: ...

    def complain(self, device: Device, complaint: Complaint) -> None: ...

    def warn(self, code: str, cause: Exception | None = None) -> None: ...

    def gave_way(self) -> None:
        """Another tab has taken the device."""

    def put_out(self) -> None:
        """The others have removed the device, and its party has stopped."""


class Services(NamedTuple):
    library: Library
    locks: Locks
    network: Network
    tasks: Tasks
    new_session: Callable[[Driver], Session]
    persist: Callable[[], None]  # asks the browser not to clear the site
    listener: Listener


class Party:
    """It lives as long as the tab, whatever screen is showing."""

    def __init__(self, services: Services, note: Note, saved: str | None) -> None:
        """Raises ValueError if the device's save cannot be read."""
        self._services, self._spawn = services, services.tasks.spawn
        self._clock = asyncio.get_event_loop().time
        self.device = device = Device(note.party, self._clock, services.network.keys, saved)
        self.note, self.plan, note.device = note, MatchPlan(**note.plan), note.device or device.id
        self.links = Links(services.network, device, self._heard)
        warn = services.listener.warn
        self.exchanges = Exchanges(note, self.links, services.tasks, self.changed, warn)
        self._dialler = Dialler(device, note, self.links, services.tasks, self._flush)
        self.relays = Presence(
            device, note, self.links, services.network, services.tasks, self._flush, self.changed
        )
        saves = services.library.saves
        self.shelf = Shelf(device, note, saves, services.tasks, services.persist, self._keep)
        self.session: Session | None = None  # of the last table that started
        self.running = True
        self.unsaved = False  # whether a reload would lose the seat
        self.overdue = False  # whether the table has waited long enough to say so
        self._driver: SharedDriver | None = None
        self._subscribers: list[Callable[[], None]] = []
        self._effects: deque[Effect] = deque()
        self._flushing = self._note_due = False
        self._save_due = ""  # nothing after it is carried out until it has been stored
        self._storing: Task | None = None
        self._release: Release | None = None
        self._wait: object = None
        self._waiting_since = 0.0

    def start(self) -> None:
        self._follow_table()
        self._spawn(self._tick())
        self.relays.call()
        self.changed()

    def open_table(self) -> None:
        """The player has agreed to relays and STUN, to offer one link for everyone."""
        self.note.met_at = self._services.library.parties.clock()
        self._services.network.keep_awake(True)
        self.relays.agree()

    def subscribe(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Hear of every change that a screen may show. Call the result to stop."""
        self._subscribers.append(changed)
        return lambda: self._subscribers.remove(changed)

    def changed(self) -> None:
        """Call after changing the note, the plan or the device."""
        self._effects += [*self.device.drain(), Changed()]
        self._flush()
        self._keep()

    @property
    def in_play(self) -> bool:
        """Whether this device has a seat in an unfinished match."""
        table = self.device.table
        return bool(table and table.started and self.device.is_playing())

    @property
    def players(self) -> list[Player]:
        return list(self.device.members[0].players)

    @property
    def free_seats(self) -> int:
        return self.plan.free(self.device.seats_here(), self.device.id)

    def introduce(self, players: Sequence[Player]) -> None:
        """Tell the others who is on this device, and which game it has in mind."""
        self.device.introduce(players, self.plan.game)
        self.changed()

    def propose(self) -> None:
        """Propose the plan's match to those who are here."""
        plan, device = self.plan, self.device
        seats, plan.guests, plan.benched = plan.line_up(device, plan.game)[0], [], []
        try:
            device.propose(plan.game, plan.options_for(len(seats)), seats, plan.hints, plan.deal)
        except SetupError as error:
            self._services.listener.warn("refused", error)
        self.changed()

    def answer(self, answer: news.Answer) -> None:
        news.carry_out(self.device, answer)
        self.changed()

    async def leave(self) -> None:
        """Say goodbye for good."""
        self.device.leave()
        await self._publish()
        self.stop(linger=GOODBYE)
        await self._forget()

    async def _be_put_out(self) -> None:
        await self._forget()  # first, or the table's link could still bring this device back
        self._services.listener.put_out()

    async def _forget(self) -> None:
        if self._storing:
            await asyncio.shield(self._storing)
        await self.shelf.close()
        await self._services.library.parties.forget(self.note.device)

    def stop(self, linger: float = 0) -> None:
        """Close every link, as a reload would. What is stored stays."""
        if not self.running:
            return
        self.running = False
        self.relays.stop()
        if self.session:
            self.session.close()
        if self._release:
            self._release()
        self._services.network.keep_awake(False)
        if linger:
            asyncio.get_event_loop().call_later(linger, self.links.drop_all)
        else:
            self.links.drop_all()

    # Effects.

    def _heard(self, link: Link, event: str) -> None:
        if event == "open":
            self.exchanges.opened(link)
        elif event == "close":
            self._effects.append(Changed())
        self._flush()

    async def _tick(self) -> None:
        await asyncio.sleep(TICK)
        if self.running:
            self._spawn(self._tick())  # first, so that an error does not stop the clock
            self.device.tick()
            self._dialler.tick()
            self.exchanges.tick()
            self.relays.tick()
            unmet = self._services.library.parties.clock() - self.note.met_at
            if self._is_overdue() != self.overdue or (self.note.linked and unmet > MET_EVERY):
                self._effects.append(Changed())
            self._flush()
            wanted = bool(self.links.by_name) or (self.note.relays and unmet < HOSTING)
            self._services.network.keep_awake(self.running and wanted)

    def _flush(self) -> None:
        """Carry out, in order, what the device has asked for."""
        if not self.running:
            return
        self._effects += self.device.drain()
        if self._flushing:  # a subscriber called the device, and its effects wait their turn
            return
        self._flushing = True
        try:
            while self._effects and self.running and not self._save_due:
                self._carry_out(self._effects.popleft())
        finally:
            self._flushing = False

    def _carry_out(self, effect: Effect) -> None:
        links = self.links.by_name
        match effect:
            case Persist():  # the latest holds all that the earlier ones do
                saves = [each for each in (effect, *self._effects) if isinstance(each, Persist)]
                self._effects = deque(e for e in self._effects if not isinstance(e, Persist))
                self._keep(saves[-1].text)
            case Send(name, text) if name in links:
                links[name].channel.send(text)
            case Close(name) if name in links:
                self.links.drop(links[name])
            case Dial(peer):
                self._dialler.dial(peer)
            case Signal(peer, text) if self.relays.signalled(peer, text):
                pass
            case Signal(peer, text) if not self._dialler.signalled(peer, text):
                self._services.listener.complain(self.device, Complaint("signal", sender=peer))
            case Complaint():
                self._services.listener.complain(self.device, effect)
            case Changed():
                self._show()

    def _show(self) -> None:
        if self.device.removed:
            self.stop(linger=GOODBYE)
            self._spawn(self._be_put_out())
            return
        if self.plan.guests and not self.free_seats:
            self.propose()
        if standing.needs_no_answer(self.device):
            self.answer(news.Answer("accept"))
        self.overdue = self._is_overdue()
        self._follow_table()
        for changed in list(self._subscribers):
            changed()
        if self._update_note():
            self._keep()
        self.shelf.changed()

    def _follow_table(self) -> None:
        """A table that has yet to start leaves the last one's match in sight, if there is one."""
        table, driver = self.device.table, self._driver
        due = table and (table.started or (table.seating.continues and not driver))
        if table and due and not (driver and driver.current):
            if self.session:
                self.session.close()
            self._driver = SharedDriver(self.device, table, self._publish)
            self.session = self._services.new_session(self._driver)
            self.session.start()
        elif driver:
            driver.follow()

    def _is_overdue(self) -> bool:
        if (table := self.device.table) is None:
            return False
        wait = table, table.match.length, table.rolling, table.waiting_for
        if wait != self._wait:
            self._wait, self._waiting_since = wait, self._clock()
        return self._clock() - self._waiting_since >= news.patience(table)

    # Storage.

    async def _publish(self) -> None:
        """Store all that the device has done, and send it on its way to the others."""
        self._flush()
        if self._storing:
            await asyncio.shield(self._storing)

    def _update_note(self) -> bool:
        """Returns whether it has changed."""
        note, table, others = self.note, self.device.table, self.device.members[1:]
        was = dict(vars(note))
        note.plan = asdict(self.plan)
        if table:
            note.table, note.over = table.seating.id, table.match.winners is not None
            if not note.match.startswith(table.seating.match):  # or it is one line of that match
                note.match = table.seating.match
        note.company = [name for member in others for name in member.names or [""]] or note.company
        note.linked = any(member.here for member in others)
        now = self._services.library.parties.clock()
        if note.linked and abs(now - note.met_at) > MET_EVERY:
            note.met_at = now
        elif note.met_at and not note.linked and self.relays.state == "replaced":
            note.met_at = 0.0  # so that it does not go back by itself
            self._services.listener.warn("link-replaced")
        return vars(note) != was

    def _keep(self, save: str = "") -> None:
        self._note_due, self._save_due = True, save or self._save_due
        if self._storing is None or self._storing.done():
            self._storing = self._services.tasks.begin(self._store())

    async def _store(self) -> None:
        services = self._services
        if self.running and not self._release:
            name = f"party/{self.note.device}"
            self._release = await services.locks.take(name, self._give_way, by_force=True)
            if self._release and not self.running:
                self._release()
        while self.running and self._note_due:
            self._update_note()
            save, self._note_due = self._save_due, False
            try:
                await services.library.parties.store(self.note, save)
                self.unsaved &= not save
            except Conflict:
                self._give_way()
            except StoreError:
                if not self.unsaved:
                    self.unsaved = True
                    services.listener.warn("unsaved")
            if save:
                self._save_due = ""
                self._flush()

    def _give_way(self) -> None:
        """Another tab has claimed this device, and the two must not say different things."""
        if self.running:
            self.stop()
            self._services.listener.gave_way()
