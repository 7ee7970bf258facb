"""The settings, on their own screen and beside the table."""

from functools import partial

from game.core.messages import _
from game.ui.app import App
from game.ui.node import Node, h
from game.ui.parts import segments, select, switch


def settings_form(app: App) -> Node:
    chosen = app.library.settings.get

    def one_of(name: str, legend: str, **choices: str) -> Node:
        return segments(legend, name, choices, chosen(name), partial(app.choose, name))

    def on_or_off(name: str, label: str, detail: str = "") -> Node:
        def turn(on: bool) -> None:
            app.choose(name, "on" if on else "off")

        return switch(label, name, chosen(name) == "on", turn, detail)

    paces = {"steady": _("Steady"), "brisk": _("Brisk"), "instant": _("Instant")}
    waits = _("A bot waits for you before it rolls, so you can still undo")
    keys = _(
        "Keys at the table: Tab goes from hand to hand, the arrows move within one, Enter "
        "touches, Escape goes back, and R rolls."
    )
    languages = {"auto": _("Automatic"), **app.platform.languages}
    language = chosen("language") if chosen("language") in languages else "auto"
    field = select(_("Language"), languages, language, partial(app.choose, "language"))
    return h(
        "div.stack",
        h("fieldset.segments", h("legend", _("Language")), field) if len(languages) > 2 else None,
        one_of("theme", _("Theme"), auto=_("Automatic"), light=_("Light"), dark=_("Dark")),
        one_of("pace", _("Pace of moves and bots"), **paces),
        on_or_off("sound", _("Sounds")),
        on_or_off("confirm", _("Confirm my turn"), waits),
        h("p.soft", keys),
    )
