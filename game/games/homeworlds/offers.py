"""Touch a ship, and then where it goes or what it does."""

from collections.abc import Iterator

from game.games.homeworlds import icons
from game.games.homeworlds.naming import DISCOVER, TRADE, bank_id, ship_id, spoken, system_id
from game.games.homeworlds.rules import (
    BLUE,
    COLOURS,
    GREEN,
    HOMES,
    RED,
    YELLOW,
    Position,
    crowded,
    kinds,
)
from game.kit import (
    Box,
    Button,
    Glyph,
    Icon,
    Offer,
    Picture,
    Thing,
    Touch,
    _,
    capitalised,
    ngettext,
)

Touches = list[str | Touch | Button]


def offers(position: Position, seat: int) -> Iterator[Offer]:
    # The order of the steps is that of their buttons.
    for step in position.due().steps:
        warning = _warning(position, step)
        for touches in _ways(position, step):
            yield Offer(touches, [step], warning)


def _ways(position: Position, step: str) -> Iterator[Touches]:
    seat, free = position.mover, not position.sacrificed
    match step.split():
        case "star" | "ship", piece:
            yield [bank_id(piece)]
        case "build", piece, here:
            says = _("gains a {piece}").format(piece=spoken(piece))
            build = _button("build", _("Build"), icons.ACTIONS[GREEN], GREEN, says)
            for ship in kinds(position.system(here).ships[seat]):
                if ship[0] == piece[0]:
                    yield [ship_id(here, seat, ship), build]
        case "trade", ship, other, here:
            trade = _button(TRADE, _("Trade"), icons.ACTIONS[BLUE], BLUE)
            yield [ship_id(here, seat, ship), *[trade] * free, bank_id(other)]
        case "move", ship, here, there:
            yield [ship_id(here, seat, ship), Touch(system_id(there), says=_("move here"))]
        case "discover", ship, here, star:
            discover = _button(DISCOVER, _("Discover"), icons.ACTIONS[YELLOW], YELLOW)
            yield [ship_id(here, seat, ship), *[discover] * free, bank_id(star)]
        case "capture", ship, here:
            capture = _button("capture", _("Capture"), icons.ACTIONS[RED], RED)
            yield [Touch(ship_id(here, 1 - seat, ship), says=_("can be captured")), capture]
        case "sacrifice", ship, here:
            count = int(ship[1])
            says = ngettext(
                "gives {count:,} {colour} action", "gives {count:,} {colour} actions", count
            )
            says = says.format(count=count, colour=_(COLOURS[ship[0]]))
            sacrifice = _button("sacrifice", _("Sacrifice"), icons.SACRIFICE, ship[0], says)
            yield [ship_id(here, seat, ship), sacrifice]
        case "catastrophe", colour, here:
            yield _catastrophe(position, colour, here)
        case _:
            passing = free and position.actions
            yield [Button("end", _("Pass") if passing else _("End turn"))]


def _catastrophe(position: Position, colour: str, here: str) -> Touches:
    """The button first, and then the system, so that nobody calls one unseen."""
    colours = "".join(map(crowded, position.systems))
    call = _button("catastrophe", _("Catastrophe"), icons.CATASTROPHE, colours[0])
    touches: Touches = [call, system_id(here)]
    if len(crowded(position.system(here))) > 1:
        touches.append(_button(colour, capitalised(_(colour)), icons.CATASTROPHE, colour[0]))
    return touches


def _button(name: str, label: str, icon: Icon, colour: str, says: str = "") -> Button:
    token = Thing("token", Glyph(icon, COLOURS[colour], True), Box(1, 1, 24, 24))
    return Button(name, label, Picture(26, 26, [token]), says)


def _warning(position: Position, step: str) -> str:
    seat = position.mover
    # Only a step at home can empty it, and only the end of a turn can lose.
    if position.stage != "play" or (position.holds_home(seat) and HOMES[seat] not in step):
        return ""
    after = position.after(step)
    if after.holds_home(seat):
        return ""
    if after.stage == "over":
        if after.holds_home(1 - seat):
            return _("This loses the match: you would have no ship at home.")
        return _("This draws the match: neither player would have a ship at home.")
    if position.holds_home(seat):
        return _(
            "This leaves you no ship at home. You lose unless one is there when your turn ends."
        )
    return ""
