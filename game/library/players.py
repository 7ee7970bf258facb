"""Who each seat of a match is, so that they can be known again in another."""

from collections.abc import Sequence
from typing import NamedTuple

from game.library.people import People
from game.match.seats import LEVELS, unnamed_bots
from game.match.text import is_default_name


class Player(NamedTuple):
    name: str  # a person's present one. It is empty for you until you give one
    level: str = ""  # a bot's
    number: int = 0  # tells apart the bots of one level, or the guests on one device
    device: str = ""  # of a guest: someone elsewhere, who gave no name


def identify(
    people: People, names: Sequence[str], seats: Sequence[str], devices: Sequence[str] = ()
) -> list[Player]:
    """`devices` is for a shared match, as in its summary."""
    bots, players, unnamed = unnamed_bots(names, seats), list[Player](), []
    for seat, (name, kind) in enumerate(zip(names, seats, strict=True)):
        device = devices[seat] if devices else ""
        if kind in LEVELS:
            players.append(Player("" if seat in bots else name, kind, bots.get(seat, 0)))
        elif not is_default_name(name):
            players.append(Player(people.find(name).name))
        elif device:  # its default name goes with the seat, and so changes at a rematch
            players.append(Player("", "", sum(p.device == device for p in players), device))
        elif kind == "human":
            players.append(Player(name))
            unnamed.append(seat)
        else:
            players.append(Player("", device=name))
    # The only person at this device who has no name is the one whose device it is.
    if len(unnamed) == 1 and (you := Player(people.you.name)) not in players:
        players[unnamed[0]] = you
    return players
