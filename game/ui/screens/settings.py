"""`#settings`."""

from game.core.messages import _
from game.match.address import Address
from game.ui.app import App, Screen
from game.ui.node import Node, h
from game.ui.parts import page
from game.ui.settings_form import settings_form


class SettingsScreen(Screen):
    phase = "settings"

    @property
    def title(self) -> str:
        return _("Settings")

    def view(self) -> Node:
        return page(self.title, h("div.box", settings_form(self.app)))


async def enter(app: App, address: Address) -> Screen:
    return SettingsScreen(app)
