"""The next match: which game, who plays it and in what order, and who sits out."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from game import games
from game.core import SetupError
from game.kit.definition import Value
from game.match.setup import suited_options, usual_options
from game.net.device import Device
from game.net.seating import Seat, Seating
from game.net.table import TableState


@dataclass
class MatchPlan:
    """What one device's lobby has in mind."""

    game: str = ""
    options: dict[str, Value] = field(default_factory=dict)  # only those that were chosen
    hints: bool = False
    deal: bool = False
    guests: list[int] = field(default_factory=list)  # once these seats are filled, it starts
    benched: list[str] = field(default_factory=list)  # by `key`: who was chosen to sit out

    def options_for(self, players: int) -> dict[str, Value]:
        """Every option: as chosen, or else as is usual for so many players."""
        return suited_options(games.find(self.game), players, self.options)

    def free(self, seats: Sequence[Seat], me: str) -> int:
        """How many guests are still to come."""
        return max(0, len(self.guests) - sum(seat.device != me for seat in seats))

    def arrange(self, seats: Sequence[Seat], me: str) -> list[Seat]:
        """Guests take the seats that were kept for them, in order of arrival, or else the last."""
        arranged = [seat for seat in seats if seat.device == me]
        places = iter(self.guests)
        for seat in seats:
            if seat.device != me:
                arranged.insert(next(places, len(arranged)), seat)
        return arranged

    def line_up(self, device: Device, game: str) -> tuple[list[Seat], list[Seat]]:
        """Of those who are here to play: who would, in order, and who would sit out."""
        seats, last = device.seats_here(), device.table.seating if device.table else None
        out = _sitting_out(seats, last, game, self.benched)
        return self.arrange(_without(seats, out), device.id), out


def key(seat: Seat) -> str:
    return f"{seat.device}/{seat.level}/{seat.name}"


def rematch(device: Device, last: Seating) -> None:
    """Propose the same game to whoever wants to play. Raises SetupError if they are too few.

    Every device works out the same table, so two who ask at once have nothing to settle.
    """
    stayed, new = _queue(device.seats_here(), last)
    seats = [*stayed, *new]
    _propose_like(device, last, _without(seats, _sitting_out(seats, last, last.game)))


def start_without(device: Device, proposed: Seating, absent: Collection[str]) -> None:
    _propose_like(device, proposed, [seat for seat in proposed.seats if seat.device not in absent])


def can_start_without(table: TableState, absent: Collection[str]) -> bool:
    rest = [seat for seat in table.seating.seats if seat.device not in absent]
    return len(rest) in table.match.definition.players


def _propose_like(device: Device, model: Seating, seats: Sequence[Seat]) -> None:
    """Each option stays, unless it was only the usual one or does not suit so many players."""
    game = games.find(model.game)
    options, usual = usual_options(game, len(seats)), usual_options(game, len(model.seats))
    for name, value in model.options.items():
        if value != usual.get(name):
            with suppress(SetupError):
                game.start(len(seats), **options | {name: value})
                options[name] = value
    device.propose(game.id, options, seats, model.hints, model.deal)


def _queue(seats: Sequence[Seat], last: Seating | None) -> tuple[list[Seat], list[Seat]]:
    """Those who played last time, each moved up a seat, and then those who did not."""
    if last is None:
        return [], list(seats)
    # A bot that stood in for someone counts as that person.
    before = [Seat(s.kept_for, s.name) if s.kept_for else s for s in last.seats]
    places = dict(enumerate([*before[1:], before[0]]))
    stayed, new = {}, list(seats)
    for by_name in True, False:  # a name may have changed, or been left for the table to give
        for place, was in list(places.items()):
            for seat in new:
                alike = (seat.device, bool(seat.level)) == (was.device, bool(was.level))
                if alike and (seat.name == was.name or not by_name):
                    stayed[place] = seat
                    new.remove(seat)
                    del places[place]
                    break
    # Round the devices from where the last table stopped, so that everyone's turn comes.
    new.sort(key=lambda seat: (seat.device <= before[-1].device, seat.device))
    return [stayed[place] for place in sorted(stayed)], new


def _sitting_out(
    seats: Sequence[Seat], last: Seating | None, game: str, chosen: Sequence[str] = ()
) -> list[Seat]:
    """As many as must: those chosen, then bots, then whoever has just played, then the latest."""
    stayed, new = _queue(seats, last)
    order = sorted([*reversed(stayed), *reversed(new)], key=lambda seat: not seat.level)
    for wanted in reversed(chosen):
        if seat := next((each for each in reversed(order) if key(each) == wanted), None):
            order = [seat, *_without(order[::-1], [seat])[::-1]]
    return order[: max(0, len(seats) - games.find(game).players[-1])]


def _without(seats: Sequence[Seat], out: Sequence[Seat]) -> list[Seat]:
    """Two unnamed players on one device are equal seats, and only one of them may be out."""
    rest = list(seats)
    for seat in out:
        rest.remove(seat)
    return rest
