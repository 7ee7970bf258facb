"""Measures whether a screen fits, at each size of window and of text. fitting.js has the checks."""

from pathlib import Path
from typing import NamedTuple

SCRIPT = Path(__file__).with_suffix(".js")
SIZES = [(320, 568), (360, 640), (667, 331), (844, 340), (1440, 900)]
# Each costs a repaint, so large text is tried where width is scarcest, and where height is.
NARROWEST = [(320, 568, "150%")]
TIGHTEST = [(667, 331, "150%"), *NARROWEST]
EVERY = [*NARROWEST, *((*size, "100%") for size in SIZES), TIGHTEST[0]]
PANELS = [(1440, 900, "150%"), *TIGHTEST]

# The only words that may be cut short.
NAMES = [
    "Annabel",
    "Maximilian",
    "Cy",
    "Dorothea",
    "Ed",
    "Francesca",
    "Gus",
    "Hermione",
    "Io",
    "Jo",
]

# Every offer, question and notice.
WANTED = (
    "[data-offer], #status, #notice:not(:empty), .banner:not(:empty), .caption span, .bar > button,"
    ".sheet .row > *, .narration, .resigning, .dock .row > *"
)


class Sight(NamedTuple):
    """A screen as it stands."""

    name: str
    page: object
    wanted: str = ""  # what else must be in view with no scrolling
    layer: str = "body"  # or whatever lies over the rest on purpose
    fits: list = EVERY


def resize(page, width, height, text):
    if page.viewport_size == {"width": width, "height": height}:
        page.evaluate("text => (resizeText(text), dispatchEvent(new Event('resize')))", text)
    else:
        page.evaluate("text => resizeText(text)", text)
        page.set_viewport_size({"width": width, "height": height})
    size = "size => `${[innerWidth, innerHeight, document.documentElement.style.fontSize]}` == size"
    page.wait_for_function(size, arg=f"{width},{height},{text}")


def faults(sight):
    wanted = ",".join(filter(None, [WANTED, sight.wanted]))
    given = {"layer": sight.layer, "wanted": wanted, "names": NAMES}
    return sight.page.evaluate("given => faults(given)", given)


def faults_everywhere(sight, pictures):
    """A line for each size that has faults, with a picture of it in that folder."""
    found = []
    for width, height, text in sight.fits:
        resize(sight.page, width, height, text)
        if seen := faults(sight):
            where = f"{sight.name} {width}x{height} {text}"
            sight.page.screenshot(path=pictures / f"{where.replace('/', ' ')}.png")
            found.append(f"{where}: {'; '.join(seen)}")
    return found
