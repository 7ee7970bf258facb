"""A description of an element, which assets/js/page.js makes real."""

from collections.abc import Awaitable, Callable, Sequence
from string import Formatter
from typing import Any, Literal, NamedTuple, TypeAlias

Child: TypeAlias = "Node | str | Sequence[Child] | None"
Action = Callable[[], Awaitable[object] | object]


class Node(NamedTuple):
    selector: str
    attributes: dict[str, Any]
    children: tuple[Child, ...]


class Pointer(NamedTuple):
    """The primary pointer, in pixels from the corner of the element that has `on_point`."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    width: float  # of the element
    height: float


class Widget:
    """What `web` draws or runs inside an element, out of the patch's way."""


def h(selector: str, *children: Child, **attributes: Any) -> Node:
    """`h("button#go.primary", "Go", aria_label="Go on", on_click=self.go)`. Text stays text.

    An attribute that is None or False is left out, and `_` in its name stands for `-`. A child is
    known by its place, so leave None where one is absent, or else give each a `key`.

    | attribute | takes |
    | `classes` | the classes that come and go, as {name: whether} |
    | `style` | {CSS property: value} |
    | `value`, `checked` | what a field holds, so its handler must note a change at once |
    | `widget` | a Widget |
    | `on_click`, `on_submit` | an Action. While a coroutine runs, its button is deaf |
    | `on_input`, `on_change` | a function of the field's text, or of whether it is checked |
    | `on_paste`, `on_file` | a function of the pasted text, or of the chosen File |
    | `on_keys` | {key: Action}. In a text field only Escape is heard |
    | `on_focus`, `on_point` | an Action; a function of a Pointer, which returns True to drag |

    The page is redrawn after each handler, but for the last two.
    """
    return Node(selector, attributes, children)


def rich(message: str, **values: Child) -> list[Child]:
    """Like `message.format`, for values that are elements."""
    children: list[Child] = []
    for text, name, spec, _conversion in Formatter().parse(message):
        value = values[name] if name else None
        if spec and isinstance(value, str):
            from game.core.language import inflected  # which English never asks for

            value = inflected(value, spec)
        children += text, value
    return children


def text_of(child: Child, gap: str = "") -> str:
    if isinstance(child, Node):
        child = child.children
    if child is None or isinstance(child, str):
        return child or ""
    return gap.join(filter(None, (text_of(each, gap) for each in child)))
