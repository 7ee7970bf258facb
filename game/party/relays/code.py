"""The table's link, `#join/CODE`. The code is sealed as an invite is, round this:

version (1 byte) | party (6) | secret (16)
"""

from typing import NamedTuple

from game.core.messages import N_, _
from game.match import address
from game.net import invites
from game.net.invites import CodeError

# Its own, and not the protocol's, so that a table's link outlasts an update.
VERSION = 1
_SIZE = 1 + 6 + 16
_CAUSES = {
    "absent": N_("There is no table’s link in that. Look for a link with “#join/” in it."),
    "short": N_("That link was cut short. Copy the whole link and try again."),
    "changed": N_(
        "That link was cut short or changed on its way. Copy the whole link and try again."
    ),
    "newer": N_("That link is from a newer version of Pyramidion. Update this device first."),
    "foreign": N_("That link does not lead to a table. Ask a player there for the table’s link."),
}


class TableCode(NamedTuple):
    party: str
    secret: str

    def __str__(self) -> str:
        return invites.seal(bytes([VERSION]) + bytes.fromhex(self.party + self.secret))

    def link(self, site: str) -> str:
        """The code goes in the fragment, which no server sees."""
        return f"{site}#join/{self}"


def read(text: str) -> TableCode:
    """The last table's link in whatever was opened, pasted or scanned. Raises CodeError."""
    codes = address.codes(text[-invites.LONGEST_TEXT :], "join")
    if not codes:
        raise CodeError(_(_CAUSES["absent"]))
    try:
        body = invites.unseal(codes[-1])
    except invites.DamagedError as error:
        raise CodeError(_(_CAUSES[error.cause])) from None
    if body[0] != VERSION or len(body) != _SIZE:
        newer = body[0] > VERSION and len(body) <= 2 * _SIZE  # an invite is far longer
        raise CodeError(_(_CAUSES["newer" if newer else "foreign"]))
    return TableCode(body[1:7].hex(), body[7:].hex())
