"""Gives an app its parties, and tells the player of them whatever screen is showing."""

from functools import partial

from game.core.messages import N_, _
from game.kit.words import sentences
from game.net.device import Device
from game.net.effects import Complaint
from game.party import news, standing
from game.party.driver import SharedDriver
from game.party.manager import PartyManager
from game.party.party import Party, Services
from game.ui.app import App, Refusal, Screen
from game.ui.node import Node, h
from game.ui.peers import reactions, removed, words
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
    "link-replaced": N_(
        "The table’s link has been replaced, and the old one does not let this device in. "
        "Ask a player there for the new one."
    ),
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
    return (
        f"#table/{table.seating.id}"
        if table and standing.belongs_at(party.device, table)
        else "#lobby"
    )


def by_link(party: Party) -> bool:
    """Whether the table's link can bring players back to this device."""
    return party.relays.agreed and not party.relays.failed


def ask_to_move_on(app: App, party: Party | None) -> None:
    """Before a link from elsewhere breaks off a match in play. Raises Refusal if told not to."""
    at_stake = party and party.in_play
    question = _("You are in the middle of a match. Leave it for this one?")
    if at_stake and not app.platform.confirm(question):
        raise Refusal(_("You stayed in your match."))


def warn_if_unsaved(app: App, party: Party) -> None:
    """Again, since a new screen clears the notice, and the app's own says less."""
    if party.unsaved:
        app.notice(_(_WARNINGS["unsaved"]))


def answer_buttons(app: App, party: Party, item: news.News) -> list[Node]:
    """A button that would do something else is a new one, which a touch on its way then misses."""

    def give(answer: news.Answer) -> None:
        party.answer(answer)
        if answer.code == "back" and app.platform.fragment() == "#lobby":
            app.go(address_of(party))

    buttons, asked = [], item.proposal and not item.proposal.other_line
    for answer in item.answers:
        label, key = words.answer(party.device, answer), " ".join([answer.code, *answer.ids])
        if answer.code in ("lobby", "invite"):
            buttons.append(h("a.button", label, key=key, href="#lobby"))
        else:
            look, act = {"primary": bool(asked) and not buttons}, partial(give, answer)
            buttons.append(h("button.answering", label, key=key, classes=look, on_click=act))
    return buttons


def remove(app: App, party: Party, peer: str) -> None:
    """Put a device out of the party, if the player is sure."""
    question = _(
        "Remove {names} from this table? A bot takes any seat of theirs. The table’s link is "
        "replaced, so anyone still to come will need the new one."
    )
    if app.platform.confirm(question.format(names=words.who(party.device, peer))):
        party.device.remove(peer)
        party.changed()


def _resigned(device: Device) -> str:
    """The outcome of the last match that started, if it was resigned."""
    table = device.last_table
    return table.match.outcome() if table and table.match.resigned is not None else ""


class _Alerts:
    def __init__(self, app: App) -> None:
        self._app = app
        self._address = self._proposal = self._resigned = ""
        self._my_turn = False

    def began(self, party: Party) -> None:
        self._address, self._my_turn = address_of(party), standing.is_my_turn(party.device)
        self._resigned = _resigned(party.device)
        party.subscribe(partial(self._changed, party, reactions.Listener(self._app, party.device)))

    def complain(self, device: Device, complaint: Complaint) -> None:
        self._app.notice(words.complaint(device, complaint))

    def warn(self, code: str, cause: Exception | None = None) -> None:
        self._app.notice(
            str(cause) if code == "refused" else _(_WARNINGS[code]).format(cause=cause)
        )

    def gave_way(self) -> None:
        self._ended(Elsewhere(self._app, _MOVED), _MOVED)

    def put_out(self) -> None:
        if self._ended(removed.Removed(self._app), removed.WORDS):
            self._app.rename("#")

    def _ended(self, screen: Screen, words: str) -> bool:
        """Returns whether the party was on show. A player who is doing something else goes on."""
        app, session = self._app, self._app.screen.session
        shown = app.screen.phase == "lobby" or (session and session.driver.shared)
        if shown:
            app.show(screen)
        else:
            app.notice(_(words))
        return bool(shown)

    def _changed(self, party: Party, listener: reactions.Listener) -> None:
        app, device, address = self._app, party.device, address_of(party)
        watching = bool(app.screen.session and isinstance(app.screen.session.driver, SharedDriver))
        if watching and device.table and device.table.started:  # even if that match is over
            address = f"#table/{device.table.seating.id}"
        if address not in ("#lobby", self._address):
            self._address, watching = address, True
            on_the_way = app.platform.fragment().startswith(("#table/", "#invite/", "#join/"))
            app.go(address, replace=on_the_way)
        in_lobby = app.screen.phase == "lobby"
        way_back = "" if in_lobby else _("Your table is under “Play on several devices”.")
        was, self._my_turn = self._my_turn, standing.is_my_turn(device)
        if self._my_turn and not was:
            app.sound("turn")
            app.platform.vibrate()
            if not watching:
                app.notice(sentences(_("It is your turn."), way_back))
        known, self._resigned = self._resigned, _resigned(device)
        if self._resigned not in ("", known) and not watching:
            app.notice(self._resigned)
        listener.changed(in_sight=watching or in_lobby)
        proposal = device.proposal
        if device.table and proposal and proposal.seating.id != self._proposal:
            self._proposal = proposal.seating.id
            if not (watching or in_lobby):
                app.notice(sentences(words.proposal(device, proposal), way_back))
