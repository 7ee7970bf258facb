"""The part of the lobby that is always in view: how things stand, and the next thing to do."""

from collections.abc import Callable

from game.core.messages import _, ngettext
from game.kit.words import sentences
from game.net.table import TableState
from game.party import news, standing
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import icon, notice_place
from game.ui.peers import parties, words
from game.ui.peers.choosing import Choosing
from game.ui.peers.roster import wants_seat


class Dock:
    def __init__(
        self, app: App, party: Party, choosing: Choosing, to_games: Callable[[], None]
    ) -> None:
        self._app, self._party, self._device = app, party, party.device
        self._choosing, self._to_games = choosing, to_games

    def view(self, instead: Child = None) -> Node:
        """`instead` is the way to another table, for a device that is alone at this one."""
        device, table = self._device, self._device.table
        # News of a new table only. The rest is told at the match.
        fresh = device.proposal or not (table and table.started)
        item = news.latest(device, self._party.overdue) if fresh else None
        buttons: Child
        if item:
            said = words.news(device, item)
            buttons = parties.answer_buttons(self._app, self._party, item)
        elif table and table.match.winners is None:
            said = self._match_is_on(table)
            buttons = [instead, self._start(ready=False), self._back(table, primary=True)]
        else:
            said, ready = self._prospects()
            played = table and standing.has_seat(device, table.seating)
            to_games = h(
                "button.to-games",
                _("Choose a game"),
                icon("next"),
                key="games",
                classes={"primary": ready},
                on_click=self._to_games,
            )
            back = self._back(table, primary=False) if table and played else None
            buttons = [back or instead, to_games, self._start(ready=ready)]
        return h(
            "div.dock",
            notice_place(),
            h("p.tidings", said, role="status", tabindex=0),  # a long one scrolls
            h("div.row", buttons),
            classes={"asking": bool(item)},
            data_focus_kept=".tidings",
        )

    def _match_is_on(self, table: TableState) -> str:
        device = self._device
        missing = words.who(device, *standing.missing(device))
        waits = standing.only_watches(device, table.seating) and wants_seat(self._party.players)
        mend = _("To bring back {names}, send a new invite or open theirs.")
        if parties.by_link(self._party):
            mend = _("To come back, {names} can open the table’s link.")
        return sentences(
            _("The match of {game} is on.").format(game=table.match.definition.title),
            _("It is your turn.") if standing.is_my_turn(device) else "",
            _("The next match deals you in.") if waits else "",
            mend.format(names=missing) if standing.missing(device) else "",
        )

    def _prospects(self) -> tuple[str, bool]:
        """What starting would do, and whether it is time to."""
        game, (seats, out) = self._choosing.game, self._choosing.line_up()
        if free := self._party.free_seats:
            said = ngettext(
                "{game} starts by itself when {count:,} more has joined.",
                "{game} starts by itself when {count:,} more have joined.",
                free,
            )
            return said.format(game=game.title, count=free), False
        if (short := game.players[0] - len(seats)) > 0:
            said = ngettext(
                "{game} needs {count:,} more player. Invite someone, or add a bot.",
                "{game} needs {count:,} more players. Invite someone, or add a bot.",
                short,
            )
            return said.format(game=game.title, count=short), False
        rest = _("Sitting out: {names}.")
        return sentences(
            _("{game} for {players}.").format(game=game.title, players=words.players(seats)),
            rest.format(names=words.players(out)) if out else "",
        ), True

    def _start(self, *, ready: bool) -> Node:
        label, start = _("Start with those here"), self._choosing.start
        return h("button#start", label, key="start", classes={"primary": ready}, on_click=start)

    def _back(self, table: TableState, *, primary: bool) -> Node:
        label, address = _("Back to the match"), f"#table/{table.seating.id}"
        return h("a.button.back", label, key="back", classes={"primary": primary}, href=address)
