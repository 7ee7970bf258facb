"""Who is at the table: the players on this device, who can be edited, and everyone else."""

from collections.abc import Sequence
from functools import partial

from game import games
from game.core.messages import N_, _
from game.match.text import MAX_NAME, tidy_name
from game.net.members import Member, Player
from game.net.wire import SEATS
from game.party.party import Party
from game.ui.app import App
from game.ui.node import Action, Child, Node, h
from game.ui.parts import BOTS, icon, icon_button, select
from game.ui.peers import parties, words
from game.ui.peers.reactions import Reactions

# Translators: what a person does at the table: plays, or watches.
_ROLES = {"plays": N_("Plays"), "watches": N_("Watches"), **BOTS}
_STATES = {"away": N_("Away"), "linked": N_("Linked"), "relayed": N_("Via others")}


class Roster:
    def __init__(self, app: App, party: Party) -> None:
        self._app, self._party = app, party
        self._typed: dict[int, str] = {}  # since the device trims a name's spaces
        # The first row names a device's owner who has no name. Any other is just for this table.
        self._yours = not (app.library.settings.get("name") or party.players[0].name)
        self._known = {member.id for member in party.device.members if member.here}

    def changed(self) -> None:
        for member in self._party.device.members:
            if member.here and member.id not in self._known:
                self._known.add(member.id)
                self._app.announce(words.about(_("Joined: {names}."), member.names))

    def view(self, leave: Action, reactions: Reactions, below: Child = None) -> Node:
        """Whatever comes and goes with other devices is last, so that it moves no control."""
        device, players = self._party.device, self._party.players
        mine = [self._row(index, player, len(players) > 1) for index, player in enumerate(players)]
        others = [row for member in device.members[1:] for row in self._others(member, reactions)]
        free = [h("li.free", h("span.pawn"), h("span", _("Free seat")))] * self._party.free_seats
        adding = [
            h("button", icon("plus"), word, aria_label=label, on_click=partial(self._add, level))
            for word, label, level in [
                (_("Person"), _("Add a person on this device"), ""),
                (_("Bot"), _("Add a bot"), "medium"),
            ]
        ]
        in_company = self._party.note.company or device.members[1:]
        way_out = h("button#leave.quiet", _("Leave this table"), on_click=leave)
        return h(
            "section.roster",
            h("div.heading", h("h2", _("Players")), way_out if in_company else None),
            h("ul#mine.people", mine, aria_label=_("On this device")),
            h("div.row.adding", adding, hidden=len(players) == SEATS),
            h("ul#others.people", others, free, aria_label=_("On other devices")),
            below,
        )

    def name_field(self, index: int) -> Node:
        name, typed = self._party.players[index].name, self._typed.get(index, "")
        label = _("Name of player {number} here") if index else _("Your name")
        return h(
            "input",
            value=typed if tidy_name(typed) == name else name,
            maxlength=MAX_NAME,
            placeholder=_("Name") if index or self._party.players[index].level else label,
            aria_label=label.format(number=index + 1),
            autocomplete="off",
            enterkeyhint="done",
            on_input=partial(self._rename, index),
        )

    def _row(self, index: int, player: Player, removable: bool) -> Node:
        of_role = _("Role of player {number} here") if index else _("Your role")
        of_remove = _("Remove player {number} here") if index else _("Remove you")
        role = select(
            of_role.format(number=index + 1),
            {role: _(label) for role, label in _ROLES.items()},
            player.level or ("plays" if player.playing else "watches"),
            partial(self._cast, index),
        )
        remove = icon_button(
            "close",
            of_remove.format(number=index + 1),
            classes={"quiet": True},
            on_click=partial(self._remove, index),
        )
        return h("li", h("span.pawn"), self.name_field(index), role, remove if removable else None)

    def _rename(self, index: int, name: str) -> None:
        players, self._typed[index] = self._party.players, name
        players[index] = players[index]._replace(name=name)
        if index == 0 and self._yours and not players[0].level:
            self._app.choose("name", name.strip())
        self._party.introduce(players)

    def _cast(self, index: int, role: str) -> None:
        players = self._party.players
        players[index] = Player(
            players[index].name, role if role in BOTS else "", role != "watches"
        )
        self._party.introduce(players)

    def _add(self, level: str) -> None:
        self._party.introduce([*self._party.players, Player("", level)])
        self._app.focus(f"#mine li:last-child {'select' if level else 'input'}")

    def _remove(self, index: int) -> None:
        players = self._party.players
        del players[index]
        self._yours &= index > 0
        self._party.introduce(players)
        self._app.focus(".adding button")

    def _others(self, member: Member, reactions: Reactions) -> list[Node]:
        """What is true of the whole device is in its first row."""
        state = "away" if not member.here else "linked" if member.direct else "relayed"
        game = next((game for game in games.catalogue() if game.id == member.plan), None)
        remove = icon_button(
            "close",
            _("Remove {names}").format(names=words.people(member.names)),
            classes={"quiet": True},
            on_click=partial(parties.remove, self._app, self._party, member.id),
        )
        of_device = [
            h("small.pick", _("Picked {game}").format(game=game.title)) if game else None,
            h("span.said", reactions.badge(member.id)),
            remove if self._party.device.may_remove else None,
        ]
        return [
            h(
                f"li.{state}",
                h("span.pawn"),
                _name(player),
                h("small.state", h("span", _(_STATES[state]))),
                None if index else of_device,
                key=f"{member.id} {index}",
            )
            for index, player in enumerate(member.players)
        ]


def wants_seat(players: Sequence[Player]) -> bool:
    return any(player.playing and not player.level for player in players)


def with_seats(players: Sequence[Player], *, wanted: bool) -> list[Player]:
    """The same players, with every person playing, or every person watching."""
    if all(player.level for player in players):
        players = [Player(""), *players][:SEATS]
    return [player if player.level else player._replace(playing=wanted) for player in players]


def _name(player: Player) -> Node:
    role = _(BOTS.get(player.level, "")) or ("" if player.playing else _("Watching"))
    unnamed = _("Bot") if player.level else _("Guest") if player.playing else _("Screen")
    return h("span.name", h("bdi", player.name or unnamed), h("small", role) if role else None)
