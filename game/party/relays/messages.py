"""What devices say through relays: one line each, signed by the device's own key."""

import re
from typing import NamedTuple

from game.net.device import Device

VERSION = "1"
ANYONE = "*"  # at this table
SHORT = 8  # characters of an id, where a mistake would cost only a wait
OFFERS = ("offer", "retry")  # the second is made with every address that can be had, however slowly
REFUSALS = ("replaced", "full")

_LINE = re.compile(
    rf"({VERSION} (here|offer|retry|answer|replaced|full) ([0-9a-f]{{64}}) (\*|[0-9a-f]{{64}}) "
    r"([0-9a-f]{6}) ([0-9]{1,12}) ([0-9a-f]{64}) ([0-9a-f,]{0,400}) ([0-9A-Za-z+/=]{0,2000})) "
    r"([0-9a-f]{1,128})"
)


class Message(NamedTuple):
    kind: str
    sender: str
    to: str
    ticket: str  # of the offer
    made: int  # in seconds since 1970
    key: str  # the sender's throwaway key, for which an answer is encrypted
    besides: tuple[str, ...] = ()  # the short ids of those who should leave an offer to others
    data: str = ""

    def signed(self, device: Device, secret: str) -> str:
        fields = *self[:4], str(self.made), self.key, ",".join(self.besides), self.data
        body = " ".join([VERSION, *fields])
        return f"{body} {device.sign(_covered(device, secret, body))}"


def read(line: str, device: Device, secret: str) -> Message | None:
    """None unless its sender signed it, for this party and this room."""
    if not (found := _LINE.fullmatch(line)):
        return None
    body, kind, sender, to, ticket, made, key, besides, data, signature = found.groups()
    if not device.verifies(sender, _covered(device, secret, body), signature):
        return None
    return Message(kind, sender, to, ticket, int(made), key, tuple(besides.split(",")), data)


def _covered(device: Device, secret: str, body: str) -> str:
    return f"relay {device.party} {secret} {body}"
