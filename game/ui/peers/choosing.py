"""The lobby's choice of game, and the button that proposes it."""

from functools import partial
from typing import Any

from game import games
from game.core.messages import _, ngettext
from game.kit import Game
from game.kit.definition import Value
from game.kit.words import sentences
from game.match.setup import usual_options
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Node, h
from game.ui.parts import option_fields, switch


class Choosing:
    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party = app, party
        self._games = {game.id: game for game in games.catalogue()}
        self._covers = {game_id: app.platform.cover(game_id) for game_id in self._games}

    @property
    def _game(self) -> Game[Any]:
        """As chosen here, or else by someone else, or else as last played."""
        device = self._party.device
        last = [device.table.seating.game] if device.table else []
        wishes = [self._party.plan.game, *(m.plan for m in device.members[1:] if m.here), *last]
        return self._games[next(filter(self._games.__contains__, [*wishes, *self._games]))]

    def view(self) -> Node:
        party, game = self._party, self._game
        seats, free = len(party.device.seats_here()), party.free_seats
        options = usual_options(game, max(seats, game.players[0])) | party.plan.options
        tiles = [self._tile(each, each is game) for each in self._games.values()]
        ready = {"primary": seats in game.players and not free and not party.in_play}
        return h(
            "section.box.stack.choosing",
            h("fieldset.tiles", h("legend", h("h2", _("Game"))), h("div", tiles)),
            h("div.stack", option_fields(game, options, self._set_option), key=game.id),
            switch(_("Allow hints"), "hints", party.plan.hints, self._set_hints),
            h("p.soft", _prospects(game, seats, free)),
            h("button#start", _("Start with those here"), classes=ready, on_click=self._start),
        )

    def _tile(self, game: Game[Any], chosen: bool) -> Node:
        choose = partial(self._set_game, game.id)
        radio = h(
            "input.unseen",
            type="radio",
            name="game",
            value=game.id,
            checked=chosen,
            on_change=choose,
        )
        return h("label", radio, h("span", h("img", src=self._covers[game.id], alt=""), game.title))

    def _settle(self, game_id: str) -> None:
        plan = self._party.plan
        if game_id != plan.game:
            plan.game, plan.options = game_id, {}

    def _set_game(self, game_id: str, _checked: bool) -> None:
        self._settle(game_id)
        self._party.introduce(self._party.players)

    def _set_option(self, name: str, value: Value) -> None:
        self._settle(self._game.id)
        self._party.plan.options[name] = value
        self._party.changed()

    def _set_hints(self, allowed: bool) -> None:
        self._party.plan.hints = allowed
        self._party.changed()

    def _start(self) -> None:
        question = _("Give up the match in play for a new one?")
        if not self._party.in_play or self._app.platform.confirm(question):
            self._settle(self._game.id)
            self._party.propose()


def _prospects(game: Game[Any], seats: int, free: int) -> str:
    fewest, most = game.players[0], game.players[-1]
    if fewest < most:
        size = _("{game} is for {fewest} to {most} players.")
    else:
        size = ngettext("{game} is for {most} player.", "{game} is for {most} players.", most)
    if free:
        then = ngettext(
            "It starts by itself when {count:,} more has joined.",
            "It starts by itself when {count:,} more have joined.",
            free,
        ).format(count=free)
    elif seats < fewest:
        then = _("Invite someone, or add a bot.")
    else:
        then = _("Some will have to watch.") if seats > most else _("Anyone here can start it.")
    return sentences(size.format(game=game.title, fewest=fewest, most=most), then)
