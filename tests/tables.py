"""Set-ups for the tests that go through every game."""

from game import Match, games


def for_three(game):
    """A new match for three players, or for two if the game has no room for more."""
    return Match(game, min(3, games.find(game).players[-1]))
