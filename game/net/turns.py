"""How the devices at a table make one step: a choice, a sealed roll or a sealed throw.

A turn lasts for one step. Handlers raise `BadMessage` for what no honest device sends, and
`TooEarly` for what has merely overtaken another message.
"""

from collections.abc import Callable
from typing import Any

from game.core import Choice, IllegalStep, Roll, Sealed
from game.core.messages import _
from game.kit.words import quoted
from game.net.ledger import Entry
from game.net.mesh import Mesh
from game.net.seals import SALT, Round, outcome
from game.net.seating import Seating
from game.net.wire import BadMessage, Message

PATIENCE = 2.0  # seconds that a roller waits for devices that are not away

Entropy = Callable[[int], str]  # so many random bytes, in hex


class TooEarly(Exception):
    pass


class SharedTurn:
    """The turn of a match that is over, and what the other kinds share."""

    name = ""  # the code of the remark, should it be abandoned

    def __init__(self, seating: Seating, mesh: Mesh, sealing: Round) -> None:
        self.seating, self.mesh, self.round = seating, mesh, sealing
        self.me = mesh.me

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        raise BadMessage("out-of-turn")

    def owed(self, peer: str) -> list[Message]:
        """All that this device has to tell that one about this step. Safe to send again."""
        return []

    def result(self) -> Entry | None:
        return None

    def admits(self, entry: Entry, proof: dict[str, str]) -> bool:
        """Whether a step learnt by catching up agrees with all that this device has seen."""
        return False

    def waiting_for(self) -> list[str]:
        return []

    def begun(self) -> bool:
        """Whether leaving now would abandon something."""
        return False

    def _message(self, kind: str, *fields: object) -> Message:
        return [kind, self.round.table, self.round.number, *fields]

    def _reveals(self) -> list[Message]:
        shown = [key for key in self.round.secrets if key in self.round.reveals]
        return [self._message("reveal", key, self.round.secrets[key]) for key in shown]

    def _revealed(self, key: str, secret: str) -> None:
        if not self.round.closed:
            raise TooEarly
        if not self.round.opens(key, secret):
            raise BadMessage("false-reveal")
        self.round.reveals[key] = secret

    def _proves(self, proof: dict[str, str]) -> bool:
        opened = all(self.round.opens(key, secret) for key, secret in proof.items())
        return self.round.closed and opened and len(proof) == len(self.round.seals)

    def _publish(self, messages: list[Message]) -> None:
        self.mesh.out.save = self.mesh.out.changed = True
        for message in messages:
            self.mesh.broadcast(message)


class ChoiceTurn(SharedTurn):
    def __init__(self, seating: Seating, mesh: Mesh, sealing: Round, due: Choice) -> None:
        super().__init__(seating, mesh, sealing)
        self.due, self.author = due, seating.seats[due.seat].device
        self._step: str | None = None

    def choose(self, step: str) -> None:
        if step not in self.due.steps:
            raise IllegalStep(_("{step} cannot be played now.").format(step=quoted(step)))
        self._step = step
        self._publish([self._message("step", step)])

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        if kind != "step" or sender != self.author:
            raise BadMessage("out-of-turn")
        if fields[0] not in self.due.steps:
            raise BadMessage("illegal-step")
        self._step = fields[0]

    def result(self) -> Entry | None:
        return None if self._step is None else Entry(self._step, 0)

    def admits(self, entry: Entry, proof: dict[str, str]) -> bool:
        return self.author != self.me and entry.step in self.due.steps and not entry.helpers

    def waiting_for(self) -> list[str]:
        return [self.author]


