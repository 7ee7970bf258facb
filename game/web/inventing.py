"""The game that `--game` added to the site, and its errors."""

import sys
from typing import Any

from js import window

from game.core.messages import _
from game.games.outside import Outside
from game.ui.app import App, Screen
from game.web import bridge
from game.web.events import listen


async def begin(app: App, added: dict[str, Any]) -> None:
    """Put the game in the catalogue, and open the page's address."""
    outside = Outside(added["file"], added["source"])

    def describe(error: BaseException) -> str:
        if outside.line_of(error):
            return outside.describe(error)
        advice = _("{fault}. “pyramidion check” may find the cause.")
        return advice.format(fault=outside.describe(error))

    def uncaught(event: object) -> None:
        """What is raised in a callback from the browser goes to the window, and Python keeps it."""
        if (error := getattr(sys, "last_exc", None)) and outside.line_of(error):
            app.notice(describe(error))

    app.describe_fault = describe
    listen(window, "error", uncaught)
    if added["edition"]:
        # Not awaited: a link that is followed meanwhile must find the game in the catalogue.
        app.tasks.spawn(_reload_after(added["edition"]))
    try:
        if added["problem"]:
            app.notice(added["problem"])
        else:
            if "game.games" in outside.source or "import games" in outside.source:
                await app.fetch_games()  # it may build on one of them
            outside.load()
            return await app.visit()
    except Exception as error:
        app.notice(describe(error))
    # The address stays as it is, so that the match comes back once the file is mended.
    cards = Screen(app)
    cards.phase = "home"
    return app.show(cards)


async def _reload_after(edition: str) -> None:
    (await bridge.load("live")).reloadAfter(edition)
