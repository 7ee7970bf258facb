"""The lobby, where a party gathers before its first match and between the others."""

from collections.abc import Sequence

from js import window

from game import games
from game.core import SetupError
from game.kit.words import listed, quoted
from game.library.notes import Note
from game.match import Match
from game.match.text import plain
from game.net.party import Player
from game.web import app, dom, settings
from game.web.app import Address, Screen
from game.web.dom import Element, Event, el
from game.web.peers import news, parties
from game.web.peers.choosing import Choosing
from game.web.peers.inviting import REACHES, Inviting
from game.web.peers.party import Party
from game.web.peers.plans import Plan
from game.web.peers.regions import Region
from game.web.peers.roster import Roster
from game.web.screens import new

TITLE = "Play together"


async def enter(address: Address) -> Screen:
    if address.route == "new":
        return await _gather(*new.read(address), internet=_over_internet(address))
    game = games.find(address.query["game"]).id if "game" in address.query else ""
    party = await parties.of_this_tab() or await parties.begin()
    if game:
        app.rename("#lobby")
        party.plan = Plan(game)
        party.introduce(party.device.members[0].players)
    return Lobby(party)


def _over_internet(address: Address) -> bool:
    reach = plain(address.query.get("reach", "network"))
    if reach not in REACHES:
        raise SetupError(f"The reach is {listed(REACHES, 'or')}, not {quoted(reach)}.")
    return reach == "internet"


async def _gather(match: Match, kinds: Sequence[str], *, internet: bool) -> Screen:
    """A lobby for this match, which starts once its remote seats are filled."""
    parties.ask_to_move_on()
    party = parties.current()
    if party is None or not any(member.here for member in party.device.members[1:]):
        party = await parties.begin()
    players = [
        Player("", "" if kind == "human" else kind) for kind in kinds if kind != "remote"
    ] or [Player("", playing=False)]
    if not players[0].level:
        players[0] = players[0]._replace(name=settings.get("name"))
    guests = [seat for seat, kind in enumerate(kinds) if kind == "remote"]
    app.rename("#lobby")
    party.note.internet &= internet  # a link can propose the internet, but not agree to it
    party.plan = Plan(match.game, dict(match.options), guests=guests)
    party.introduce(players)
    return Lobby(party, internet=internet)


class Lobby(Screen):
    def __init__(self, party: Party, *, internet: bool = False) -> None:
        self._party = party
        self._inviting = Inviting(party, internet=internet)
        self._parts: tuple[Roster, Inviting, Choosing] = (
            Roster(party),
            self._inviting,
            Choosing(party),
        )
        self._news: news.News | None = None
        self._proposal = Region("div.tidings", self._draw_news, role="status")
        self._table = Region("div.tidings", _draw_table, role="status")
        self._footer = Region("div.row.ways", self._draw_footer)
        self._missing: list[str] = []
        self._alone = False
        self._earlier: list[Note] = []
        self._arriving: set[str] = set()  # the links of invites whose guests are not yet here
        self._unwatch = party.watch(self._refresh)
        columns = el("div.columns", *(part.root for part in self._parts))
        root = dom.page(TITLE, self._proposal.root, self._table.root, columns, self._footer.root)
        root.classList.add("wide", "lobby")
        super().__init__("lobby", TITLE, root)
        self._refresh()

    def shown(self) -> None:
        dom.spawn(self._list_earlier())

    async def _list_earlier(self) -> None:
        self._earlier = await parties.notes()
        self._refresh()

    def close(self) -> None:
        self._unwatch()
        self._inviting.close()

    def _refresh(self) -> None:
        party, device = self._party, self._party.device
        returned = self._arrivals() & set(self._missing)
        was_alone, self._alone = self._alone, not any(m.here for m in device.members[1:])
        self._missing = self._missing_devices()
        # An invite has done what it was for. A device that was alone finds the rest through it.
        if returned and (was_alone or not self._missing) and not party.exchanges.unanswered:
            app.go(parties.whereabouts(party), replace=True)
        for part in self._parts:
            part.refresh()
        self._news = self._pressing_news()
        words, actions = self._news or ("", ())
        self._proposal.show(words, [action.label for action in actions if action.do])
        self._table.show(self._standing(), parties.whereabouts(party))
        self._footer.show(bool(party.note.company or device.members[1:]), self._earlier)

    def _arrivals(self) -> set[str]:
        """The devices that this one's invites have brought since it last looked."""
        device = self._party.device
        self._arriving |= {invite.link.name for invite in self._party.exchanges.answered}
        peers = {link: device.peer_on(link) for link in self._arriving}
        arrived = {link: peer for link, peer in peers.items() if peer and device.is_here(peer)}
        self._arriving -= arrived.keys()
        return set(arrived.values())

    def _pressing_news(self) -> news.News | None:
        """Of a new table only. The rest is told at the match."""
        device, proposal = self._party.device, self._party.device.proposal
        if device.table is None:  # it would have accepted, unless there is a problem
            return news.News(f"{proposal.text} {proposal.problem}", ()) if proposal else None
        return news.news(device, overdue=False) if proposal or not device.table.started else None

    def _standing(self) -> str:
        table = self._party.device.table
        if table is None or not table.started:
            return ""
        title = table.match.definition.title
        if table.match.winners is not None:
            return f"The match of {title} is over."
        words = f"The match of {title} is on."
        if news.is_my_turn(self._party.device, table):
            words += " It is your turn."
        if self._missing:
            missing = listed(map(self._party.device.label, self._missing))
            words += f" To bring back {missing}, send a new invite or open theirs."
        return words

    def _missing_devices(self) -> list[str]:
        """Those who are away from a match in play."""
        device, table = self._party.device, self._party.device.table
        if not table or not table.started or table.match.winners is not None:
            return []
        return [peer for peer in table.seating.devices if not device.is_here(peer)]

    def _draw_news(self, words: str, labels: list[str]) -> list[Element]:
        buttons = [el("button", label, value=label, on_click=self._answer) for label in labels]
        if buttons and self._party.device.proposal:
            buttons[0].classList.add("primary")
        return [el("div.box", el("p", words), el("div.row", *buttons))] if words else []

    def _draw_footer(self, company: bool, earlier: list[Note]) -> list[Element]:
        if company:
            return [el("button#leave", "Leave this table", on_click=self._leave)]
        return [
            el("button", f"Rejoin {listed(note.company)}", value=note.device, on_click=_rejoin)
            for note in earlier
            if note.company
        ]

    def _answer(self, event: Event) -> None:
        for label, do in self._news.actions if self._news else ():
            if do and label == event.value:
                do()
        self._party.flush()

    async def _leave(self, _: Event) -> None:
        if not self._party.in_play or window.confirm("Leave for good? You will give up your seat."):
            await self._party.leave()
            app.go("#", replace=True)


def _draw_table(words: str, address: str) -> list[Element]:
    way_back = el("a.button.primary", "Back to the match", href=address)
    return [el("div.box", el("p", words), way_back)] if words else []


async def _rejoin(event: Event) -> None:
    if await parties.reopen(event.value):
        app.go("#lobby", replace=True)
