"""The Nostr relays that the site's owner chooses, through which one link seats a table."""

import re
from collections.abc import Mapping

from game.cli.errors import CommandError

DEFAULT = (
    "wss://relay.primal.net,wss://purplerelay.com,wss://relay.mostr.pub,wss://relay.fountain.fm"
)
MOST = 8
# Only what a content security policy can name, which an IPv6 address is not.
_ADDRESS = re.compile(
    r"(?P<origin>(?P<scheme>wss?)://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>\d{1,5}))?)"
    r"(/[\w./~-]*)?",
    re.ASCII | re.IGNORECASE,
)
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}", re.IGNORECASE)


def addresses(environment: Mapping[str, str]) -> list[str]:
    setting = environment.get("PYRAMIDION_RELAYS", DEFAULT)
    found = list(dict.fromkeys(setting.replace(",", " ").split()))
    if len(found) > MOST:
        raise CommandError(f"PYRAMIDION_RELAYS holds {len(found)} relays, and the most is {MOST}")
    for address in found:
        parts = _parts(address)
        if parts["scheme"].lower() == "ws" and not _LOOPBACK.fullmatch(parts["host"]):
            raise CommandError(
                f"PYRAMIDION_RELAYS holds {address!r}, but only localhost and 127.0.0.1 "
                "may use ws://. Any other relay needs wss://"
            )
    return found


def origins(addresses: list[str]) -> list[str]:
    return list(dict.fromkeys(_parts(address)["origin"] for address in addresses))


def hosts(addresses: list[str]) -> list[str]:
    return list(dict.fromkeys(_parts(address)["host"] for address in addresses))


def _parts(address: str) -> re.Match[str]:
    parts = _ADDRESS.fullmatch(address)
    if parts is None or int(parts["port"] or 0) > 0xFFFF:
        raise CommandError(
            f"PYRAMIDION_RELAYS holds {address!r}, but an address looks like wss://example.org"
        )
    return parts
