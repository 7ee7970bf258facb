"""What calling and answering have in common: the device, its links, and a voice on the relays."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.library.notes import Note
from game.net.contacts import Contact
from game.net.device import Device
from game.party.links import Links
from game.party.network import Nostr
from game.party.relays.messages import Message
from game.party.relays.pool import Pool
from game.party.relays.relay import Post, Relay
from game.session.tasks import Tasks

LOOK_EVERY = 0.1


@dataclass
class Room:
    device: Device
    links: Links
    nostr: Nostr
    pool: Pool
    tasks: Tasks
    note: Note

    def say(
        self,
        secret: str,
        kind: str,
        to: str,
        ticket: str,
        data: str = "",
        *,
        besides: Sequence[str] = (),
        again: bool = False,
        via: Relay | None = None,
        skip: Collection[Relay] = (),
    ) -> Post:
        made, key = int(self.nostr.now()), self.nostr.key
        message = Message(kind, self.device.id, to, ticket, made, key, tuple(besides), data)
        return self.pool.post(
            secret, message.signed(self.device, secret), again=again, via=via, skip=skip
        )

    @property
    def company(self) -> set[str]:
        return {member.id for member in self.device.members[1:] if member.here}

    @property
    def is_newcomer(self) -> bool:
        """Whether it has been given the link, and has yet to be let in."""
        return not (self.note.met_at or self.note.company)


def now() -> float:
    return asyncio.get_event_loop().time()


async def until(condition: Callable[[], object], seconds: float) -> bool:
    """Whether it came to hold in that time."""
    end = now() + seconds
    while not condition() and now() < end:
        await asyncio.sleep(LOOK_EVERY)
    return bool(condition())


def contact_in(text: str) -> Contact | None:
    with suppress(ValueError):
        return Contact.unpack(bytes.fromhex(text))
    return None
