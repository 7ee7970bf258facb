"""`#table/ID`: a match that is played with other devices. The party runs it, and this watches."""

from collections.abc import Sequence
from functools import partial

from game.core import SetupError
from game.core.messages import _, pgettext
from game.match.address import Address
from game.net.table import TableState
from game.party import news, plans, standing
from game.party.driver import SharedDriver, kind
from game.party.manager import TableInUse
from game.party.party import Party
from game.session.session import Session
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, h, text_of
from game.ui.parts import BOT_TAGS
from game.ui.peers import account, parties, words
from game.ui.peers.lobby import Lobby
from game.ui.peers.reactions import Reactions
from game.ui.peers.watching import Watching
from game.ui.table import prompts
from game.ui.table.narrator import Notes
from game.ui.table.screen import Table


class SharedTable(Table):
    back = "#lobby"

    def __init__(self, app: App, party: Party, session: Session, table: TableState) -> None:
        self._party, self._device, self._table = party, party.device, table
        self._prompt = session.prompt
        self._reactions = Reactions(app, party)
        watches = standing.only_watches(party.device, table.seating)
        self._watching = Watching(app, party, table, self._reactions) if watches else None
        super().__init__(app, session)

    @property
    def title(self) -> str:
        title = super().title
        if standing.is_my_turn(self._device):
            title = _("Your turn · {game}").format(game=title)
        return self._reactions.title(title)

    def open(self) -> None:
        super().open()
        self.saving_changed()

    def saving_changed(self) -> None:
        parties.warn_if_unsaved(self.app, self._party)

    def changed(self) -> None:
        # Nobody waits for someone who is looking back and cannot know that they are due.
        was, self._prompt = self._prompt, self.session.prompt
        if self._prompt and self._prompt is not was and not self.playback.following:
            self.playback.resume()
        if self._prompt and not was:
            self._reactions.is_open = False  # it may lie over what is to be touched
        self._reactions.changed()
        if self._watching:
            self._watching.changed()
        super().changed()

    def notes(self) -> Notes:
        return words.notes(self._table)

    def tag(self, seat: int) -> str:
        device, (owner, _name, level, _kept_for) = self._device, self._table.seating.seats[seat]
        if not device.is_here(owner):
            return pgettext("of a player", "left") if device.has_left(owner) else _("away")
        if level or not device.is_me(owner):
            return _(BOT_TAGS.get(level, ""))
        return _("you") if self.session.driver.seats.count("human") == 1 else _("here")

    def kinds(self) -> Sequence[str]:
        return [*map(kind, self._table.seating.seats)]

    def devices(self) -> Sequence[str]:
        return standing.devices_at(self._device, self._table.seating)

    def save_id(self) -> str:
        """If this device has another line of the match too, the table's is kept beside it."""
        if not standing.has_seat(self._device, self._table.seating):
            return ""
        match, kept_as = self._table.seating.match, self._party.note.match
        return kept_as if kept_as.startswith(match) else match

    def banner(self) -> Child:
        item = news.latest(self._device, self._party.overdue, parties.by_link(self._party))
        if item is None:
            return None
        buttons = parties.answer_buttons(self.app, self._party, item)
        return h("div.company", h("p", words.news(self._device, item)), h("div.row", buttons))

    def in_header(self) -> Child:
        return self._reactions.view(h("a.button", _("Players and invites"), href="#lobby"))

    def beside(self) -> Child:
        things, avatars = self.stage.things.values(), self.stage.view.avatars
        return self._watching.view(things, avatars) if self._watching else None

    def classes(self) -> dict[str, bool]:
        idle = self._device.id not in self._table.seating.devices
        return {"watched": bool(self._watching), "idle": idle}

    def waiting(self) -> str:
        match = self.session.match
        if item := news.waiting(self._device, self._table, self._party.overdue):
            return words.news(self._device, item)
        return text_of(prompts.doing(match, match.length)) if self._table.rolling else ""

    def afterwards(self) -> Child:
        asked = self._device.table is not self._table
        rematch = h(
            "button",
            _("Rematch"),
            classes={"primary": not (asked or self._device.proposal)},  # or the banner comes first
            aria_disabled=asked,
            on_click=self._rematch,
        )
        return [
            rematch,
            h("a.button", _("Another game"), href="#lobby?step=game"),
            h("button", _("Review"), on_click=self._review),
        ]

    def has_dice_tab(self) -> bool:
        return True

    def dice_account(self) -> Child:
        return account.view(
            self._device, self._table, partial(parties.remove, self.app, self._party)
        )

    def _rematch(self) -> None:
        if self._device.table is not self._table:
            return
        try:
            plans.rematch(self._device, self._table.seating)
        except SetupError:  # too few are left, which the lobby says and can mend
            self.app.go("#lobby")
        self._party.changed()

    async def _review(self) -> None:
        save_id = await self._party.shelf.keep(self._table)
        self.app.go(f"#review/{save_id}?back=table/{self._table.seating.id}")


async def enter(app: App, address: Address) -> Screen:
    manager = await parties.manager(app)
    try:
        party = await manager.resume(address.path)
    except TableInUse:
        why = _(
            "That table is open in another tab. Carry on there, or take it over with “Rejoin” "
            "under “Play on several devices”."
        )
        raise Refusal(why) from None
    if party is None:
        raise Refusal(_("This device has no seat at that table. Ask a player there for an invite."))
    table, session = party.device.table, party.session
    shown = table and (table.started or table.seating.continues)
    if not (table and shown and session and isinstance(session.driver, SharedDriver)):
        app.rename("#lobby")
        return Lobby(app, manager, party)
    app.rename(f"#table/{table.seating.id}")
    return SharedTable(app, party, session, session.driver.table)
