"""Text packed small enough to travel in a link: a version digit, then zlib in base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from game.core.messages import _
from game.match import address
from game.match.formats import Damaged, TooNew

FORMAT = "1"


def pack(text: str) -> str:
    return pack_bytes(text.encode())


def unpack(code: str, most: int) -> str:
    """The text, which may be at most so many bytes. Raises Damaged or TooNew."""
    return unpack_bytes(code, most).decode(errors="replace")


def pack_bytes(content: bytes) -> str:
    return FORMAT + urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")


def unpack_bytes(code: str, most: int) -> bytes:
    code = address.code(code)
    if code[:1] in tuple("23456789"):
        raise TooNew(_("it was made by a newer version. Update Pyramidion"))
    if not code.startswith(FORMAT):
        raise Damaged(_("it is not one of Pyramidion’s"))
    # The stream tells where it ends. One letter beyond a group of four can only be a stray.
    letters = code[1:-1] if len(code) % 4 == 2 else code[1:]
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(letters + "=="), most + 1)
    except (ValueError, zlib.error):
        raise Damaged(_("it is cut short or garbled")) from None
    if len(content) > most:
        raise Damaged(_("it holds more than {count:,} bytes").format(count=most))
    if not inflater.eof:
        raise Damaged(_("it is cut short or garbled"))
    return content
