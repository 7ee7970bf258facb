"""The pyramid games that someone has learnt, by name, the most wanted first."""

import json
from collections.abc import Sequence

from game.core.messages import _
from game.kit.words import quoted
from game.match.formats import Damaged, read_fields
from game.match.text import tidy_name

FORMAT = 1
MOST = 100


def key(name: str) -> str:
    """Two people may spell a name differently: "Ice Dice", "IceDice", "icedice!"."""
    return "".join(filter(str.isalnum, name.casefold()))


def parse(text: str) -> list[str]:
    """Raises Damaged or TooNew."""
    names = read_fields(text, newest=FORMAT).get("games")
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Damaged(_("it holds no list of games"))
    if len(names) > MOST:
        raise Damaged(_("it lists more than {count:,} games").format(count=MOST))
    return joined([], names)


def write(names: Sequence[str]) -> str:
    return json.dumps({"format": FORMAT, "games": list(names)}, separators=(",", ":"))


def added(names: Sequence[str], name: str) -> list[str]:
    """The list with one more at its foot. Raises ValueError, with the reason."""
    if not key(name):
        raise ValueError(_("Type the name of a game."))
    if key(name) in map(key, names):
        raise ValueError(_("{game} is on your list already.").format(game=quoted(tidy_name(name))))
    if len(names) >= MOST:
        raise ValueError(_("A list holds at most {count:,} games.").format(count=MOST))
    return joined(names, [name])


def joined(names: Sequence[str], more: Sequence[str]) -> list[str]:
    """The first list in its own order, then whatever only the second has."""
    found: dict[str, str] = {}
    for name in map(tidy_name, [*names, *more]):
        if key(name):
            found.setdefault(key(name), name)
    return list(found.values())[:MOST]


def moved(names: Sequence[str], name: str, place: int) -> list[str]:
    """The list with one of its games in another place, counted from 0."""
    moving = [each for each in names if key(each) == key(tidy_name(name))]
    rest = [each for each in names if each not in moving]
    return [*rest[:place], *moving, *rest[place:]]


def in_common(mine: Sequence[str], theirs: Sequence[str]) -> list[tuple[str, int, int]]:
    """The games that both know, each with my rank and theirs, the best for both first.

    That is by the sum of the ranks, and then by the rank of whoever likes it less.
    """
    their_rank = {key(name): rank for rank, name in enumerate(theirs, 1)}
    both = [
        (name, rank, their_rank[key(name)])
        for rank, name in enumerate(mine, 1)
        if key(name) in their_rank
    ]
    return sorted(both, key=lambda game: (game[1] + game[2], max(game[1:])))
