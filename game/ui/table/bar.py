"""Under the table: the buttons on offer, or the controls for stepping through the match."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.core.messages import _
from game.kit import Button
from game.session.playback import Playback
from game.ui.node import Action, Child, Node, h
from game.ui.parts import icon, icon_button
from game.ui.table.prompts import GO_ON, ROLL
from game.ui.widgets import picture


def offered(
    buttons: Sequence[Button], hinted: Collection[str], touch: Callable[[str], None], roomy: bool
) -> list[Node]:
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
                "wide": bool(button.picture and button.picture.width > 50),
                "hinted": button.id in hinted,
            },
            data_offer=button.id,
            aria_label=button.spoken if button.spoken != button.label else None,
            on_click=partial(touch, button.id),
        )
        for button in buttons
    ]


def place(playback: Playback) -> str:
    words = _("Step {step:,} of {steps:,}.")
    return words.format(step=playback.goal, steps=playback.match.length)


def narration(playback: Playback) -> str:
    return playback.match.words_at(playback.goal - 1) if playback.goal else _("The start.")


def stepper(playback: Playback, step: Callable[[int], None], play_on: Action) -> Node:
    match, at, words = playback.match, playback.goal, narration(playback)
    slider = h(
        "input",
        type="range",
        min=0,
        max=match.length,
        value=at,
        aria_label=_("Step"),
        aria_valuetext=f"{place(playback)} {words}",
        on_input=lambda text: playback.seek(int(text)),
    )
    back = icon_button("back", _("Previous step"), data_repeats=True, on_click=partial(step, -1))
    on = icon_button("next", _("Next step"), data_repeats=True, on_click=partial(step, 1))
    toggle = ("pause", _("Pause")) if playback.playing else ("play", _("Play"))
    run = partial(playback.seek, at) if playback.playing else playback.play
    at_the_end = at == match.length and match.winners is not None
    return h(
        "div.sheet.stepper",
        h("p.narration", words),
        h("div.row", back, slider, on),
        h(
            "div.row",
            icon_button(*toggle, classes={"primary": True}, on_click=run),
            h("button", _("Play on from here"), aria_disabled=at_the_end, on_click=play_on),
            h("button", _("Done"), on_click=playback.resume),
        ),
    )


def _art(button: Button, roomy: bool) -> Child:
    if not button.picture:
        return icon("die") if button.id == ROLL else None
    width, height = button.picture[:2]
    scale = min(1, 68 / height, 130 / width) * (1.3 if roomy else 1)
    return picture(button.picture, width * scale, height * scale)
