"""The words and small parts that the inviter's screen and the guest's have in common."""

from game.kit.words import listed
from game.web.bridge import ice_servers
from game.web.dom import Child, Element, el


def step(number: int, title: str, *children: Child) -> Element:
    heading = el("h3", el("span.number", str(number)), f" {title}", tabindex=-1)
    return el("div.step", heading, *children)


def waiting(words: str) -> Element:
    return el("p.waiting", words)


def caution(*words: Child) -> Element:
    return el("p.caution", *words)


def servers() -> str:
    """The site's STUN and TURN servers by name, if it has any."""
    hosts = [_host(url) for server in ice_servers() for url in server["urls"]]
    return listed(list(dict.fromkeys(hosts))) if hosts else ""


def who_is_asked() -> str:
    """Whom a link over the internet involves, besides the players."""
    urls = [url for server in ice_servers() for url in server["urls"]]
    if not urls:
        return "This copy of Pyramidion names no STUN server, so it may link on one network only."
    relays = any(url.startswith("turn") for url in urls)
    return (
        f"This device asks {servers()} for its public address, which the other players then see. "
        + (
            "If need be, the game is relayed through there too, encrypted."
            if relays
            else "Nothing of the game goes there."
        )
    )


def no_public_address() -> Element | None:
    """For a code that was meant for the internet, but holds only local addresses."""
    if not ice_servers():
        return None
    return caution(
        "The STUN server did not answer, so this may work only on the same Wi-Fi. "
        "Check that this device is online."
    )


def remedies(internet: bool, action: Element | None = None) -> Element:
    """What to try, in turn, when two devices do not link."""
    ways: list[tuple[str, str, Element | None]] = [
        ("Over the internet.", f"Some Wi-Fi keeps its devices apart. {who_is_asked()}", action),
        ("Another player’s invite.", "Anyone at the table can invite, and pass moves on.", None),
        (
            "A third phone’s hotspot.",
            "Put both devices on it, then make a new invite. The phone that "
            "shares a hotspot often cannot link over it.",
            None,
        ),
        (
            "One device.",
            "Every game plays round one screen.",
            el("a.button", "Choose a game", href="#"),
        ),
    ]
    return el(
        "ol.remedies",
        *(el("li", el("b", title), f" {words}", more) for title, words, more in ways[internet:]),
    )


def _host(url: str) -> str:
    """Of `stun:example.org:3478` or `turn:[2001:db8::1]?transport=tcp`."""
    address = url.partition(":")[2].partition("?")[0]
    return address if address.endswith("]") else address.rsplit(":", 1)[0]
