"""Under the table: the last step in words, the buttons on offer, undo and hint."""

from collections.abc import Collection, Iterable

from js import window

from game.kit import Button
from game.web import dom
from game.web.dom import Element, Handler, el, icon, icon_button
from game.web.paint.painter import picture
from game.web.table.prompts import ROLL


class Bar:
    def __init__(self, undo: Handler, hint: Handler, press: Handler) -> None:
        self._press = press
        self._offered: dict[str, Button] = {}
        self._caption = el("p.caption", aria_hidden=True)  # the log speaks these words
        self._undo = icon_button("undo", "Undo", on_click=undo)
        self._hint = icon_button("hint", "Hint", on_click=hint)
        self.buttons = el("div.buttons")
        self.root = el(
            "div.bar", self._undo, el("div.middle", self._caption, self.buttons), self._hint
        )

    def say(self, words: str) -> None:
        dom.fill(self._caption, [el("span", words)] if words else [])

    def allow(self, *, undo: bool | None, hint: bool | None, half_made: bool = False) -> None:
        """Enable or disable the side buttons. None takes one away."""
        for button, allowed in ((self._undo, undo), (self._hint, hint)):
            # Not `disabled`, which would drop the focus.
            dom.update(button, aria_disabled=not allowed, hidden=allowed is None)
        label = "Back" if half_made else "Undo"
        dom.update(self._undo, aria_label=label, title=label)

    def show(self, *children: Element) -> None:
        dom.refill(self.buttons, children)

    def offer(self, buttons: Iterable[Button], hinted: Collection[str] = ()) -> None:
        buttons = list(buttons)
        self._offered = {button.id: button for button in buttons}
        alone = len(buttons) == 1 and buttons[0].id in (ROLL, "go-on")
        dom.fill(self.buttons, [self._button(b, alone, b.id in hinted) for b in buttons])

    def repaint(self) -> None:
        """Draw the buttons' pictures afresh, for a new theme or density."""
        for canvas in self.buttons.querySelectorAll("[data-offer] > canvas"):
            canvas.replaceWith(_art(self._offered[canvas.parentNode.value]))

    def _button(self, button: Button, primary: bool, hinted: bool) -> Element:
        classes = {
            "primary": primary,
            "pictured": button.picture,
            "wide": button.picture and button.picture.width > 50,
            "hinted": hinted,
        }
        return el(
            ".".join(["button", *(name for name, wanted in classes.items() if wanted)]),
            _art(button),
            el("span", button.label),
            el("small", f" {button.note}") if button.note else None,
            value=button.id,
            data_offer=button.id,
            aria_label=button.spoken if button.spoken != button.label else None,
            on_click=self._press,
        )


def _art(button: Button) -> Element | None:
    if not button.picture:
        return icon("die") if button.id == ROLL else None
    width, height, _ = button.picture
    roomy = window.innerWidth >= 600 and window.innerHeight >= 560
    scale = min(1, 68 / height, 130 / width) * (1.3 if roomy else 1)
    return picture(button.picture, width * scale, height * scale)
