"""Beside the table of a device that only watches: the score, the way in, and how to get a seat."""

from collections.abc import Iterable, Sequence

from game.core.messages import _
from game.kit import Thing, Tray
from game.kit.scene import Avatar
from game.net.table import TableState
from game.party import news
from game.party.party import Party
from game.ui.app import App
from game.ui.colours import PLASTIC
from game.ui.node import Child, Node, h
from game.ui.peers import parties
from game.ui.peers.reactions import Reactions
from game.ui.peers.roster import wants_seat, with_seats
from game.ui.peers.table_link import TableLink


class Watching:
    def __init__(self, app: App, party: Party, table: TableState, reactions: Reactions) -> None:
        self._app, self._party, self._table, self._reactions = app, party, table, reactions
        self._link = TableLink(app, party)

    def changed(self) -> None:
        self._link.changed()

    def view(self, things: Iterable[Thing], avatars: Sequence[Avatar]) -> Node:
        """A score that the scene's trays show is taken from them, to keep step with the pieces."""
        trays = {t.look.title: t.look for t in things if isinstance(t.look, Tray)}
        match = self._table.match
        seats = zip(self._table.seating.seats, match.called, avatars, strict=True)
        rows = []
        for number, (seat, name, avatar) in enumerate(seats):
            tray = trays.get(name, Tray(name))
            score = tray.note or match.definition.scored(match.position, number)[1]
            badge = None if seat.level else self._reactions.badge(seat.device)
            rows.append(_row(tray, score, avatar, badge))
        return h(
            "aside.watching",
            h("ol.scores", rows, aria_label=_("Score")),
            h("div.way-in", self._link.small_view()),
            h("div.seatless", self._how_to_sit()),
            aria_label=_("Watching"),
        )

    def _how_to_sit(self) -> Child:
        party, table = self._party, self._table
        if not wants_seat(party.players):
            sit = h("button", _("Play next time"), on_click=self._sit)
            return [h("p", _("You are watching."), role="status"), sit]
        open_ = party.device.table is table and table.match.winners is None
        claims = news.News("watching", news.claims(party.device, table) if open_ else ())
        said = _("You are watching. The next match or rematch deals you in.")
        return [h("p", said, role="status"), parties.answer_buttons(self._app, party, claims)]

    def _sit(self) -> None:
        self._party.introduce(with_seats(self._party.players, wanted=True))


def _row(tray: Tray, score: str, avatar: Avatar, badge: Child) -> Node:
    return h(
        "li",
        h("span.pawn", style={"--tint": PLASTIC[avatar.colour]}),
        h("bdi", tray.title),
        h("span.said", badge),
        h("b", score),
        classes={"up": tray.active},
    )
