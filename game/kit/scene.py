"""A scene is plain data: a list of things from back to front, with no rules and no canvas.

A colour is one of the pyramids' ten, or `ink`, `soft` or `accent`, which follow the theme.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.kit.dice import Face, Icon
from game.kit.layout import Box
from game.kit.pyramids import SEAT_COLOURS, SHAPES

Names = Sequence[str]  # by seat

_TALL = 120  # a tray this high has a large heading


class Pyramid(NamedTuple):
    """Rests on the bottom of its box, which is square and would just hold a large one."""

    colour: str
    size: int
    pose: Literal["up", "left", "right"] = "up"

    def within(self, box: Box) -> Box:
        """The box, less the empty part above the tip of an upright pyramid."""
        spare = box.square().height * (1 - SHAPES[self.size][1]) * (self.pose == "up")
        return box._replace(y=box.y + spare, height=box.height - spare)


class Die(NamedTuple):
    """With no face it is waiting to be rolled: a touch rolls it, and it tumbles to its face."""

    face: Face | None


class Avatar(NamedTuple):
    """How a player is shown: a picture on a disc. With none, the disc has its colour's mark."""

    colour: str
    icon: Icon | None = None


class Tray(NamedTuple):
    """A surface for other things. Its heading runs along the top; `inside` gives the rest."""

    title: str = ""
    note: str = ""  # at the other end of the heading: a score, say
    colour: str = ""  # tints it, and puts that colour's mark before the title
    tag: str = ""  # after the title, in small print: "easy bot", "away"
    active: bool = False
    avatar: Avatar | None = None  # of the player whose tray it is


class Tile(NamedTuple):
    """One square of a board."""

    dark: bool = False
    colour: str = ""
    caption: str = ""  # in small print in a corner


class Text(NamedTuple):
    """One line, as high as its box allows, and cut short if it is too wide."""

    text: str
    colour: str = "ink"
    align: Literal["left", "center", "right"] = "center"


class Glyph(NamedTuple):
    """An icon. With none, it is the colour's own mark."""

    icon: Icon | None
    colour: str = "ink"
    token: bool = False  # on a disc of the colour, as a piece of its own


class Track(NamedTuple):
    """A row of `total` holes, of which `value` are filled."""

    value: float
    total: int
    colour: str = "accent"


class Line(NamedTuple):
    """A line through points of the table. `thing` gives it a box, so that it can be in a scene."""

    points: tuple[tuple[float, float], ...]
    colour: str = "ink"
    arrow: bool = False  # whether it has a head at its last point
    dashed: bool = False  # its head is hollow too, so that two arrows differ without colour
    width: float = 4

    def thing(self, name: str) -> "Thing":
        xs, ys = zip(*self.points, strict=True)
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return Thing(name, self._replace(points=tuple(self.points)), box)


Look = Pyramid | Die | Tray | Tile | Text | Glyph | Track | Line


class Thing(NamedTuple):
    id: str  # a thing that keeps its id from one scene to the next glides there
    look: Look
    box: Box
    label: str = ""  # what a screen reader says; a thing with none cannot be touched
    group: str = ""  # the spoken name of the board or hand, which is one tab stop
    faint: bool = False
    reach: Box | None = None  # where it takes a touch, if not in `box`


class Picture(NamedTuple):
    """A small scene of its own, scaled to fit wherever it is shown."""

    width: float
    height: float
    things: Sequence[Thing]


class View(NamedTuple):
    """The table that a scene has to fit, at least 320 by 320, and who sits at it."""

    width: float
    height: float
    names: Names
    tags: Names = ()
    active: tuple[int, ...] = ()  # the seats whose turn it is, or who have won
    avatars: Sequence[Avatar] = ()  # by seat, as `Game.avatars` gives them
    people: Sequence[int] = range(10)  # who is looking: the seats played at this device
    near: int = 0  # the seat whose side is at the bottom

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def tray(self, seat: int, note: str = "", colour: str = "") -> Tray:
        """A seat's tray, headed by its name and lit on its turn."""
        tag = self.tags[seat] if self.tags else ""
        avatar = self.avatars[seat] if self.avatars else Avatar(SEAT_COLOURS[seat])
        avatar = avatar._replace(colour=colour or avatar.colour)
        return Tray(self.names[seat], note, colour, tag, seat in self.active, avatar)


def face_picture(face: Face) -> Picture:
    """A die that shows this face, too small for a caption."""
    return Picture(40, 40, [Thing("die", Die(face), Box(0, 0, 40, 40))])


def heading(tray: Box) -> float:
    """The height of a tray's heading: larger where there is room to spare."""
    return 30 if tray.height >= _TALL and tray.width >= 150 else 18


def with_heading(height: float) -> float:
    """How high a tray must be, at the least, to have this much room inside."""
    return height + (18 if height + 18 < _TALL else 30)


def inside(tray: Box) -> Box:
    """What is left of a tray below its heading."""
    top = heading(tray)
    return Box(tray.x, tray.y + top, tray.width, tray.height - top)
