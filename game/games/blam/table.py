"""A launch pad at night. Touch a square, then the size to put there."""

from collections.abc import Iterator

from game.games.blam import words
from game.games.blam.rules import GRID, STASHES, Position
from game.kit import BoardTable, Offer, Setting, Thing, Touch, View, _

SETTING = Setting(
    sky="#2a1a6a",
    horizon="#ff5aa0",
    ground="#3a2f7a",
    board="#7a86b0",
    frame="#2a2a5a",
    mat="#3a3a7a",
    material="stone",
    skyline=(
        "M0 100V78H22V58H44V70H58V40H64V30H68V40H76V74H104V62H130V80H160V52H184V68H204V82H236V46"
        "L250 34 264 46V72H290V60H316V78H340V50H362V70H380V78H400V100Z"
    ),
)


def scene(position: Position, view: View) -> Iterator[Thing]:
    table = BoardTable(GRID, view)
    pieces = {square: piece for square, piece in enumerate(position.board) if piece}
    yield from table.squares({square: STASHES.spoken(piece) for square, piece in pieces.items()})
    for seat, label in enumerate(words.standing(position, view.names)):
        hand = STASHES.hand(position.stashes, seat)
        yield from table.seat(seat, str(position.taken[seat][0]), label, hand)
    for square in table.cells:  # from the back
        if square in pieces:
            yield table.piece(square, STASHES.look(pieces[square]))


def offers(position: Position, seat: int) -> Iterator[Offer]:
    empty = {at: _touch(position, at) for at in GRID.name if not position.board[at]}
    return STASHES.offers(position.stashes, seat, empty)


def _touch(position: Position, square: int) -> Touch:
    if pips := words.pips(words.fallen(position, square, own=False)):
        return Touch(GRID.name[square], f"+{pips}", _("scores {count:,}").format(count=pips))
    return Touch(GRID.name[square])
