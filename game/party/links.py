"""A device's links, each from the exchange of contacts to its closing."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game.core.messages import _
from game.net.contacts import Contact
from game.net.device import Device
from game.party.network import Channel, LinkError, Network


class Link:
    """One end calls `offer` and then `accept`. The other calls `answer`. All raise LinkError."""

    def __init__(self, name: str, channel: Channel, internet: bool, peer: str) -> None:
        self.name, self.channel, self.internet = name, channel, internet
        self.peer = peer  # who was dialled; an invite is open to whoever answers it
        self.opened = self.closed = False

    async def offer(self) -> Contact:
        self._mine = await self.channel.describe()
        if not self._mine.candidates:
            why = _(
                "This device has no network address to offer. Join a Wi-Fi network, "
                "switch off any VPN, and try again."
            )
            raise LinkError(why)
        return self._mine

    async def answer(self, offer: Contact) -> Contact:
        self._theirs = offer
        await self.channel.hear(offer, offer=True)
        mine = await self.offer()
        # A browser with no address to try gives up for good, so it is given its own as well.
        self._call(offer, *mine.candidate_lines()[:1])
        return mine

    async def accept(self, answer: Contact) -> None:
        self._theirs = answer
        await self.channel.hear(answer, offer=False)
        self._call(answer)

    @property
    def ends(self) -> tuple[str, str]:
        """The fingerprints of both ends, which the browser has checked and no other link has."""
        return self._mine.fingerprint.hex(), self._theirs.fingerprint.hex()

    def _call(self, contact: Contact, *more: str) -> None:
        if not self.internet:
            # Its player has not agreed to contact anyone else, such as the other end's relay.
            contact = contact.near(self._mine)
        self.channel.call([*contact.candidate_lines(), *more])


class Links:
    """Passes on to the device whatever happens on them, and then calls `heard`."""

    def __init__(
        self, network: Network, device: Device, heard: Callable[[Link, str], None]
    ) -> None:
        self.by_name: dict[str, Link] = {}
        self._network, self._device, self._heard = network, device, heard
        self._names = map(str, count(1))

    def new(self, internet: bool, peer: str = "") -> Link:
        """Raises LinkError."""
        name, servers = next(self._names), self._network.ice_servers if internet else []
        channel = self._network.channel(servers, partial(self._tell, name))
        self.by_name[name] = Link(name, channel, internet, peer)
        return self.by_name[name]

    def drop(self, link: Link) -> None:
        if self.by_name.pop(link.name, None):
            link.closed = True
            link.channel.close()
            self._device.closed(link.name)

    def drop_all(self) -> None:
        for link in list(self.by_name.values()):
            self.drop(link)

    def _tell(self, name: str, event: str, text: str) -> None:
        link = self.by_name[name]
        if event == "message":
            self._device.received(name, text)
        elif event == "close":
            self.drop(link)
        elif not link.opened:
            link.opened = True
            self._device.opened(name, link.ends, link.peer or None)
        self._heard(link, event)
