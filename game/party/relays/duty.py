"""Which of the linked devices are listening to relays, so that one answers and the rest need not.

They tell each other over their own links, which costs the relays nothing.
"""

from collections.abc import Callable
from math import inf

from game.net.device import Device
from game.party.relays.room import now

PREFIX = "relays "
EVERY = 4.0  # seconds, since a signal can be lost
LASTS = 10.0
MOST_CLAIMS = 64


class Duty:
    def __init__(self, device: Device, flush: Callable[[], None]) -> None:
        self.on = False
        self._device, self._flush = device, flush
        self._until: dict[str, float] = {}
        self._claims: dict[str, float] = {}  # when another device last took up each ticket
        self._company: set[str] = set()
        self._next = 0.0

    @property
    def others(self) -> set[str]:
        return {p for p, end in self._until.items() if now() < end and self._device.is_here(p)}

    @property
    def first(self) -> bool:
        return all(self._device.id < peer for peer in self.others)

    def tick(self, on: bool, company: set[str]) -> None:
        due = on != self.on or (on and now() >= self._next)
        told, self.on, self._company = self._company, on, company
        if due:
            self._next = now() + EVERY
        for peer in company if due else company - told if on else ():
            self._device.signal(peer, PREFIX + ("on" if on else "off"))

    def claim(self, ticket: str) -> None:
        """Tell the others that this device is answering."""
        for peer in self._company:
            self._device.signal(peer, PREFIX + ticket)
        self._flush()

    def claimed(self, ticket: str) -> None:
        self._claims.pop(ticket, None)
        self._claims[ticket] = now()
        if len(self._claims) > MOST_CLAIMS:
            del self._claims[next(iter(self._claims))]

    def claimed_at(self, ticket: str) -> float:
        return self._claims.get(ticket, -inf)

    def signalled(self, peer: str, text: str) -> None:
        word = text.removeprefix(PREFIX)
        if word in ("on", "off"):
            self._until = {p: self._until[p] for p in self.others}
            self._until[peer] = now() + LASTS if word == "on" else 0.0
        else:
            self.claimed(word)
