"""The catalogue. Each game is a folder here, named by its id, that defines `GAME`."""

from importlib import import_module
from typing import Any

from game.core import SetupError
from game.core.messages import _
from game.kit import Game
from game.kit.words import listed, quoted

IDS = (
    "nomids",
    "ominoes",
    "pharaoh",
    "shambo",
    "treehouse",
    "homeworlds",
    "volcano",
    "martian",
    "pikemen",
    "pylon",
    "blam",
)

_ours: tuple[str, ...] = IDS  # those that this copy has
_outside: dict[str, Game[Any]] = {}


def catalogue() -> list[Game[Any]]:
    return [find(game_id) for game_id in (*_ours, *_outside)]


def add(game: Game[Any]) -> None:
    """Put an inventor's game in the catalogue."""
    if not game.id.startswith("x-"):
        cause = _("The id of a game of your own starts with “x-”, unlike {id}.")
        raise SetupError(cause.format(id=quoted(game.id)))
    _outside[game.id] = game


def forget_outside() -> None:
    _outside.clear()


def forget_ours() -> None:
    """For a site that has only an inventor's games."""
    global _ours
    _ours = ()


def id_of(game: Game[Any]) -> str:
    """The id by which `find` gives this game, which joins the catalogue if it is an inventor's."""
    if game.id not in _ours or game is not find(game.id):
        add(game)
    return game.id


def find(game_id: str, rules: int | None = None) -> Game[Any]:
    """A game by its id, with the newest rules unless a version is given."""
    game = _outside.get(game_id)
    if game_id in _ours:
        # Imported on demand, so that a page pays only for the game that it shows.
        game = import_module(f"{__name__}.{game_id}").GAME
    if game is None:
        cause = _("Unknown game {id}. The games are {ids}.")
        if game_id.startswith("x-"):
            cause = _(
                "Unknown game {id}. It is somebody’s own invention, and a match does not carry its "
                "rules. Use the inventor’s site, or ask them for the game’s file and give it to "
                "Pyramidion with “--game FILE”."
            )
        raise SetupError(cause.format(id=quoted(game_id), ids=listed([*_ours, *_outside])), "game")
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
