"""Who is linked to whom, who is away, and forwarding between devices that have no link.

Each device tells its neighbours its shortest path to every other. Delivery is best effort:
whatever matters is sent again at the next heartbeat.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.net import wire
from game.net.effects import Close, Complaint, Dial, Outbox, Send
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
    dialled: str | None
    writer: wire.Writer = field(default_factory=wire.Writer)
    peer: str = ""
    heard: float = 0.0
    live: bool = False
    paths: list[list[str]] = field(default_factory=list)
    blamed: dict[str, float] = field(default_factory=dict)


class Letter(NamedTuple):
    sender: str
    link: Neighbour
    message: Message


class Mesh:
    def __init__(self, party: str, me: str, clock: Callable[[], float], out: Outbox) -> None:
        self.party, self.me, self.clock, self.out = party, me, clock, out
        self.links: dict[str, Neighbour] = {}
        self.direct: dict[str, Neighbour] = {}
        self.here: dict[str, float] = {}  # when each was last heard, by any path
        self._paths: dict[str, list[str]] = {}
        self._next_hello = 0.0
        self._dials: dict[str, tuple[float, float]] = {}  # when next, and the wait after that

    def opened(self, name: str, dialled: str | None) -> None:
        if len(self.links) >= LINKS:
            self.out.effects.append(Close(name))
            return
        self.links[name] = Neighbour(name, wire.Reader(self.clock()), dialled)
        self._write(self.links[name], self._hello())

    def closed(self, name: str) -> None:
        if self.links.pop(name, None):
            self._survey()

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
            self._next_hello = now + HEARTBEAT
            hello = self._hello()
            for link in list(self.links.values()):
                if not link.live and link.peer in self.direct:
                    self._close(link)
                else:
                    self._write(link, hello)
        for peer in self.here:
            if peer not in self.direct and self.me < peer:
                when, wait = self._dials.get(peer, (now, FIRST_REDIAL))
                if now >= when:
                    self._dials[peer] = now + wait, min(2 * wait, LAST_REDIAL)
                    self.out.effects.append(Dial(peer))

    def send(self, peer: str, message: Message) -> None:
        if path := self._paths.get(peer):
            whole = [self.me, *path] if len(path) > 1 else []
            self._write(self.direct[path[0]], wire.encode(whole, message))

    def broadcast(self, message: Message) -> None:
        text = wire.encode([], message)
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
        path, message = wire.decode(text)
        if message[0] == "hello":
            self._greeted(link, *message[1:])
            return None
        if not link.peer:
            raise BadMessage("anonymous")
        self._heard(link)
        sender = link.peer
        if path:
            place = path.index(self.me) if self.me in path else 0
            if place == 0 or path[place - 1] != link.peer or len(set(path)) < len(path):
                raise BadMessage("misaddressed")
            if place + 1 < len(path):
                if onward := self.direct.get(path[place + 1]):
                    self._write(onward, text)
                return None
            sender = path[0]
            if sender in self.direct:  # nobody speaks for a device that can speak for itself
                return None
        if sender not in self._paths:
            return None
        if sender not in self.here:
            self.out.heartbeat = self.out.changed = True
        self.here[sender] = link.heard
        return Letter(sender, link, message)

    def _greeted(self, link: Neighbour, party: str, peer: str, paths: list[list[str]]) -> None:
        if party != self.party:
            self._refuse(link, "other-party")
        elif peer == self.me:
            self._refuse(link, "itself")
        elif peer != (link.peer or link.dialled or peer):
            raise BadMessage("false-name")
        else:
            link.peer = peer
            if paths != link.paths:
                link.paths = paths
                self._survey()
            self._heard(link)

    def _heard(self, link: Neighbour) -> None:
        link.heard = self.clock()
        if not link.live:
            link.live = True
            self._survey()

    def _survey(self) -> None:
        """Work out afresh the best link and path to each device."""
        direct = {link.peer: link for link in self.links.values() if link.live}
        offered = [[peer, *path] for peer, link in direct.items() for path in [[], *link.paths]]
        paths: dict[str, list[str]] = {}
        for path in sorted(offered, key=len):
            if path[-1] in paths or len(paths) == wire.DEVICES - 1:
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

    def _hello(self) -> str:
        return wire.encode([], ["hello", self.party, self.me, list(self._paths.values())])

    def _write(self, link: Neighbour, text: str) -> None:
        for frame in link.writer.frames(text):
            self.out.effects.append(Send(link.name, frame))

    def _refuse(self, link: Neighbour, cause: str) -> None:
        self.out.effects.append(Complaint(cause))
        self._close(link)

    def _close(self, link: Neighbour) -> None:
        self.out.effects.append(Close(link.name))
        self.closed(link.name)
