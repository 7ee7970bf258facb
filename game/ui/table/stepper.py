"""The controls for stepping through a match."""

from functools import partial

from game.core.messages import _, pgettext
from game.kit.words import sentences
from game.match.match import resignation
from game.session.driver import Driver
from game.session.playback import Playback
from game.ui.app import App
from game.ui.node import Node, h
from game.ui.parts import icon_button


class Stepper:
    def __init__(self, app: App, playback: Playback, driver: Driver) -> None:
        self._app, self._playback, self._driver = app, playback, driver

    def place(self) -> str:
        words = _("Step {step:,} of {steps:,}.")
        return words.format(step=self._playback.goal, steps=self._playback.match.length)

    def view(self) -> Node:
        playback = self._playback
        slider = h(
            "input",
            type="range",
            min=0,
            max=playback.match.length,
            value=playback.goal,
            aria_label=_("Step"),
            aria_valuetext=sentences(self.place(), self._narration()),
            on_input=lambda text: playback.seek(int(text)),
        )
        back, on = (
            icon_button(icon, label, data_repeats=True, on_click=partial(self._step, by))
            for icon, label, by in [("back", _("Previous step"), -1), ("next", _("Next step"), 1)]
        )
        toggle = (
            ("pause", _("Pause")) if playback.playing else ("play", pgettext("a replay", "Play"))
        )
        run = partial(playback.seek, playback.goal) if playback.playing else playback.play
        ways = [
            icon_button(*toggle, classes={"primary": True}, on_click=run),
            h("button", _("Play on from here"), aria_disabled=self._ended, on_click=self._play_on),
            h("button", _("Done"), on_click=playback.resume),
        ]
        narration = h("p.narration", self._narration())
        return h("div.sheet.stepper", narration, h("div.row", back, slider, on), h("div.row", ways))

    @property
    def _ended(self) -> bool:
        match = self._playback.match
        by_the_rules = match.winners is not None and match.resigned is None
        return self._playback.goal == match.length and by_the_rules

    def _narration(self) -> str:
        match, length = self._playback.match, self._playback.goal
        words = match.words_at(length - 1) if length else _("The start.")
        resigned = match.resigned if length == match.length else None
        return sentences(words, resignation(match.called, resigned, match.you))

    def _step(self, by: int) -> None:
        self._playback.seek(self._playback.goal + by)
        self._app.announce(sentences(self.place(), self._narration()))

    async def _play_on(self) -> None:
        if self._ended:
            self._app.refuse(_("The match ends here. Go back a step, to play on from there."))
            return
        saves, playback, driver = self._app.library.saves, self._playback, self._driver
        match = playback.match.unresigned()
        copy = saves.branch(match, playback.goal, driver.seats, real_dice=driver.real_dice)
        self._app.go(f"#match/{await copy}")
