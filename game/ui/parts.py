"""Controls that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.core.messages import N_, _
from game.kit import Game
from game.kit.definition import Value
from game.kit.words import listed
from game.ui.icons import ICONS
from game.ui.node import Child, Node, h

# A bot's level, as a choice and as small print.
BOTS = {"easy": N_("Easy bot"), "medium": N_("Medium bot"), "master": N_("Master bot")}
BOT_TAGS = {"easy": N_("easy bot"), "medium": N_("medium bot"), "master": N_("master bot")}
ON_TRUST = N_("By turns, dice and seats are on trust: nothing checks a roll, or who made a step.")


def players(names: Sequence[str], seats: Sequence[str]) -> str:
    """A list of them, with each bot's level."""
    return listed(
        _("{name} ({kind})").format(name=name, kind=_(BOT_TAGS[seat])) if seat in BOT_TAGS else name
        for name, seat in zip(names, seats, strict=True)
    )


def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def icon_button(name: str, label: str, **attributes: Any) -> Node:
    return h("button.round", icon(name), aria_label=label, title=label, **attributes)


def notice_place() -> Node:
    """Where the notice goes, on a screen that fills the window. Otherwise it is at the top."""
    return h("div.notice-place")


def page(title: str, *children: Child, back: str = "#", **attributes: Any) -> Node:
    """An ordinary screen: a way back, a heading, and a column of content."""
    way_back = h("a.button.round", icon("back"), href=back, aria_label=_("Back"))
    return h(
        "div.page", h("header", way_back, h("h1", title, tabindex=-1)), *children, **attributes
    )


def segments(
    legend: str, name: str, choices: Mapping[Any, str], chosen: object, choose: Callable[[Any], Any]
) -> Node:
    """One of a few, as a row of radio buttons."""

    def segment(value: object, label: str) -> Node:
        radio = h(
            "input.unseen",
            type="radio",
            name=name,
            value=str(value),
            checked=value == chosen,
            on_change=lambda _checked: choose(value),
        )
        return h("label", radio, h("span", label))

    buttons = [segment(value, label) for value, label in choices.items()]
    return h("fieldset.segments", h("legend", legend), h("div", buttons))


def switch(label: str, name: str, on: bool, turn: Callable[[bool], Any], detail: str = "") -> Node:
    words = h("span", label, h("small", detail) if detail else None)
    box = h("input", type="checkbox", name=name, checked=on, on_change=turn)
    return h("label.switch", words, box)


def select(
    label: str, choices: Mapping[str, str], chosen: str, choose: Callable[[str], Any], **more: Any
) -> Node:
    entries = [h("option", text, value=value) for value, text in choices.items()]
    return h("select", entries, aria_label=label, value=chosen, on_change=choose, **more)


def option_fields(
    game: Game[Any],
    chosen: Mapping[str, Value],
    choose: Callable[[str, Value], Any],
    players: int,
) -> list[Node]:
    """Only the values that suit so many players, where that leaves a choice."""
    return [
        segments(
            _(option.label),
            f"option-{option.name}",
            {value: _(label) for value, label in values.items()},
            chosen[option.name],
            partial(choose, option.name),
        )
        for option in game.options
        if len(values := option.values_for(players)) > 1
    ]
