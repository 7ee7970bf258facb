"""Tabletop games, with their rules in Python."""

from game.core import IllegalStep, RecordError, SetupError
from game.match import Match

__all__ = ["IllegalStep", "Match", "RecordError", "SetupError"]
