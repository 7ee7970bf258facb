"""The playing surface: a game's scene at the size of the screen, and what is pointed out on it."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from game.core import Choice, Roll
from game.core.position import seats_up
from game.kit import Die, Game, Text, Thing, Tray, View
from game.kit.beats import Beat, Path
from game.kit.offers import Touch
from game.kit.scene import Line, nested
from game.match import Match
from game.ui.node import Widget

Spot = tuple[float, float]
Things = dict[str, Thing]


class Highlights(NamedTuple):
    lit: Mapping[str, Touch] = {}  # what can be touched
    vacant: Collection[str] = ()  # those of them that are empty squares
    picked: Collection[str] = ()
    hinted: Sequence[str] = ()
    marked: Collection[str] = ()  # by the last step
    glowing: Collection[str] = ()
    trails: Sequence[Sequence[Spot]] = ()  # of the last step
    preview: Sequence[Spot] = ()  # of the move being pointed at
    lines: Sequence[Line] = ()  # drawn over everything, as the review's arrows are


class Canvas(Protocol):
    """What paints a stage."""

    highlights: Highlights
    carried: Thing | None  # a piece being dragged, where it is now

    def show(self, things: Things) -> None:
        """Jump to a scene."""

    def glide(self, things: Things, paths: Sequence[Path], pace: float) -> set[str]:
        """Set off for a scene. Returns the styles in which things move."""

    async def arrived(self) -> None: ...

    def finish(self) -> None:
        """Bring whatever is moving to rest."""

    def piece_at(self, name: str) -> Thing | None:
        """The thing itself if it can be carried, or else the top piece that stands on it."""

    def redraw(self) -> None: ...


class Stage(Widget):
    """On a canvas that fills its parent. It has no things until it has been given a size."""

    def __init__(
        self, game: Game[Any], view: View, position: Any, motion: Callable[[], float]
    ) -> None:
        self.game, self.view, self.position = game, view, position
        self.things: Things = {}
        self.highlights = Highlights()
        self.canvas: Canvas | None = None
        self.sized = asyncio.Event()
        self.resized: Callable[[], None] = lambda: None
        self.say: Callable[[str], None] = lambda words: None
        self.sound: Callable[[str], None] = lambda name: None
        self._motion = motion  # scales every duration; 0 for no animation
        self._marked: tuple[Match, int] | None = None
        # Marking a turn looks again at the scenes that have just been shown.
        self._recent: deque[tuple[Any, View, Things]] = deque(maxlen=8)

    def resize(self, width: float, height: float, canvas: Canvas | None) -> None:
        self.canvas = canvas
        if canvas:
            canvas.highlights = self.highlights
        self.set_view(width=width, height=height)
        self.sized.set()
        self.resized()

    def set_view(self, **changes: Any) -> None:
        self.view = self.view._replace(**changes)
        self.show(self.position)
        if self._marked:
            self.mark(*self._marked)

    def relabel(self, names: Sequence[str], tags: Sequence[str]) -> None:
        """Make the scene afresh, in the present language."""
        self._recent.clear()
        self.set_view(names=names, tags=tags)

    def turn(self) -> None:
        """Bring the next seat's side to the bottom."""
        self.set_view(near=(self.view.near + 1) % len(self.view.names))

    def show(self, position: Any) -> None:
        self.position, self.things = position, self._scene(position, self.view.active)
        if self.canvas:
            self.canvas.show(self.things)

    def point_out(self, **changes: Any) -> None:
        was, self.highlights = self.highlights, self.highlights._replace(**changes)
        if self.canvas and self.highlights != was:
            self.canvas.highlights = self.highlights
            self.canvas.redraw()

    def finish(self) -> None:
        if self.canvas:
            self.canvas.finish()

    async def show_step(self, match: Match, index: int, hold: float = 0) -> None:
        """Tell a step beat by beat."""
        before = match.position_at(index)
        rolled = isinstance(before.due(), Roll)
        self.view = self.view._replace(active=seats_up(before))
        if not rolled:
            self._marked = None
            self.point_out(marked=(), trails=())
        for beat in match.beats_at(index):
            if beat.words and not rolled:
                self.say(beat.words)
            await self.play(beat)
            if beat.words and rolled:  # not before the die has landed
                self.say(beat.words)
            if beat.words and hold:
                await asyncio.sleep(hold)
                hold = 0
        await self.show_position(match, index + 1)

    async def show_position(self, match: Match, length: int) -> None:
        """Glide to the position after so many steps."""
        position = match.position_at(length)
        self.view = self.view._replace(active=match.up_at(length))
        self.mark(match, length)
        await self.play(Beat("", position), quiet=True)

    async def play(self, beat: Beat, *, quiet: bool = False) -> None:
        self.position, self.things = beat.position, self._scene(beat.position, self.view.active)
        if (canvas := self.canvas) is None:
            return
        styles = canvas.glide(self.things, beat.paths, self._motion() * (0.6 if quiet else 1))
        if not quiet and (beat.sound or styles):
            self.sound(beat.sound or ("roll" if "tumble" in styles else "place"))
        self.point_out(glowing=tuple(beat.glow))
        try:
            await canvas.arrived()
            if self._motion() and (beat.glow or (beat.words and not styles)):
                await asyncio.sleep(0.65 * self._motion())
        finally:
            self.point_out(glowing=())

    def mark(self, match: Match, length: int) -> None:
        """Mark what the last player to choose did, since their roll. A new roll leaves that be."""
        self._marked = match, length
        marked: list[str] = []
        trails = []
        for index in _last_choices(match, length):
            before, after = match.position_at(index), match.position_at(index + 1)
            # Lit as the table is at rest, so that the scenes have been made already.
            old = self._scene(before, seats_up(before))
            for beat in match.beats_at(index):
                new = self._scene(beat.position, seats_up(after))
                marked += _changed(old, new) if beat.marks is None else beat.marks
                for path in beat.paths:
                    way = [old.get(path.start), *map(new.get, [*path.via, path.end])]
                    if path.via:
                        trails.append([thing.box.centre for thing in way if thing])
                old = new
        self.point_out(marked=tuple(marked), trails=tuple(trails))

    def things_in(self, position: Any) -> Things:
        """Its scene with any seat lit, so that one just shown need not be made again."""
        view = self.view if self.view.width else self.view._replace(width=360, height=480)
        for shown, within, things in self._recent:
            if shown == position and within._replace(active=view.active) == view:
                return things
        return {thing.id: thing for thing in nested(self.game.scene(position, view))}

    def _scene(self, position: Any, active: tuple[int, ...]) -> Things:
        if not self.view.width:
            return {}
        view = self.view._replace(active=active)
        for shown, within, things in self._recent:
            if within == view and shown == position:
                return things
        things = {thing.id: thing for thing in nested(self.game.scene(position, view))}
        self._recent.appendleft((position, view, things))
        return things


def _last_choices(match: Match, length: int) -> list[int]:
    found: list[int] = []
    chooser = None
    for index in reversed(range(max(0, length - 8), length)):
        due = match.position_at(index).due()
        who = due.seat if isinstance(due, Choice) else None
        if found and (who is None or who != chooser):
            break
        if not isinstance(due, Roll):
            found, chooser = [index, *found], who
    return found


def _changed(old: Things, new: Things) -> list[str]:
    return [
        name
        for name, thing in new.items()
        if thing.label
        and not isinstance(thing.look, Tray | Text)
        and thing.look != Die(None)
        and (name not in old or old[name].label != thing.label)
    ]
