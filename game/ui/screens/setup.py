"""`#setup/GAME`: who plays, and with which options. It starts from what was chosen last time."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core import SetupError
from game.core.messages import _
from game.kit import Game
from game.library import last_setup
from game.match import Match
from game.match.address import Address
from game.match.seats import check_seats, has_secret_throws
from game.match.setup import usual_options
from game.match.text import default_name, tidy_name
from game.ui.app import App, Screen
from game.ui.node import Node, h, rich
from game.ui.parts import option_fields, page, switch
from game.ui.people.seats import Seat, Seats, unseated
from game.ui.screens.match import start


class Setup(Screen):
    phase = "setup"

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self._game = game
        self._starting = False
        count, settings = game.usual_players or game.players[0], app.library.settings
        usual = [("", "human"), *[("", "easy")] * (count - 1)]
        switches = dict.fromkeys(last_setup.SWITCHES, False)
        seats, self._options, self._switches = last_setup.recall(settings, game) or (
            usual,
            usual_options(game, count),
            switches,
        )
        if company := last_setup.company(settings, game, app.platform.now()):
            self._resized(len(seats), len(company))
            seats = company
        # Only a glance, since it delays the screen. Pressing Play looks further.
        secret = has_secret_throws(game, count, usual_options(game, count), within=4)
        kinds = ["remote"] if secret else ["remote", "friend"]
        elsewhere = kinds if game.players[-1] > 1 else []
        self._seats = Seats(app, game, self._seated(seats), elsewhere, self._resized)

    def _seated(self, remembered: Sequence[tuple[str, str]]) -> list[Seat]:
        people, seats = self.app.library.people, list[Seat]()
        named = [Seat("human", people.find(name)) for name, kind in remembered if kind == "human"]
        for name, kind in remembered:
            seat = Seat(kind, people.find(name)) if kind == "human" else Seat(kind, None, name)
            if seat.person and seat in seats:  # version 0.1 let several go without a name
                seat = Seat(kind, unseated(people.everyone, [*seats, *named]))
            seats.append(seat)
        return seats

    @property
    def title(self) -> str:
        return self._game.title

    def view(self) -> Node:
        game, seats = self._game, self._seats.seats
        intro = rich(
            _("{rules}, or {together}."),
            rules=h("a", _("Read the rules"), href=f"#rules/{game.id}"),
            together=h("a", _("play on several devices"), href=f"#lobby?game={game.id}"),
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
        in_lobby = any(seat.kind == "remote" for seat in seats)  # which has none of the switches
        options = h(
            "div.box.stack",
            h(
                "div.stack",
                option_fields(game, self._options, self._options.__setitem__, len(seats)),
            ),
            h("p.soft", game.expect(len(seats), self._options) if game.expect else None),
            None if in_lobby else switches,
            hidden=in_lobby and not (game.options or game.expect),
        )
        about = h(
            "div.blurb",
            h("img", src=self.app.platform.cover(game.id), alt=""),
            h("p.soft", _(game.tagline), " ", intro),
        )
        play = h("div.start", h("button.primary", _("Play"), on_click=self._start))
        form = h("div.setup", self._seats.view(), about, options, play)
        return page(game.title, form, classes={"wide": True})

    def _switch(self, name: str, label: str, detail: str = "") -> Node:
        turn = partial(self._switches.__setitem__, name)
        return switch(label, name, self._switches[name], turn, detail)

    def _resized(self, before: int, after: int) -> None:
        was, now = (usual_options(self._game, count) for count in (before, after))
        self._options |= {name: value for name, value in now.items() if value != was[name]}
        for option in self._game.options:
            if self._options[option.name] not in (suiting := option.values_for(after)):
                self._options[option.name] = next(iter(suiting))

    async def _start(self) -> None:
        if self._starting:
            return
        self._starting = True
        try:
            self._starting = await self._seats.settle()
            if self._starting:
                await self._begin()
        except SetupError as error:
            self._starting = False
            self.app.notice(str(error))

    async def _begin(self) -> None:
        app, game = self.app, self._game
        chosen = [
            (person.name if person else tidy_name(name), kind)
            for kind, person, name in self._seats.seats
        ]
        # Named before they are shuffled, or nobody could tell who had moved.
        seats = [(name or default_name(seat), kind) for seat, (name, kind) in enumerate(chosen)]
        in_lobby = any(kind == "remote" for _name, kind in seats)
        if self._switches["shuffle"] and not in_lobby:
            app.platform.random.shuffle(seats)
        names, kinds = zip(*seats, strict=True)
        match = Match(game.id, len(seats), names=names, rules=None, **self._options)
        check_seats(match, kinds)
        # With no name you are known again, whatever name you take meanwhile.
        you = (app.library.people.you.name, "human")
        kept = [("", "human") if seat == you else seat for seat in chosen]
        choices = last_setup.Choices(kept, self._options, self._switches)
        await last_setup.remember(app.library.settings, game, choices, app.platform.now())
        if in_lobby:
            options = "".join(f"&{name}={value}" for name, value in self._options.items())
            app.go(f"#new/{game.id}?seats={','.join(kinds)}{options}")
            self._starting = False  # the lobby may be refused, and then this screen stays
        else:
            await start(self, match, kinds, real_dice=self._switches["real"])


async def enter(app: App, address: Address) -> Screen:
    game = await app.find_game(address.path)
    await app.library.people.load()  # another tab may have added someone
    return Setup(app, game)
