"""What was chosen when a game was last set up on this device."""

import json
from typing import Any, NamedTuple

from game.kit import Game
from game.kit.definition import Value
from game.library.settings import Settings
from game.match.formats import read_json
from game.match.seats import SEATS
from game.match.setup import check_options
from game.match.text import tidy_name

SWITCHES = ("shuffle", "deal", "real")
_PLAYERS = (*SEATS, "friend")


class Choices(NamedTuple):
    seats: list[tuple[str, str]]  # names, and who plays
    options: dict[str, Value]
    switches: dict[str, bool]


async def remember(settings: Settings, game: Game[Any], choices: Choices) -> None:
    await settings.put(f"setup.{game.id}", json.dumps(choices._asdict()))


def recall(settings: Settings, game: Game[Any]) -> Choices | None:
    """None if nothing was remembered, or nothing that still makes sense."""
    try:
        last = read_json(settings.get(f"setup.{game.id}"))
        seats = [(tidy_name(name), who) for name, who in last["seats"] if who in _PLAYERS]
        options = check_options(game, last["options"])
        switches = {name: bool(last["switches"].get(name)) for name in SWITCHES}
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return Choices(seats, options, switches) if len(seats) in game.players else None
