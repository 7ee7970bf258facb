"""The few facts of a WebRTC session description that the other end really needs.

A browser's description runs to a kilobyte of text that is the same every time. A contact is the
rest: small enough for a QR code, and enough to write the description again.
"""

import re
from dataclasses import dataclass, replace
from io import BytesIO
from ipaddress import ip_address, ip_network
from itertools import zip_longest

from game.core.messages import _

MOST_CANDIDATES = 8
# Each kind of candidate, with the preference that RFC 8445 recommends for it.
KINDS = {"host": 126, "srflx": 100, "relay": 0}
# How an address is packed: IPv4, IPv6, or the random name with which a browser hides either.
IPV4, IPV6, NAME = range(3)

_SECRET = re.compile(r"[A-Za-z0-9+/]{4,255}")
_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)", re.I | re.M)


@dataclass(frozen=True)
class Candidate:
    """One address at which a device may be reached."""

    kind: str
    address: str
    port: int

    @property
    def network(self) -> str:
        """Roughly which network a public address is on. Empty for one that only works locally."""
        if _NAME.fullmatch(self.address):
            return ""
        address = ip_address(self.address)
        address = getattr(address, "ipv4_mapped", None) or address
        prefix = 16 if address.version == 4 else 64
        return str(ip_network((address, prefix), strict=False)) if address.is_global else ""

    def pack(self) -> bytes:
        if _NAME.fullmatch(self.address):
            form, packed = NAME, bytes.fromhex(self.address[:36].replace("-", ""))
        else:
            packed = ip_address(self.address).packed
            form = IPV4 if len(packed) == 4 else IPV6
        return bytes([list(KINDS).index(self.kind) << 4 | form]) + packed + self.port.to_bytes(2)

    @staticmethod
    def unpack(source: BytesIO) -> "Candidate":
        kind, form = divmod(_take(source, 1)[0], 16)
        if kind >= len(KINDS) or form > NAME:
            raise ValueError(_("an unknown kind of address"))
        packed = _take(source, 4 if form == IPV4 else 16)
        if form == NAME:
            h = packed.hex()
            address = f"{h[:8]}-{h[8:12]}-{h[12:16]}-{h[16:20]}-{h[20:]}.local"
        else:
            address = str(ip_address(packed))
        return Candidate(list(KINDS)[kind], address, int.from_bytes(_take(source, 2)))


@dataclass(frozen=True)
class Contact:
    """How to reach one end of a link, and how to know that it is that end."""

    username: str
    password: str
    fingerprint: bytes
    candidates: tuple[Candidate, ...]

    @staticmethod
    def from_description(sdp: str) -> "Contact":
        """Read a description that this browser wrote."""

        def field(name: str) -> str:
            return str(re.findall(rf"^a={name}(\S+)", sdp, re.M)[0])

        found = dict.fromkeys(
            Candidate(kind, address, int(port))
            for address, port, kind in _CANDIDATE.findall(sdp)
            if kind in KINDS and _is_address(address)
        )
        fingerprint = bytes.fromhex(field("fingerprint:sha-256 ").replace(":", ""))
        return Contact(field("ice-ufrag:"), field("ice-pwd:"), fingerprint, _varied(list(found)))

    def description(self, *, offer: bool) -> str:
        """Write the description for the other end's browser. Its candidates go separately.

        The offer takes the active part, so that encryption starts only once the inviter has the
        reply. Left to itself the guest would start at once, and give up before the reply arrives.
        """
        lines = [
            "v=0",
            "o=- 1 1 IN IP4 0.0.0.0",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            f"a=ice-ufrag:{self.username}",
            f"a=ice-pwd:{self.password}",
            "a=ice-options:trickle",
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            f"a=setup:{'active' if offer else 'passive'}",
            "a=sctp-port:5000",
            "a=max-message-size:262144",
        ]
        return "".join(f"{line}\r\n" for line in lines)

    def candidate_lines(self) -> list[str]:
        """Each candidate as a browser reads it, less the foundation that starts the line."""
        return [
            f"1 udp {KINDS[c.kind] << 24 | (0xFFFF - rank) << 8 | 0xFF} {c.address} {c.port} "
            + ("typ host" if c.kind == "host" else f"typ {c.kind} raddr 0.0.0.0 rport 0")
            for rank, c in enumerate(self.candidates)
        ]

    @property
    def is_public(self) -> bool:
        """Whether a STUN or TURN server told the device of an address beyond its own network."""
        return any(candidate.kind != "host" for candidate in self.candidates)

    def near(self, mine: "Contact") -> "Contact":
        """With only the addresses on this device's own network. A peer can call any one a host."""
        networks = {"", *(candidate.network for candidate in mine.candidates)}
        near = (c for c in self.candidates if c.kind == "host" and c.network in networks)
        return replace(self, candidates=tuple(near))

    def pack(self) -> bytes:
        secrets = (bytes([len(text)]) + text.encode() for text in (self.username, self.password))
        return b"".join([*secrets, self.fingerprint, *(c.pack() for c in self.candidates)])

    @staticmethod
    def unpack(packed: bytes) -> "Contact":
        """Read a peer's contact. Whatever it holds, it can add no line to a description."""
        source = BytesIO(packed)
        username, password = _take_secret(source), _take_secret(source)
        fingerprint = _take(source, 32)
        candidates: list[Candidate] = []
        while source.tell() < len(packed):
            if len(candidates) == MOST_CANDIDATES:
                raise ValueError(_("too many addresses"))
            candidates.append(Candidate.unpack(source))
        return Contact(username, password, fingerprint, tuple(candidates))


def _varied(candidates: list[Candidate]) -> tuple[Candidate, ...]:
    """Keep some of every sort, lest a laptop's many virtual networks crowd out its real address."""
    sorts: dict[tuple[str, bool], list[Candidate]] = {}
    for candidate in candidates:
        sorts.setdefault((candidate.kind, ":" in candidate.address), []).append(candidate)
    dealt = [candidate for row in zip_longest(*sorts.values()) for candidate in row if candidate]
    return tuple(dealt[:MOST_CANDIDATES])


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return bool(_NAME.fullmatch(text))
    return True


def _take(source: BytesIO, count: int) -> bytes:
    taken = source.read(count)
    if len(taken) < count:
        raise ValueError(_("too short"))
    return taken


def _take_secret(source: BytesIO) -> str:
    text = _take(source, _take(source, 1)[0]).decode("latin-1")
    if not _SECRET.fullmatch(text):
        raise ValueError(_("not an ICE username or password"))
    return text
