"""Dice, and the pictures on their faces."""

from itertools import product
from typing import NamedTuple

from game.core.messages import _, capitalised


class Icon(NamedTuple):
    """SVG path data in a 24 by 24 square: lines to draw, and shapes to fill."""

    lines: str = ""
    shapes: str = ""

    @staticmethod
    def dot(x: float, y: float, radius: float) -> str:
        """The path of a circle."""
        arc = f"a{radius} {radius} 0 1 0"
        return f"M{x - radius:g} {y}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


class Face(NamedTuple):
    name: str  # as it is spelt in a roll
    icon: Icon = Icon()  # with none, its name is printed instead
    colour: str = ""  # of the die's body; ivory if empty
    caption: str = ""  # printed under the icon; a message

    @property
    def spoken(self) -> str:
        """What it is called within a sentence."""
        return _(self.caption) or self.name

    @property
    def title(self) -> str:
        return capitalised(self.spoken)


Dice = tuple[tuple[Face, ...], ...]  # the dice of one roll, each as its faces


def rolls(dice: Dice) -> tuple[str, ...]:
    """Every outcome of rolling these dice together, as steps."""
    if any(isinstance(die, Face) for die in dice):
        raise TypeError("rolls() needs a list of dice, such as [D6]")
    if not all(die and all(isinstance(face, Face) for face in die) for die in dice):
        raise TypeError('a die is a list of faces, such as [Face("heads"), Face("tails")]')
    return tuple(" ".join(["roll", *(face.name for face in faces)]) for faces in product(*dice))


def faces_of(dice: Dice, roll: str) -> list[Face]:
    """The faces that a roll shows. There are none if it is a deal."""
    verb, *names = roll.split()
    named = zip(dice, names if verb == "roll" else (), strict=False)
    found = (next((face for face in die if face.name == name), None) for die, name in named)
    return [face for face in found if face]


def _spotted(*places: int) -> Face:
    spots = (Icon.dot(4.5 + 7.5 * (place % 3), 4.5 + 7.5 * (place // 3), 2.8) for place in places)
    return Face(str(len(places)), Icon(shapes="".join(spots)))


D6 = (
    _spotted(4),
    _spotted(2, 6),
    _spotted(2, 4, 6),
    _spotted(0, 2, 6, 8),
    _spotted(0, 2, 4, 6, 8),
    _spotted(0, 2, 3, 5, 6, 8),
)
