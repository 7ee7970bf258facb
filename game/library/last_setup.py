"""What was chosen when a game was last set up on this device."""

import json
from collections.abc import Container
from contextlib import suppress
from typing import Any, NamedTuple

from game.kit import Game
from game.kit.definition import Value
from game.library.settings import Settings
from game.match.formats import read_json
from game.match.seats import SEATS
from game.match.setup import check_options
from game.match.text import tidy_name

SWITCHES = ("shuffle", "deal", "real")
_PLAYERS = (*SEATS, "friend", "remote")
BREAK = 3 * 60 * 60  # seconds. After so long with no play, it is another evening


class Choices(NamedTuple):
    seats: list[tuple[str, str]]  # names, and who plays
    options: dict[str, Value]
    switches: dict[str, bool]


async def remember(settings: Settings, game: Game[Any], choices: Choices, now: float) -> None:
    await settings.put(f"setup.{game.id}", json.dumps(choices._asdict()))
    here = all(who in SEATS for _name, who in choices.seats)
    several = sum(who == "human" for _name, who in choices.seats) > 1
    together = json.dumps({"seats": choices.seats, "at": now}) if here and several else ""
    if together != settings.get("company"):
        await settings.put("company", together)


def company(settings: Settings, game: Game[Any], now: float) -> list[tuple[str, str]]:
    """The seats of this evening's last set-up, if it had several people and they suit this game."""
    try:
        last = read_json(settings.get("company"))
        seats = _seats(last) if 0 <= now - last["at"] < BREAK else []
    except (ValueError, KeyError, TypeError):
        return []
    return seats if len(seats) in game.players else []


async def forget(settings: Settings, names: Container[str]) -> None:
    """Give an easy bot the remembered seats of whoever has one of these names, in lower case."""
    for setting in [*settings.starting("setup."), "company"]:
        with suppress(ValueError, KeyError, TypeError):
            last = read_json(settings.get(setting))
            before = _seats(last)
            seats = [
                ("", "easy") if who == "human" and name.casefold() in names else (name, who)
                for name, who in before
            ]
            if seats != before:
                await settings.put(setting, json.dumps(last | {"seats": seats}))


def recall(settings: Settings, game: Game[Any]) -> Choices | None:
    """None if nothing was remembered, or nothing that still makes sense."""
    try:
        last = read_json(settings.get(f"setup.{game.id}"))
        seats = _seats(last)
        options = check_options(game, last["options"])
        switches = {name: bool(last["switches"].get(name)) for name in SWITCHES}
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return Choices(seats, options, switches) if len(seats) in game.players else None


def _seats(last: Any) -> list[tuple[str, str]]:
    return [(tidy_name(name), who) for name, who in last["seats"] if who in _PLAYERS]
