"""Which screen each address opens."""

from importlib import import_module

from game.core.messages import _
from game.match.address import Address
from game.match.text import File
from game.ui import returning
from game.ui.app import App, Refusal, Screen

# Each has `async def enter(app, address) -> Screen`. Every import is start-up time, so each waits
# until it is needed.
ROUTES = {
    "": "screens.home",
    "setup": "screens.setup",
    "new": "screens.new",
    "match": "screens.match",
    "replay": "screens.replay",
    "learn": "screens.lesson",
    "rules": "screens.rules",
    "dice": "screens.dice",
    "settings": "screens.settings",
    "open": "peers.pasting",
    "turn": "turns.arriving",
    "review": "coach.review",
    "records": "records.screen",
    "captain": "captain.screen",
    "lobby": "peers.lobby",
    "invite": "peers.join",
    "join": "peers.by_link",
    "reply": "peers.reply",
    "table": "peers.table",
}
_OF_A_PARTY = [ROUTES[route] for route in ("lobby", "invite", "join", "reply", "table")]


async def enter(app: App, address: Address) -> Screen:
    if address.route not in ROUTES:
        raise Refusal(_("That link leads nowhere in this version of Pyramidion."))
    shared = address.route == "new" and "remote" in address.query.get("seats", "").lower()
    if address.route == "match" and (table := await returning.shared_table(app, address.path)):
        address = Address("table", table, {})
    name = ROUTES["lobby" if shared else address.route]
    if not app.screen.phase and name not in _OF_A_PARTY:
        at_home = not address.route and not app.platform.reloaded
        app.tasks.spawn(returning.go_back(app, at_home=at_home))
    if not name.startswith("screens."):
        await app.fetch_games()  # the other screens come with them
    module = import_module(f"game.ui.{name}")
    screen: Screen = await module.enter(app, address)
    return screen


async def open_file(app: App, file: File) -> None:
    """For the file input of index.html."""
    from game.ui.screens import backups, home

    if isinstance(app.screen, home.Home):
        await app.screen.open_file(file)
    elif said := await backups.open_file(app, file):
        app.notice(said)
