"""The frames that hold the parts of the table screen, which table.css lays out."""

from collections.abc import Callable
from functools import partial

from game.core.messages import _
from game.ui.node import Child, Node, Pointer, h, text_of
from game.ui.parts import icon
from game.ui.table.overlay import CURRENT
from game.ui.table.stage import Stage

# Where the keyboard's focus goes when there is something new to do, the best first.
_NEXT = (
    "[data-offer].primary",
    f"{CURRENT}[data-offer]",
    f"{CURRENT} ~ [data-offer]",
    ".things :has(> [data-current]) > [data-offer]",
    ".things [data-offer][tabindex='0']",
    "[data-offer]",
    ".sheet :is(a, button)",
)


def header(back: str, title: str, status: Child, *buttons: Child) -> Node:
    return h(
        "header",
        h("a.button.round.quiet", icon("back"), href=back, aria_label=_("Leave the table")),
        h("h1.unseen", title, tabindex=-1),
        h("p#status", h("span", status, key=text_of(status))),
        *buttons,
        data_holds="on",
    )


def surface(
    stage: Stage,
    things: Node,
    compass: Child,
    touch: Callable[[str], None],
    pointed: Callable[[Pointer], bool],
) -> Node:
    return h(
        "div.stage",
        h("canvas", widget=stage, aria_hidden=True),
        things,
        h("div", compass),  # from the corner, so as to shrink with the table
        role="group",
        aria_label=_("Table"),
        tabindex=-1,
        on_click=partial(touch, ""),
        on_point=pointed,
    )


def play(surface: Node, bar: Node, *, tall: bool, covered: bool, settled: bool, asked: int) -> Node:
    """`asked` counts the times that there has been something new to do."""
    return h(
        "div.play",
        surface,
        bar,
        classes={"tall": tall},
        inert=covered,
        # Focus never falls off the table, and from the keyboard it goes to what can be done.
        data_focus_kept=".stage",
        data_focus_next=";".join(_NEXT) if settled else None,
        data_focus_turn=asked,
    )
