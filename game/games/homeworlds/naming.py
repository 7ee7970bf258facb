"""What pieces and systems are called, and the ids of their things on the table."""

from game.games.homeworlds.rules import COLOURS, HOMES, Pieces
from game.kit import Names, _, listed, pyramid_name

DISCOVER, TRADE = "discover", "trade"  # the buttons after which a piece of the bank is touched


def spoken(piece: str) -> str:
    return pyramid_name(COLOURS[piece[0]], int(piece[1]))


def all_spoken(pieces: Pieces) -> str:
    return listed(map(spoken, pieces))


def place(system: str, names: Names) -> str:
    if system in HOMES:
        return _("{name}’s home").format(name=names[HOMES.index(system)])
    return _("system {letter}").format(letter=system.upper())


def system_id(system: str) -> str:
    return f"system-{system}"


def bank_id(piece: str) -> str:
    return f"bank-{piece}"


def star_id(system: str, piece: str, copy: int = 0) -> str:
    return f"star-{system}-{piece}-{copy}"


def ship_id(system: str, seat: int, piece: str, copy: int = 0) -> str:
    """The first of like ships takes the touches for them all."""
    return f"ship-{system}-{piece}-{seat}-{copy}"


def ship_of(thing: str) -> tuple[str, str, int]:
    """The system, the piece and the seat in a ship's id."""
    system, piece, seat = thing.split("-")[1:4]
    return system, piece, int(seat)
