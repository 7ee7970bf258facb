"""A scene is plain data: a list of things from back to front, with no rules and no canvas.

A colour is one of the pyramids' ten or `gold`. `ink`, `soft` and `accent` follow the theme.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.core.messages import _
from game.kit.dice import Face, Icon
from game.kit.layout import DIRECTIONS, Box
from game.kit.pyramids import FOOTPRINTS, LYING, SEAT_COLOURS, SHAPES, bases
from game.kit.setting import Setting

Names = Sequence[str]  # by seat


class Pyramid(NamedTuple):
    """Its box is square, and would just hold a large one.

    Seen from the side it rests on the bottom of its box, and its pose is `up`, `left` or `right`.
    Seen from above it is in the middle of its box. Its pose is then `top` if it is upright, or
    the way that it points as it lies: `n` is up the screen, then `ne`, `e` and so on. On a board
    that turns, `View.facing` gives that.
    """

    colour: str
    size: int
    pose: str = "up"
    over: int = 0  # the size of the pyramid that it nests over, which `nested` works out
    aloft: bool = False  # whether it stands on another, and so has no shadow; likewise
    slab: float = 0  # low in a `tower`, the share of its box that is all there is to see of it

    @property
    def from_above(self) -> bool:
        return self.pose not in ("up", "left", "right")

    def within(self, box: Box) -> Box:
        """The box, less the empty part above an upright pyramid, or round one seen from above."""
        if self.from_above:
            width, length = (FOOTPRINTS[self.size],) * 2 if self.pose == "top" else LYING[self.size]
            across = width if self.pose in ("n", "s") else length
            down = width if self.pose in ("e", "w") else length
            return box.middle(box.width * across, box.height * down)
        height = box.height * (self.slab or (SHAPES[self.size][1] if self.pose == "up" else 1))
        return Box(box.x, box.bottom - height, box.width, height)


class Die(NamedTuple):
    """With no face it is waiting to be rolled: a touch rolls it, and it tumbles to its face."""

    face: Face | None

    @property
    def label(self) -> str:
        return _("Die, showing {face}").format(face=self.face.spoken) if self.face else _("Die")


class Avatar(NamedTuple):
    """How a player is shown: a picture on a disc. With none, the disc has its colour's mark."""

    colour: str
    icon: Icon | None = None


class Tray(NamedTuple):
    """A surface for other things, with a name plate.

    `View.tray`, `View.mat` and `View.plate` make a seat's own.
    A `tray` has its plate along the top, and `inside` gives the rest. A `ring` is a round tray.
    A `mat` has it at the front, and `on_mat` gives the rest. A `deck` is a mat made as a board is.
    A `plate` is nothing else.
    """

    title: str = ""
    note: str = ""  # at the other end of the heading: a score, say
    colour: str = ""  # tints it, and with no avatar puts that colour's mark before the title
    tag: str = ""  # after the title, in small print: "easy bot", "away"
    active: bool = False
    avatar: Avatar | None = None  # of the player whose tray it is
    form: Literal["tray", "ring", "mat", "deck", "plate"] = "tray"
    depth: float = 1  # the share of its room that a mat covers: pieces stand taller than it


class Tile(NamedTuple):
    """One square of a board."""

    dark: bool = False
    colour: str = ""
    caption: str = ""  # in small print in a corner
    sign: "Glyph | None" = None  # engraved in the middle
    gilt: bool = False


class Frame(NamedTuple):
    """What the squares of a board lie in. `Grid.board` makes one."""

    across: float  # the width of its left and right sides
    down: float  # likewise, of its top and bottom
    columns: Sequence[str] = ()  # printed along the bottom
    rows: Sequence[str] = ()  # printed down the left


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


class Zone(NamedTuple):
    """A rounded panel that sets some pieces apart."""

    colour: str = ""  # tints it, and gives it a bold rim
    lights: tuple[tuple[float, float, str], ...] = ()  # glows: shares across and down, and colour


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


