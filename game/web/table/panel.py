"""Beside the table, or over it on a phone: the log, the rules, the dice, the record, settings."""

from collections.abc import Callable
from importlib import import_module

from js import history, window

from game.web import dom, settings
from game.web.dom import Element, Event, el, icon, icon_button
from game.web.sitting import Sitting
from game.web.table.log import Log

_TABS = ("Log", "Rules", "Dice", "Record", "Settings")
_OPEN = "panel"
_OWN_DICE = (
    "Every roll, a bot’s too, comes from this device’s secure random generator at the moment it is "
    "made. Bots cannot see a roll coming, and reloading cannot change one."
)


class Panel:
    def __init__(
        self,
        sitting: Sitting,
        typed: Callable[[str], str],
        browse: Callable[[], None],
        restyled: Callable[[], None],
    ) -> None:
        self._sitting = sitting
        self._typed, self._browse, self._restyled = typed, browse, restyled
        self._tab = "Log"
        self._recorded: object = None
        self.log = Log(sitting.match, sitting.notes)
        self.opener = icon_button(
            "menu", "Log, rules and settings", aria_expanded="false", on_click=self._toggle
        )
        self._mute = el("button.round.quiet", on_click=self._toggle_sound)
        self._record = el(
            "textarea#record", readonly=True, rows=7, aria_label="Record", spellcheck="false"
        )
        self._link = el("div.stack")
        self._answer = el("p.answer")
        self._page = el("div.stack.tab", role="region", tabindex=0, hidden=True)
        self._tabs = [el("button", tab, value=tab, on_click=self._choose) for tab in _TABS]
        if not sitting.match.definition.dice and not sitting.dice_account():
            self._tabs[_TABS.index("Dice")].hidden = True
        field = el(
            "input",
            aria_label="Step or question",
            placeholder="Type a step, or “help”",
            maxlength=200,
            autocomplete="off",
            autocapitalize="none",
            enterkeyhint="go",
        )
        self._log_page = el(
            "div.log-tab", self.log.root, self._answer, el("form", field, on_submit=self._submit)
        )
        self._record_page = el(
            "div.stack.tab",
            el("p.soft", "The whole match as text. Keep it, or send it to a friend to open."),
            self._record,
            el(
                "div.row",
                el("button", icon("copy"), "Copy", on_click=self._copy),
                el("button", icon("download"), "Download", on_click=self._download),
                el("button", icon("hurry"), "Step through", on_click=self._step_through),
                el("button", icon("link"), "Share as a link", on_click=self._share),
            ),
            self._link,
            hidden=True,
        )
        self.root = el(
            "aside.panel",
            el(
                "header",
                el("h2", sitting.match.definition.title),
                self._mute,
                icon_button("close", "Back to the table", on_click=self._toggle),
            ),
            el("div.tabs", *self._tabs),
            self._log_page,
            self._record_page,
            self._page,
            aria_label="About this match",
            on_keydown=self._key,
        )
        self._stop_listening = dom.listen(window, "popstate", self._went_back)
        self._show_sound()
        self._show_tab()

    def refresh(self) -> None:
        match = self._sitting.match
        if self._recorded != (match, match.length):
            self._recorded = match, match.length
            self._record.textContent = str(match)
            dom.fill(self._link, [])

    def rested(self) -> None:
        """Called when the table has caught up, so that the tally never runs ahead of the die."""
        if self._tab == "Dice":
            dom.refill(self._page, self._content())

    def fit(self) -> None:
        """Keep the focus from whatever is out of sight: the log, or the table under the panel."""
        beside = not self.opener.offsetParent
        covers = not beside and self.root.classList.contains("open")
        self.log.root.tabIndex = 0 if self._tab == "Log" and (beside or covers) else -1
        for part in self.root.parentNode.querySelectorAll(".play"):
            part.inert = covers

    def close(self) -> None:
        self._stop_listening()

    def _went_back(self, _: object) -> None:
        if self.root.classList.contains("open") and history.state != _OPEN:
            self._open(False)

    def _open(self, wanted: bool) -> None:
        # Over the table it is a screen of its own, which the back button closes.
        if wanted:
            history.pushState(_OPEN, "")
        elif history.state == _OPEN:
            history.back()
        self.root.classList.toggle("open", wanted)
        dom.update(self.opener, aria_expanded=str(wanted).lower())
        self.fit()
        (self._tabs[_TABS.index(self._tab)] if wanted else self.opener).focus()
        self.log.scroll()

    def _toggle(self, _: Event) -> None:
        self._open(not self.root.classList.contains("open"))

    def _key(self, event: Event) -> None:
        if event.raw.key == "Escape" and self.root.classList.contains("open"):
            self._open(False)

    def _choose(self, event: Event) -> None:
        self._tab = event.value
        self._show_tab()
        self.fit()
        self._page.scrollTop = 0
        self.log.scroll()

    def _show_tab(self) -> None:
        for button in self._tabs:
            dom.update(button, aria_pressed=str(button.value == self._tab).lower())
        # The log is put out of sight and never hidden, or it would stop being spoken.
        self._log_page.classList.toggle("away", self._tab != "Log")
        self._record_page.hidden = self._tab != "Record"
        self._page.hidden = self._tab in ("Log", "Record")
        dom.update(self._page, aria_label=self._tab)
        dom.fill(self._page, self._content())

    def _content(self) -> list[Element]:
        """Each tab's code is imported when it is first opened."""
        sitting, match = self._sitting, self._sitting.match
        if self._tab == "Rules":
            return list(import_module("game.web.screens.rules").guide(match.definition, 240))
        if self._tab == "Settings":
            return [import_module("game.web.screens.settings").form(self._settings_changed)]
        if self._tab == "Dice":
            own = (
                "Bots’ rolls are made by this device, and people’s by real dice."
                if sitting.real_dice
                else _OWN_DICE
            )
            account = sitting.dice_account() or [el("p.soft", own)]
            return [*import_module("game.web.table.tally").tally(match), *account]
        return []

    def _settings_changed(self) -> None:
        self._show_sound()
        self._restyled()

    def _toggle_sound(self, _: Event) -> None:
        settings.put("sound", "off" if settings.get("sound") == "on" else "on")
        self._show_sound()
        if self._tab == "Settings":
            self._show_tab()

    def _show_sound(self) -> None:
        muted = settings.get("sound") != "on"
        dom.update(self._mute, aria_label="Mute", title="Mute", aria_pressed=str(muted).lower())
        dom.fill(self._mute, [icon("mute" if muted else "sound")])

    def _submit(self, event: Event) -> None:
        field = event.source.firstChild
        text, field.value = str(field.value), ""
        self._answer.textContent = self._typed(text)

    async def _copy(self, _: Event) -> None:
        if await dom.copy(self._record):
            dom.fill(self._link, [el("p.soft", "The record is copied.")])
            dom.announce("Copied.")
        else:
            dom.notice("This browser would not copy the record. It is selected, to copy by hand.")

    async def _share(self, _: Event) -> None:
        from game.match.link import pack

        match = self._sitting.match
        address = dom.link_to(f"#replay/{pack(str(match))}")
        field, said = (
            el("input", readonly=True, value=address, aria_label="Link"),
            el("p.soft", role="status"),
        )
        dom.fill(self._link, [field, said])
        what = (
            "replay the match"
            if match.winners is not None
            else "play on from here, and send one back"
        )
        said.textContent = f"{await dom.share(field)}Whoever opens it can {what}."

    def _download(self, _: Event) -> None:
        dom.download(f"{self._sitting.match.game}.txt", str(self._sitting.match))

    def _step_through(self, _: Event) -> None:
        self._open(False)
        self._browse()
