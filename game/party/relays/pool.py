"""The site's relays together: getting a message through by any of them, in as few events as may be.

A table on one Wi-Fi shares each relay's allowance. So a message goes to one relay, and to the rest
only if that one does not send it straight back. Messages that have had to wait share an event.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from random import random

from game.party.network import Nostr
from game.party.relays.relay import Post, Relay

SPREAD = 0.4  # seconds before the other relays are tried
LIFE = 90.0  # of a message that no relay will take
REPEAT_LIFE = 1.0
LONGEST = 2560  # bytes in an event, which NIP-44 makes fewer than 4,096


class Pool:
    def __init__(
        self, nostr: Nostr, addresses: Sequence[str], heard: Callable[[Relay, str, str], None]
    ) -> None:
        """`heard` is given each message with its room's secret, this device's own among them."""
        self.relays = [Relay(nostr, address, self._split, self._send) for address in addresses]
        self._heard, self._clock = heard, asyncio.get_event_loop().time
        self._secrets: list[str] = []
        self._posts: list[Post] = []

    @property
    def usable(self) -> int:
        return sum(relay.usable for relay in self.relays)

    @property
    def proven(self) -> bool:
        """Whether some relay is known to work."""
        return any(relay.subscribed and relay.carries for relay in self.relays)

    @property
    def subscribed(self) -> set[Relay]:
        return {relay for relay in self.relays if relay.subscribed}

    def listen(self, secrets: Sequence[str]) -> None:
        if list(secrets) != self._secrets:
            self._secrets = list(secrets)
            for relay in self.relays:
                relay.listen(self._secrets)

    def post(
        self,
        secret: str,
        text: str,
        *,
        again: bool = False,
        via: Relay | None = None,
        skip: Collection[Relay] = (),
    ) -> Post:
        post = Post(secret, text, self._clock() + (REPEAT_LIFE if again else LIFE), again, via)
        post.tried.update(skip)
        self._posts.append(post)
        self._send()
        return post

    def is_waiting(self, post: Post | None) -> bool:
        return post is not None and post in self._posts and not post.carried

    def cancel(self, post: Post | None) -> None:
        if post and post in self._posts:
            self._posts.remove(post)

    def check(self) -> None:
        for relay in self.relays:
            relay.check()

    def tick(self) -> None:
        for relay in self.relays:
            relay.tick()
        self._send()

    def close(self) -> None:
        self._posts = []
        for relay in self.relays:
            relay.close()
        self.relays = []

    def _split(self, relay: Relay, secret: str, text: str) -> None:
        lines = text.split("\n")
        for post in self._posts:
            post.carried |= post.text in lines
        for line in lines:
            self._heard(relay, secret, line)

    def _send(self) -> None:
        now = self._clock()
        self._posts = [p for p in self._posts if now < p.expires and (p.again or not p.carried)]
        asked_for = {post.via for post in self._posts}
        free = [relay for relay in self.relays if relay.free]
        for relay in sorted(free, key=lambda r: (r.carries is False, r not in asked_for, random())):
            due = [p for p in self._posts if relay not in p.tried and now >= p.spreads]
            if batch := _batch(due):
                for post in batch:
                    if not (post.again or post.tried):
                        post.spreads = now + SPREAD
                    post.tried.add(relay)
                relay.publish(batch)


def _batch(due: list[Post]) -> list[Post]:
    """The first, and as many of the rest as can go in its event."""
    batch, room = [], LONGEST + 1
    for post in due:
        if post.secret == due[0].secret and len(post.text) < room:
            batch.append(post)
            room -= len(post.text) + 1
    return batch
