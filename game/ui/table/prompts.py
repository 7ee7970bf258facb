"""Each kind of prompt as touches and as words, and the line that says whose turn it is."""

from collections.abc import Iterable, Sequence
from itertools import product

from game.core import Roll, Sealed
from game.core.messages import _, capitalised, ngettext, pgettext
from game.core.position import is_deal, seats_up
from game.kit import Button, Die, Offer, Thing
from game.kit.definition import Picked
from game.kit.scene import face_picture
from game.kit.words import listed
from game.match import Match
from game.session.session import Prompt, Session
from game.ui.node import Child, h, rich

ROLL, GO_ON = "roll", "go-on"


def offers(session: Session, prompt: Prompt, things: Iterable[Thing]) -> list[Offer]:
    match = session.match
    if prompt.kind == "choose":
        return session.driver.offers(prompt.seat)
    if prompt.kind == "report":
        return _faces(match)
    if prompt.kind == "roll" and is_deal(match.due):
        return [Offer([Button(ROLL, _("Deal"))], [ROLL])]
    if prompt.kind == "roll":
        dice = [thing.id for thing in things if thing.look == Die(None) and thing.label]
        touches: list[Button | str] = [Button(ROLL, _("Roll")), *dice]
        return [Offer([touch], [ROLL]) for touch in touches]
    label = _("Confirm my turn") if prompt.kind == "confirm" else _("I am {name}")
    return [Offer([Button(GO_ON, label.format(name=match.called[prompt.seat]))], [GO_ON])]


def request(match: Match, prompt: Prompt, picked: Picked) -> str:
    """What to do next, in words that follow the seat's name."""
    game, dice = match.definition, len(match.definition.dice) or 1
    if prompt.kind == "choose" and game.ask:
        return game.ask(match.position, picked, match.called)
    if prompt.kind == "choose":
        return _("choose in secret.") if isinstance(match.due, Sealed) else _("it is your turn.")
    if prompt.kind == "roll":
        reason = game.ask_roll(match.position, match.called) if game.ask_roll else ""
        if is_deal(match.due):
            return reason or _("deal the pieces.")
        return reason or ngettext("roll the die.", "roll the dice.", dice)
    if prompt.kind == "report" and picked:
        return _("roll your real dice. What does the next show?")
    if prompt.kind == "report":
        return ngettext(
            "roll your real die. What does it show?",
            "roll your real dice. What does one show?",
            dice,
        )
    if prompt.kind == "confirm":
        return _("confirm your turn, or undo it.")
    return _("take the device, and let nobody else see the screen.")


def asking(match: Match, seat: int, words: str) -> Child:
    if seat == match.you:
        return h("strong", capitalised(words))
    return rich(_("{name}, {request}"), name=_who(match, [seat]), request=words)


def doing(match: Match, length: int) -> Child:
    """While the step after so many is being made or shown, and so must not be given away."""
    position = match.position_at(length)
    seats = seats_up(position)
    if seats == (match.you,):
        return h("strong", _("Your turn"))
    if is_deal(due := position.due()):
        words = _("{names} is dealing…")
    elif isinstance(due, Roll):
        words = _("{names} is rolling…")
    else:
        words = _("{names} are playing…") if seats[1:] else _("{names} is playing…")
    return rich(words, names=_who(match, seats))


def awaited(match: Match) -> Child:
    """While another device is to act."""
    if is_deal(match.due):
        return rich(_("{names} is to deal."), names=_who(match, match.movers))
    if isinstance(match.due, Roll):
        return rich(pgettext("elsewhere", "{names} is to roll."), names=_who(match, match.movers))
    return doing(match, match.length)


def _who(match: Match, seats: Sequence[int]) -> Child:
    return h("strong", h("bdi", listed(match.called[seat] for seat in seats)))


def _faces(match: Match) -> list[Offer]:
    """With real dice, a person says what each one shows."""
    if not (dice := match.definition.dice):
        return [Offer([Button(step, step.capitalize())], [step]) for step in match.due.steps]
    return [
        Offer(
            [
                Button(f"{n}-{face.name}", face.title, face_picture(face))
                for n, face in enumerate(faces)
            ],
            [" ".join(["roll", *(face.name for face in faces)])],
        )
        for faces in product(*dice)
    ]
