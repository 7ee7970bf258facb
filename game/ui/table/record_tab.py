"""The panel's Record tab: the match as text, to copy, download, step through or share."""

from collections.abc import Callable

from game.core.messages import _
from game.kit.words import sentences
from game.match import Match
from game.session.tasks import Task
from game.ui.app import App
from game.ui.node import Action, Child, Node, h
from game.ui.parts import icon
from game.ui.widgets import RecordText

SHOWN = 200  # steps; a browser takes a second to lay out a box of 50,000 lines
AT_ONCE = 2000  # steps; and even out of sight, it takes 40 ms to fill one


class RecordTab:
    def __init__(
        self, app: App, match: Match, changed: Callable[[], None], step_through: Action
    ) -> None:
        self.match = self._latest = match
        self._app, self._changed, self._step_through = app, changed, step_through
        self._catching_up: Task | None = None
        self._about: Match | None = None  # the match of which something has been said
        self._said = self._link = ""
        self._saving = False

    def follow(self, match: Match, *, saving: bool) -> None:
        """A long record waits until its step has been painted."""
        self._latest, self._saving = match, saving
        if match.length <= AT_ONCE:
            self.match = match
        elif match is not self.match and not self._catching_up:
            self._catching_up = self._app.tasks.spawn(self._catch_up())

    def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()

    def forget_words(self) -> None:
        self._about = None

    async def _catch_up(self) -> None:
        await self._app.platform.painted()
        self.match, self._catching_up = self._latest, None
        self._changed()

    def view(self, *, shown: bool) -> Node:
        """`#record` is in the page whichever tab is shown, since it is public."""
        match = self.match
        long = match.length > SHOWN
        state = {"hidden": long, "aria_busy": self._saving or match is not self._latest}
        record = _box("textarea#record", _("Record"), widget=RecordText(match), **state)
        if not shown:
            return h("div.stack.tab", None, record, hidden=True)
        buttons = [
            h("button", icon("copy"), _("Copy"), on_click=lambda: self._copy(match)),
            h("button", icon("download"), _("Download"), on_click=lambda: self._download(match)),
            h("button", icon("hurry"), _("Step through"), on_click=self._step_through),
            h("button", icon("link"), _("Share as a link"), on_click=lambda: self._share(match)),
        ]
        current = self._about is match
        link = h("input", readonly=True, value=self._link, aria_label=_("Link"))
        return h(
            "div.stack.tab",
            h("p.soft", _("The whole match as text. Keep it, or send it to a friend to open.")),
            record,
            _latest(match) if long else None,
            h("div.row", buttons),
            link if current and self._link else None,
            h("p.soft", self._said if current else None, role="status"),
        )

    async def _copy(self, match: Match) -> None:
        if await self._app.platform.copy(str(match)):
            self._about, self._said, self._link = match, _("The record is copied."), ""
        else:
            self._app.notice(_("This browser would not copy the record. Download it instead."))

    def _download(self, match: Match) -> None:
        self._app.platform.download(f"{match.game}.txt", str(match))

    async def _share(self, match: Match) -> None:
        from game.match.link import pack  # which a first move does not need

        link = self._app.platform.link_to(f"#replay/{pack(str(match))}")
        self._about, self._said, self._link = match, "", link
        self._app.redraw()
        self._said = sentences(
            await self._app.share(link),
            _("Whoever opens it can play on from here, and send one back.")
            if match.winners is None
            else _("Whoever opens it can replay the match."),
        )


def _latest(match: Match) -> Child:
    steps = "\n".join(map(match.step_at, range(match.length - 6, match.length)))
    return [
        _box("textarea", _("The latest steps"), value=f"…\n{steps}"),
        h("p.soft", _("This shows only the latest steps. The buttons take them all.")),
    ]


def _box(selector: str, label: str, **attributes: object) -> Node:
    more = {"readonly": True, "rows": 7, "aria_label": label, "spellcheck": "false", "lang": "en"}
    return h(f"{selector}.record", **more, **attributes)