class RollTurn(SharedTurn):
    name = "roll"

    def __init__(
        self, seating: Seating, mesh: Mesh, sealing: Round, due: Roll, entropy: Entropy
    ) -> None:
        super().__init__(seating, mesh, sealing)
        self.due, self.roller, self._entropy = due, seating.seats[due.seat].device, entropy
        self.others = [device for device in seating.devices if device != self.roller]
        self._asked_at = mesh.clock()

    @property
    def asking(self) -> bool:
        return self.roller == self.me and bool(self.round.secrets) and not self.round.closed

    def ask(self) -> None:
        if not self.round.secrets:
            self._draw()
            self._asked_at = self.mesh.clock()
            for device in self.others:
                self.mesh.send(device, self._message("ask"))

    def call_if_ready(self, awake: set[str]) -> None:
        missing = (awake & set(self.others)) - self.round.seals.keys()
        if self.others and not self.round.seals:
            return
        if missing and self.mesh.clock() - self._asked_at < PATIENCE:
            return
        self.round.seals[self.me] = self._own_seal()
        self.round.close()
        self._publish([self._call()])

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        if kind == "ask" and sender == self.roller and self.me in self.others:
            self._draw()
            self.mesh.send(sender, self._message("seal", self.me, self._own_seal()))
        elif kind == "seal" and sender == fields[0] and sender in self.others:
            if self.asking and self.round.seals.setdefault(sender, fields[1]) != fields[1]:
                raise BadMessage("second-roll-seal")
        elif kind == "call" and sender == self.roller:
            self._called(*fields)
        elif kind == "reveal" and sender == fields[0]:
            self._revealed(*fields)
        else:
            raise BadMessage("out-of-turn")

    def _called(self, listed: dict[str, str], number: str) -> None:
        seals = listed | {self.roller: self.round.seal(self.roller, number)}
        if self.round.closed:
            if seals != self.round.seals:
                raise BadMessage("second-call")
            return
        if not listed.keys() <= set(self.others) or (self.others and not listed):
            raise BadMessage("false-call")
        if self.me in listed and not (self.round.secrets and listed[self.me] == self._own_seal()):
            raise BadMessage("false-call")
        self.round.seals, self.round.reveals = seals, {self.roller: number}
        self.round.close()
        self._publish(self._reveals())

    def owed(self, peer: str) -> list[Message]:
        if self.roller != self.me:
            return self._reveals()
        if self.asking and peer in self.others:
            return [self._message("ask")]
        return [self._call()] if self.round.closed else []

    def result(self) -> Entry | None:
        return self._entry(self.round.reveals) if self.round.complete else None

    def admits(self, entry: Entry, proof: dict[str, str]) -> bool:
        mask = self.seating.mask
        if self.me in self.seating.devices and entry.helpers & mask([self.me]):
            return self._proves(proof) and entry == self._entry(proof)
        if self.round.closed and entry.helpers != mask(self.round.seals):
            return False
        return (
            entry.step in self.due.steps
            and entry.helpers & ~mask(self.others) == mask([self.roller])
            and bool(entry.helpers & mask(self.others)) == bool(self.others)
        )

    def waiting_for(self) -> list[str]:
        if self.round.closed:
            return [device for device in self.round.seals if device not in self.round.reveals]
        if self.asking:
            return [device for device in self.others if device not in self.round.seals]
        return [self.roller]

    def begun(self) -> bool:
        return self.round.closed

    def _draw(self) -> None:
        if not self.round.secrets:
            self.round.secrets[self.me] = self._entropy(SALT)  # a salt, then a number as long
            self._publish([])

    def _own_seal(self) -> str:
        return self.round.seal(self.me, self.round.secrets[self.me])

    def _call(self) -> Message:
        listed = {device: seal for device, seal in self.round.seals.items() if device != self.me}
        return self._message("call", listed, self.round.secrets[self.me])

    def _entry(self, numbers: dict[str, str]) -> Entry:
        return Entry(outcome(numbers, self.due.steps), self.seating.mask(numbers))


class ThrowTurn(SharedTurn):
    name = "throw"

    def __init__(
        self, seating: Seating, mesh: Mesh, sealing: Round, due: Sealed, entropy: Entropy
    ) -> None:
        super().__init__(seating, mesh, sealing)
        self._entropy = entropy
        self.owners = {key(seat): seating.seats[seat].device for seat in due.seats}
        self.parts = dict(zip(self.owners, due.parts, strict=True))

    def throw(self, seat: int, part: str) -> None:
        if part not in self.parts[key(seat)]:
            raise IllegalStep(_("{step} cannot be played now.").format(step=quoted(part)))
        secret = self.round.secrets[key(seat)] = self._entropy(SALT // 2) + part
        seal = self.round.seal(key(seat), secret)
        self._publish([self._message("seal", key(seat), seal)])
        self._sealed(key(seat), seal)

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        if kind not in ("seal", "reveal") or self.owners.get(fields[0]) != sender:
            raise BadMessage("out-of-turn")
        if kind == "seal":
            self._sealed(*fields)
        elif fields[1][SALT:] in self.parts[fields[0]]:
            self._revealed(*fields)
        else:
            raise BadMessage("false-reveal")

    def _sealed(self, seat: str, seal: str) -> None:
        if self.round.seals.setdefault(seat, seal) != seal:
            raise BadMessage("second-throw-seal")
        if not self.round.closed and len(self.round.seals) == len(self.owners):
            self.round.close()
            self._publish(self._reveals())

    def owed(self, peer: str) -> list[Message]:
        seals = [self._message("seal", seat, self.round.seals[seat]) for seat in self.round.secrets]
        return seals + self._reveals()

    def result(self) -> Entry | None:
        return self._entry(self.round.reveals) if self.round.complete else None

    def admits(self, entry: Entry, proof: dict[str, str]) -> bool:
        parts = entry.step.split("/")
        legal = len(parts) == len(self.parts) and all(
            part in allowed for part, allowed in zip(parts, self.parts.values(), strict=True)
        )
        if self.me in self.owners.values():
            return legal and self._proves(proof) and entry == self._entry(proof)
        return legal and entry.helpers == self.seating.mask(self.owners.values())

    def waiting_for(self) -> list[str]:
        done = self.round.reveals if self.round.closed else self.round.seals
        return list(dict.fromkeys(d for seat, d in self.owners.items() if seat not in done))

    def begun(self) -> bool:
        return bool(self.round.seals)

    def _entry(self, secrets: dict[str, str]) -> Entry:
        step = "/".join(secrets[seat][SALT:] for seat in self.owners)
        return Entry(step, self.seating.mask(self.owners.values()))


def key(seat: int) -> str:
    return f"p{seat + 1}"
