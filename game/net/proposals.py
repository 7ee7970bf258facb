"""The tables that a device can propose."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from game.core import SetupError
from game.core.messages import _
from game.match import Match
from game.match.text import tidy_name
from game.net.seating import Seat, Seating
from game.net.wire import SEATS


def new_match(
    table: str,
    game: str,
    options: Mapping[str, Any],
    seats: Sequence[Seat],
    hints: bool,
    deal: bool,
) -> Seating:
    """With no serial or proposer yet. Raises SetupError."""
    if len(seats) > SEATS:
        raise SetupError(_("A table has at most {most} seats.").format(most=SEATS))
    match = Match(game, len(seats), names=[tidy_name(seat.name) for seat in seats], **options)
    return Seating(
        id=table,
        serial=0,
        proposer="",
        match=table,
        game=match.game,
        rules=match.definition.rules,
        fingerprint=match.definition.fingerprint,
        options=match.options,
        seats=tuple(s._replace(name=n) for s, n in zip(seats, match.names, strict=True)),
        hints=hints,
        deal=deal and match.definition.opening is not None,
    )


def with_bots(seats: Sequence[Seat], absent: Collection[str], host: str) -> list[Seat]:
    """Bots on the host take those devices' seats, and keep a person's for them."""

    def stand_in(seat: Seat) -> Seat:
        kept_for = seat.kept_for or ("" if seat.level else seat.device)
        return Seat(host, seat.name, seat.level or "medium", kept_for)

    return [stand_in(seat) if seat.device in absent else seat for seat in seats]


def returned(seats: Sequence[Seat], is_here: Callable[[str], bool]) -> list[Seat]:
    return [Seat(seat.kept_for, seat.name) if is_here(seat.kept_for) else seat for seat in seats]


def handed_over(seats: Sequence[Seat], lost: str, heir: str) -> list[Seat]:
    def moved(seat: Seat) -> Seat:
        if seat.kept_for == lost:
            return Seat(heir, seat.name)
        return seat._replace(device=heir) if seat.device == lost else seat

    return [moved(seat) for seat in seats]
