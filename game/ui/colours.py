"""The colours of the pieces, and sums on colours."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from game.kit.dice import Icon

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
IVORY = "#fbf3df"

# One for each colour, so that no colour has to be seen. None is another turned on its side.
MARKS = {
    "red": Icon(shapes="M12 23C-7 10 3-3.5 12 5.5 21-3.5 31 10 12 23Z"),
    "orange": Icon(shapes="M1 3.5h22V10H1ZM1 14h22v6.5H1Z"),
    "yellow": Icon(shapes="M12-1l3.5 8.2 8.9.8-6.7 5.8 2 8.7L12 18l-7.7 4.5 2-8.7L-.4 8l8.9-.8Z"),
    "green": Icon(shapes="M8.5 1h7v7.5H23v7h-7.5V23h-7v-7.5H1v-7h7.5Z"),
    "cyan": Icon(shapes="M0 12 7 3l10 9 7-8v9l-7 8-10-9-7 9Z"),
    "blue": Icon(shapes="M12-1c3 6 8.5 10.5 8.5 16a8.5 8.5 0 0 1-17 0C3.5 9.5 9 5 12-1Z"),
    "purple": Icon(shapes="M13 1A11 11 0 1 0 22.5 16 9 9 0 0 1 13 1Z"),
    "black": Icon(shapes="M3 3h18v18H3Z"),
    "white": Icon(shapes=Icon.dot(12, 12, 11) + Icon.dot(12, 12, 6)),
    "clear": Icon(shapes="M12 0l11 12-11 12L1 12Z"),
}


def brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:7])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def toned(colour: str, luminance: float, vivid: float = 1) -> str:
    """The same hue at this luminance, which is what WCAG works out contrast from."""
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:7])))
    lightness = step = 0.5
    while step > 0.002:
        red, green, blue = parts = hls_to_rgb(hue, lightness, saturation * vivid)
        step /= 2
        has = 0.2126 * _linear(red) + 0.7152 * _linear(green) + 0.0722 * _linear(blue)
        lightness += step if has < luminance else -step
    return "#" + bytes(round(255 * part) for part in parts).hex()


def _linear(part: float) -> float:
    return part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)


def clear(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * opacity):02x}"


def ink_on(colour: str) -> str:
    return "#221c38" if brightness(colour) > 0.56 else "#ffffff"
