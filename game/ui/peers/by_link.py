"""`#join/CODE`: agree to a table's link, and wait to be let in."""

from collections.abc import Callable

from game.core.messages import N_, _
from game.match.address import Address
from game.match.text import MAX_NAME
from game.net.invites import CodeError
from game.party import standing
from game.party.manager import PartyManager
from game.party.party import Party
from game.party.relays import code as codes
from game.party.relays.code import TableCode
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import page
from game.ui.peers import advice, parties
from game.ui.peers.join import Joining
from game.ui.peers.table_link import who_learns

_WAITS = {
    "": N_("Looking for the table…"),
    "calling": N_("Looking for the table…"),
    "linking": N_("Found it. Linking…"),
}
_TROUBLES = {
    "relays": N_("No relay can be reached. Check that this device is online."),
    "nobody": N_(
        "Nobody is at the table just now. Keep this page open, and you will join as soon as "
        "someone there has the game on screen."
    ),
    "unreachable": N_(
        "The table answered, but the devices cannot reach each other. Try another network, "
        "best of all the Wi-Fi that another player is on."
    ),
    "replaced": N_("This link has been replaced. Ask a player at the table for the new one."),
    "full": N_("That table is full."),
}
_NO_RELAYS = N_(
    "This copy of Pyramidion has no relays, so a table’s link does not work here. "
    "Open the link on the site that made it, or swap codes."
)


class Unusable(Joining):
    def __init__(self, app: App, why: str) -> None:
        super().__init__(app)
        self._why = why

    def view(self) -> Node:
        why = h("p.caution", self._why, role="alert")
        return page(self.title, h("section.box.stack.joining", why, _by_codes()))


class Asking(Joining):
    """Nobody is contacted until Join is pressed."""

    def __init__(self, app: App, manager: PartyManager, code: TableCode, *, known: bool) -> None:
        super().__init__(app)
        self._manager, self._code, self._known = manager, code, known
        self._name = app.library.settings.get("name")
        self._pressed = False

    def open(self) -> None:
        self._manager.prepare()

    def view(self) -> Node:
        field = h(
            "input",
            value=self._name,
            maxlength=MAX_NAME,
            placeholder=_("Optional"),
            autocomplete="off",
            enterkeyhint="go",
            on_input=self._type,
        )
        form = h(
            "form.box.stack.joining",
            h("h2", _("You are invited")),
            None if self._known else h("label.name", h("span", _("Your name")), field),
            who_learns(self._manager.network),
            h("button#join.primary", _("Join")),
            on_submit=self._press,
        )
        instead = h("details.box", h("summary", _("Join without relays")), _by_codes())
        return page(self.title, form, instead)

    def _type(self, name: str) -> None:
        self._name = name

    def _press(self) -> None:
        if not self._pressed:
            self._pressed = True
            self._manager.network.keep_awake(True)  # now, while the tap lasts
            self.app.tasks.spawn(self._join())

    async def _join(self) -> None:
        party = await self._manager.join(self._code)
        if not self._known:
            if not self.app.library.settings.get("name"):  # any other is just for this table
                self.app.choose("name", self._name.strip())
            party.introduce([party.players[0]._replace(name=self._name)])
        if self.app.screen is self:
            self.app.show(Waiting(self.app, party, self._code))


class Waiting(Joining):
    def __init__(self, app: App, party: Party, code: TableCode) -> None:
        super().__init__(app)
        self._party, self._relays, self._code = party, party.relays, code
        self._unsubscribe: Callable[[], None] = lambda: None

    def open(self) -> None:
        self._unsubscribe = self._party.subscribe(self._changed)
        self._changed()

    def close(self) -> None:
        self._unsubscribe()

    def view(self) -> Node:
        state = "relays" if self._relays.failed else self._relays.state
        if state in _WAITS:
            said, ways = advice.waiting(_(_WAITS[state])), None
        else:
            said = h("p.caution", _(_TROUBLES.get(state, "")) or self._relays.error)
            again = h("button.primary", _("Try again"), on_click=self._again)
            ways = [None if state == "replaced" else again, _by_codes()]
        return page(self.title, h("section.box.stack.joining", h("div", said, role="status"), ways))

    def _again(self) -> None:
        self._relays.call(self._code.secret)

    def _changed(self) -> None:
        party = self._party
        # One who has been here before waits at the table, or in the lobby.
        belongs = party.device.table or party.note.met_at or not standing.is_alone(party.device)
        if belongs and self.app.platform.fragment().lower().startswith("#join"):
            self.app.go(parties.address_of(party), replace=True)
        self.app.redraw()


def _by_codes() -> Child:
    how = _("Any player at the table can make an invite for you, which needs no relay.")
    return h("div.stack", h("p.soft", how), h("a.button", _("Swap codes instead"), href="#invite"))


async def enter(app: App, address: Address) -> Screen:
    manager = await parties.manager(app)
    try:
        code = codes.read(f"#join/{address.path}")
    except CodeError as error:
        # Whatever was showing stays, so that a bad link never costs a match.
        if app.screen.phase:
            raise Refusal(str(error)) from None
        return Unusable(app, str(error))
    if not manager.network.relays:
        return Unusable(app, _(_NO_RELAYS))
    if manager.current and manager.current.note.party != code.party:
        parties.ask_to_move_on(app, manager.current)
    note = await manager.seat_at(code.party)
    if note and note.relays:
        return Waiting(app, await manager.join(code), code)
    return Asking(app, manager, code, known=bool(note and note.company))
