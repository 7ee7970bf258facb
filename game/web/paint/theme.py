"""The canvas's colours. assets/styles/base.css has the page's side of the same palette."""

from typing import NamedTuple

from game.kit.dice import Icon, dot
from game.ui.colours import PLASTIC, brightness, mix

FONT = "Outfit, system-ui, sans-serif"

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
    "white": Icon(shapes=dot(12, 12, 11) + dot(12, 12, 6)),
    "clear": Icon(shapes="M12 0l11 12-11 12L1 12Z"),
}


class Theme(NamedTuple):
    dark: bool
    ink: str
    soft: str
    accent: str
    on_accent: str
    tray: str
    line: str
    tile: str
    dark_tile: str
    shadow: str
    last: str  # marks the last step

    def colour(self, name: str) -> str:
        """A colour as a piece would have it."""
        named = {"soft": self.soft, "accent": self.accent}
        return PLASTIC.get(name) or named.get(name, self.ink)

    def legible(self, name: str) -> str:
        """A colour as near to that as can be read on the table."""
        colour = self.colour(name)
        light = brightness(colour)
        if self.dark and light < 0.55:
            return mix(colour, "#ffffff", 0.75 - light)
        if not self.dark and light > 0.42:
            return mix(colour, "#201a30", min(0.62, light - 0.33))
        return colour


LIGHT = Theme(
    dark=False,
    ink="#26213f",
    soft="#5d566f",
    accent="#5a38d0",
    on_accent="#ffffff",
    tray="#fffaf0",
    line="#d9cdb4",
    tile="#ecddbc",
    dark_tile="#dfcba2",
    shadow="#4a3715",
    last="#0b8585",
)
DARK = Theme(
    dark=True,
    ink="#f4f1ff",
    soft="#b7b1d9",
    accent="#ffcb5c",
    on_accent="#241a00",
    tray="#27234d",
    line="#3f3a70",
    tile="#3c376c",
    dark_tile="#322d5e",
    shadow="#04030f",
    last="#6fe3e0",
)
