"""The games that `--game` added to the site, and their errors."""

import sys
from typing import Any

from js import window

from game import games
from game.core.messages import _
from game.games.outside import Outside, blame
from game.ui.app import App, Screen
from game.web import bridge
from game.web.events import listen


async def begin(app: App, added: dict[str, Any]) -> None:
    """Put the games in the catalogue, and open the page's address."""
    files = [Outside(name, source) for name, source in added["files"]]
    if not bridge.has_our_games():
        games.forget_ours()

    def is_theirs(error: BaseException | None) -> bool:
        return any(file.line_of(error) for file in files)

    def describe(error: BaseException) -> str:
        if is_theirs(error):
            return blame(files, error)
        advice = _("{fault}. “pyramidion check” may find the cause.")
        return advice.format(fault=blame(files, error))

    def uncaught(event: object) -> None:
        """What is raised in a callback from the browser goes to the window, and Python keeps it."""
        if (error := getattr(sys, "last_exc", None)) and is_theirs(error):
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
            for file in files:
                if "game.games" in file.source or "import games" in file.source:
                    await app.fetch_games()  # it may build on one of them
                file.load()
            return await app.visit()
    except Exception as error:
        app.notice(describe(error))
    # The address stays as it is, so that the match comes back once the file is mended.
    cards = Screen(app)
    cards.phase = "home"
    return app.show(cards)


async def _reload_after(edition: str) -> None:
    (await bridge.load("live")).reloadAfter(edition)
