"""Who is at the table: the players on this device, who can be edited, and everyone else."""

from game.match.seats import LEVELS
from game.match.text import MAX_NAME
from game.net.party import Member, Player
from game.net.wire import SEATS
from game.web import dom, forms, settings
from game.web.dom import Element, Event, el, icon
from game.web.peers.party import Party
from game.web.peers.regions import Region

ROLES = {"plays": "Plays", "watches": "Watches"} | {
    level: f"{level.capitalize()} bot" for level in LEVELS
}


def rename(party: Party, index: int, name: str) -> None:
    players = list(party.device.members[0].players)
    players[index] = players[index]._replace(name=name)
    if index == 0 and not players[0].level:
        settings.put("name", name.strip())
    party.introduce(players)


def name_field(player: Player, label: str, **attributes: object) -> Element:
    return el(
        "input",
        value=player.name,
        maxlength=MAX_NAME,
        placeholder=label,
        autocomplete="off",
        enterkeyhint="done",
        **attributes,
    )


class Roster:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._mine = Region("ul.people", self._draw_mine, aria_label="On this device")
        self._others = Region("ul.people#others", _draw_others, aria_label="On other devices")
        self._count = el("small")
        self._adding = el(
            "div.row.adding",
            el(
                "button",
                icon("plus"),
                "Person",
                aria_label="Add a person on this device",
                value="",
                on_click=self._add,
            ),
            el(
                "button",
                icon("plus"),
                "Bot",
                aria_label="Add a bot",
                value="medium",
                on_click=self._add,
            ),
        )
        self._known = {member.id for member in party.device.members if member.here}
        heading = el("div.heading", el("h2", "Players"), self._count)
        self.root = el(
            "section.box.stack.roster", heading, self._mine.root, self._others.root, self._adding
        )

    @property
    def _players(self) -> list[Player]:
        return list(self._party.device.members[0].players)

    def refresh(self) -> None:
        device = self._party.device
        me, *others = device.members
        seats = device.seats_here()
        self._mine.show(len(me.players))
        self._others.show(others, self._party.plan.free(seats, device.id))
        self._count.textContent = f"{len(seats)} here to play"
        self._adding.hidden = len(me.players) == SEATS
        for member in others:
            if member.here and member.id not in self._known:
                self._known.add(member.id)
                dom.announce(f"Joined: {member.label}.")

    def _draw_mine(self, count: int) -> list[Element]:
        return [
            self._row(index, player, removable=count > 1)
            for index, player in enumerate(self._players)
        ]

    def _row(self, index: int, player: Player, *, removable: bool) -> Element:
        label, who = ("Name", f"player {index + 1} here") if index else ("Your name", "you")
        role = player.level or ("plays" if player.playing else "watches")
        remove = dom.icon_button("close", f"Remove {who}", on_click=self._remove)
        remove.classList.add("quiet")
        return el(
            "li",
            el("span.pawn"),
            name_field(
                player, label, aria_label=f"Name of {who}" if index else label, on_input=self._named
            ),
            forms.select(
                f"Role of {who}" if index else "Your role", ROLES, role, on_change=self._cast
            ),
            remove if removable else None,
            data_index=index,
        )

    def _named(self, event: Event) -> None:
        rename(self._party, _index(event), event.value)

    def _cast(self, event: Event) -> None:
        players, index = self._players, _index(event)
        level = event.value if event.value in LEVELS else ""
        players[index] = Player(players[index].name, level, event.value != "watches")
        self._party.introduce(players)

    def _add(self, event: Event) -> None:
        self._party.introduce([*self._players, Player("", event.value)])
        self._mine.root.lastChild.querySelector("select" if event.value else "input").focus()

    def _remove(self, event: Event) -> None:
        players = self._players
        del players[_index(event)]
        self._party.introduce(players)
        self._adding.firstChild.focus()


def _index(event: Event) -> int:
    return int(event.source.closest("li").dataset.index)


def _draw_others(members: list[Member], free: int) -> list[Element]:
    rows = [_other(member, player) for member in members for player in member.players]
    return rows + [el("li.free", el("span.pawn"), el("span", "Free seat")) for _ in range(free)]


def _other(member: Member, player: Player) -> Element:
    link = "away" if not member.here else "linked" if member.direct else "relayed"
    role = ROLES[player.level] if player.level in LEVELS else "" if player.playing else "Watching"
    words = {"away": "Away", "linked": "Linked", "relayed": "Via others"}[link]
    name = el("span.name", el("bdi", player.name or ("Bot" if player.level else "Guest")))
    if role:
        name.append(el("small", role))
    return el(f"li.{link}", el("span.pawn"), name, el("small.state", words))
