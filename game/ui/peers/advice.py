"""The words and small parts that the inviter's screen and the guest's have in common."""

import re

from game.core.messages import _
from game.kit.words import listed, sentences
from game.net.invites import Code
from game.party.network import Network
from game.ui.node import Child, Node, h

_LOCALHOST = re.compile(r"\w+://(localhost|\[::1\]|0\.0\.0\.0|127\.[\d.]+)[:/]")


def step(number: int, title: str, *children: Child, **attributes: object) -> Node:
    heading = h("h3", h("span.number", str(number)), " ", title, tabindex=-1)
    return h("div.step", heading, *children, **attributes)


def waiting(words: str) -> Node:
    return h("p.waiting", words)


def is_localhost(link: str) -> bool:
    return bool(_LOCALHOST.match(link))


def servers(network: Network) -> str:
    """The site's STUN and TURN servers by name, if it has any."""
    return listed(dict.fromkeys(map(_host, _urls(network)))) if _urls(network) else ""


def who_is_asked(network: Network) -> str:
    """Whom a link over the internet involves, besides the players."""
    if not _urls(network):
        return _(
            "This copy of Pyramidion names no STUN server, so it may link on one network only."
        )
    asks = _("This device asks {servers} for its public address, which the other players then see.")
    return sentences(
        asks.format(servers=servers(network)),
        _("If need be, the game is relayed through there too, encrypted.")
        if any(url.startswith("turn") for url in _urls(network))
        else _("Nothing of the game goes there."),
    )


def if_unreached(network: Network, code: Code) -> Child:
    """For a code that was meant for the internet, but holds only local addresses."""
    words = _(
        "The STUN server did not answer, so this may work only on the same Wi-Fi. "
        "Check that this device is online."
    )
    unreached = network.ice_servers and code.internet and not code.contact.is_public
    return h("p.caution", words) if unreached else None


def remedies(network: Network, internet: bool, action: Child = None) -> Node:
    """What to try, in turn, when two devices do not link."""
    apart = sentences(_("Some Wi-Fi keeps its devices apart."), who_is_asked(network))
    hotspot = _(
        "Put both devices on it, then make a new invite. The phone that shares a hotspot often "
        "cannot link over it."
    )
    home = h("a.button", _("Choose a game"), href="#")
    ways: list[tuple[str, Child]] = [
        (_("Over the internet."), [apart, action]),
        (_("Another player’s invite."), _("Anyone at the table can invite, and pass moves on.")),
        (_("A third phone’s hotspot."), hotspot),
        (_("One device."), [_("Every game plays round one screen."), home]),
    ]
    return h("ol.remedies", [h("li", h("b", title), " ", how) for title, how in ways[internet:]])


def _urls(network: Network) -> list[str]:
    return [url for server in network.ice_servers for url in server["urls"]]


def _host(url: str) -> str:
    """Of `stun:example.org:3478` or `turn:[2001:db8::1]?transport=tcp`."""
    address = url.partition(":")[2].partition("?")[0]
    return address if address.endswith("]") else address.rsplit(":", 1)[0]
