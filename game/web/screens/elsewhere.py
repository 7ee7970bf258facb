"""What a tab shows in place of a match or a table that another tab has."""

from game.web import dom
from game.web.app import Screen
from game.web.dom import Element, el

TITLE = "Open in another tab"


def elsewhere(words: str, action: Element | None = None) -> Screen:
    return Screen("elsewhere", TITLE, dom.page(TITLE, el("div.box.stack", el("p", words), action)))
