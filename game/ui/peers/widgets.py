"""The widgets of pairing by codes."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.node import Widget


@dataclass(repr=False)
class Viewfinder(Widget):
    """In a video element: the camera, looking for QR codes."""

    on: bool
    found: Callable[[str], object]
    failed: Callable[[str], object]  # with the name of the browser's error


@dataclass(repr=False)
class ReplyRelay(Widget):
    """Offers a reply to the browser's other tabs, and shows how that goes."""

    link: str
