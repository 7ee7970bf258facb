"""What games are made from. These names are public for ever, and docs/inventing.md lists them.

Our own games import more from the kit's modules, which are private.
"""

from game.core import Choice, Over, Roll, Sealed
from game.kit.definition import Game, Option, Rule
from game.kit.dice import D6, rolls
from game.kit.layout import Box
from game.kit.offers import Button, Offer
from game.kit.pyramids import COLOURS, SIZE_NAMES, stacked
from game.kit.scene import Die, Pyramid, Text, Thing, Tile, Tray, View, inside

__all__ = [
    "COLOURS",
    "D6",
    "SIZE_NAMES",
    "Box",
    "Button",
    "Choice",
    "Die",
    "Game",
    "Offer",
    "Option",
    "Over",
    "Pyramid",
    "Roll",
    "Rule",
    "Sealed",
    "Text",
    "Thing",
    "Tile",
    "Tray",
    "View",
    "inside",
    "rolls",
    "stacked",
]
