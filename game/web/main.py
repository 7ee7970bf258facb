"""Puts the app in the page."""

from importlib import import_module

import page_module  # assets/js/page.js
from js import window

from game.ui import routes
from game.ui.app import App
from game.web import bridge
from game.web.browser import Browser
from game.web.events import listen


async def start() -> App:
    browser = Browser(page_module)
    app = App(browser, routes.enter)
    listen(window, "hashchange", lambda _: app.tasks.spawn(app.visit()))
    if added := bridge.outside():
        await import_module("game.web.inventing").begin(app, added)
    else:
        await app.visit()
    app.draw()
    browser.connect(app)
    return app
