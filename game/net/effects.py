"""What a device asks of whoever runs it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Persist:
    """Store this before carrying out anything after it. It holds secrets."""

    text: str


@dataclass(frozen=True)
class Send:
    link: str
    text: str


@dataclass(frozen=True)
class Close:
    link: str


@dataclass(frozen=True)
class Dial:
    """Make a direct link to this device, by way of `Device.signal`."""

    peer: str


@dataclass(frozen=True)
class Signal:
    peer: str
    text: str


@dataclass(frozen=True)
class Complaint:
    """Something bad came by the link to `peer`, in the name of `sender`, and was ignored.

    With no peer, the link is a new one.
    """

    cause: str
    peer: str = ""
    sender: str = ""


@dataclass(frozen=True)
class Changed:
    """Something that a screen shows has changed."""


Effect = Persist | Send | Close | Dial | Signal | Complaint | Changed


@dataclass
class Outbox:
    """What the parts of a device have asked for since it was last drained."""

    effects: list[Effect] = field(default_factory=list)
    save: bool = False
    heartbeat: bool = False
    changed: bool = False
