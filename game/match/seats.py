"""Who can play a seat."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from game.core import Over, Sealed, SetupError
from game.core.messages import _
from game.kit.definition import Game, Value
from game.match.match import Match

LEVELS = ("easy", "medium", "master")
SEATS = ("human", *LEVELS)  # on this device. A "friend" plays by turns, and a "remote" seat live


def check_seats(match: Match, seats: Sequence[str]) -> None:
    """Whether a new match can be played with friends in these seats. Raises SetupError."""
    if "friend" not in seats:
        return
    if "remote" in seats:
        raise SetupError(_("Friends who play by turns and “remote” seats cannot be in one match."))
    if "human" not in seats:
        raise SetupError(_("To play with a friend by link, one player must be at this device."))
    if has_secret_throws(match.definition, match.players, match.options, within=200):
        why = _("{game} has secret throws, which a link cannot hide. Play it on several devices.")
        raise SetupError(why.format(game=match.definition.title))


def has_secret_throws(
    game: Game[Any], players: int, options: Mapping[str, Value], within: int
) -> bool:
    """No game says so, so this looks at so many steps of random play."""
    random = Random(0)
    with suppress(Exception):  # a game under invention may raise anything, as its table will say
        position = start = game.start(players, **options)
        for _step in range(within):
            due = position.due()
            if isinstance(due, Sealed):
                return True
            over = isinstance(due, Over)
            position = start if over else position.after(random.choice(due.steps))
    return False
