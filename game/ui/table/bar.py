"""The bar under the table: undo, the last step's words, whatever can be pressed now, and hint."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.messages import _
from game.core.position import seats_up
from game.kit.offers import Button
from game.session.playback import Playback
from game.session.session import Session
from game.ui.app import App
from game.ui.node import Action, Child, Node, h
from game.ui.parts import icon, icon_button, notice_place
from game.ui.table.buttons import crowd, offered
from game.ui.table.stepper import Stepper
from game.ui.table.turn import Turn


class Controls(NamedTuple):
    """What the table does for each of the bar's buttons."""

    touch: Callable[[str], None]
    undo: Action
    hint: Action
    finish: Callable[[], None]  # brings the pieces to rest


class Bar:
    def __init__(self, app: App, session: Session, playback: Playback, controls: Controls) -> None:
        self.stepper = Stepper(app, playback, session.driver)
        self._app, self._session, self._playback, self._controls = app, session, playback, controls

    def view(self, turn: Turn | None, caption: str, idle: Child, *, covered: bool) -> Node:
        """`idle` is shown when nobody here has anything to do, such as the result."""
        driver, following = self._session.driver, self._playback.following
        half_made = bool(turn and turn.picker.picked)
        # Not `disabled`, which would drop the focus.
        undo = icon_button(
            "undo",
            _("Back") if half_made else _("Undo"),
            aria_disabled=not half_made and driver.undo_to() is None,
            hidden=not (following and (driver.undoable or half_made)),
            data_repeats=True,
            data_focus_stays=True,
            on_click=self._controls.undo,
        )
        hint = icon_button(
            "hint",
            _("Hint"),
            aria_disabled=not (turn and turn.prompt.kind == "choose"),
            hidden=not (following and driver.hints and self._session.match.winners is None),
            data_focus_stays=True,
            on_click=self._controls.hint,
        )
        touches = turn.picker.touches().values() if turn else ()
        buttons = [each for each in touches if isinstance(each, Button) and not each.around]
        if not following:
            shown: Child = self.stepper.view()
        else:
            shown = self._offers(turn, buttons) if turn else idle or self._hurrying()
        # The log speaks the caption's words.
        words = h("p.caption", caption and h("span", caption), aria_hidden=True)
        passing = self._app.has_notice or not following or bool(idle)
        return h(
            "div.bar",
            h("div.words", words, None if covered else notice_place()),
            undo,
            h("div.buttons", shown, style={"--half": str((len(buttons) + 1) // 2)}),
            hint,
            classes={"crowded": crowd(buttons)},
            data_holds="off" if passing else "on",
        )

    def _offers(self, turn: Turn, buttons: list[Button]) -> Child:
        width, height = self._app.platform.size
        roomy, to_report = width >= 600 and height >= 560, len(self._session.match.definition.dice)
        more = turn.prompt.kind == "report" and len(turn.picker.picked) + 1 < to_report
        return offered(buttons, turn.hinted, self._controls.touch, roomy, more)

    def _hurrying(self) -> Child:
        match, is_bot = self._playback.match, self._session.driver.is_bot
        position, out = match.position_at(self._playback.cursor), match.definition.out
        if not any(map(is_bot, seats_up(position))):
            return None
        left = {*range(match.players)} - {*(out(position) if out else ())}
        return [
            # Translators: a button that speeds up the bots.
            h("button", icon("hurry"), _("Hurry"), on_click=self._hurry),
            h("button", _("Skip to the end"), on_click=partial(self._hurry, skip=True))
            if all(map(is_bot, left))
            else None,
        ]

    def _hurry(self, *, skip: bool = False) -> None:
        self._playback.pace.skipping |= skip
        self._playback.pace.hurry()
        self._controls.finish()
