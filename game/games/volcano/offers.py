"""Touch a cap and then a square. A power play has a button, and then one for each piece."""

from collections.abc import Iterator

from game.games.volcano.rules import GRID, MOVES, PIECES, Position
from game.games.volcano.scene import look
from game.games.volcano.words import POWER, spoken
from game.kit import Box, Button, Offer, Picture, Thing, Touch, _, listed


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for step in position.moves():
        yield Offer([GRID.name[MOVES[step][0]], _landing(position, step)], [step])
    power, buttons = Button(POWER, _("Power play")), {}
    for step in position.power_plays():
        _verb, piece, square = step.split()
        if piece not in buttons:
            buttons[piece] = _button(piece)
        yield Offer([power, buttons[piece], square], [step])


def _landing(position: Position, step: str) -> Touch:
    """A move that erupts has a badge, so that one which does not is plain to see."""
    square, flights = GRID.name[MOVES[step][1]], position.flights(step)
    if not flights:
        return Touch(square, says=_("no eruption"))
    prizes = [spoken(flight.piece) for flight in flights if flight.captured]
    says = _("erupts, and captures {pieces}") if prizes else _("erupts, and captures nothing")
    return Touch(square, f"+{len(prizes)}", says.format(pieces=listed(prizes)))


def _button(name: str) -> Button:
    picture = Picture(32, 32, [Thing(name, look(PIECES[name]), Box(0, 0, 32, 32))])
    return Button(name, spoken(PIECES[name]), picture)
