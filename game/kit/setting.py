"""Where a game is played: the colours and the skyline of its cover."""

from typing import Literal, NamedTuple

_HILLS = "M0 100V78Q50 52 110 74T230 70 330 66 400 78V100Z"


class Setting(NamedTuple):
    """Each colour is `#rrggbb`, and gives only a hue and how vivid it is.

    The table makes a day and a night of them, light or dark enough for its words to be read.
    """

    sky: str = "#3b4a9e"
    horizon: str = "#d98a6a"
    ground: str = "#4a5590"  # the table itself, and the panel beside it
    daylight: str = ""  # the ground by day, if it has another hue then
    board: str = "#b8925a"  # the squares, and the floor of a tray
    frame: str = "#7a4a26"  # round a board or a tray
    mat: str = "#2f4a8a"  # under a player's pieces
    material: Literal["wood", "stone", "felt"] = "wood"  # of the board and its frame
    skyline: str = _HILLS  # SVG path data in a box of 400 by 100, which repeats sideways