Look = Pyramid | Die | Tray | Tile | Frame | Text | Glyph | Track | Zone | Line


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
    setting: Setting = Setting()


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
    you: int | None = None  # the seat that is headed "You", over its name in sentences

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def seats(self) -> list[int]:
        """Clockwise round the table, from the near one."""
        return [(self.near + n) % len(self.names) for n in range(len(self.names))]

    @property
    def turns(self) -> int:
        """The quarter turns that bring the near seat's side of a board to the bottom.

        The first seat has the side of rank 1. A second sits opposite, and more sit clockwise.
        """
        return self.near * 2 if len(self.names) == 2 else self.near % 4

    def facing(self, direction: str) -> str:
        """A direction on a board, where `n` is up the ranks, as it is on the screen."""
        return DIRECTIONS[(DIRECTIONS.index(direction) - 2 * self.turns) % 8]

    def turned(self, piece: Pyramid) -> Pyramid:
        """Likewise, a pyramid that may lie pointing in such a direction."""
        return piece._replace(pose=self.facing(piece.pose)) if piece.pose in DIRECTIONS else piece

    def tray(self, seat: int, note: str = "", colour: str = "") -> Tray:
        """A seat's tray, headed by its name and lit on its turn."""
        title, tag = self.names[seat], self.tags[seat] if self.tags else ""
        if seat == self.you:
            title, tag = _("You"), title
        avatar = self.avatars[seat] if self.avatars else Avatar(SEAT_COLOURS[seat])
        avatar = avatar._replace(colour=colour or avatar.colour)
        return Tray(title, note, colour, tag, seat in self.active, avatar)

    def mat(self, seat: int, note: str = "", depth: float = 1, colour: str = "") -> Tray:
        """Likewise, a mat for the pieces in its hand."""
        return self.tray(seat, note, colour)._replace(form="mat", depth=depth)

    def plate(self, seat: int, note: str = "") -> Tray:
        """Likewise, only its name plate."""
        return self.tray(seat, note)._replace(form="plate")


def face_picture(face: Face) -> Picture:
    """A die that shows this face, too small for a caption."""
    return Picture(40, 40, [Thing("die", Die(face), Box(0, 0, 40, 40))])


def tower(pieces: Sequence[Pyramid], box: Box, side: float = 0) -> list[tuple[Pyramid, Box]]:
    """A look and a box for each pyramid of a stack of any height, from the bottom up.

    Each is drawn at `side`, so that sizes can be compared across a board. By default that lets a
    large, a medium and a small stand on each other. Where the stack would not fit in `box`, the top
    one stays whole, and the rest become slabs that show their colour and size.
    """
    if not pieces:
        return []
    side = side or min(box.width, box.height / 1.39)
    heights, top = bases([piece.size for piece in pieces]), SHAPES[pieces[-1].size][1]
    if len(pieces) > 1 and heights[-1] + top > box.height / side:
        slab = min(0.24, max(0.02, int((box.height / side - top) / (len(pieces) - 1) * 100) / 100))
        heights = [slab * number for number in range(len(pieces))]
        pieces = [*(piece._replace(slab=slab) for piece in pieces[:-1]), pieces[-1]]
    x = box.centre[0] - side / 2
    boxes = (Box(x, box.bottom - (base + 1) * side, side, side) for base in heights)
    return list(zip(pieces, boxes, strict=True))


def nested(things: Iterable[Thing]) -> Iterator[Thing]:
    """The same things, but that each pyramid knows whether it is on another, or over it."""
    last: dict[tuple[int, int], tuple[Pyramid, Box]] = {}  # the latest in each column
    for thing in things:
        look, box = thing.look, thing.box
        if isinstance(look, Pyramid) and look.pose == "up":
            column, body = (round(box.x), round(box.width)), look.within(box)
            below, its = last.get(column, (look, body))
            last[column] = look, body
            covers = body.y < its.y and its.bottom < body.bottom + box.width / 8
            if covers and below.size < look.size and not (look.slab or below.slab):
                thing = thing._replace(look=look._replace(over=below.size))
            elif its.y - 1 < body.bottom < its.bottom:
                thing = thing._replace(look=look._replace(aloft=True))
        yield thing


def heading(tray: Box) -> float:
    """The height of a tray's name plate: larger where there is room to spare."""
    return min(30, max(18, 18 + (tray.height - 64) / 4))


def with_heading(height: float) -> float:
    """How high a tray must be, at the least, to have this much room inside."""
    return min(height + 30, max(height + 18, 64 + (height - 46) / 0.75))


def inside(tray: Box) -> Box:
    """What is left of a tray below its heading."""
    top = heading(tray)
    return Box(tray.x, tray.y + top, tray.width, tray.height - top)


def on_mat(mat: Box) -> Box:
    """What is left of a mat behind its name plate."""
    return mat._replace(height=mat.height - heading(mat))
