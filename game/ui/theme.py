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
    plate: str
    shadow: str

    def colour(self, name: str) -> str:
        """A colour as a piece would have it."""
        named = {"soft": self.soft, "accent": self.accent, "gold": GOLD}
        return PLASTIC.get(name) or named.get(name, self.ink)

    def legible(self, name: str) -> str:
        """A colour as near to that as can be read on the table."""
        colour = self.colour(name)
        return toned(colour, 0.56 if self.dark else 0.046) if name in PLASTIC else colour


@lru_cache(maxsize=8)
def theme(setting: Setting, dark: bool) -> Theme:
    def tone(colour: str, day: float, night: float, vivid: float = 1) -> str:
        return toned(colour, night if dark else day, vivid)

    def washed(colour: str, day: float, night: float) -> str:
        """Light colours glare unless they are greyer."""
        return tone(colour, day, night, 1 if dark else 0.62)

    ground = setting.ground if dark else setting.daylight or setting.ground
    return Theme(
        dark=dark,
        material=setting.material,
        ink=tone(ground, 0.012, 0.92, 0.7),
        soft=tone(ground, 0.044, 0.58, 0.5),
        accent=GOLD if dark else toned(setting.mat, 0.045),
        on_accent="#241a00" if dark else "#ffffff",
        last="#8ff3ff" if dark else "#12203a",
        sky=washed(setting.sky, 0.5, 0.012),
        horizon=tone(setting.horizon, 0.8, 0.08),
        hills=washed(ground, 0.44, 0.012),
        ground=washed(ground, 0.68, 0.028),
        foreground=washed(ground, 0.46, 0.007),
        surface=tone(ground, 0.92, 0.018, 0.8),
        raised=washed(ground, 0.76, 0.04),
        line=tone(ground, 0.56, 0.065, 0.7),
        edge=tone(ground, 0.19, 0.24, 0.4),
        tile=washed(setting.board, 0.68, 0.09),
        dark_tile=washed(setting.board, 0.46, 0.048),
        frame=tone(setting.frame, 0.09, 0.048),
        mat=tone(setting.mat, 0.06, 0.045),
        plate=tone(setting.mat, 0.022, 0.014, 0.8),
        shadow=tone(ground, 0.012, 0.001),
    )
