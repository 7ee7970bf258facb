"""A step is told in beats: each has its words, a position to show, and paths for what moves."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple


class Path(NamedTuple):
    """A journey from a thing in the scene before to a thing in this beat's scene.

    Paths pair things before ids do, so pieces that are all alike may be named after their squares:
    a pushed line is a path for each piece. A piece that is landed on, and has no path, fades.
    If `end` is another kind of thing that was there before, `start` fades into it, as a die does
    into the pool. A thing that keeps its id needs a path only for more than a straight glide.
    """

    start: str
    end: str
    via: Sequence[str] = ()  # things to pass over; the way stays drawn as the last step
    style: Literal["glide", "hop", "dig", "shake"] = "glide"


class Beat(NamedTuple):
    words: str  # whole sentences for the log; may be empty
    position: Any  # anything that the game's scene can draw, even if play never rests there
    paths: Sequence[Path] = ()
    marks: Sequence[str] | None = None  # the things to mark; by default, those whose label changed
    glow: Sequence[str] = ()  # things that shine while the beat lasts, as a group that scores
    sound: Literal["", "place", "score", "capture"] = ""  # by default, whatever suits what moved
