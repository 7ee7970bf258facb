"""`#setup/GAME`: who plays, and with which options. It starts from what was chosen last time."""

from functools import partial
from typing import Any

from game.core import SetupError
from game.core.messages import N_, _
from game.kit import Game
from game.library import last_setup
from game.match import Match
from game.match.address import Address
from game.match.seats import check_seats, has_secret_throws
from game.match.setup import usual_options
from game.match.text import MAX_NAME, default_name, shown_name, tidy_name
from game.ui.app import App, Screen
from game.ui.node import Node, h, rich
from game.ui.parts import BOTS, ON_TRUST, icon_button, option_fields, page, select, switch
from game.ui.screens.match import start


class Setup(Screen):
    phase = "setup"

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self._game = game
        count = game.usual_players or game.players[0]
        self._seats = [("", "human"), *[("", "easy")] * (count - 1)]  # names, and who plays
        self._options = usual_options(game, count)
        self._switches = dict.fromkeys(last_setup.SWITCHES, False)
        self._starting = False
        self._players = {"human": N_("Person"), **BOTS}
        # Only a glance, since it delays the screen. Pressing Play looks further.
        if not has_secret_throws(game, count, self._options, within=4):
            self._players["friend"] = N_("A friend, by link")
        if last := last_setup.recall(app.library.settings, game):
            self._seats, self._options, self._switches = last

    @property
    def title(self) -> str:
        return self._game.title

    def view(self) -> Node:
        game, count = self._game, len(self._seats)
        intro = rich(
            _("{rules}, or {together}."),
            rules=h("a", _("Read the rules"), href=f"#rules/{game.id}"),
            together=h("a", _("play on several devices"), href=f"#lobby?game={game.id}"),
        )
        heading = h(
            "div.count",
            h("h2", _("Players")),
            self._stepper("minus", _("Fewer players"), count - 1),
            h("output", str(count), aria_label=_("Players")),
            self._stepper("plus", _("More players"), count + 1),
        )
        switches = [
            self._switch("shuffle", _("Shuffle the order")),
            self._switch("deal", _("Deal for us"), _("Skip the opening choices"))
            if game.opening
            else None,
            self._switch("real", _("We have real dice"), _("Tell the table what you roll"))
            if game.dice
            else None,
        ]
        seats = h("ol.seats", [self._seat(seat) for seat in range(count)])
        by_turns = _("After each turn you send a link in any chat, and a friend can take days.")
        has_friend = any(player == "friend" for _name, player in self._seats)
        about = h("p.soft", by_turns, " ", _(ON_TRUST)) if has_friend else None
        form = h(
            "form.stack.setup",
            h("div.box.stack", heading, seats, about),
            h(
                "div.box.stack",
                h("div.stack", option_fields(game, self._options, self._options.__setitem__)),
                h("p.soft", game.expect(count, self._options) if game.expect else None),
                switches,
            ),
            h("div.start", h("button.primary", _("Play"), type="submit")),
            on_submit=self._start,
        )
        return page(game.title, h("p.soft", _(game.tagline), " ", intro), form)

    def _stepper(self, icon: str, label: str, count: int) -> Node:
        return icon_button(
            icon,
            label,
            type="button",
            aria_disabled=count not in self._game.players,
            data_repeats=True,
            on_click=partial(self._resize, count),
        )

    def _switch(self, name: str, label: str, detail: str = "") -> Node:
        turn = partial(self._switches.__setitem__, name)
        return switch(label, name, self._switches[name], turn, detail)

    def _seat(self, seat: int) -> Node:
        name, player = self._seats[seat]
        players = {who: _(label) for who, label in self._players.items()}
        field = h(
            "input",
            value=name,
            placeholder=shown_name(default_name(seat)),
            maxlength=MAX_NAME,
            aria_label=_("Name of player {number}").format(number=seat + 1),
            autocomplete="off",
            on_input=lambda text: self._seats.__setitem__(seat, (text, player)),
        )
        label = _("Who plays as player {number}").format(number=seat + 1)
        cast = select(
            label, players, player, lambda who: self._seats.__setitem__(seat, (name, who))
        )
        return h("li", field, cast)

    def _resize(self, count: int) -> None:
        if count in self._game.players:
            was, now = (usual_options(self._game, n) for n in (len(self._seats), count))
            self._options |= {name: value for name, value in now.items() if value != was[name]}
            self._seats = [*self._seats, ("", self._seats[-1][1])][:count]

    async def _start(self) -> None:
        if self._starting:
            return
        typed = [(tidy_name(name), player) for name, player in self._seats]
        # Named before they are shuffled, or nobody could tell who had moved.
        seats = [(name or default_name(seat), player) for seat, (name, player) in enumerate(typed)]
        if self._switches["shuffle"]:
            self.app.platform.random.shuffle(seats)
        names, players = zip(*seats, strict=True)
        try:
            match = Match(self._game.id, len(seats), names=names, rules=None, **self._options)
            check_seats(match, players)
        except SetupError as error:
            self.app.notice(str(error))
            return
        self._starting = True
        choices = last_setup.Choices(typed, self._options, self._switches)
        await last_setup.remember(self.app.library.settings, self._game, choices)
        await start(self, match, players, real_dice=self._switches["real"])


async def enter(app: App, address: Address) -> Screen:
    return Setup(app, await app.find_game(address.path))
