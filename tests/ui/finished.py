"""Finished matches, and a way to put them among a device's saves."""

from functools import cache
from random import Random

from game import Match
from game.library.lines import entries_for
from game.library.saved import Saved, Summary

NOW = 1_800_000_000  # when a tab opens


@cache
def _won(game, winner, players):
    """Only the steps, since a match holds its game, which a test may have changed."""
    for seed in range(200):
        match, random = Match(game, players), Random(seed)
        while match.winners is None:
            match.play(random.choice(match.legal_steps()))
        if match.winners == (winner,):
            return match.steps
    raise AssertionError("That seat never won.")


def finished(game, winner, names=("", "")):
    match = Match(game, len(names), names=names)
    for step in _won(game, winner, len(names)):
        match.play(step)
    return match


def keep(device, match, seats, updated=NOW - 60, devices=()):
    """Returns its id."""
    save_id = f"m{len(device.entries)}"
    saved = Saved(Summary.of(match, seats, updated, devices), str(match), False)
    device.entries |= entries_for(save_id, str(saved))
    return save_id
