"""The match that a lobby has in mind."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game import games
from game.kit.definition import Value
from game.match.setup import usual_options
from game.net.seating import Seat


@dataclass
class MatchPlan:
    game: str = ""
    options: dict[str, Value] = field(default_factory=dict)  # only those that were chosen
    hints: bool = False
    guests: list[int] = field(default_factory=list)  # once these seats are filled, it starts

    def options_for(self, players: int) -> dict[str, Value]:
        """Every option: as chosen, or else as is usual for so many players."""
        return usual_options(games.find(self.game), players) | self.options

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
