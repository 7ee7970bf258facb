"""Who is linked to whom, who is away, and forwarding between devices that have no link.

Each device tells its neighbours its shortest path to every other. Delivery is best effort:
whatever matters is sent again at the next heartbeat. A neighbour proves its key once for each
link, and a message that others carry is signed.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.net import wire
from game.net.door import CROSSING, Door, Rank
from game.net.effects import Close, Complaint, Dial, Outbox, Send
from game.net.keys import Signer
from game.net.wire import BadMessage, Message, OtherProtocol

HEARTBEAT = 2.0
AWAY = 6.0  # seconds of silence
LINKS = 32
FIRST_REDIAL, LAST_REDIAL = 15.0, 120.0
BETWEEN_COMPLAINTS = 5.0  # on one link, for one cause


@dataclass
class Neighbour:
    """The far end of one link."""

    name: str
    reader: wire.Reader
    dialled: str | None  # if not, a person made it, with an invite and a reply
    ends: tuple[str, str]  # the fingerprints of this end's certificate, and of the other's
    signature: str  # this device's, of those
    writer: wire.Writer = field(default_factory=wire.Writer)
    peer: str = ""
    heard: float = 0.0
    live: bool = False
    paths: list[list[str]] = field(default_factory=list)
    passes: list[str] = field(default_factory=list)
    rank: Rank = (0, "")  # of its guest list
    closing: float | None = None  # when, if its device is not admitted
    blamed: dict[str, float] = field(default_factory=dict)


class Letter(NamedTuple):
    sender: str
    link: Neighbour
    message: Message


class Mesh:
    def __init__(self, signer: Signer, door: Door, clock: Callable[[], float], out: Outbox) -> None:
        self.signer, self.me, self.door, self.clock, self.out = signer, signer.id, door, clock, out
        self.links: dict[str, Neighbour] = {}
        self.direct: dict[str, Neighbour] = {}
        self.here: dict[str, float] = {}  # when each was last heard, by any path
        self._paths: dict[str, list[str]] = {}
        self._next_hello = 0.0
        self._dials: dict[str, tuple[float, float]] = {}  # when next, and the wait after that

    def opened(self, name: str, ends: tuple[str, str], dialled: str | None) -> None:
        if len(self.links) >= LINKS:
            self.out.effects.append(Close(name))
            return
        # A browser makes a certificate for each link, so no go-between can pass this on.
        signature = self.signer.sign("link", *ends)
        self.links[name] = Neighbour(name, wire.Reader(self.clock()), dialled, ends, signature)
        self._greet(self.links[name])

    def closed(self, name: str) -> None:
        if self.links.pop(name, None):
            self._survey()

    def review(self) -> None:
        """Call when the guest list has changed."""
        for link in self.links.values():
            if link.peer:
                self._vet(link)
        self._survey()
        self._greet_all()

    def received(self, name: str, frame: str) -> Letter | None:
        """The message for this device that the frame completes, if any."""
        link = self.links.get(name)
        if link is None:
            return None
        try:
            text = link.reader.read(frame, self.clock())
            return None if text is None else self._sort(link, text)
        except BadMessage as error:
            self.blame(link, link.peer, str(error))
        except OtherProtocol as other:
            if link.peer:
                self.blame(link, link.peer, "malformed")
                return None
            self._refuse(link, "newer" if other.newer else "older")
        return None

    def tick(self) -> None:
        now = self.clock()
        silent = [link for link in self.links.values() if link.live and now - link.heard > AWAY]
        for link in silent:
            link.live = False
        if silent or any(now - heard > AWAY for heard in self.here.values()):
            self._survey()
        if now >= self._next_hello:
            self._greet_all()
        for link in list(self.links.values()):
            if link.closing is not None and now >= link.closing:
                self._close(link)
        for peer in self.here:
            if peer not in self.direct and self.me < peer:
                when, wait = self._dials.get(peer, (now, FIRST_REDIAL))
                if now >= when:
                    self._dials[peer] = now + wait, min(2 * wait, LAST_REDIAL)
                    self.out.effects.append(Dial(peer))

    def send(self, peer: str, message: Message) -> None:
        if path := self._paths.get(peer):
            if len(path) == 1:
                text = wire.encode(message)
            else:
                signature = self.signer.sign("message", peer, message)
                text = wire.encode(message, [self.me, *path], signature)
            self._write(self.direct[path[0]], text)

    def broadcast(self, message: Message) -> None:
        text = wire.encode(message)
        for peer in self._paths:
            if peer in self.direct:
                self._write(self.direct[peer], text)
            else:
                self.send(peer, message)

    def blame(self, link: Neighbour, sender: str, cause: str) -> None:
        now = self.clock()
        if now < link.blamed.get(cause, now):
            return
        link.blamed[cause] = now + BETWEEN_COMPLAINTS
        self.out.effects.append(Complaint(cause, link.peer, sender))

    def _sort(self, link: Neighbour, text: str) -> Letter | None:
        message, path, signature = wire.decode(text)
        if message[0] == "hello":
            self._greeted(link, *message[1:])
            return None
        if not link.peer:
            raise BadMessage("anonymous")
        self._heard(link)
        sender = link.peer
        if link.closing is not None:  # it is heard only on whether it is out after all
            pleads = message[0] in ("guests", "shut-out") and not path
            return Letter(sender, link, message) if pleads else None
        if path:
            place = path.index(self.me) if self.me in path else 0
            if place == 0 or path[place - 1] != link.peer or len(set(path)) < len(path):
                raise BadMessage("misaddressed")
            if place + 1 < len(path):
                if onward := self.direct.get(path[place + 1]):
                    self._write(onward, text)
                return None
            sender = path[0]
            if sender in self.direct:  # it would only be an older word
                return None
        if sender not in self._paths:
            return None
        if path and not self.signer.verifies(sender, signature, "message", self.me, message):
            self.blame(link, sender, "forged-message")
            return None
        if sender not in self.here:
            self.out.heartbeat = self.out.changed = True
        self.here[sender] = link.heard
        return Letter(sender, link, message)

    def _greeted(self, link: Neighbour, party: str, peer: str, signature: str, *news: Any) -> None:
        if party != self.signer.party:
            self._refuse(link, "other-party")
        elif peer != (link.peer or link.dialled or peer) or not (
            link.peer or self.signer.verifies(peer, signature, "link", *link.ends[::-1])
        ):
            self._refuse(link, "false-name")
        elif peer == self.me:
            self._refuse(link, "itself")
        else:
            passes, rank, paths = news
            was = link.peer, link.passes, link.rank, link.paths
            link.peer, link.passes, link.rank, link.paths = now = peer, passes, tuple(rank), paths
            if now != was:
                self._vet(link)
                self._survey()
            self._heard(link)

    def _vet(self, link: Neighbour) -> None:
        if self.door.admits(link.peer, link.passes, invited=not link.dialled):
            link.closing = None
        elif link.closing is None:
            link.closing = self.clock() + CROSSING
            self._write(link, wire.encode(["shut-out", self.door.guests.rank]))

    def _heard(self, link: Neighbour) -> None:
        link.heard = self.clock()
        if not link.live:
            link.live = True
            self._survey()

    def _survey(self) -> None:
        """Work out afresh the best link and path to each device."""
        guests = self.door.guests
        direct = {link.peer: link for link in self.links.values() if link.live and not link.closing}
        # A neighbour that has not heard of a removal may have let the removed back in.
        informed = [
            link for link in direct.values() if link.rank >= guests.rank or not guests.removed
        ]
        offered = [[peer] for peer in direct]
        offered += [[link.peer, *path] for link in informed for path in link.paths]
        paths: dict[str, list[str]] = {}
        for path in sorted(offered, key=len):
            if path[-1] in paths or len(paths) == wire.DEVICES - 1 or {*path} & {*guests.removed}:
                continue
            if len({self.me, *path}) == len(path) + 1 <= wire.DEVICES:
                paths[path[-1]] = path
        now = self.clock()
        here = {peer: t for peer, t in self.here.items() if peer in paths and now - t <= AWAY}
        if paths != self._paths:
            self._next_hello = now
        if paths.keys() - self._paths.keys():
            self.out.heartbeat = True
        if here.keys() != self.here.keys() or direct.keys() != self.direct.keys():
            self.out.changed = True
        self.direct, self._paths, self.here = direct, paths, here
        self._dials = {p: d for p, d in self._dials.items() if p in here and p not in direct}

    def _greet_all(self) -> None:
        self._next_hello = self.clock() + HEARTBEAT
        for link in list(self.links.values()):
            if not link.live and link.peer in self.direct:
                self._close(link)
            elif link.closing is None:
                self._greet(link)

    def _greet(self, link: Neighbour) -> None:
        news = self.door.passes(), self.door.guests.rank, list(self._paths.values())
        self._write(link, wire.encode(["hello", self.signer.party, self.me, link.signature, *news]))

    def _write(self, link: Neighbour, text: str) -> None:
        for frame in link.writer.frames(text):
            self.out.effects.append(Send(link.name, frame))

    def _refuse(self, link: Neighbour, cause: str) -> None:
        self.out.effects.append(Complaint(cause))
        self._close(link)

    def _close(self, link: Neighbour) -> None:
        self.out.effects.append(Close(link.name))
        self.closed(link.name)
