"""Who can play a seat."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from game.core import Over, Sealed, SetupError
from game.core.messages import N_, _
from game.kit.definition import Game, Value
from game.match.match import Match
from game.match.text import Nickname, is_default_name

LEVELS = ("easy", "medium", "master")
SEATS = ("human", *LEVELS)  # on this device. A "friend" plays by turns, and a "remote" seat live

# Translators: names for robots. Keep them, or choose others that are as short.
BOT_NAMES = {
    "easy": (
        # Translators: these thirty are bots’ names. Keep each, or give another short name.
        *(N_("Pip"), N_("Dot"), N_("Bean"), N_("Nib"), N_("Fizz")),
        *(N_("Mote"), N_("Jot"), N_("Bud"), N_("Wisp"), N_("Tot")),
    ),
    "medium": (
        *(N_("Cog"), N_("Rivet"), N_("Gizmo"), N_("Bolt"), N_("Dynamo")),
        *(N_("Piston"), N_("Ratchet"), N_("Gasket"), N_("Winch"), N_("Diode")),
    ),
    "master": (
        *(N_("Vega"), N_("Rigel"), N_("Altair"), N_("Lyra"), N_("Orion")),
        *(N_("Sirius"), N_("Nova"), N_("Atlas"), N_("Mira"), N_("Deneb")),
    ),
}


def unnamed_bots(names: Sequence[str], seats: Sequence[str]) -> dict[int, int]:
    """By seat, each one's number among those of its level.

    They are counted in the order of their default names, which they keep in a rematch.
    """
    bots = [s for s, name in enumerate(names) if seats[s] in LEVELS and is_default_name(name)]
    order = sorted(bots, key=lambda seat: (len(names[seat]), names[seat]))
    levels = [seats[seat] for seat in order]
    return {seat: levels[:place].count(levels[place]) for place, seat in enumerate(order)}


def bot_nicknames(names: Sequence[str], seats: Sequence[str]) -> dict[int, Nickname]:
    bots = unnamed_bots(names, seats).items()
    return {seat: partial(bot_name, seats[seat], number) for seat, number in bots}


def bot_name(level: str, number: int = 0) -> str:
    return _(BOT_NAMES[level][number % len(BOT_NAMES[level])])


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
