"""The turns that a bot tries: every single action, and the sacrifices that have a purpose."""

from collections.abc import Generator, Iterator
from itertools import islice

from game.games.homeworlds import missions
from game.games.homeworlds.finishing import closed, wins
from game.games.homeworlds.missions import Plan, then
from game.games.homeworlds.opening import homes
from game.games.homeworlds.rules import BLUE, GREEN, RED, YELLOW, Position, crowded
from game.games.homeworlds.worth import is_fresh, lead, worth
from game.kit import Tactics, Turn

_ESCAPES = 4  # are enough, when only an unusual turn will save the home
_TRIED = 1500  # in looking for them
_STAR_ORDER = GREEN + YELLOW + BLUE + RED


def turns(position: Position, ahead: int) -> Iterator[Turn | None]:
    if position.stage == "set-up":
        yield from homes(position) if not ahead else islice(filter(None, homes(position)), 1)
        return
    yield from wins(position)
    if not (ahead and is_fresh(position)):  # looking past the homes would only make a favourite
        in_danger = not ahead and (yield from _loses(position.ended()))
        for plan in _plans(position, wide=not ahead):
            turn = _finished(plan)
            yield turn
            if in_danger and turn:
                in_danger = yield from _loses(turn[1])
        if in_danger:
            yield from _escapes(position)
    yield closed((), position)


def forcing(position: Position) -> Iterator[Turn | None]:
    if position.stage == "play":
        yield from wins(position)
        yield from map(_finished, _blows(position))


def _finished(plan: Plan) -> Turn | None:
    """With whichever catastrophes pay. None if the turn gives up the home."""
    seat = plan[1].mover
    while any(map(crowded, plan[1].systems)):
        called = [then(plan, step) for step in plan[1].catastrophes()]
        best = max([plan, *called], key=lambda each: lead(each[1], seat))
        if best is plan:
            break
        plan = best
    return closed(*plan) if plan[1].holds_home(seat) else None


def _blows(position: Position) -> Iterator[Plan]:
    begun: Plan = (), position
    if any(map(crowded, position.systems)):
        yield begun
    for system in position.systems:
        if all(system.ships) and RED in position.powers(system):
            for step in sorted(position.captures(system), key=lambda step: step[9], reverse=True):
                yield then(begun, step)
    yield from missions.captures(position)
    yield from missions.catastrophes(position)


def _plans(position: Position, *, wide: bool) -> Iterator[Plan]:
    begun: Plan = (), position
    for step in position.catastrophes():
        made = position.made(step)
        if lead(made, position.mover) > lead(position, position.mover):
            yield from (((step, *steps), end) for steps, end in _plans(made, wide=wide))
            return
    yield from _blows(position)
    powers = [(system, position.powers(system)) for system in position.systems]
    for system, colours in powers:
        if GREEN in colours:
            yield from (then(begun, step) for step in position.builds(system))
    yield from missions.fleets(position, 8 if wide else 2)
    for system, colours in powers:
        if BLUE in colours:
            yield from (then(begun, step) for step in position.trades(system))
    for system, colours in powers:
        if YELLOW in colours:
            yield from (then(begun, step) for step in position.moves(system))
    yield from missions.voyages(position)
    for system, colours in powers:
        if YELLOW in colours:
            yield from (then(begun, step) for step in _few(position.discoveries(system), wide))


def _few(discoveries: Iterator[str], wide: bool) -> list[str]:
    """For each ship and size of star, the colours that add most to what the ship can do."""
    found: dict[str, list[str]] = {}
    for step in discoveries:
        found.setdefault(step[:-2] + step[-1], []).append(step)
    return [
        step
        for steps in found.values()
        for step in sorted(steps, key=lambda s: (s[-2] == s[9], _STAR_ORDER.index(s[-2])))[
            : 1 + 2 * wide
        ]
    ]


def _loses(position: Position) -> Generator[None, None, bool]:
    """Whether the next to move can win at once."""
    if position.stage == "over":
        return not position.holds_home(1 - position.mover)
    for found in wins(position):
        yield None
        if found:
            return True
    return False


def _escapes(position: Position) -> Iterator[Turn | None]:
    """Every turn in order of length, until a few are found that the home survives."""
    plans: list[Plan] = [((), position)]
    seen, found = set[Position](), 0
    for plan in plans:  # which grows
        now = plan[1]
        for step in (*now.catastrophes(), *now.sacrifices(), *now.acts()):
            yield None
            steps, made = then(plan, step)
            if made in seen or len(seen) > _TRIED:
                continue
            seen.add(made)
            plans.append((steps, made))
            if made.holds_home(made.mover) and not (yield from _loses(made.ended())):
                yield closed(steps, made)
                found += 1
        if found >= _ESCAPES or len(seen) > _TRIED:
            return


def _mover(position: Position) -> int | None:
    return None if position.stage == "over" else position.mover


TACTICS = Tactics(worth, turns, forcing, _mover, effort=4_500)
