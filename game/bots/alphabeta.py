"""Alpha-beta over turns, for one seat. All the others are taken to be against it."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from math import exp, inf, log
from operator import itemgetter
from typing import Any

from game.bots.budget import Thinking
from game.core import Choice, Over
from game.kit.tactics import Tactics, Turn

WIN = 1000.0  # less one for each turn that it takes
DECIDED = WIN / 2
NARROW = 1e-6  # a window that asks only whether a turn is better
FORCING = 4  # the most turns that are played out past the depth
EARLY = 3  # turns that are searched in full; later ones must first do well in a shallower search
LATE = 12  # and from here on, in one that is shallower still


class Entry:
    """What is known of a position, however it was reached."""

    __slots__ = ("best", "depth", "high", "low", "turns")

    def __init__(self) -> None:
        self.depth, self.low, self.high = 0, -inf, inf
        self.best: Any = None  # where its best turn led, until all are listed
        self.turns: list[tuple[float, Any, int | None]] = []  # glance, end and mover; best first


class Tree:
    """Values are the seat's log-odds of winning."""

    def __init__(self, tactics: Tactics, seat: int, players: int, past: Iterable[Any] = ()) -> None:
        self.seat, self.players, self.worth = seat, players, tactics.worth
        self.turns = tactics.turns or every_step
        self.forcing = tactics.forcing
        self.mover = tactics.mover or chooser
        self.essence = tactics.essence or _itself
        self.horizon = False  # whether any line has been cut short, so that more depth may help
        self._table: dict[Hashable, Entry] = {}
        self._path = set(map(self.essence, past))

    def glance(self, position: Any, mover: int | None, ply: int) -> float:
        if mover is None and isinstance(due := position.due(), Over):
            return self._result(due.winners, ply)
        worth, seat = self.worth(position), self.seat
        if self.players == 2:
            return worth[seat] - worth[1 - seat]
        return _against_all(worth, seat)

    def value(
        self, position: Any, mover: int | None, glance: float, depth: int, ply: int, window: Any
    ) -> Thinking[float]:
        """After so many more turns. Outside the window, it is only a bound."""
        if mover is None:
            return glance
        low, high = window
        key = self.essence(position)
        if key in self._path:
            # Going round in circles gets nowhere: it is worth less to whoever is ahead.
            return (glance + self._result((), ply)) / 2
        if depth <= 0:
            self.horizon = True
            return (yield from self._settle(position, mover, glance, FORCING, ply, low, high))
        entry = self._table.get(key) or self._table.setdefault(key, Entry())
        if entry.depth >= depth:
            self.horizon = True
            if entry.low >= high or entry.low == entry.high:
                return entry.low
            if entry.high <= low:
                return entry.high

        self._path.add(key)
        try:
            if depth == 1 and not entry.turns:
                best = yield from self._last_turn(position, mover, entry, ply, low, high)
            else:
                best = yield from self._each_turn(position, mover, entry, depth, ply, low, high)
        finally:
            self._path.remove(key)
        entry.depth = depth
        entry.low, entry.high = best if best > low else -inf, best if best < high else inf
        return best

    def compare(
        self, turn: tuple[float, Any, int | None], depth: int, ply: int, bar: float, place: int
    ) -> Thinking[float]:
        """The value of one of the seat's own turns if it is over the bar, or else a bound."""
        return self._try(turn, True, depth, ply, bar, inf, place if bar > -inf else 0)

    def _try(
        self, turn: Any, own: bool, depth: int, ply: int, low: float, high: float, place: int
    ) -> Thinking[float]:
        """A turn that comes late in the order is probably no better, which is quicker to show."""
        glance, end, mover = turn
        if place and depth > 0:
            window = (low, low + NARROW) if own else (high - NARROW, high)
            less = (place >= EARLY and depth > 1) + (place >= LATE and depth > 2)
            for trial in (depth - less, depth) if less else (depth,):
                value = yield from self.value(end, mover, glance, trial, ply, window)
                if value <= low if own else value >= high:
                    return value
            if value >= high if own else value <= low:
                return value
        return (yield from self.value(end, mover, glance, depth, ply, (low, high)))

    def _each_turn(
        self, position: Any, mover: int, entry: Entry, depth: int, ply: int, low: float, high: float
    ) -> Thinking[float]:
        own = mover == self.seat
        if not entry.turns:
            yield from self._list(position, own, entry, ply)
        turns, best, first = entry.turns, -inf if own else inf, 0
        for place, turn in enumerate(turns):
            yield
            value = yield from self._try(turn, own, depth - 1, ply + 1, low, high, place)
            if value > best if own else value < best:
                best = value
                if value > low if own else value < high:
                    first = place
                    low, high = (value, high) if own else (low, value)
                    if low >= high:
                        break
        turns.insert(0, turns.pop(first))
        return best

    def _list(self, position: Any, own: bool, entry: Entry, ply: int) -> Thinking[None]:
        turns = []
        for turn in self.turns(position, ply):
            yield
            if turn:
                mover = self.mover(end := turn[1])
                glance = self.glance(end, mover, ply + 1)
                if glance > DECIDED if own else glance < -DECIDED:
                    entry.turns = [(glance, end, mover)]
                    return
                turns.append((glance, end, mover))
        turns.sort(key=itemgetter(0), reverse=own)
        if entry.best is not None:
            turns.sort(key=lambda turn: turn[1] != entry.best)
        entry.turns = turns

    def _last_turn(
        self, position: Any, mover: int, entry: Entry, ply: int, low: float, high: float
    ) -> Thinking[float]:
        """Most of the work is here, so turns are made only until one is good enough."""
        own = mover == self.seat
        best = -inf if own else inf
        for turn in self.turns(position, ply):
            yield
            if not turn:
                continue
            following = self.mover(end := turn[1])
            value = self.glance(end, following, ply + 1)
            if following is not None:
                self.horizon = True
                # A rival who is content as things stand needs no capture.
                if self.forcing and (value < high if following == self.seat else value > low):
                    value = yield from self._settle(
                        end, following, value, FORCING, ply + 1, low, high
                    )
            if value > best if own else value < best:
                best, entry.best = value, end
                low, high = (max(low, value), high) if own else (low, min(high, value))
                if low >= high or (value > DECIDED if own else value < -DECIDED):
                    break
        return best

    def _settle(
        self, position: Any, mover: int, best: float, depth: int, ply: int, low: float, high: float
    ) -> Thinking[float]:
        """The mover takes things as they stand, or else makes a forcing turn."""
        own = mover == self.seat
        if not (self.forcing and depth) or (best >= high if own else best <= low):
            return best
        for turn in self.forcing(position):
            yield
            if not turn:
                continue
            low, high = (max(low, best), high) if own else (low, min(high, best))
            following = self.mover(end := turn[1])
            value = self.glance(end, following, ply + 1)
            if following is not None:
                value = yield from self._settle(
                    end, following, value, depth - 1, ply + 1, low, high
                )
            best = max(best, value) if own else min(best, value)
            if best >= high if own else best <= low:
                break
        return best

    def _result(self, winners: Collection[int], ply: int) -> float:
        if winners and self.seat not in winners:
            return ply - WIN
        rivals = (len(winners) or self.players) - 1
        return -log(rivals) if rivals else (WIN - ply) * len(winners)


def every_step(position: Any, ply: int) -> Iterable[Turn | None]:
    return (((step,), position.after(step)) for step in position.due().steps)


def chooser(position: Any) -> int | None:
    due = position.due()
    return due.seat if isinstance(due, Choice) else None


def _itself(position: Any) -> Any:
    return position


def _against_all(worth: Sequence[float], seat: int) -> float:
    others = [*worth[:seat], *worth[seat + 1 :]] or [0.0]
    most = max(others)
    # Rounded, since versions of Python differ in the last digits of a sum.
    return round(worth[seat] - most - log(sum(exp(each - most) for each in others)), 9)
