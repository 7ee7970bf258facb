"""The catalogue. Each game is a folder here, named by its id, that defines `GAME`."""

from importlib import import_module
from typing import Any

from game.core import SetupError
from game.core.messages import _
from game.kit import Game
from game.kit.words import listed, quoted

IDS = ("nomids", "ominoes", "pharaoh", "shambo", "treehouse")

_outside: dict[str, Game[Any]] = {}


def catalogue() -> list[Game[Any]]:
    return [find(game_id) for game_id in (*IDS, *_outside)]


def add(game: Game[Any]) -> None:
    """Put an inventor's game in the catalogue."""
    if not game.id.startswith("x-"):
        cause = _("The id of a game of your own starts with “x-”, unlike {id}.")
        raise SetupError(cause.format(id=quoted(game.id)))
    _outside[game.id] = game


def forget_outside() -> None:
    _outside.clear()


def find(game_id: str, rules: int | None = None) -> Game[Any]:
    """A game by its id, with the newest rules unless a version is given."""
    game = _outside.get(game_id)
    if game_id in IDS:
        # Imported on demand, so that a page pays only for the game that it shows.
        game = import_module(f"{__name__}.{game_id}").GAME
    if game is None:
        cause = _("Unknown game {id}. The games are {ids}.")
        raise SetupError(cause.format(id=quoted(game_id), ids=listed([*IDS, *_outside])), "game")
    if rules is not None and rules > game.rules:
        cause = _(
            "Version {version} of the rules of {game} is newer than this copy knows. "
            "Update Pyramidion."
        )
        raise SetupError(cause.format(version=rules, game=game.title), "rules")
    while rules not in (None, game.rules):
        if game.earlier is None:
            cause = _("{game} has no rules version {version}.")
            raise SetupError(cause.format(game=game.title, version=rules), "rules")
        game = game.earlier
    return game
