"""How a code goes between people: shown, copied or shared one way, pasted or scanned the other."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.messages import N_, _
from game.kit.words import sentences
from game.net.invites import Code
from game.ui.app import App
from game.ui.node import Node, h
from game.ui.parts import icon
from game.ui.peers.widgets import Viewfinder
from game.ui.qr import qr_code


class _Labels(NamedTuple):
    link: str
    picture: str
    message: str  # that goes with it when it is shared
    paste: str = ""
    placeholder: str = ""
    scan: str = ""
    no_camera: str = ""


_LABELS = {
    "table": _Labels(
        N_("The table’s link"),
        N_("QR code of the table’s link"),
        N_("Come and play! Open this link and press Join."),
    ),
    "invite": _Labels(
        N_("Invite link"),
        N_("QR code of the invite"),
        N_("Come and play! This invite is just for you."),
        N_("Paste the invite"),
        N_("Paste the invite here"),
        N_("Scan the invite"),
        N_("Or paste the invite."),
    ),
    "reply": _Labels(
        N_("Reply link"),
        N_("QR code of the reply"),
        N_("Here is my reply. Open it, or paste it in the game."),
        N_("Paste the reply"),
        N_("Paste the reply here"),
        N_("Scan the reply"),
        N_("Or paste the reply."),
    ),
    "link": _Labels(
        "",
        "",
        "",
        N_("Paste a link"),
        N_("Paste the link here"),
        N_("Scan a link"),
        N_("Or paste the link."),
    ),
}
_CAMERA_FAULTS = {
    "NotAllowedError": N_(
        "The camera is blocked for this site. Allow it in the browser’s settings."
    ),
    "NotFoundError": N_("This device has no camera. Plug one in."),
    "NotReadableError": N_("Another app is using the camera. Close that app."),
}


class LinkBox:
    """A link as a QR code and as text, to copy or share."""

    def __init__(self, app: App, kind: str, link: str, rows: list[str]) -> None:
        self._app, self._kind, self._link, self._labels = app, kind, link, _LABELS[kind]
        self._code = qr_code(rows, "")
        self._copied = False

    @property
    def picture(self) -> Node:
        label = {"aria_label": _(self._labels.picture)}
        return self._code._replace(attributes=self._code.attributes | label)

    def view(self) -> Node:
        field = h(
            f"input#{self._kind}-link",
            readonly=True,
            value=self._link,
            aria_label=_(self._labels.link),
            on_focus=lambda: None,  # the page selects the text of such a field
        )
        label = [icon("check"), _("Copied")] if self._copied else [icon("copy"), _("Copy")]
        share = h("button.primary", icon("share"), _("Share"), on_click=self._share)
        buttons = (
            h("button", label, on_click=self._copy),
            share if self._app.platform.can_share else None,
        )
        return h("div.outgoing", self.picture, h("div.carry", field, buttons))

    async def _copy(self) -> None:
        self._copied = await self._app.platform.copy(self._link)
        if self._copied:
            self._app.announce(_("Copied."))
        else:
            self._app.notice(
                _("This browser would not copy the link. Copy it from the box instead.")
            )

    async def _share(self) -> None:
        if not await self._app.platform.share(self._link, _(self._labels.message)):
            await self._copy()


class Outgoing(LinkBox):
    """An invite or a reply."""

    def __init__(self, app: App, code: Code, link: str, rows: list[str]) -> None:
        super().__init__(app, code.kind, link, rows)
        self.code = code

    @classmethod
    async def of(cls, app: App, code: Code) -> "Outgoing":
        link = code.link(app.platform.link_to(""))
        return cls(app, code, link, await app.platform.qr_rows(link))


class Incoming:
    """A box to paste into and a camera to scan with. Either way the text goes to `take`."""

    def __init__(self, app: App, kind: str, take: Callable[[str], object]) -> None:
        self.scanning = False
        self._app, self._kind, self._take, self._labels = app, kind, take, _LABELS[kind]
        self._typed = ""

    def view(self) -> Node:
        field = h(
            f"input#{self._kind}-input",
            value=self._typed,
            aria_label=_(self._labels.paste),
            placeholder=_(self._labels.placeholder),
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
            on_input=self._type,
            on_paste=self._offer,
        )
        scan = h(
            "button.scan",
            [icon("close"), _("Stop")] if self.scanning else [icon("camera"), _("Scan")],
            type="button",
            hidden=not self._app.platform.can_scan,
            aria_label=_("Stop the camera") if self.scanning else _(self._labels.scan),
            on_click=self._toggle,
        )
        found, failed = (
            partial(self._app.handle, f, redraw=True) for f in (self._offer, self._fail)
        )
        camera = Viewfinder(self.scanning, found, failed)
        video = h("video", widget=camera, aria_label=_("What the camera sees"))
        # A phone's keyboard can paste as if it were typing, and then something must be pressed.
        # Translators: a button that takes what was pasted.
        use = h("button.primary.use", _("Use"))
        form = h("form.carry", field, use, scan, on_submit=self._submit)
        return h("div.incoming", h("div.finder", video, hidden=not self.scanning), form)

    def _type(self, text: str) -> None:
        self._typed = text

    def _submit(self) -> object:
        return self._offer(self._typed) if self._typed.strip() else None

    def _offer(self, text: str) -> object:
        self._app.notice()
        self._typed = ""
        return self._take(text)

    def _toggle(self) -> None:
        self.scanning = not self.scanning
        if self.scanning:
            self._app.reveal(".incoming")

    def _fail(self, error: str) -> None:
        self.scanning = False
        cause = _(_CAMERA_FAULTS.get(error, "")) or _("The camera would not start. Try again.")
        self._app.notice(sentences(cause, _(self._labels.no_camera)))
