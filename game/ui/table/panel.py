"""Beside the table, or over it on a phone: the log, the rules, the dice, the record, settings."""

from collections.abc import Callable
from functools import partial

from game.core.messages import N_, _
from game.match import Match
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import icon_button, notice_place
from game.ui.table.log import Log
from game.ui.table.record_tab import RecordTab
from game.ui.table.resigning import Resigning

_TABS = {
    "log": N_("Log"),
    "rules": N_("Rules"),
    "dice": N_("Dice"),
    # Translators: a match written down as text.
    "record": N_("Record"),
    "settings": N_("Settings"),
}
_BESIDE = 960  # the width from which table.css puts it beside the table


class Panel:
    def __init__(
        self,
        app: App,
        log: Log,
        record: RecordTab,
        resigning: Resigning,
        obey: Callable[[str], str],
        turn: Callable[[], None],
    ) -> None:
        self.is_open = False
        self._app, self._log, self._record, self._obey = app, log, record, obey
        self._resigning, self._turn = resigning, turn
        self._tab = "log"
        self._rules: Child = None  # made when its tab is chosen, since it plays the examples
        self._typed = self._answer = ""

    @property
    def covers(self) -> bool:
        return self.is_open and self._app.platform.size[0] < _BESIDE

    def opener(self) -> Node:
        label, toggle = _("Log, rules and settings"), partial(self.set_open, not self.is_open)
        return icon_button("menu", label, aria_expanded=str(self.is_open).lower(), on_click=toggle)

    def set_open(self, wanted: bool) -> None:
        # Over the table it is a screen of its own, which the back button closes.
        if wanted != self.is_open:
            self.is_open = wanted
            self._resigning.dismiss()
            self._app.platform.set_layer(wanted)
            self._app.focus(".tabs [aria-pressed=true]" if wanted else ".table [aria-expanded]")

    def forget_words(self) -> None:
        self._answer = ""
        self._record.forget_words()

    def view(self, match: Match, shown: int, dice: Callable[[], Child] | None) -> Node:
        """`shown` is how many steps the table has shown, and `dice` gives the account of them."""
        app, close = self._app, partial(self.set_open, False)
        muted = app.library.settings.get("sound") != "on"
        mute = icon_button(
            "mute" if muted else "sound",
            _("Mute"),
            classes={"quiet": True},
            aria_pressed=str(muted).lower(),
            on_click=partial(app.choose, "sound", "on" if muted else "off"),
        )
        turn = icon_button(
            "turn", _("Turn the table"), classes={"quiet": True}, on_click=self._turn
        )
        back = icon_button("close", _("Back to the table"), on_click=close)
        tabs = [
            h(
                "button",
                _(label),
                key=tab,
                aria_pressed=str(tab == self._tab).lower(),
                on_click=partial(self._choose, tab, match),
            )
            for tab, label in _TABS.items()
            if dice or tab != "dice"
        ]
        content = self._content(match, shown, dice)
        about = {"key": self._tab, "role": "region", "aria_label": _(_TABS[self._tab])}
        return h(
            "aside.panel",
            h(
                "header",
                h("h2", match.definition.title),
                self._resigning.button(),
                turn,
                mute,
                back,
            ),
            notice_place() if self.covers else None,
            self._resigning.question(),
            h("div.tabs", tabs),
            self._log_tab(match),
            self._record.view(shown=self._tab == "record"),
            h("div.stack.tab", content, tabindex=0, **about) if content else None,
            classes={"open": self.is_open},
            aria_label=_("About this match"),
            on_keys={"Escape": close} if self.is_open else None,
        )

    def _log_tab(self, match: Match) -> Node:
        field = h(
            "input",
            value=self._typed,
            aria_label=_("Step or question"),
            placeholder=_("Type a step, or “help”"),
            maxlength=200,
            autocomplete="off",
            autocapitalize="none",
            enterkeyhint="go",
            on_input=self._type,
        )
        chosen = self._tab == "log"
        return h(
            "div.log-tab",
            self._log.view(
                match, in_sight=chosen and (self.is_open or self._app.platform.size[0] >= _BESIDE)
            ),
            h("p.answer", self._answer),
            h("form", field, on_submit=self._submit),
            # The log is put out of sight and never hidden, or it would stop being spoken.
            classes={"away": not chosen},
        )

    # Each tab's code is imported when it is first chosen, since a first move needs none of it.

    def _content(self, match: Match, shown: int, dice: Callable[[], Child] | None) -> Child:
        if self._tab == "settings":
            from game.ui.settings_form import settings_form

            return settings_form(self._app)
        if self._tab == "dice" and dice:
            from game.ui.table.tally import tally

            return [tally(match, shown), dice()]
        return self._rules if self._tab == "rules" else None

    def _choose(self, tab: str, match: Match) -> None:
        self._tab = tab
        if tab == "rules":
            from game.ui.guide import guide

            self._rules = guide(match.definition, 240)

    def _type(self, text: str) -> None:
        self._typed = text

    def _submit(self) -> None:
        text, self._typed = self._typed, ""
        self._answer = self._obey(text)
