"""`#new/GAME?seats=human,easy&OPTION=VALUE`: starts a match at once."""

from game.core import SetupError
from game.core.messages import _
from game.kit.words import listed, quoted
from game.match import Match
from game.match.address import Address
from game.match.seats import LEVELS, check_seats
from game.match.setup import check_options
from game.match.text import plain
from game.ui.app import App, Screen
from game.ui.screens.match import table_for

_SEATS = ("human", "remote", "friend", *LEVELS)


async def read(app: App, address: Address) -> tuple[Match, list[str]]:
    """The match that a link asks for, and who plays each seat."""
    game = await app.find_game(address.path)
    known = {option.name: [*map(str, option.values)] for option in game.options}
    query = {key: address.value(key, known.get(key, ())) for key in address.query if key != "reach"}
    seats = ["human", *["easy"] * (game.players[0] - 1)]
    if "seats" in query:
        seats = [plain(seat) for seat in query.pop("seats").split(",")]
    for seat in seats:
        if seat not in _SEATS:
            why = _("A seat is {kinds}, not {seat}.")
            raise SetupError(why.format(kinds=listed(_SEATS, "or"), seat=quoted(seat)))
    match = Match(game.id, len(seats), names=(), rules=None, **check_options(game, query))
    check_seats(match, seats)
    return match, seats


async def enter(app: App, address: Address) -> Screen:
    match, seats = await read(app, address)
    if "friend" in seats:  # whose device knows a player only by the record
        name, own = app.library.settings.get("name"), seats.index("human")
        match = match.renamed([name if seat == own else "" for seat in range(len(seats))])
    save = await app.library.saves.create(match, seats)
    app.rename(f"#match/{save.id}")
    return await table_for(app, save.id, save)
