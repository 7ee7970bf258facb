"""How the devices at a table make one step: a choice, a sealed roll or a sealed throw.

A turn lasts for one step. Handlers raise `BadMessage` for what no honest device sends, and
`TooEarly` for what has merely overtaken another message.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.core import Choice, IllegalStep, Roll, Sealed
from game.core.messages import _
from game.kit.words import quoted_step
from game.net.ledger import Entry, Proof
from game.net.mesh import Mesh
from game.net.seals import SALT, Round, outcome, seat_key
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
        self.me, self.cast = mesh.me, seating.cast

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        raise BadMessage("out-of-turn")

    def owed(self, peer: str) -> list[Message]:
        """All that this device has to tell that one about this step. Safe to send again."""
        return []

    def result(self) -> Entry | None:
        return None

    def proof(self) -> Proof:
        """Of the result."""
        return Proof(self.round.reveals, self.round.signatures)

    def admits(self, entry: Entry) -> bool:
        """Whether a signed step, learnt by catching up, agrees with what this device has seen."""
        return True

    def waiting_for(self) -> list[str]:
        return []

    def begun(self) -> bool:
        """Whether leaving now would abandon something."""
        return False

    def _message(self, kind: str, *fields: object) -> Message:
        return [kind, self.seating.id, self.round.number, *fields]

    def _sign(self, choice: str = "") -> str:
        signatures = self.round.signatures
        if self.me not in signatures:
            signatures[self.me] = self.mesh.signer.sign(*self.round.statement(choice))
        return signatures[self.me]

    def _signed(self, sender: str, signature: str, statement: tuple[object, ...]) -> None:
        if sender not in self.round.signatures:
            if not self.mesh.signer.verifies(sender, signature, *statement):
                raise BadMessage("forged")
            self.round.signatures[sender] = signature

    def _reveals(self) -> list[Message]:
        secrets = self.round.secrets
        shown = [key for key in secrets if key in self.round.reveals]
        return [self._message("reveal", key, secrets[key], self._sign()) for key in shown]

    def _revealed(self, sender: str, key: str, secret: str, signature: str) -> None:
        if not self.round.closed:
            raise TooEarly
        if not self.round.opens(key, secret):
            raise BadMessage("false-reveal")
        self._signed(sender, signature, self.round.statement())
        self.round.reveals[key] = secret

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
            raise IllegalStep(_("{step} cannot be played now.").format(step=quoted_step(step)))
        self._step = step
        self._publish([self._message("step", step, self._sign(step))])

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        if kind != "step" or sender != self.author:
            raise BadMessage("out-of-turn")
        if fields[0] not in self.due.steps:
            raise BadMessage("illegal-step")
        self._signed(sender, fields[1], self.round.statement(fields[0]))
        self._step = fields[0]

    def result(self) -> Entry | None:
        return None if self._step is None else Entry(self._step, self.cast.mask([self.author]))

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
            self._revealed(sender, *fields)
        else:
            raise BadMessage("out-of-turn")

    def _called(self, listed: dict[str, str], number: str, signature: str) -> None:
        seals = listed | {self.roller: self.round.seal(self.roller, number)}
        if self.round.closed:
            if seals != self.round.seals:
                raise BadMessage("second-call")
            return
        if not listed.keys() <= set(self.others) or (self.others and not listed):
            raise BadMessage("false-call")
        if self.me in listed and not (self.round.secrets and listed[self.me] == self._own_seal()):
            raise BadMessage("false-call")
        self._signed(self.roller, signature, replace(self.round, seals=seals).statement())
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
        numbers = self.round.reveals
        if not self.round.complete:
            return None
        return Entry(outcome(numbers, self.due.steps), self.cast.mask(numbers))

    def admits(self, entry: Entry) -> bool:
        # A roller that disliked the outcome might have called again, with others.
        return not self.round.closed or entry.makers == self.cast.mask(self.round.seals)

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
        return self._message("call", listed, self.round.secrets[self.me], self._sign())


class ThrowTurn(SharedTurn):
    name = "throw"

    def __init__(
        self, seating: Seating, mesh: Mesh, sealing: Round, due: Sealed, entropy: Entropy
    ) -> None:
        super().__init__(seating, mesh, sealing)
        self._entropy = entropy
        self.owners = {seat_key(seat): seating.seats[seat].device for seat in due.seats}
        self.parts = dict(zip(self.owners, due.parts, strict=True))

    def throw(self, seat: int, part: str) -> None:
        if part not in self.parts[seat_key(seat)]:
            raise IllegalStep(_("{step} cannot be played now.").format(step=quoted_step(part)))
        secret = self.round.secrets[seat_key(seat)] = self._entropy(SALT // 2) + part
        seal = self.round.seal(seat_key(seat), secret)
        self._publish([self._message("seal", seat_key(seat), seal)])
        self._sealed(seat_key(seat), seal)

    def handle(self, sender: str, kind: str, fields: list[Any]) -> None:
        if kind not in ("seal", "reveal") or self.owners.get(fields[0]) != sender:
            raise BadMessage("out-of-turn")
        if kind == "seal":
            self._sealed(*fields)
        elif fields[1][SALT:] in self.parts[fields[0]]:
            self._revealed(sender, *fields)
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
        if not self.round.complete:
            return None
        step = "/".join(self.round.reveals[seat][SALT:] for seat in self.owners)
        return Entry(step, self.cast.mask(self.owners.values()))

    def waiting_for(self) -> list[str]:
        done = self.round.reveals if self.round.closed else self.round.seals
        return list(dict.fromkeys(d for seat, d in self.owners.items() if seat not in done))

    def begun(self) -> bool:
        return bool(self.round.seals)
