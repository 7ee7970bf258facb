"""A nudge and a few fixed reactions: the button that sends them, and the bubble that shows them."""

import asyncio
from functools import partial
from typing import NamedTuple

from game.core.messages import N_, _
from game.net.device import Device, Reaction
from game.party import standing
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import switch
from game.ui.peers import words

NUDGE = "nudge"
SHOWN = 4.0  # seconds
BETWEEN_RINGS = 10.0  # however many nudge


class _Kind(NamedTuple):
    label: str
    lines: str  # in a 24 by 24 square


_FACE = "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0"
_SMILE = _FACE + "M8.7 9.3v1M15.3 9.3v1M8 14.3a4.8 4.8 0 0 0 8 0"
_KINDS = {
    "bravo": _Kind(
        N_("Well played!"),
        "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8Z",
    ),
    "laugh": _Kind(
        N_("Ha ha!"), _FACE + "M7 10l1.6-1.6 1.6 1.6M13.8 10l1.6-1.6L17 10M8 13.5a4 4 0 0 0 8 0Z"
    ),
    "wow": _Kind(
        N_("Wow!"), _FACE + "M8.7 8.3v1.2M15.3 8.3v1.2M10 15a2 2.4 0 1 0 4 0 2 2.4 0 1 0-4 0"
    ),
    "oops": _Kind(N_("Oh no!"), _FACE + "M8.7 9.3v1M15.3 9.3v1M8.3 16.5a4.6 4.6 0 0 1 7.4 0"),
    "thanks": _Kind(
        N_("Good game!"), "M12 20.5 4.3 12.6A4.9 4.9 0 0 1 12 6.7a4.9 4.9 0 0 1 7.7 5.9Z"
    ),
    NUDGE: _Kind(N_("Nudge"), "M4.5 17.5c2-2 1.5-4 1.5-7a6 6 0 0 1 12 0c0 3-.5 5 1.5 7ZM10 21h4"),
}


class Reactions:
    """For a screen's header. A bubble has its own place there, and so covers nothing."""

    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party, self._device = app, party, party.device
        self.is_open = False
        self._seen = set(party.device.reactions)
        self._nudger = ""  # until this device has done what it was nudged for

    def changed(self) -> None:
        device = self._device
        for each in _recent(self._app, device):
            if each not in self._seen and _rings(device, each):
                self._nudger = each.device
        self._seen = set(device.reactions)
        if not standing.is_awaited(device):
            self._nudger = ""

    def title(self, usual: str) -> str:
        if not self._nudger:
            return usual
        names = words.who(self._device, self._nudger)
        return _("Nudge from {names} · {title}").format(names=names, title=usual)

    def badge(self, peer: str) -> Child:
        """What a device has just said, to go beside its name."""
        said = [each for each in _recent(self._app, self._device) if each.device == peer]
        return _bubble(said[-1]) if said else None

    def view(self, more: Child = None) -> Node:
        latest = _recent(self._app, self._device)[-1:]
        bubble = [_bubble(each, words.who(self._device, each.device)) for each in latest]
        opener = h(
            "button#react.round.quiet",
            _picture(_SMILE),
            aria_label=_("React or nudge"),
            title=_("React or nudge"),
            aria_expanded=str(self.is_open).lower(),
            on_click=partial(self._set_open, not self.is_open),
        )
        close = partial(self._set_open, False)
        return h(
            "div.reactions",
            h("div.latest", bubble),
            opener,
            [h("div.veil", on_click=close), self._tray(more)] if self.is_open else None,
            on_keys={"Escape": close} if self.is_open else None,
            data_focus_kept="#react",
        )

    def _tray(self, more: Child) -> Node:
        awaited, labels = (
            standing.dawdlers(self._device),
            {c: _(k.label) for c, k in _KINDS.items()},
        )
        if awaited:
            labels[NUDGE] = _("Nudge {names}").format(names=words.who(self._device, *awaited))
        buttons = [
            h(
                f"button.{code}",
                _picture(kind.lines),
                h("span", labels[code]),
                aria_disabled=code == NUDGE and not awaited,
                on_click=partial(self._send, code),
            )
            for code, kind in _KINDS.items()
        ]
        mute = switch(_("Mute reactions and nudges"), "mute", _muted(self._app), self._mute)
        return h("div.tray", h("div", buttons), mute, more, role="group", aria_label=_("Reactions"))

    def _set_open(self, wanted: bool) -> None:
        self.is_open = wanted
        self._app.focus(".tray button" if wanted else "#react")

    def _send(self, code: str) -> None:
        if code != NUDGE or standing.dawdlers(self._device):
            self._device.react(code)
            self._set_open(False)
            self._party.changed()

    def _mute(self, muted: bool) -> None:
        self._app.choose("reactions", "off" if muted else "on")


class Listener:
    """Speaks each reaction and rings for a nudge, whatever screen is showing."""

    def __init__(self, app: App, device: Device) -> None:
        self._app, self._device = app, device
        self._heard: set[Reaction] = set()
        self._rang_at = -BETWEEN_RINGS

    def changed(self, *, in_sight: bool) -> None:
        app, device, loop = self._app, self._device, asyncio.get_event_loop()
        heard, self._heard = self._heard, set(device.reactions)
        new = [each for each in _recent(app, device) if each not in heard]
        if new and in_sight:
            app.announce(" ".join(_spoken(device, each) for each in new))
        if new:
            loop.call_later(SHOWN + 0.05, app.redraw)
        nudges = [each for each in new if _rings(device, each)]
        if nudges and loop.time() - self._rang_at >= BETWEEN_RINGS:
            self._rang_at = loop.time()
            app.sound("turn")
            app.platform.vibrate()
            if not in_sight:
                app.notice(_spoken(device, nudges[-1]))


def _muted(app: App) -> bool:
    return app.library.settings.get("reactions") == "off"


def _recent(app: App, device: Device) -> list[Reaction]:
    """Of the kinds that this version knows. Whoever has muted the others still sees their own."""
    since = asyncio.get_event_loop().time() - SHOWN
    known = [each for each in device.reactions if each.at > since and each.code in _KINDS]
    return [each for each in known if each.device == device.id or not _muted(app)]


def _rings(device: Device, reaction: Reaction) -> bool:
    return reaction.code == NUDGE and reaction.device != device.id and standing.is_awaited(device)


def _spoken(device: Device, reaction: Reaction) -> str:
    names = device.names(reaction.device)
    if _rings(device, reaction):
        return words.about(_("{names} nudged you. The table is waiting."), names)
    if reaction.code == NUDGE:
        return words.about(_("{names} sent a nudge."), names)
    said = _(_KINDS[reaction.code].label)
    return _("{names}: {reaction}").format(names=words.people(names), reaction=said)


def _bubble(reaction: Reaction, name: str = "") -> Node:
    kind = _KINDS[reaction.code]
    return h(
        f"span.bubble.{reaction.code}",
        _picture(kind.lines),
        h("bdi", name) if name else None,
        h("b", _(kind.label)),
        key=f"{reaction.device} {reaction.at}",
        aria_hidden=True,  # it has been spoken
    )


def _picture(lines: str) -> Node:
    return h("svg.icon", h("path", d=lines), viewBox="0 0 24 24", aria_hidden=True)
