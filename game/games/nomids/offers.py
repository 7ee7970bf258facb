"""Touch a pyramid, then where it goes. On a wild roll, choose the action first."""

from collections.abc import Iterator

from game.games.nomids.die import FACES
from game.games.nomids.rules import Position
from game.games.nomids.scene import tray_id
from game.kit import N_, SIZES, Box, Button, Glyph, Offer, Picture, Pyramid, Thing, Touch, _

# For a wild roll: what each action does, in words that fit under its name on a phone.
_NOTES = {
    "deposit": N_("yours to Bank"),
    "withdraw": N_("Bank to you"),
    "dispense": N_("Bank to a rival"),
    "transfer": N_("hand to hand"),
    "exchange": N_("swap any two"),
}


def offers(position: Position, seat: int) -> Iterator[Offer]:
    actions = position.actions()
    first = {action: [_action_button(action)] for action in actions} if len(actions) > 1 else {}
    for step in position.due().steps:
        verb, *words = step.split()
        lead = first.get(verb, [])
        if verb == "keep":
            yield Offer([Button(step, _("Keep"))], [step])
        elif verb == "liquidate":
            label = _("Liquidate {colour}").format(colour=_(words[0]))
            yield Offer([Button(step, label, _trio(words[0]))], [step])
        elif len(words) == 1:
            onto = "bank" if verb == "deposit" else tray_id(seat)
            yield Offer([*lead, Touch(words[0], onto=onto)], [step])
        else:
            yield Offer([*lead, *words], [step])
            if verb == "exchange":
                yield Offer([*lead, *reversed(words)], [step])


def _action_button(action: str) -> Button:
    icon = Thing("icon", Glyph(FACES[action].icon), Box(0, 0, 24, 24))
    return Button(action, FACES[action].title, Picture(24, 24, [icon]), note=_(_NOTES[action]))


def _trio(colour: str) -> Picture:
    pieces = [Thing(f"{n}", Pyramid(colour, n), Box(20 * n - 26, 0, 28, 28)) for n in SIZES]
    return Picture(62, 28, pieces)
