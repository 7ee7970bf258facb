"""One relay: keeping a subscription there, and what its answers say of it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import uniform

from game.party.network import LinkError, Nostr, Socket

CONNECT = 10.0  # seconds to open a socket and subscribe
REPLY = 4.0  # and for anything else that is asked of a relay
FIRST_RETRY, LAST_RETRY = 1.0, 30.0  # between sockets
STEADY = 60.0  # a socket that lasts this long starts that wait afresh
FIRST_PAUSE, LAST_PAUSE = 4.0, 16.0  # after "rate-limited"
FOR_GOOD = ("pow", "blocked", "restricted", "auth-required")


@dataclass(eq=False)
class Post:
    """A message on its way to a room."""

    secret: str
    text: str
    expires: float
    again: bool  # a repeat goes once to every relay that will take it now
    via: "Relay | None"  # which to try first
    tried: set["Relay"] = field(default_factory=set)
    spreads: float = 0.0  # when to try the rest
    carried: bool = False  # whether a relay has sent it back, as it does to every subscriber


class Relay:
    def __init__(
        self,
        nostr: Nostr,
        address: str,
        heard: Callable[["Relay", str, str], None],
        changed: Callable[[], None],
    ) -> None:
        self.carries: bool | None = None  # whether it passes events on, once that has been seen
        self.was_lost = False
        self._nostr, self._address, self._heard, self._changed = nostr, address, heard, changed
        self._clock, self._names = asyncio.get_event_loop().time, map(str, count(1))
        self._secrets: Sequence[str] = ()
        self._socket: Socket | None = None
        self._open = self._dropped = False
        self._subscription = self._asked = ""
        self._deadline: float | None = None  # for the subscription that was asked for
        self._echo_due: float | None = None
        self._event, self._posts = "", list[Post]()  # the one event that awaits its answer
        self._connected_at = self._retry_at = self._paused_until = 0.0
        self._retry, self._pause = FIRST_RETRY, FIRST_PAUSE

    @property
    def subscribed(self) -> bool:
        return bool(self._subscription)

    @property
    def usable(self) -> bool:
        return self.subscribed and self.carries is not False

    @property
    def free(self) -> bool:
        """Whether it may be sent an event now."""
        ready = self.subscribed and not self._asked and not self._event
        return ready and self._clock() >= self._paused_until

    def listen(self, secrets: Sequence[str]) -> None:
        self._secrets = secrets
        if self._open:
            self._subscribe()

    def check(self) -> None:
        """A socket can die in silence. Subscribing again shows that, and costs no event."""
        if self._socket is None:
            self._retry_at, self._retry = 0.0, FIRST_RETRY
        elif self.subscribed and not self._asked:
            self._subscribe()

    def publish(self, posts: list[Post]) -> None:
        """As one event. They are all for one room."""
        if self._socket:
            text = "\n".join(post.text for post in posts)
            self._event, self._posts = self._socket.publish(posts[0].secret, text), posts
            self._echo_due = self._echo_due or self._clock() + REPLY

    def tick(self) -> None:
        now = self._clock()
        if self._deadline is not None and now >= self._deadline:
            self._lose()
        if self._echo_due is not None and now >= self._echo_due:
            self.carries, self._echo_due, self._event = False, None, ""
            self.check()
        if self._socket is None and not self._dropped and now >= self._retry_at:
            self._connected_at, self._deadline = now, now + CONNECT
            try:
                self._socket = self._nostr.connect(self._address, self._tell)
            except LinkError:
                self._lose()

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = self._deadline = self._echo_due = None
        self._open, self._subscription, self._asked, self._event = False, "", "", ""

    def _subscribe(self) -> None:
        """The last subscription stands until this one does, so that nothing falls between."""
        if self._socket:
            if self._asked:
                self._socket.unsubscribe(self._asked)
            self._asked, self._deadline = next(self._names), self._deadline or self._clock() + REPLY
            self._socket.subscribe(self._asked, self._secrets)

    def _lose(self) -> None:
        now = self._clock()
        if self.subscribed and now - self._connected_at > STEADY:
            self._retry = FIRST_RETRY / 4
        self._retry_at, self._retry = now + _about(self._retry), min(2 * self._retry, LAST_RETRY)
        self.was_lost = True
        self._hand_back()
        self.close()

    def _hand_back(self) -> None:
        """What it was last sent has not been passed on, and may be sent again."""
        for post in self._posts:
            post.spreads = 0.0
            if not post.again:
                post.tried.discard(self)
        self._posts = []

    def _tell(self, event: str, about: str, text: str) -> None:
        match event:
            case "open":
                self._open = True
                self._subscribe()
            case "subscribed" if self._socket and about == self._asked:
                if self._subscription:
                    self._socket.unsubscribe(self._subscription)
                self._subscription, self._asked, self._deadline = about, "", None
            case "message":
                if any(post.text in text for post in self._posts):
                    self.carries, self._echo_due, self._event, self._posts = True, None, "", []
                    self._pause = FIRST_PAUSE
                self._heard(self, about, text)
            case "accepted" if about == self._event:
                self._event = ""
            case "refused" if about == self._event:
                self._refused(text)
            case "unsubscribed" | "close":
                self._dropped = text in FOR_GOOD
                self._lose()
        self._changed()

    def _refused(self, reason: str) -> None:
        self.carries, self._echo_due, self._event = False, None, ""
        if reason in FOR_GOOD:
            self._dropped = True
            self._lose()
        else:  # "rate-limited", or a reason that may pass, as when the clock is put right
            self._paused_until = self._clock() + _about(self._pause)
            self._pause = min(2 * self._pause, LAST_PAUSE)
            self._hand_back()


def _about(seconds: float) -> float:
    """So that a room of phones does not come back all at once."""
    return seconds * uniform(0.8, 1.2)
