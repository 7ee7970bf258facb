"""A game's setting on the page: its colours for every control, and its skyline behind them."""

from functools import lru_cache

from game.kit.setting import Setting
from game.ui.node import Node, h
from game.ui.theme import theme

_NAMES = "ink soft accent on_accent sky horizon hills ground foreground surface raised line edge"
_STARS = "".join(f"M{n * 137 % 400} {n * n * 7 % 59 - 6}h0" for n in range(1, 17))


@lru_cache(maxsize=4)
def colours(setting: Setting) -> dict[str, str]:
    """The custom properties of base.css and setting.css, for an element's `style`."""
    day, night = theme(setting, False), theme(setting, True)
    return {
        f"--{name.replace('_', '-')}": f"light-dark({getattr(day, name)}, {getattr(night, name)})"
        for name in _NAMES.split()
    }


@lru_cache(maxsize=4)
def backdrop(setting: Setting) -> Node:
    stretch = h(
        "g#skyline",
        h("path.backdrop-stars", d=_STARS),
        h("path.backdrop-far", d=setting.skyline, transform="matrix(-1 0 0 .8 470 12)"),
        h("path.backdrop-near", d=setting.skyline),
    )
    repeats = [h("use", href="#skyline", x=399.5 * n) for n in (-4, -3, -2, -1, 1, 2, 3, 4)]
    sun = h("path.backdrop-sun", d="M116 100a84 84 0 0 1 168 0Z")
    return h(
        "div.backdrop", h("svg", sun, repeats, stretch, viewBox="0 0 400 100"), aria_hidden=True
    )
