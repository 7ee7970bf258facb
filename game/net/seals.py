"""Sealing a secret, and turning the secrets of several devices into a roll."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

SALT = 32  # hex digits at the front of every secret: 128 bits
_SPAN = 2**256


def digest(*parts: object) -> str:
    return sha256("\n".join(map(str, parts)).encode()).hexdigest()


def seat_key(seat: int) -> str:
    return f"p{seat + 1}"


def outcome(numbers: Mapping[str, str], outcomes: Sequence[str]) -> str:
    """One of the outcomes, each as likely as the rest if any one number is random."""
    seed = digest(*(numbers[device] for device in sorted(numbers)))
    even = _SPAN - _SPAN % len(outcomes)
    draws = (int(digest(seed, attempt), 16) for attempt in count())
    return outcomes[next(draw for draw in draws if draw < even) % len(outcomes)]


@dataclass
class Round:
    """The sealing of one step. Its keys are devices for a roll, and seats for a throw."""

    cast: str  # the name of its table's
    number: int
    after: str  # the hash of the record before it
    secrets: dict[str, str] = field(default_factory=dict)  # this device's own
    seals: dict[str, str] = field(default_factory=dict)
    reveals: dict[str, str] = field(default_factory=dict)
    signatures: dict[str, str] = field(default_factory=dict)  # by device
    closed: bool = False  # the seals are final, so secrets may be revealed

    def seal(self, key: str, secret: str) -> str:
        return digest(self.cast, self.number, key, secret)

    def opens(self, key: str, secret: str) -> bool:
        return self.seals.get(key) == self.seal(key, secret)

    def statement(self, choice: str = "") -> tuple[object, ...]:
        """What a device signs. For a roll or a throw that is the seals, which fix the outcome."""
        return "step", self.cast, self.after, choice or sorted(self.seals.items())

    def close(self) -> None:
        self.closed = True
        self.reveals |= {key: self.secrets[key] for key in self.secrets if key in self.seals}

    @property
    def complete(self) -> bool:
        return self.closed and len(self.reveals) == len(self.seals)
