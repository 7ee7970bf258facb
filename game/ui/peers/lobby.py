"""`#lobby`, where a party gathers before its first match and between the others."""

from functools import partial

from game.core import SetupError
from game.core.messages import _
from game.kit.words import listed, quoted, sentences
from game.library.notes import Note
from game.match.address import Address
from game.match.text import plain
from game.net.members import Player
from game.party import news
from game.party.manager import PartyManager
from game.party.party import Party
from game.party.plans import MatchPlan
from game.ui.app import App, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import page
from game.ui.peers import parties, words
from game.ui.peers.choosing import Choosing
from game.ui.peers.inviting import REACHES, Inviting
from game.ui.peers.roster import Roster
from game.ui.screens import new


class Lobby(Screen):
    phase = "lobby"

    def __init__(
        self, app: App, manager: PartyManager, party: Party, *, internet: bool = False
    ) -> None:
        super().__init__(app)
        self._manager, self._party, self._device = manager, party, party.device
        self._roster, self._choosing = Roster(app, party), Choosing(app, party)
        self._inviting = Inviting(app, manager.network, party, internet=internet)
        self._missing: list[str] = []
        self._alone = False
        self._item: news.News | None = None
        self._earlier: list[Note] = []
        self._arriving: set[str] = set()  # the links of invites whose guests are not yet here

    @property
    def title(self) -> str:
        return _("Play together")

    def open(self) -> None:
        self._unsubscribe = self._party.subscribe(self._changed)
        self._inviting.open()
        self._changed()
        self.app.tasks.spawn(self._list_earlier())
        self.saving_changed()

    def saving_changed(self) -> None:
        parties.warn_if_unsaved(self.app, self._party)

    def close(self) -> None:
        self._unsubscribe()
        self._inviting.close()

    def view(self) -> Node:
        columns = [part.view() for part in (self._roster, self._inviting, self._choosing)]
        return page(
            self.title,
            h("div.tidings", self._news(), role="status"),
            h("div.tidings", self._standing(), role="status"),
            h("div.columns", columns),
            h("div.row.ways", self._ways()),
            classes={"wide": True, "lobby": True},
        )

    def _news(self) -> Child:
        item, device, proposed = self._item, self._device, bool(self._device.proposal)
        if item is None:
            return None
        buttons = [
            parties.answer_button(self._party, answer, primary=proposed and not place)
            for place, answer in enumerate(item.answers)
            if answer.code != "lobby"
        ]
        return h("div.box", h("p", words.news(device, item)), h("div.row", buttons))

    def _standing(self) -> Child:
        device, table = self._device, self._device.table
        if table is None or not table.started:
            return None
        over, missing = table.match.winners is not None, words.who(device, *self._missing)
        standing = _("The match of {game} is over.") if over else _("The match of {game} is on.")
        mend = _("To bring back {names}, send a new invite or open theirs.").format(names=missing)
        said = sentences(
            standing.format(game=table.match.definition.title),
            _("It is your turn.") if news.is_my_turn(device) else "",
            mend if self._missing else "",
        )
        back = h("a.button.primary", _("Back to the match"), href=parties.address_of(self._party))
        return h("div.box", h("p", said), back)

    def _ways(self) -> Child:
        if self._party.note.company or self._device.members[1:]:
            return h("button#leave", _("Leave this table"), on_click=self._leave)
        return [
            h(
                "button",
                words.about(_("Rejoin {names}"), n.company),
                on_click=partial(self._rejoin, n),
            )
            for n in self._earlier
            if n.company
        ]

    def _changed(self) -> None:
        party, device, table = self._party, self._device, self._device.table
        returned = self._arrivals() & set(self._missing)
        was_alone, self._alone = self._alone, news.is_alone(device)
        in_play = table and table.started and table.match.winners is None
        seated = table.seating.devices if table and in_play else ()
        self._missing = [peer for peer in seated if not device.is_here(peer)]
        # An invite has done what it was for. A device that was alone finds the rest through it.
        if returned and (was_alone or not self._missing) and not party.exchanges.unanswered:
            self.app.go(parties.address_of(party), replace=True)
        # News of a new table only. The rest is told at the match.
        fresh = device.proposal or not (table and table.started)
        was, self._item = self._item, news.latest(device) if fresh else None
        if self._item and not (was and was.code == self._item.code):
            self.app.reveal(".tidings")  # on a phone, it is far above the button that starts
        self._roster.changed()
        self._inviting.changed()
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

    async def _leave(self) -> None:
        question = _("Leave for good? You will give up your seat.")
        if not self._party.in_play or self.app.platform.confirm(question):
            await self._party.leave()
            self.app.go("#", replace=True)


async def enter(app: App, address: Address) -> Screen:
    manager = await parties.manager(app)
    if address.route == "new":
        return await _gather(app, manager, address)
    game = (await app.find_game(address.query["game"])).id if "game" in address.query else ""
    party = await manager.of_this_tab() or manager.begin()
    if game:
        app.rename("#lobby")
        party.plan = MatchPlan(game)
        party.introduce(party.players)
    return Lobby(app, manager, party)


async def _gather(app: App, manager: PartyManager, address: Address) -> Screen:
    """A lobby for a link's match, which starts once its remote seats are filled."""
    match, kinds = await new.read(app, address)
    reach = plain(address.query.get("reach", "network"))
    if reach not in REACHES:
        why = _("The reach is {reaches}, not {reach}.")
        raise SetupError(why.format(reaches=listed(REACHES, "or"), reach=quoted(reach)))
    party, internet = manager.current, reach == "internet"
    parties.ask_to_move_on(app, party)
    if party is None or news.is_alone(party.device):
        party = manager.begin()
    players = [Player("", "" if kind == "human" else kind) for kind in kinds if kind != "remote"]
    players = players or [Player("", playing=False)]
    if not players[0].level:
        players[0] = players[0]._replace(name=app.library.settings.get("name"))
    guests = [seat for seat, kind in enumerate(kinds) if kind == "remote"]
    app.rename("#lobby")
    party.note.internet &= internet  # a link can propose the internet, but not agree to it
    party.plan = MatchPlan(match.game, dict(match.options), guests=guests)
    party.introduce(players)
    return Lobby(app, manager, party, internet=internet)
