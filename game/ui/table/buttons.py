"""The buttons on offer under the table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.kit import Button
from game.ui.node import Child, Node, h
from game.ui.parts import icon
from game.ui.table.prompts import GO_ON, ROLL
from game.ui.widgets import picture


def offered(
    buttons: Sequence[Button],
    hinted: Collection[str],
    touch: Callable[[str], None],
    roomy: bool,
    repeats: bool,
) -> list[Node]:
    """`repeats` is for real dice, where the next die may well show the same face."""
    alone = len(buttons) == 1 and buttons[0].id in (ROLL, GO_ON)
    return [
        h(
            "button",
            _art(button, roomy),
            h("span", button.label),
            h("small", f" {button.note}") if button.note else None,
            key=button.id,
            classes={
                "primary": alone,
                "pictured": bool(button.picture),
                "wide": _is_wide(button),
                "hinted": button.id in hinted,
            },
            data_repeats=repeats,
            data_offer=button.id,
            aria_label=button.spoken if button.spoken != button.label else None,
            on_click=partial(touch, button.id),
        )
        for button in buttons
    ]


def crowd(buttons: Sequence[Button]) -> bool:
    """Whether they need a phone's whole width, with Undo and Hint out of their way."""
    return len(buttons) >= (3 if any(map(_is_wide, buttons)) else 4)


def _is_wide(button: Button) -> bool:
    return bool(button.picture and button.picture.width > 50)


def _art(button: Button, roomy: bool) -> Child:
    if not button.picture:
        return icon("die") if button.id == ROLL else None
    width, height = button.picture[:2]
    scale = min(1, 68 / height, 130 / width) * (1.3 if roomy else 1)
    return picture(button.picture, width * scale, height * scale)
