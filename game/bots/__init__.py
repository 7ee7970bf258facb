"""Opponents for any game."""

from game.bots.levels import choose, think
from game.match.seats import LEVELS

__all__ = ["LEVELS", "choose", "think"]
