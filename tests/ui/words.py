"""Finds whatever a page shows or speaks that is not a message."""

from game import games
from game.ui.node import Node
from tests.pseudo import unmarked

SPOKEN = ("aria_label", "aria_valuetext", "placeholder", "title", "alt", "data_empty")


def texts(child):
    if isinstance(child, Node):
        if child.attributes.get("lang") != "en":
            yield from texts(child.children)
        yield from filter(None, map(child.attributes.get, SPOKEN))
    elif isinstance(child, str):
        yield child
    elif child:
        for each in child:
            yield from texts(each)


def unmarked_on(tab, allowed=()):
    """The texts with plain English in them, apart from titles, credits and what is `allowed`."""
    credits = [(game.title, game.designer, game.publisher) for game in games.catalogue()]
    allowed = ["Pyramidion", *filter(None, (name for names in credits for name in names)), *allowed]
    shown = [tab.page.title, *texts([*tab.page.regions.values()]), *tab.heard, *tab.questions]
    return [text for text in shown if unmarked(text, allowed)]
