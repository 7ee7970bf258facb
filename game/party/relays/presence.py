"""Whether a party uses relays, which only its player can decide, and how that is going."""

from collections.abc import Callable

from game.library.notes import Note
from game.net.device import Device
from game.party.links import Links
from game.party.network import Network
from game.party.relays.code import TableCode
from game.party.relays.duty import PREFIX
from game.party.relays.meeting import Meeting
from game.party.relays.room import now
from game.session.tasks import Task, Tasks

PATIENCE = 7.0  # seconds with no relay that works, before the player is told


class Presence:
    def __init__(
        self,
        device: Device,
        note: Note,
        links: Links,
        network: Network,
        tasks: Tasks,
        flush: Callable[[], None],
        changed: Callable[[], None],
    ) -> None:
        self.network = network
        self.failed = False  # whether no relay can be reached
        self.usable = 0  # how many can
        self._device, self._note, self._links = device, note, links
        self._tasks, self._flush, self._changed = tasks, flush, changed
        self._meeting: Meeting | None = None
        self._starting: Task | None = None
        self._good_at = now()
        self._stopped = False
        self._secret = ""  # of the room in which to begin

    @property
    def agreed(self) -> bool:
        possible = self.network.relays and self._device.link_secrets and not self._stopped
        return bool(self._note.relays and possible)

    @property
    def code(self) -> TableCode | None:
        """The table's link. A removal replaces it."""
        return TableCode(self._note.party, self._device.link_secrets[0]) if self.agreed else None

    @property
    def state(self) -> str:
        """Of this device's own call to the others, as `Calling` has it."""
        return self._meeting.calling.state if self._meeting else ""

    @property
    def error(self) -> str:
        return self._meeting.calling.error if self._meeting else ""

    def agree(self, secret: str = "") -> None:
        """The player has said yes: to the link with this secret, or else to the table's own."""
        new = not (secret or self._device.link_secrets)
        if secret:
            self._device.use_link(secret)
        else:
            self._device.open_link()
        self._note.relays = True
        self.call(secret, new=new)
        self._changed()

    def call(self, secret: str = "", *, new: bool = False) -> None:
        """Look for the others, if the player has agreed."""
        if not self.agreed:
            return
        self._good_at, self.failed = now(), False
        if self._starting and not self._starting.done():
            self._secret = secret or self._secret
        elif self._meeting:
            self._meeting.call(secret)
        else:
            self._secret = secret or self._device.link_secrets[0]
            self._starting = self._tasks.spawn(self._start(new))

    def wake(self) -> None:
        if self._meeting and self.agreed:
            self._meeting.wake()
        else:
            self.call()

    def stop(self) -> None:
        self._stopped = True
        if self._starting:
            self._starting.cancel()
        if self._meeting:
            self._meeting.stop()

    def tick(self) -> None:
        if not self.agreed:
            return
        usable, proven = 0, False
        if meeting := self._meeting:
            meeting.tick()
            usable, proven = meeting.pool.usable, meeting.pool.proven
        if proven:
            self._good_at = now()
        failed = not usable and now() - self._good_at > PATIENCE
        if (usable, failed) != (self.usable, self.failed):
            self.usable, self.failed = usable, failed
            self._changed()

    def signalled(self, peer: str, text: str) -> bool:
        """Returns whether the signal was about relays."""
        if self._meeting and text.startswith(PREFIX):
            self._meeting.duty.signalled(peer, text)
        return text.startswith(PREFIX)

    async def _start(self, new: bool) -> None:
        try:
            nostr = await self.network.nostr()
        except OSError:
            return  # which is told as any other failure to reach a relay is
        parts = self._device, self._note, self._links, nostr, self.network.relays, self._tasks
        self._meeting = Meeting(*parts, self._flush, self._changed)
        await self._meeting.connect()
        self._meeting.begin(self._secret, new=new)
