"""`#new/GAME?seats=human,easy&OPTION=VALUE`: starts a match at once."""

from importlib import import_module

from game import games
from game.bots import LEVELS
from game.core import SetupError
from game.kit.words import listed, quoted
from game.match import Match
from game.match.setup import check_options
from game.match.text import plain
from game.web import app
from game.web.app import Address, Screen
from game.web.screens.match import table_for
from game.web.storage import library

SEATS = ("human", "remote", *LEVELS)


def read(address: Address) -> tuple[Match, list[str]]:
    """The match that a link asks for, and who plays each seat."""
    game = games.find(plain(address.path))
    known = {option.name: [*map(str, option.values)] for option in game.options}
    query = {key: address.value(key, known.get(key, ())) for key in address.query if key != "reach"}
    seats = ["human", *["easy"] * (game.players[0] - 1)]
    if "seats" in query:
        seats = [plain(seat) for seat in query.pop("seats").split(",")]
    for seat in seats:
        if seat not in SEATS:
            raise SetupError(f"A seat is {listed(SEATS, 'or')}, not {quoted(seat)}.")
    return Match(game.id, len(seats), names=(), rules=None, **check_options(game, query)), seats


async def enter(address: Address) -> Screen:
    match, seats = read(address)
    if "remote" in seats:
        lobby: Screen = await import_module("game.web.peers.lobby").enter(address)
        return lobby
    save = await library.saves.create(match, seats)
    app.rename(f"#match/{save.id}")
    return await table_for(save.id, save)
