"""`#lobby`, where a party gathers before its first match and between the others."""

from contextlib import suppress
from functools import partial

from game.core import SetupError
from game.core.messages import N_, _
from game.kit.words import listed, quoted
from game.library import last_setup
from game.library.notes import Note
from game.match.address import Address
from game.match.text import plain
from game.net.members import Player
from game.party import standing
from game.party.manager import PartyManager, TableInUse
from game.party.party import Party
from game.party.plans import MatchPlan
from game.ui.app import App, Screen
from game.ui.node import Node, h
from game.ui.parts import icon, switch
from game.ui.peers import parties, words
from game.ui.peers.choosing import Choosing
from game.ui.peers.dock import Dock
from game.ui.peers.reactions import Reactions
from game.ui.peers.roster import Roster, wants_seat, with_seats
from game.ui.peers.ways import REACHES, Ways
from game.ui.screens import new

_STEPS = {"players": N_("Players"), "game": N_("Game")}


class Lobby(Screen):
    """A wide screen shows both steps, and a phone one at a time. The dock stays put on either."""

    phase = "lobby"

    def __init__(
        self, app: App, manager: PartyManager, party: Party, reach: str = "", step: str = ""
    ) -> None:
        super().__init__(app)
        self._manager, self._party, self._device = manager, party, party.device
        self._roster, self._choosing = Roster(app, party), Choosing(app, party)
        self._ways = Ways(app, party, reach)
        self._dock = Dock(app, party, self._choosing, self._to_games)
        self._reactions = Reactions(app, party)
        self._step = step if step in _STEPS else "players"
        self._missing = standing.missing(party.device)
        self._alone = standing.is_alone(party.device)
        # Settled now, so that the page does not turn over when somebody arrives.
        linked = any(link.opened for link in party.links.by_name.values())
        self._hosting = bool(not linked or self._missing or party.free_seats)
        self._earlier: list[Note] = []
        self._arriving: set[str] = set()  # the links of invites whose guests are not yet here

    @property
    def title(self) -> str:
        return self._reactions.title(_("Play together"))

    def open(self) -> None:
        self._unsubscribe = self._party.subscribe(self._changed)
        self._ways.open()
        self._changed()
        self.app.tasks.spawn(self._list_earlier())
        self.saving_changed()

    def saving_changed(self) -> None:
        parties.warn_if_unsaved(self.app, self._party)

    def close(self) -> None:
        self._unsubscribe()
        self._ways.close()

    def view(self) -> Node:
        steps = [
            h(
                "button",
                _(label),
                aria_pressed=str(step == self._step).lower(),
                on_click=partial(self._show_step, step),
            )
            for step, label in _STEPS.items()
        ]
        is_screen = not wants_seat(self._party.players)
        header = h(
            "header",
            h("a.button.round.quiet", icon("back"), href="#", aria_label=_("Back")),
            h("h1", _("Play together"), tabindex=-1),
            h("div.tabs", steps),
            switch(_("This device is just the screen"), "screen", is_screen, self._be_screen),
            self._reactions.view(),
        )
        tables = self._other_tables()
        people = h(
            "div.gathering",
            self._ways.view(),
            self._roster.view(
                self._leave, self._reactions, h("div.row", tables[1:]) if tables[1:] else None
            ),
            classes={"hosting": self._hosting},
        )
        return h(
            "div.lobby",
            header,
            h("div.panes", people, self._choosing.view()),
            self._dock.view(tables[:1]),
            classes={"screen": is_screen},
            data_step=self._step,
            data_focus_kept=".lobby h1",
            data_focus_turn=0,
        )

    def _other_tables(self) -> list[Node]:
        """Offered only to a device that has no company here to lose."""
        if not self._alone:
            return []
        if self._party.note.company:
            return [h("button", _("New table"), key="new", on_click=self._begin)]
        return [
            h(
                "button",
                words.about(_("Rejoin {names}"), note.company),
                key=note.device,
                on_click=partial(self._rejoin, note),
            )
            for note in self._earlier
            if note.company
        ]

    def _show_step(self, step: str) -> None:
        self._step = step

    def _be_screen(self, wanted: bool) -> None:
        """A screen goes by no name, since its owner may well join by phone."""
        players = with_seats(self._party.players, wanted=not wanted)
        if not players[0].level:
            name = "" if wanted else self.app.library.settings.get("name")
            players[0] = players[0]._replace(name=name)
        self._party.introduce(players)

    def _to_games(self) -> None:
        self._step = "game"
        self.app.focus(".tiles :checked")

    def _changed(self) -> None:
        party, device = self._party, self._device
        returned = self._arrivals() and any(map(device.is_here, self._missing))
        was_alone, self._alone = self._alone, standing.is_alone(device)
        self._missing = standing.missing(device)
        # An invite has done what it was for. A device that was alone finds the rest through it.
        if returned and (was_alone or not self._missing) and not party.exchanges.unanswered:
            self.app.go(parties.address_of(party), replace=True)
        self._hosting |= self._ways.in_use
        self._reactions.changed()
        self._roster.changed()
        self._ways.changed()
        self.app.redraw()

    def _arrivals(self) -> set[str]:
        """The devices that this one's invites have brought since it last looked."""
        device = self._device
        self._arriving |= {invite.link.name for invite in self._party.exchanges.answered}
        peers = {link: device.peer_on(link) for link in self._arriving}
        arrived = {link: peer for link, peer in peers.items() if peer and device.is_here(peer)}
        self._arriving -= arrived.keys()
        return set(arrived.values())

    async def _list_earlier(self) -> None:
        self._earlier = await self._manager.notes()
        self.app.redraw()

    async def _rejoin(self, note: Note) -> None:
        if await self._manager.reopen(note):
            self.app.go("#lobby", replace=True)

    def _begin(self) -> None:
        self._manager.begin()
        self.app.go("#lobby", replace=True)

    async def _leave(self) -> None:
        table = self._device.last_table
        question = ""
        if table and len(table.resignable) == 1:
            question = _("Leave for good? That resigns the match, and {name} wins.")
            if standing.is_alone(self._device):
                question = _(
                    "Leave for good? That resigns the match, but {name} is away and will not be "
                    "told. To tell them, resign at the table instead."
                )
            question = question.format(name=table.match.called[1 - table.resignable[0]])
        elif (
            table and table.match.winners is None and standing.has_seat(self._device, table.seating)
        ):
            question = _("Leave for good? A bot will take your seat.") if table.started else ""
        if not question or self.app.platform.confirm(question):
            self._device.withdraw()  # so that it is the match in play that is left
            await self._party.leave()
            self.app.go("#", replace=True)


