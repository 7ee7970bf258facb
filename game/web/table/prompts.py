"""What the table asks of a person at this device."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from game.kit import Button, Die, Offer, Thing
from game.kit.definition import Picked
from game.kit.dice import Face
from game.kit.offers import Picker
from game.kit.scene import face_picture
from game.web.sitting import Sitting

ROLL = "roll"


class Prompt(NamedTuple):
    seat: int
    picker: Picker
    ask: Callable[[Picked], str]  # follows the seat's name
    answer: Callable[[Sequence[str]], Awaitable[None]]
    why_not: Callable[[Picked, str], str] = lambda picked, thing: ""
    takes_steps: bool = False  # whether the answer is steps of the match, which may be typed too


def to_choose(sitting: Sitting, seat: int) -> Prompt:
    return Prompt(
        seat,
        Picker(sitting.offers(seat)),
        lambda picked: sitting.ask(seat, picked),
        lambda steps: sitting.give(seat, steps),
        sitting.why_not_touch,
        takes_steps=True,
    )


def to_roll(sitting: Sitting, seat: int, things: Iterable[Thing]) -> Prompt:
    game = sitting.match.definition
    several = len(game.dice) > 1
    if sitting.real_dice:
        return _to_report(sitting, seat)
    dice = [thing.id for thing in things if thing.look == Die(None) and thing.label]
    touches: list[Button | str] = [Button(ROLL, "Roll"), *dice]
    ask = (game.ask_roll and game.ask_roll(sitting.match.position, sitting.match.called)) or (
        f"roll the {'dice' if several else 'die'}."
    )
    return Prompt(
        seat,
        Picker(Offer([touch], [ROLL]) for touch in touches),
        lambda _: ask,
        lambda _: sitting.roll(),
        lambda *_: "Roll first.",
    )


def to_press(seat: int, ask: str, label: str, pressed: Callable[[], Awaitable[None]]) -> Prompt:
    """One button that has to be pressed before play goes on."""
    offer = Offer([Button("go-on", label)], ["go-on"])
    return Prompt(seat, Picker([offer]), lambda _: ask, lambda _: pressed())


def _to_report(sitting: Sitting, seat: int) -> Prompt:
    """With real dice, a person says what each one shows."""
    dice = sitting.match.definition.dice
    offers = [Offer([Button(step, step.capitalize())], [step]) for step in sitting.match.due.steps]
    if dice:
        offers = [
            Offer(
                [_face_button(n, face) for n, face in enumerate(faces)],
                [" ".join(["roll", *(face.name for face in faces)])],
            )
            for faces in product(*dice)
        ]

    def ask(picked: Picked) -> str:
        if len(dice) < 2:
            return "roll your real die. What does it show?"
        return f"roll your real dice. What does {'the next' if picked else 'one'} show?"

    return Prompt(
        seat, Picker(offers), ask, lambda steps: sitting.give(seat, steps), takes_steps=True
    )


def _face_button(number: int, face: Face) -> Button:
    return Button(f"{number}-{face.name}", face.title, face_picture(face))
