"""Gives an app its parties, and tells the player of them whatever screen is showing."""

from functools import partial

from game.core.messages import N_, _
from game.kit.words import sentences
from game.net.device import Device
from game.net.effects import Complaint
from game.party import news
from game.party.driver import SharedDriver
from game.party.manager import PartyManager
from game.party.party import Party, Services
from game.ui.app import App, Refusal
from game.ui.node import Node, h
from game.ui.peers import words
from game.ui.screens.elsewhere import Elsewhere

_MOVED = N_("Your table has moved to another tab of this browser. Carry on there.")
_WARNINGS = {
    "unsaved": N_(
        "This browser’s storage is full or blocked. "
        "You can play, but a reload would lose your seat."
    ),
    "notes-unreadable": N_("Your earlier tables cannot be read: {cause}."),
    "party-unreadable": N_("Your table cannot be read: {cause}."),
    "no-save": N_("This browser no longer has the table’s saved state."),
    "link-failed": N_("{cause} Send a new invite."),
}


async def manager(app: App) -> PartyManager:
    """Raises Refusal. Screens are entered one at a time, so it is made only once."""
    if app.parties is None:
        await app.fetch_games()  # since anyone may propose any
        platform, network = app.platform, await app.platform.network()
        parts = app.library, platform.locks, network, app.tasks, app.new_session, platform.persist
        app.parties = PartyManager(Services(*parts, _Alerts(app)))
    return app.parties


def address_of(party: Party) -> str:
    """Where a member of the party belongs."""
    table = party.device.table
    return f"#table/{table.seating.id}" if table and table.started else "#lobby"


def ask_to_move_on(app: App, party: Party | None) -> None:
    """Before a link from elsewhere breaks off a match in play. Raises Refusal if told not to."""
    at_stake = party and party.in_play and any(k.opened for k in party.links.by_name.values())
    question = _("You are in the middle of a match. Leave it for this one?")
    if at_stake and not app.platform.confirm(question):
        raise Refusal(_("You stayed in your match."))


def warn_if_unsaved(app: App, party: Party) -> None:
    """Again, since a new screen clears the notice, and the app's own says less."""
    if party.unsaved:
        app.notice(_(_WARNINGS["unsaved"]))


def answer_button(party: Party, answer: news.Answer, *, primary: bool) -> Node:
    label = _(words.ANSWERS[answer.code])
    if answer.code in ("lobby", "invite"):
        return h("a.button", label, key=answer.code, href="#lobby")
    act = partial(party.answer, answer)
    return h("button", label, key=answer.code, classes={"primary": primary}, on_click=act)


class _Alerts:
    def __init__(self, app: App) -> None:
        self._app = app
        self._address = self._proposal = ""
        self._my_turn = False

    def began(self, party: Party) -> None:
        self._address, self._my_turn = address_of(party), news.is_my_turn(party.device)
        party.subscribe(partial(self._changed, party))

    def complain(self, device: Device, complaint: Complaint) -> None:
        self._app.notice(words.complaint(device, complaint))

    def warn(self, code: str, cause: Exception | None = None) -> None:
        self._app.notice(
            str(cause) if code == "refused" else _(_WARNINGS[code]).format(cause=cause)
        )

    def gave_way(self) -> None:
        self._app.show(Elsewhere(self._app, _MOVED))

    def _changed(self, party: Party) -> None:
        app, device, address = self._app, party.device, address_of(party)
        watching = bool(app.screen.session and isinstance(app.screen.session.driver, SharedDriver))
        if address not in ("#lobby", self._address):
            self._address, watching = address, True
            app.go(address, replace=app.platform.fragment().startswith(("#table/", "#invite/")))
        in_lobby = app.screen.phase == "lobby"
        way_back = "" if in_lobby else _("Your table is under “Play on several devices”.")
        was, self._my_turn = self._my_turn, news.is_my_turn(device)
        if self._my_turn and not was:
            app.sound("turn")
            app.platform.vibrate()
            if not watching:
                app.notice(sentences(_("It is your turn."), way_back))
        proposal = device.proposal
        if device.table and proposal and proposal.seating.id != self._proposal:
            self._proposal = proposal.seating.id
            if not (watching or in_lobby):
                app.notice(sentences(words.proposal(proposal), way_back))
