"""Puts the app in the page."""

from importlib import import_module

from js import history, location, performance, window

from game.ui import routes
from game.ui.app import App
from game.web import bridge
from game.web.browser import Browser
from game.web.events import listen


async def start() -> App:
    browser = Browser(await bridge.load("page"))
    app = App(browser, routes.enter)
    _put_home_behind()
    listen(window, "hashchange", lambda _: app.tasks.spawn(app.visit()))
    if added := bridge.outside():
        await import_module("game.web.inventing").begin(app, added)
    else:
        await app.visit()
    app.draw()
    browser.connect(app)
    return app


def _put_home_behind() -> None:
    """After following a link from elsewhere, the back button leads home, not out of the app."""
    arrival = performance.getEntriesByType("navigation")
    fragment = location.hash
    if fragment and len(arrival) and arrival[0].type == "navigate" and "#" in arrival[0].name:
        history.replaceState(None, "", "#")
        history.pushState(None, "", fragment)