async def enter(app: App, address: Address) -> Screen:
    manager = await parties.manager(app)
    if address.route == "new":
        return await _gather(app, manager, address)
    game = (await app.find_game(address.query["game"])).id if "game" in address.query else ""
    party = await manager.of_this_tab() or await _unfinished(app, manager) or manager.begin()
    app.rename("#lobby")
    if game:
        party.plan = MatchPlan(game)
        party.introduce(party.players)
    return Lobby(app, manager, party, step=address.query.get("step", ""))


async def _unfinished(app: App, manager: PartyManager) -> Party | None:
    """The last party, if its match is on: an invite to a new one would take friends out of it."""
    note = next((note for note in await manager.notes() if note.company), None)
    if note and note.table:
        summary = (await app.library.saves.listing()).summaries.get(note.match)
        if summary and not summary.over:
            with suppress(TableInUse):  # then this tab is another player
                return await manager.resume(note.table)
    return None


async def _gather(app: App, manager: PartyManager, address: Address) -> Screen:
    """A lobby for a link's match, which starts once its remote seats are filled."""
    match, kinds = await new.read(app, address)
    reach = plain(address.query.get("reach", ""))
    if "reach" in address.query and reach not in REACHES:
        why = _("The reach is {reaches}, not {reach}.")
        raise SetupError(why.format(reaches=listed(REACHES, "or"), reach=quoted(reach)))
    party, internet = manager.current, reach == "internet"
    parties.ask_to_move_on(app, party)
    if party is None or standing.is_alone(party.device):
        party = manager.begin()
    players = [Player("", "" if kind == "human" else kind) for kind in kinds if kind != "remote"]
    players = players or [Player("", playing=False)]
    if not players[0].level:
        players[0] = players[0]._replace(name=app.library.settings.get("name"))
    last = last_setup.recall(app.library.settings, match.definition)
    if (
        last and "human" in kinds and [kind for _name, kind in last.seats] == kinds
    ):  # set-up led here
        find, here = app.library.people.find, [seat for seat in last.seats if seat[1] != "remote"]
        chosen = [find(name).name if kind == "human" else name for name, kind in here]
        players = [p._replace(name=name) for p, name in zip(players, chosen, strict=True)]
    guests = [seat for seat, kind in enumerate(kinds) if kind == "remote"]
    app.rename("#lobby")
    party.note.internet &= internet  # a link can propose the internet, but not agree to it
    party.plan = MatchPlan(match.game, dict(match.options), guests=guests)
    party.introduce(players)
    return Lobby(app, manager, party, reach)
