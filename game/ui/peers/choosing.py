"""The lobby's choice of game, and of who sits out if there are too many for it."""

from functools import partial
from typing import Any

from game import games
from game.core.messages import _, ngettext
from game.kit import Game
from game.kit.definition import Value
from game.match.setup import suited_options
from game.net.seating import Seat
from game.party import plans
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import option_fields, select, switch
from game.ui.peers import words


class Choosing:
    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party = app, party
        self._games = {game.id: game for game in games.catalogue()}
        self._covers = {game_id: app.platform.cover(game_id) for game_id in self._games}

    @property
    def game(self) -> Game[Any]:
        """As chosen here, or else by someone else, or else as last played."""
        device = self._party.device
        last = [device.table.seating.game] if device.table else []
        wishes = [self._party.plan.game, *(m.plan for m in device.members[1:] if m.here), *last]
        return self._games[next(filter(self._games.__contains__, [*wishes, *self._games]))]

    def line_up(self) -> tuple[list[Seat], list[Seat]]:
        return self._party.plan.line_up(self._party.device, self.game.id)

    def start(self) -> None:
        question = _("Give up the match in play for a new one?")
        if not self._party.in_play or self._app.platform.confirm(question):
            self._settle(self.game.id)
            self._party.propose()

    def view(self) -> Node:
        party, game, (seats, out) = self._party, self.game, self.line_up()
        players = max(len(seats), game.players[0])
        options = suited_options(game, players, party.plan.options)
        tiles = [self._tile(each, each is game) for each in self._games.values()]
        return h(
            "section.choosing",
            h("fieldset.tiles", h("legend", h("h2", _("Game"))), h("div", tiles)),
            h("div.stack", option_fields(game, options, self._set_option, players), key=game.id),
            switch(_("Allow hints"), "hints", party.plan.hints, self._set_hints),
            switch(_("Deal for us"), "deal", party.plan.deal, self._set_deal)
            if game.opening
            else None,
            self._bench(seats, out) if out else None,  # last, since it comes as others do
        )

    def _tile(self, game: Game[Any], chosen: bool) -> Node:
        others = self._party.device.members[1:]
        fans = [member.id for member in others if member.here and member.plan == game.id]
        radio = h(
            "input.unseen",
            type="radio",
            name="game",
            value=game.id,
            checked=chosen,
            aria_label=game.title,
            aria_describedby=f"about-{game.id}",
            on_change=partial(self._set_game, game.id),
        )
        picked = _("Picked by {names}").format(names=words.who(self._party.device, *fans))
        about = h(
            "span.about",
            h("small", _size(game)),
            h("small.fans", picked) if fans else None,
            id=f"about-{game.id}",
        )
        cover = h("img", src=self._covers[game.id], alt="")
        return h("label", radio, h("span.tile", cover, h("b", game.title), about))

    def _bench(self, seats: list[Seat], out: list[Seat]) -> Child:
        def place(number: int) -> Node:
            choices = {plans.key(s): words.players([s]) for s in [out[number], *seats]}
            label = _("Who sits out ({number})").format(number=number + 1)
            return select(label, choices, plans.key(out[number]), partial(self._swap, out, number))

        legend = h("legend", _("Who sits this one out?"))
        return h("fieldset.bench", legend, h("div.row", [*map(place, range(len(out)))]))

    def _settle(self, game_id: str) -> None:
        plan = self._party.plan
        if game_id != plan.game:
            plan.game, plan.options = game_id, {}

    def _set_game(self, game_id: str, _checked: bool) -> None:
        self._settle(game_id)
        self._party.introduce(self._party.players)

    def _set_option(self, name: str, value: Value) -> None:
        self._settle(self.game.id)
        self._party.plan.options[name] = value
        self._party.introduce(self._party.players)

    def _set_hints(self, allowed: bool) -> None:
        self._party.plan.hints = allowed
        self._party.changed()

    def _set_deal(self, wanted: bool) -> None:
        self._party.plan.deal = wanted
        self._party.changed()

    def _swap(self, out: list[Seat], number: int, chosen: str) -> None:
        benched = [*map(plans.key, out)]
        benched[number] = chosen
        self._party.plan.benched = benched
        self._party.changed()


def _size(game: Game[Any]) -> str:
    fewest, most = game.players[0], game.players[-1]
    if fewest < most:
        return _("{fewest} to {most} players").format(fewest=fewest, most=most)
    return ngettext("{count:,} player", "{count:,} players", most).format(count=most)
