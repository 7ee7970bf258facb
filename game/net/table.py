"""One table, as one device sees it: numbered steps, catching up, and noticing a difference."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any

from game.core import Choice, IllegalStep, Roll, Sealed
from game.core.messages import _
from game.net.fetching import Fetch
from game.net.gathering import Base, Gathering, brought
from game.net.ledger import Entry, Ledger, Proof
from game.net.mesh import Letter, Mesh
from game.net.resignation import Resignation
from game.net.seals import Round, seat_key
from game.net.seating import UNSIGNED, Cast, Seating
from game.net.turns import ChoiceTurn, Entropy, RollTurn, SharedTurn, ThrowTurn, TooEarly
from game.net.wire import BadMessage

EARLY = 16  # messages kept from each device that overtook another's


@dataclass
class Peer:
    """What this device remembers of another, for as long as that one is here."""

    elsewhere: bool = False  # at another table, or none
    slow: bool = False  # missed a call, and not heard from since
    agreed: int = 0  # the length at which our hashes last matched
    wanted: int | None = None  # the step that we last asked it for
    fetch: Fetch | None = None  # the steps that it has sent so far, of many
    early: deque[Letter] = field(default_factory=lambda: deque(maxlen=EARLY))


class TableState:
    def __init__(
        self, seating: Seating, mesh: Mesh, entropy: Entropy, ledger: Ledger, base: Base
    ) -> None:
        self.seating, self.ledger, self.base = seating, ledger, base
        self.stopped: int | None = None  # the first step that differs, counted from 0
        self.match = ledger.match  # or a copy of it, once a seat has resigned
        self.resignation: Resignation | None = None
        self._mesh, self._out, self._entropy = mesh, mesh.out, entropy
        self._gathering: Gathering | None = Gathering(seating, mesh.signer, ledger, base)
        self._turn = SharedTurn(seating, mesh, self._new_round())
        self._peers: dict[str, Peer] = defaultdict(Peer)
        self._replayed: tuple[SharedTurn, bool] | None = None

    @classmethod
    def after(
        cls, former: "TableState | None", seating: Seating, mesh: Mesh, entropy: Entropy
    ) -> "TableState":
        """Sit down at a new table, bringing the record if it goes on with the same match."""
        ledger, begun = Ledger(seating), False
        if former and former.is_continued_by(seating):
            names, begun = ledger.match.names, former._turn.begun()
            ledger = former.ledger.until(len(former.ledger))
            ledger.match.names = names
            if former.stopped is not None:
                ledger.remark("differed", former.stopped + 1)
        table = cls(seating, mesh, entropy, ledger, brought(seating, ledger, begun))
        if former and former.resignation:
            table.take_resignation(former.resignation)
        return table

    def is_continued_by(self, seating: Seating) -> bool:
        mine = self.seating
        return seating.continues and (seating.match, seating.terms) == (mine.match, mine.terms)

    @property
    def follows(self) -> str:
        """The cast whose record a table that goes on from this one plays on, if there is any."""
        if self._gathering is None:
            return self.ledger.stretches[-1].cast.name
        return self.seating.cast.name if self._gathering.under_way else self.seating.follows

    @property
    def unsigned(self) -> bool:
        """Whether version 0.1 saved it. Its seats have no keys, so it can only be gone on from."""
        return self.started and self.ledger.stretches[-1].cast == UNSIGNED

    @property
    def started(self) -> bool:
        return self._gathering is None

    @property
    def waiting_for(self) -> list[str]:
        """The devices that hold the table up, perhaps this one."""
        if self._gathering:
            return self._gathering.waiting_for()
        return [] if self.resignation else self._turn.waiting_for()

    @property
    def rolling(self) -> bool:
        """Whether a roll has been asked for, as far as this device knows, and is not yet made."""
        turn = self._turn
        under_way = isinstance(turn, RollTurn) and (turn.asking or turn.round.closed)
        return under_way and not self.resignation

    @property
    def to_act(self) -> list[int]:
        """The seats on this device that have yet to choose, throw or ask for a roll."""
        due, secrets = self.match.due, self._turn.round.secrets
        if not self.started or self.stopped is not None:
            return []
        if isinstance(due, Sealed):
            seats = [seat for seat in due.seats if seat_key(seat) not in secrets]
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

    @property
    def resignable(self) -> list[int]:
        """The seats for which a person at this device may resign."""
        seats = self.seating.seats if self.started and self.match.can_resign else ()
        return [
            n for n, seat in enumerate(seats) if seat.device == self._mesh.me and not seat.level
        ]

    def resignation_of(self, seat: int) -> Resignation:
        if seat not in self.resignable:
            raise IllegalStep(_("The table has moved on."))
        return Resignation.signed(self._mesh.signer, self.seating.match, seat)

    def take_resignation(self, resignation: Resignation) -> None:
        """If both resign at once, the first seat's word stands on every device."""
        if not resignation.holds_at(self.seating):
            return
        if self.resignation and self.resignation.seat <= resignation.seat:
            return
        resignation.check(self._mesh.signer)
        self.resignation = resignation
        self._show_resignation()
        self._out.save = self._out.heartbeat = self._out.changed = True

    def _show_resignation(self) -> None:
        """A step may cross a resignation, and still counts, so the ledger's match stays open."""
        self.match = self.ledger.match
        if self.resignation and self.started and self.match.can_resign:
            self.match = self.match.until(self.match.length)
            self.match.resign(self.resignation.seat)

    def standing(self) -> list[Any]:
        """This table's part of a heartbeat."""
        record = len(self.ledger), self.ledger.hashes[-1]
        return [self.seating.id, self.base, self.started, *record, self.stopped]

    def heartbeat(self, peer: str, standing: list[Any] | None) -> None:
        self._peers[peer].slow = False
        self._peers[peer].elsewhere = standing is None or standing[0] != self.seating.id
        if standing is None or self._peers[peer].elsewhere or self.unsigned:
            return
        base, started, length, hashed, stopped = standing[1:]
        if self._gathering:
            self._gathering.note(peer, Base(*base), started)
            self.advance()
        if self._gathering:
            if peer in self._gathering.holders():
                self._want(peer, self._gathering.wanted())
        elif started:
            if stopped is not None and peer in self.seating.devices:
                self._stop(stopped)
            self._compare(peer, length, hashed)

    def _compare(self, peer: str, length: int, hashed: str) -> None:
        if length > len(self.ledger):
            if self.stopped is None:
                self._want(peer, len(self.ledger))
        elif hashed != self.ledger.hashes[length]:
            self._differs(peer, length)
        else:
            self._peers[peer].agreed = length
            if length == len(self.ledger) and self.stopped is None:
                for message in self._turn.owed(peer):
                    self._mesh.send(peer, message)

    def _differs(self, peer: str, length: int) -> None:
        """A device that only watches cannot stop the table by its word, but can by signed steps."""
        if peer in self.seating.devices:
            self._stop(max(length - 1, 0))
        if (agreed := max(self._peers[peer].agreed, self.base.length)) < length:
            self._want(peer, agreed)  # to find where the difference begins

    def receive(self, letter: Letter) -> None:
        kind, table, number, *fields = letter.message
        if table != self.seating.id or self.unsigned:
            return
        peer = self._peers[letter.sender]
        peer.slow = False
        if kind == "want":
            if self.ledger.stretches and number <= len(self.ledger):
                self._mesh.send(letter.sender, ["steps", table, number, *self.ledger.batch(number)])
        elif kind != "steps":
            self._deliver(letter)
        elif peer.wanted == number:
            peer.wanted = None
            self._catch_up(letter.sender, number, fields)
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

    def _catch_up(self, peer: str, start: int, batch: list[Any]) -> None:
        before, cast, entries, more = batch[0], Cast.from_fields(batch[1]), *batch[2:]
        if self._gathering:
            if self._gathering.fetched(peer, start, cast, entries):
                self._want(peer, self._gathering.wanted())
            return
        if start < self.base.length:  # it was asked for before the table started
            return
        fetch = self._peers[peer].fetch or Fetch(self.ledger.until(start))
        self._peers[peer].fetch = None
        if before != fetch.ledger.hashes[-1]:
            self._differs(peer, start)
            return
        if cast != self.seating.cast:
            raise BadMessage("false-record")
        fetch.take(cast, entries)
        if more and entries:
            self._peers[peer].fetch = fetch
            self._want(peer, len(fetch.ledger))
        else:
            fetch.check(self._mesh.signer)
            self._take_on(fetch)

    def _take_on(self, fetch: Fetch) -> None:
        for number, entry in enumerate(fetch.ledger.entries[fetch.start :], fetch.start):
            if number < len(self.ledger):
                agrees = entry == self.ledger.entries[number]
            elif self.stopped is not None:
                return
            elif agrees := self._turn.admits(entry):
                self._append(entry, fetch.ledger.proofs.get(number))
                self._out.heartbeat = True  # so that the others send what the next step needs
            if not agrees:
                self._stop(number)
                return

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
        begun = base.begun or (self.base.begun and self.base.record == base.record)
        self.ledger, self.base, self._gathering = ledger, base, None
        ledger.begin(self.seating.cast)
        self._begin(self._new_round())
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
            self._append(entry, self._turn.proof())

    def _append(self, entry: Entry, proof: Proof | None) -> None:
        if isinstance(self._turn, RollTurn):
            for device in self._turn.others:
                self._peers[device].slow = not entry.makers & self.seating.cast.mask([device])
            if self._mesh.me in self._turn.round.reveals:
                self.ledger.helped.append(len(self.ledger))
        self.ledger.append(entry, proof)
        self._begin(self._new_round())
        self._out.save = self._out.changed = True

    def _new_round(self) -> Round:
        return Round(self.seating.cast.name, len(self.ledger), self.ledger.hashes[-1])

    def _begin(self, sealing: Round) -> None:
        self._show_resignation()
        due = None if self.unsigned else self.ledger.match.due
        where = (self.seating, self._mesh, sealing)
        if isinstance(due, Choice):
            self._turn = ChoiceTurn(*where, due)
        elif isinstance(due, Roll):
            self._turn = RollTurn(*where, due, self._entropy)
        elif isinstance(due, Sealed):
            self._turn = ThrowTurn(*where, due, self._entropy)
        else:
            self._turn = SharedTurn(*where)

    def _want(self, peer: str, start: int) -> None:
        if fetch := self._peers[peer].fetch:
            start = len(fetch.ledger)
        self._peers[peer].wanted = start
        self._mesh.send(peer, ["want", self.seating.id, start])

    def _stop(self, number: int) -> None:
        if self.stopped is None or number < self.stopped:
            self.stopped = number
            self._out.save = self._out.heartbeat = self._out.changed = True

    def to_data(self) -> list[Any]:
        """Of a table that has started. Any other follows from its seating and the one before."""
        state = self.base, self.stopped, self.resignation, vars(self._turn.round)
        return [self.seating.to_fields(), self.ledger.to_data(), *state]

    @classmethod
    def from_data(cls, data: list[Any], mesh: Mesh, entropy: Entropy) -> "TableState":
        fields, ledger, base, stopped, resignation, sealing = data
        seating = Seating.from_fields(fields)
        table = cls(seating, mesh, entropy, Ledger.from_data(seating, ledger), Base(*base))
        table.stopped, table._gathering = stopped, None
        table.resignation = resignation and Resignation(*resignation)
        table._begin(Round(**sealing) if sealing else table._new_round())
        return table
