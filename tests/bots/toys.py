"""Small games with no sense of who is ahead, and matches of the real ones to test on."""

from functools import cache
from random import Random
from typing import NamedTuple

from game import Match
from game.bots import choose
from game.kit import Choice, Game, Over, Roll, Sealed

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Noughts(NamedTuple):
    marks: str = "." * 9

    def due(self):
        for seat, mark in enumerate("xo"):
            if any(all(self.marks[int(at)] == mark for at in line) for line in LINES):
                return Over((seat,))
        free = [str(at) for at, mark in enumerate(self.marks) if mark == "."]
        return Choice((9 - len(free)) % 2, free) if free else Over(())

    def after(self, step):
        at, mark = int(step), "ox"[self.marks.count(".") % 2]
        return Noughts(self.marks[:at] + mark + self.marks[at + 1 :])


class Race(NamedTuple):
    """Too long to see the end of, but a stride is always better than a shuffle."""

    places: tuple = (0, 0)
    mover: int = 0
    rolled: int = 0

    def due(self):
        if max(self.places) >= 40:
            return Over((1 - self.mover,))
        if self.rolled:
            return Choice(self.mover, ["shuffle", "stride"])
        return Roll(self.mover, ["roll 1", "roll 2"])

    def after(self, step):
        if not self.rolled:
            return self._replace(rolled=int(step[-1]))
        places = list(self.places)
        places[self.mover] += self.rolled + 9 * (step == "stride")
        return Race(tuple(places), 1 - self.mover)


class Endless(NamedTuple):
    """One turn that can go round in circles, or count for ever."""

    count: int = 0

    def due(self):
        return (
            Choice(0, ["up", "down", "stay"]) if self.count % 5 else Roll(0, ["roll 1", "roll 2"])
        )

    def after(self, step):
        return Endless(self.count + {"down": -1, "stay": 0}.get(step, 1))


class Highest(NamedTuple):
    step: str = ""

    def due(self):
        if not self.step:
            return Sealed((1, 0), ("123", "123"))
        second, first = self.step.split("/")
        return Over(() if first == second else (int(second > first),))

    def after(self, step):
        return Highest(step)


class Outbid(Highest):
    """Equal bids are made again."""

    def after(self, step):
        return Outbid("" if step[0] == step[-1] else step)


class Crowd(NamedTuple):
    """Ten seats bid at once, in ten million ways, and the highest bids win."""

    bids: tuple = ()

    def due(self):
        if not self.bids:
            return Sealed(tuple(range(10)), ("12345",) * 10)
        return Over(tuple(seat for seat, bid in enumerate(self.bids) if bid == max(self.bids)))

    def after(self, step):
        return Crowd(tuple(step.split("/")))


def toy(start):
    return Game(
        id=f"x-{start.__name__.lower()}",
        title=start.__name__,
        players=range(2, 11),
        start=lambda players: start(),
        scene=lambda position, view: (),
    )


TOYS = {game.id: game for game in map(toy, (Noughts, Race, Endless, Highest, Outbid, Crowd))}


def made(game, players, steps, **options):
    match = Match(game, players, **options)
    for step in filter(None, steps.split(", ")):
        match.play(step)
    return match


def at(game, players, **fields):
    """A match that stands at a position of the test's own making."""
    match = Match(game, players)
    match._positions[0] = match.position._replace(**fields)
    match.due = match.position.due()
    return match


def go_on(match, levels, seed, steps, effort=None):
    """Play so many steps, or to the end. A level of None plays at random."""
    random = Random(seed)

    def part(seat):
        if levels[seat] is None:
            return random.choice(match.legal_steps(seat))
        return choose(match, seat, levels[seat], effort=effort, seed=seed)

    while match.winners is None and match.length < steps:
        match.play("/".join(map(part, match.actors)) or random.choice(match.legal_steps()))
    return match


@cache
def midway(game, players, seed=0, **options):
    """A match of easy bots, stopped at a real choice after the opening."""
    match = Match(game, players, **options)
    opening = match.definition.opening or (lambda _: False)
    go_on(match, ["easy"] * players, seed, 6 * players + 6)
    while opening(match.position):
        go_on(match, ["easy"] * players, seed, match.length + 4)
    earlier = (match.until(length) for length in range(match.length, -1, -1))
    return next(
        then
        for then in earlier
        if then.actors and len(then.legal_steps()) > 1 and not opening(then.position)
    )
