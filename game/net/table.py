"""One table, as one device sees it: numbered steps, catching up, and noticing a difference."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any

from game.core import Choice, IllegalStep, Roll, Sealed
from game.core.messages import _
from game.match import Match
from game.net.gathering import Base, Gathering
from game.net.ledger import Entry, Ledger
from game.net.mesh import Letter, Mesh
from game.net.seals import Round
from game.net.seating import Seating
from game.net.turns import ChoiceTurn, Entropy, RollTurn, SharedTurn, ThrowTurn, TooEarly, key
from game.net.wire import BATCH, BadMessage

EARLY = 16  # messages kept from each device that overtook another's


@dataclass
class Peer:
    """What this device remembers of another, for as long as that one is here."""

    elsewhere: bool = False  # at another table, or none
    slow: bool = False  # missed a call, and not heard from since
    agreed: int = 0  # the length at which our hashes last matched
    wanted: int | None = None  # the step that we last asked it for
    early: deque[Letter] = field(default_factory=lambda: deque(maxlen=EARLY))


class TableState:
    def __init__(
        self, seating: Seating, mesh: Mesh, entropy: Entropy, ledger: Ledger, base: Base
    ) -> None:
        self.seating, self.ledger, self.base = seating, ledger, base
        self.stopped: int | None = None  # the first step that differs, counted from 0
        self._mesh, self._out, self._entropy = mesh, mesh.out, entropy
        self._gathering: Gathering | None = Gathering(seating, mesh.me, ledger, base)
        self._turn = SharedTurn(seating, mesh, Round(seating.id, len(ledger)))
        self._peers: dict[str, Peer] = defaultdict(Peer)
        self._replayed: tuple[SharedTurn, bool] | None = None

    @classmethod
    def after(
        cls, former: "TableState | None", seating: Seating, mesh: Mesh, entropy: Entropy
    ) -> "TableState":
        """Sit down at a new table, bringing the record if it goes on with the same match."""
        ledger, begun = Ledger(seating), False
        same = former and former.ledger.hashes[0] == ledger.hashes[0]
        if former and same and seating.continues and former.seating.match == seating.match:
            for entry in former.ledger.entries:
                ledger.append(entry)
            ledger.succeed(former.ledger)
            if former.stopped is not None:
                ledger.remark("differed", former.stopped + 1)
            begun = former._turn.begun() if former.started else former.base.begun
        return cls(seating, mesh, entropy, ledger, Base(len(ledger), ledger.hashes[-1], begun))

    @property
    def match(self) -> Match:
        return self.ledger.match

    @property
    def started(self) -> bool:
        return self._gathering is None

    @property
    def waiting_for(self) -> list[str]:
        """The devices that hold the table up, perhaps this one."""
        return (self._gathering or self._turn).waiting_for()

    @property
    def rolling(self) -> bool:
        """Whether a roll has been asked for, as far as this device knows, and is not yet made."""
        turn = self._turn
        return isinstance(turn, RollTurn) and (turn.asking or turn.round.closed)

    @property
    def to_act(self) -> list[int]:
        """The seats on this device that have yet to choose, throw or ask for a roll."""
        due, secrets = self.match.due, self._turn.round.secrets
        if not self.started or self.stopped is not None:
            return []
        if isinstance(due, Sealed):
            seats = [seat for seat in due.seats if key(seat) not in secrets]
        else:
            seats = [due.seat] if isinstance(due, Choice | Roll) and not secrets else []
        return [seat for seat in seats if self.seating.seats[seat].device == self._mesh.me]

    def act(self, seat: int, step: str = "") -> None:
        """Choose a step, throw a part or, with no step, roll."""
        if seat not in self.to_act:
            raise IllegalStep(_("The table has moved on."))
        if isinstance(self._turn, ChoiceTurn):
            self._turn.choose(step)
        elif isinstance(self._turn, ThrowTurn):
            self._turn.throw(seat, step)
        elif isinstance(self._turn, RollTurn):
            self._turn.ask()
        self.advance()

    def standing(self) -> list[Any]:
        """This table's part of a heartbeat."""
        length, hashed = len(self.ledger), self.ledger.hashes[-1]
        return [self.seating.id, self.base, self.started, length, hashed, self.stopped]

    def heartbeat(self, peer: str, standing: list[Any] | None) -> None:
        self._peers[peer].slow = False
        self._peers[peer].elsewhere = standing is None or standing[0] != self.seating.id
        if standing is None or self._peers[peer].elsewhere:
            return
        base, started, length, hashed, stopped = standing[1:]
        if self._gathering:
            self._gathering.note(peer, Base(*base), started)
            self.advance()
        if self._gathering:
            if peer in self._gathering.holders():
                self._want(peer, self._gathering.wanted())
        elif started:
            if stopped is not None:
                self._stop(stopped)
            self._compare(peer, length, hashed)

    def _compare(self, peer: str, length: int, hashed: str) -> None:
        if length > len(self.ledger):
            if self.stopped is None:
                self._want(peer, len(self.ledger))
        elif hashed != self.ledger.hashes[length]:
            self._stop(max(length - 1, 0))
            self._want(peer, self._peers[peer].agreed)  # to find where the difference begins
        else:
            self._peers[peer].agreed = length
            if length == len(self.ledger) and self.stopped is None:
                for message in self._turn.owed(peer):
                    self._mesh.send(peer, message)

    def receive(self, letter: Letter) -> None:
        kind, table, number, *fields = letter.message
        if table != self.seating.id:
            return
        peer = self._peers[letter.sender]
        peer.slow = False
        if kind == "want":
            self._mesh.send(letter.sender, ["steps", table, number, self.ledger.batch(number)])
        elif kind != "steps":
            self._deliver(letter)
        elif peer.wanted == number:
            peer.wanted = None
            self._catch_up(letter.sender, number, fields[0])
        self.advance()

    def _deliver(self, letter: Letter) -> None:
        kind, _table, number, *fields = letter.message
        if self.stopped is not None:
            return
        try:
            if not self.started or number > len(self.ledger):
                raise TooEarly
            if number == len(self.ledger):
                waiting = self._turn.waiting_for()
                self._turn.handle(letter.sender, kind, fields)
                self._out.changed |= waiting != self._turn.waiting_for()
                self._settle()
            elif kind == "step" and fields[0] != self.ledger.entries[number].step:
                raise BadMessage("second-step")
        except TooEarly:
            self._peers[letter.sender].early.append(letter)
        except BadMessage as error:
            self._mesh.blame(letter.link, letter.sender, str(error))

    def _catch_up(self, peer: str, start: int, entries: list[Any]) -> None:
        if self._gathering:
            if self._gathering.fetched(peer, start, entries) and len(entries) == BATCH:
                self._want(peer, self._gathering.wanted())
            return
        for number, (step, helpers, proof) in enumerate(entries, start):
            entry = Entry(step, helpers)
            if number < len(self.ledger):
                agrees = entry == self.ledger.entries[number]
            elif self.stopped is not None or number > len(self.ledger):
                return
            elif agrees := self._turn.admits(entry, proof or {}):
                self._append(entry, proof)
                self._out.heartbeat = True  # so that the others send what the next step needs
            if not agrees:
                self._stop(number)
                return
        if len(entries) == BATCH:
            self._want(peer, max(start + BATCH, len(self.ledger) if self.stopped is None else 0))

    def tick(self) -> None:
        for peer in self._peers.keys() - self._mesh.here.keys():
            del self._peers[peer]
        self.advance()

    def advance(self) -> None:
        """Do whatever has become possible."""
        if self._gathering:
            self._start(self._gathering)
        self._settle()
        while self._replayed != (stage := (self._turn, self._turn.round.closed)):
            self._replayed = stage
            for peer in list(self._peers.values()):
                for _letter in range(len(peer.early)):
                    self._deliver(peer.early.popleft())

    def _start(self, gathering: Gathering) -> None:
        base, ledger = gathering.best(), gathering.record()
        if base is None or ledger is None:
            return
        begun = base.begun or (self.base.begun and self.base[:2] == base[:2])
        self.ledger, self.base, self._gathering = ledger, base, None
        self._begin(Round(self.seating.id, len(ledger)))
        if begun and self._turn.name:
            ledger.remark(self._turn.name, len(ledger) + 1)
        self._out.save = self._out.heartbeat = self._out.changed = True

    def _settle(self) -> None:
        if self.stopped is not None:
            return
        if isinstance(self._turn, RollTurn) and self._turn.asking:
            peers = {device: self._peers[device] for device in self._mesh.here}
            awake = {device for device, peer in peers.items() if not (peer.slow or peer.elsewhere)}
            self._turn.call_if_ready(awake)
        if entry := self._turn.result():
            self._append(entry, self._turn.round.reveals)

    def _append(self, entry: Entry, proof: dict[str, str] | None) -> None:
        if isinstance(self._turn, RollTurn):
            for device in self._turn.others:
                self._peers[device].slow = not entry.helpers & self.seating.mask([device])
            if self._mesh.me in self._turn.round.reveals:
                self.ledger.helped.append(len(self.ledger))
        self.ledger.append(entry, proof)
        self._begin(Round(self.seating.id, len(self.ledger)))
        self._out.save = self._out.changed = True

    def _begin(self, sealing: Round) -> None:
        due, where = self.match.due, (self.seating, self._mesh, sealing)
        if isinstance(due, Choice):
            self._turn = ChoiceTurn(*where, due)
        elif isinstance(due, Roll):
            self._turn = RollTurn(*where, due, self._entropy)
        elif isinstance(due, Sealed):
            self._turn = ThrowTurn(*where, due, self._entropy)
        else:
            self._turn = SharedTurn(*where)

    def _want(self, peer: str, start: int) -> None:
        self._peers[peer].wanted = start
        self._mesh.send(peer, ["want", self.seating.id, start])

    def _stop(self, number: int) -> None:
        if self.stopped is None or number < self.stopped:
            self.stopped = number
            self._out.save = self._out.heartbeat = self._out.changed = True

    def to_data(self) -> list[Any]:
        sealing = vars(self._turn.round) if self.started else None
        return [self.seating.to_fields(), self.ledger.to_data(), self.base, self.stopped, sealing]

    @classmethod
    def from_data(cls, data: list[Any], mesh: Mesh, entropy: Entropy) -> "TableState":
        fields, ledger, base, stopped, sealing = data
        seating = Seating.from_fields(fields)
        table = cls(seating, mesh, entropy, Ledger.from_data(seating, ledger), Base(*base))
        table.stopped = stopped
        if sealing:
            table._gathering = None
            table._begin(Round(**sealing))
        return table
