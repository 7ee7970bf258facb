"""What games are made from. These names are public for ever, and docs/inventing.md lists them."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core import Choice, Due, Over, RecordError, Roll, Sealed, SetupError
from game.core.messages import N_, _, capitalised, ngettext, pgettext
from game.kit.beats import Beat, Path
from game.kit.definition import Game, Option, Picked, Rule
from game.kit.dice import D6, Face, Icon, rolls
from game.kit.layout import TARGET, Box
from game.kit.lesson import Lesson, Task
from game.kit.offers import Button, Offer, Touch, aiming
from game.kit.pyramids import COLOURS, SEAT_COLOURS, SIZE_NAMES, SIZES, pyramid_name, stacked
from game.kit.scene import (
    Avatar,
    Die,
    Glyph,
    Line,
    Names,
    Picture,
    Pyramid,
    Text,
    Thing,
    Tile,
    Track,
    Tray,
    View,
    Zone,
    inside,
    on_mat,
    tower,
    with_heading,
)
from game.kit.sense import Replies, Scales, Sense, Solved, Traits
from game.kit.setting import Setting
from game.kit.tactics import Tactics, Turn
from game.kit.words import listed, quoted, quoted_step, sentences

# Not every game needs these, and every import is start-up time.
_LATER = {"BoardTable": "boards", "Grid": "grid", "Stashes": "stashes"}

if TYPE_CHECKING:
    from game.kit import seating
    from game.kit.boards import BoardTable
    from game.kit.grid import Grid
    from game.kit.stashes import Stashes
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)


__all__ = [
    "COLOURS",
    "D6",
    "N_",
    "SEAT_COLOURS",
    "SIZES",
    "SIZE_NAMES",
    "TARGET",
    "Avatar",
    "Beat",
    "BoardTable",
    "Box",
    "Button",
    "Choice",
    "Die",
    "Due",
    "Face",
    "Game",
    "Glyph",
    "Grid",
    "Icon",
    "Lesson",
    "Line",
    "Names",
    "Offer",
    "Option",
    "Over",
    "Path",
    "Picked",
    "Picture",
    "Pyramid",
    "RecordError",
    "Replies",
    "Roll",
    "Rule",
    "Scales",
    "Sealed",
    "Sense",
    "Setting",
    "SetupError",
    "Solved",
    "Stashes",
    "Tactics",
    "Task",
    "Text",
    "Thing",
    "Tile",
    "Touch",
    "Track",
    "Traits",
    "Tray",
    "Turn",
    "View",
    "Zone",
    "_",
    "aiming",
    "capitalised",
    "inside",
    "listed",
    "ngettext",
    "on_mat",
    "pgettext",
    "pyramid_name",
    "quoted",
    "quoted_step",
    "rolls",
    "seating",
    "sentences",
    "stacked",
    "tower",
    "with_heading",
]
