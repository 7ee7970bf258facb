"""A field of battle, seen from above. Touch a piece, then where it goes, then how it points."""

from collections.abc import Iterator

from game.games.pikemen import words
from game.games.pikemen.rules import GOAL, GRID, POSES, RAYS, Piece, Position
from game.kit import BoardTable, Button, Offer, Pyramid, Setting, Thing, Touch, View, _, aiming

SETTING = Setting(
    sky="#3a6a8a",
    horizon="#e8c070",
    ground="#4a7a3a",
    board="#8aa850",
    frame="#5a4424",
    mat="#3c6232",
    material="felt",
    skyline=(
        "M0 100V84Q30 80 52 72V44H58V49H63V44H69V60H76V56H82V60H89V56H95V60H102V36H108V41H113V36"
        "H119V72Q170 88 232 86L246 66 260 86H268L279 70 290 86H312L320 52 322 52 316 86H326L334 50 "
        "336 50 330 86H340L348 54 350 54 344 86Q372 86 400 84V100Z"
    ),
)


def scene(position: Position, view: View) -> Iterator[Thing]:
    table, pieces = BoardTable(GRID, view), dict(position.pieces(0) + position.pieces(1))
    yield from table.squares({square: words.posed(piece) for square, piece in pieces.items()})
    for seat, label in enumerate(words.standing(position, view.names)):
        note = f"{position.scores[seat]}/{GOAL}"
        yield from table.seat(seat, note, label, words.hand(position, seat))
    for square, piece in pieces.items():
        yield table.piece(square, _look(piece))


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for start, piece in position.pieces(seat):
        here, reach = GRID.name[start], position.reach(start)
        # One that could slide is touched again to stay where it is.
        staying = [here, Touch(here, says=_("turn it here"))] if reach else [here]
        for pose in POSES:
            if pose != piece.pose:
                aim = _aim(position, start, start, piece._replace(pose=pose))
                yield Offer([*staying, aim], [f"aim {here} {pose}"])
        for end in reach:
            there = Touch(GRID.name[end])
            if prey := position.at(end):
                there = Touch(
                    there.id, f"+{prey.size}", _("scores {count:,}").format(count=prey.size)
                )
            for pose in POSES:
                aim = _aim(position, start, end, piece._replace(pose=pose))
                yield Offer([here, there, aim], [f"move {here} {there.id} {pose}"])


def _aim(position: Position, start: int, end: int, piece: Piece) -> Button:
    """It says what the piece would threaten."""
    ahead = (
        square for square in RAYS[end][piece.pose] if position.board[square] and square != start
    )
    square, says = next(ahead, None), ""
    if square is not None and (prey := position.at(square)) and piece.takes(prey):
        says = _("threatens the {piece} on {square}").format(
            piece=words.spoken(prey), square=GRID.name[square]
        )
    return aiming(GRID.name[end], _look(piece), says)


def _look(piece: Piece) -> Pyramid:
    return Pyramid(
        words.COLOURS[piece.seat], piece.size, "top" if piece.pose == "up" else piece.pose
    )
