"""One line of the log."""

from typing import NamedTuple


class Told(NamedTuple):
    number: int  # of the step, or for a note, of the step that it follows
    words: str
    is_step: bool
    key: int
