"""A game's setting by day or by night, as the colours that the canvas and the page both use.

Each colour has a set luminance, so words keep their contrast whatever hues a game picks.
"""

from functools import lru_cache
from typing import NamedTuple

from game.kit.setting import Setting
from game.ui.colours import PLASTIC, toned

GOLD = "#ffcb5c"


class Theme(NamedTuple):
    dark: bool
    material: str
    ink: str
    soft: str
    accent: str
    on_accent: str
    last: str  # marks the last step
    sky: str
    horizon: str
    hills: str
    ground: str
    foreground: str
    surface: str
    raised: str
    line: str
    edge: str
    tile: str
    dark_tile: str
    frame: str
    mat: str
    shadow: str

    def colour(self, name: str) -> str:
        """A colour as a piece would have it."""
        named = {"soft": self.soft, "accent": self.accent}
        return PLASTIC.get(name) or named.get(name, self.ink)

    def legible(self, name: str) -> str:
        """A colour as near to that as can be read on the table."""
        colour = self.colour(name)
        return toned(colour, 0.56 if self.dark else 0.046) if name in PLASTIC else colour


@lru_cache(maxsize=8)
def theme(setting: Setting, dark: bool) -> Theme:
    def tone(colour: str, day: float, night: float, vivid: float = 1) -> str:
        return toned(colour, night if dark else day, vivid)

    ground = setting.ground
    return Theme(
        dark=dark,
        material=setting.material,
        ink=tone(ground, 0.012, 0.92, 0.7),
        soft=tone(ground, 0.044, 0.58, 0.5),
        accent=GOLD if dark else toned(setting.mat, 0.045),
        on_accent="#241a00" if dark else "#ffffff",
        last="#8ff3ff" if dark else "#12203a",
        sky=tone(setting.sky, 0.46, 0.012),
        horizon=tone(setting.horizon, 0.78, 0.08),
        hills=tone(ground, 0.44, 0.014),
        ground=tone(ground, 0.66, 0.028),
        foreground=tone(ground, 0.45, 0.007),
        surface=tone(ground, 0.92, 0.018, 0.8),
        raised=tone(ground, 0.74, 0.04, 0.8),
        line=tone(ground, 0.56, 0.065, 0.7),
        edge=tone(ground, 0.19, 0.24, 0.4),
        tile=tone(setting.board, 0.68, 0.082),
        dark_tile=tone(setting.board, 0.46, 0.044),
        frame=tone(setting.frame, 0.085, 0.03),
        mat=tone(setting.mat, 0.075, 0.05),
        shadow=tone(ground, 0.012, 0.001),
    )
