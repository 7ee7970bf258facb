"""The picker for a direction: the buttons that `aiming` makes, round the thing to be aimed."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.core.messages import _
from game.kit import Box, Button, Picture, Pyramid, Thing
from game.kit.layout import TARGET
from game.ui.node import Node, h
from game.ui.table.stage import Stage
from game.ui.widgets import picture

_CELLS = ("nw", "n", "ne", "w", "top", "e", "sw", "s", "se")
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -3, "ArrowDown": 3}
_WHOLE = Box(0, 0, 40, 40)


def compass(
    stage: Stage,
    buttons: Sequence[Button],
    hinted: Collection[str],
    touch: Callable[[str], None],
    focus: Callable[[str], None],
) -> Node:
    view, box = stage.view, stage.things[buttons[0].around].box
    looks = ((button, view.turned(button.shows)) for button in buttons if button.shows)
    cells = {_CELLS.index(look.pose): (button, look) for button, look in looks}
    side = max(TARGET, min(box.width, 72))
    x, y, across, _down = box.middle(3 * side, 3 * side)
    columns, rows = [cell % 3 for cell in cells], [cell // 3 for cell in cells]
    x = max(-min(columns) * side, min(x, view.width - (max(columns) + 1) * side))
    y = max(-min(rows) * side, min(y, view.height - (max(rows) + 1) * side))

    def move(cell: int, by: int) -> None:
        """Left and right read on through the buttons. Up and down keep to a column."""
        ahead = (each % 9 for each in range(cell + by, cell + 10 * by, by))
        focus(f".compass [data-offer='{cells[next(filter(cells.__contains__, ahead))][0].id}']")

    def pictured(look: Pyramid) -> Node:
        return picture(Picture(40, 40, [Thing("piece", look, _WHOLE)]), side * 0.74, side * 0.74)

    # At the edge of the table the compass cannot lie on its thing, so its middle always shows it.
    hub = next(iter(cells.values()))[1]._replace(pose="top")
    return h(
        "div.compass",
        None if _CELLS.index("top") in cells else h("span", pictured(hub), key="hub"),
        [
            h(
                "button",
                pictured(look),
                key=button.id,
                classes={"hinted": button.id in hinted, "pointed": bool(button.says)},
                style={"grid-area": f"{cell // 3 + 1} / {cell % 3 + 1}"},
                aria_label=button.spoken,
                data_offer=button.id,
                on_click=partial(touch, button.id),
                on_keys={key: partial(move, cell, by) for key, by in _ARROWS.items()},
            )
            for cell, (button, look) in sorted(cells.items())
        ],
        key="compass",
        role="group",
        aria_label=_("Directions"),
        style={"inset": f"{y:.2f}px auto auto {x:.2f}px", "width": f"{across:.2f}px"},
    )
