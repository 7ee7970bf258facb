"""The one line that says whose turn it is, and what to do."""

from game.core import Roll
from game.core.position import seats_up
from game.kit.words import listed
from game.web.dom import Child, Element, el
from game.web.sitting import Sitting
from game.web.table.prompts import Prompt


def asking(sitting: Sitting, prompt: Prompt) -> list[Child]:
    return [_who(sitting, (prompt.seat,)), f", {prompt.ask(prompt.picker.picked)}"]


def telling(sitting: Sitting, told: int) -> list[Child]:
    """While a step is being shown, and so must not be given away."""
    match = sitting.match
    position = match.position_at(min(told, match.length))
    doing = "rolling" if isinstance(position.due(), Roll) else "playing"
    seats = seats_up(position)
    return [_who(sitting, seats), f" {'is' if len(seats) == 1 else 'are'} {doing}…"]


def waiting(sitting: Sitting) -> list[Child]:
    match, owed = sitting.match, sitting.owed()
    if match.winners is not None:
        return [el("strong", match.outcome())]
    if not owed and (words := sitting.waiting()):
        return [words]
    if not owed and isinstance(match.due, Roll):
        return [_who(sitting, match.movers), " is to roll."]
    return telling(sitting, match.length)


def _who(sitting: Sitting, seats: tuple[int, ...]) -> Element:
    return el("strong", el("bdi", listed(sitting.match.called[seat] for seat in seats)))
