"""The link that goes to the others, and the ways to send it."""

from game.core.messages import _
from game.kit.words import listed, one_stop, sentences
from game.turns import link as links
from game.turns.link import TurnLink
from game.ui.app import App
from game.ui.node import Child, h
from game.ui.parts import icon, icon_button
from game.ui.qr import qr_code

_MOST_SCANNED = 1000  # characters; a denser code is too fine for one phone to read off another


class Sending:
    def __init__(self, app: App, link: TurnLink) -> None:
        self._app, self._match = app, link.match
        self._address = app.platform.link_to(f"#turn/{links.write(link)}")
        self._picture: Child = None
        self._copied = False

    def view(self, label: str, *, urgent: bool) -> Child:
        field = h(
            "input#turn-link",
            readonly=True,
            value=self._address,
            aria_label=_("Link to send"),
            on_focus=lambda: None,  # the page selects the text of such a field
        )
        send = h("button", icon("share"), label, classes={"primary": urgent}, on_click=self._send)
        copy = icon_button("check" if self._copied else "copy", _("Copy"), on_click=self._copy)
        show = icon_button(
            "qr",
            _("QR code"),
            id="show-code",
            hidden=len(self._address) > _MOST_SCANNED,
            on_click=self._show_picture,
        )
        copied = h("p.soft", _("Copied. Paste it into your chat.")) if self._copied else None
        return h("div.sending", send, h("div.link", field, copy, show), copied, self._picture)

    async def _send(self) -> None:
        platform = self._app.platform
        if not (platform.can_share and await platform.share(self._address, self._message())):
            await self._copy()

    async def _copy(self) -> None:
        self._copied = await self._app.platform.copy(self._address)
        if self._copied:
            self._app.announce(_("Copied. Paste it into your chat."))
        else:
            self._app.notice(
                _("This browser would not copy the link. Copy it from the box instead.")
            )

    async def _show_picture(self) -> None:
        """Over the table, since a phone has no room beside it for a code that can be scanned."""
        rows = await self._app.platform.qr_rows(self._address)
        self._picture = h(
            "div.held-up",
            qr_code(rows, _("QR code of the link")),
            h("button", _("Close"), on_click=self._hide_picture),
            role="dialog",
            aria_label=_("QR code"),
            on_keys={"Escape": self._hide_picture, "Tab": self._hide_picture},
        )
        self._app.focus(".held-up button")

    def _hide_picture(self) -> None:
        self._picture = None
        self._app.focus("#show-code")

    def _message(self) -> str:
        """In a group chat, it says whose link this is."""
        match = self._match
        if match.winners is not None:
            over = _("Our match of {game} is over.").format(game=match.definition.title)
            return sentences(over, match.outcome())
        names = listed(match.called[seat] for seat in match.movers)
        said = _("{name}, it is your turn in {game}.")
        return one_stop(said.format(name=names, game=match.definition.title))
