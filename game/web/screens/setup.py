"""`#setup/GAME`: who plays, and with which options. It starts from what was chosen last time."""

import secrets
from typing import Any

from game import games
from game.bots import LEVELS
from game.core import SetupError
from game.kit import Game
from game.library import last_setup
from game.match import Match
from game.match.setup import check_options
from game.match.text import MAX_NAME, default_name, tidy_name
from game.web import app, dom, forms
from game.web.app import Address, Screen
from game.web.dealing import deal_if_wanted
from game.web.dom import Element, Event, el, icon_button
from game.web.storage import library

_PLAYERS = {"human": "Person", **{level: f"{level.capitalize()} bot" for level in LEVELS}}


class Setup(Screen):
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._starting = False
        count = game.usual_players or game.players[0]
        self._seats = [("", "human"), *[("", "easy")] * (count - 1)]  # names, and who plays
        self._options = forms.usual_options(game, count)
        self._switches = dict.fromkeys(last_setup.SWITCHES, False)
        if last := last_setup.recall(library.settings, game):
            self._seats, self._options, self._switches = last

        self._list = el("ol.seats")
        self._count = el("output", aria_label="Players")
        self._fewer = icon_button("minus", "Fewer players", value=-1, on_click=self._resize)
        self._more = icon_button("plus", "More players", value=1, on_click=self._resize)
        for stepper in (self._fewer, self._more):
            dom.update(stepper, type="button", data_repeats=True)
        self._option_fields = el("div.stack")
        self._expected = el("p.soft")
        switches = [("shuffle", "Shuffle the order", "")]
        if game.opening:
            switches.append(("deal", "Deal for us", "Skip the opening choices"))
        if game.dice:
            switches.append(("real", "We have real dice", "Tell the table what you roll"))
        self._form = el(
            "form.stack.setup",
            el(
                "div.box.stack",
                el("div.count", el("h2", "Players"), self._fewer, self._count, self._more),
                self._list,
            ),
            el(
                "div.box.stack",
                self._option_fields,
                self._expected,
                *(
                    forms.switch(label, name, self._switches[name], more)
                    for name, label, more in switches
                ),
            ),
            el("div.start", el("button.primary", "Play", type="submit")),
            on_submit=self._start,
            on_change=self._edited,
        )
        intro = el(
            "p.soft",
            f"{game.tagline} ",
            el("a", "Read the rules", href=f"#rules/{game.id}"),
            ", or ",
            el("a", "play on several devices", href=f"#lobby?game={game.id}"),
            ".",
        )
        super().__init__("setup", game.title, dom.page(game.title, intro, self._form))
        self._show()

    def _show(self) -> None:
        count = len(self._seats)
        dom.fill(self._list, [self._seat(seat) for seat in range(count)])
        dom.fill(self._option_fields, forms.option_fields(self._game, self._options))
        self._count.value = str(count)
        dom.update(self._fewer, aria_disabled=count - 1 not in self._game.players)
        dom.update(self._more, aria_disabled=count + 1 not in self._game.players)
        self._show_expected()

    def _seat(self, seat: int) -> Element:
        name, player = self._seats[seat]
        return el(
            "li",
            el(
                "input",
                value=name,
                placeholder=default_name(seat),
                maxlength=MAX_NAME,
                aria_label=f"Name of player {seat + 1}",
                autocomplete="off",
            ),
            forms.select(f"Who plays as player {seat + 1}", _PLAYERS, player),
        )

    def _show_expected(self) -> None:
        expect = self._game.expect
        self._expected.textContent = expect(len(self._seats), self._options) if expect else ""

    def _read(self) -> None:
        rows = self._list.children
        self._seats = [(tidy_name(row.firstChild.value), row.lastChild.value) for row in rows]
        field = self._form.elements.namedItem
        given = {name: field(f"option-{name}").value for name in self._options}
        self._options = check_options(self._game, given)
        self._switches = {
            name: bool(field(name) and field(name).checked) for name in self._switches
        }

    def _edited(self, _: Event) -> None:
        self._read()
        self._show_expected()

    def _resize(self, event: Event) -> None:
        self._read()
        before = len(self._seats)
        count = before + int(event.value)
        if count not in self._game.players:
            return
        self._seats = [*self._seats, ("", self._seats[-1][1])][:count]
        was, now = (forms.usual_options(self._game, n) for n in (before, count))
        self._options |= {name: value for name, value in now.items() if value != was[name]}
        self._show()

    async def _start(self, _: Event) -> None:
        if self._starting:
            return
        self._read()
        seats = list(self._seats)
        if self._switches["shuffle"]:
            secrets.SystemRandom().shuffle(seats)
        names = [name for name, _ in seats]
        try:
            match = Match(self._game.id, len(seats), names=names, rules=None, **self._options)
        except SetupError as error:
            dom.notice(str(error))
            return
        self._starting = True
        choices = last_setup.Choices(self._seats, self._options, self._switches)
        await last_setup.remember(library.settings, self._game, choices)
        await deal_if_wanted(match)
        players = [player for _, player in seats]
        save = await library.saves.create(match, players, real_dice=self._switches["real"])
        if self._form.isConnected:  # or the player has gone elsewhere meanwhile
            app.go(f"#match/{save.id}")


async def enter(address: Address) -> Screen:
    return Setup(games.find(address.path))
