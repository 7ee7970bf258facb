"""The colours of the pieces, and sums on colours."""

from functools import cache

PLASTIC = {
    "red": "#ee3345",
    "orange": "#ff8a1e",
    "yellow": "#ffd426",
    "green": "#22ad5c",
    "cyan": "#25cbe6",
    "blue": "#3568f0",
    "purple": "#a24de8",
    "black": "#2a2933",
    "white": "#f8f5ee",
    "clear": "#c3dbe6",
}


def brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:7])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def clear(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * opacity):02x}"


def ink_on(colour: str) -> str:
    return "#221c38" if brightness(colour) > 0.56 else "#ffffff"
