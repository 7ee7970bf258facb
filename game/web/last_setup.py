"""What was chosen when a game was last set up on this device."""

import json
from typing import Any, NamedTuple

from game.bots import LEVELS
from game.kit import Game
from game.kit.definition import Value
from game.match.setup import check_options
from game.match.text import tidy_name
from game.web import settings

SWITCHES = ("shuffle", "deal", "real")


class Choices(NamedTuple):
    seats: list[tuple[str, str]]  # names, and who plays
    options: dict[str, Value]
    switches: dict[str, bool]


def remember(game: Game[Any], choices: Choices) -> None:
    settings.put(f"setup.{game.id}", json.dumps(choices._asdict()))


def recall(game: Game[Any]) -> Choices | None:
    """None if nothing was remembered, or nothing that still makes sense."""
    try:
        last = json.loads(settings.get(f"setup.{game.id}"))
        seats = [(tidy_name(name), who) for name, who in last["seats"] if who in ("human", *LEVELS)]
        options = check_options(game, last["options"])
        switches = {name: bool(last["switches"].get(name)) for name in SWITCHES}
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return Choices(seats, options, switches) if len(seats) in game.players else None
