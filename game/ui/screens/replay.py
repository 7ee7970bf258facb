"""`#replay/CODE`: a match that came as a link. Nothing is saved until someone plays on."""

from game.core import RecordError
from game.core.messages import _
from game.kit.words import sentences
from game.match import Match, link
from game.match.address import Address
from game.match.formats import Damaged, TooNew
from game.match.record import MAX_BYTES
from game.session.driver import Driver
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, h
from game.ui.table.screen import Table


class ReplayTable(Table):
    def open(self) -> None:
        super().open()
        self.app.own(self.session)
        # A finished match is for watching from the start, and an unfinished one for answering.
        if self.session.match.winners is not None:
            self.step_through(0)

    def waiting(self) -> str:
        return sentences(_("A shared match."), self.session.match.outcome())

    def banner(self) -> Child:
        if self.session.match.winners is not None:
            return None
        return h("button.primary", _("Play on from the last step"), on_click=self._keep)

    def afterwards(self) -> Child:
        return h("button", _("Keep and review"), on_click=self._keep)

    async def _keep(self) -> None:
        match = self.session.match
        save_id = await self.app.library.saves.branch(
            match, match.length, self.session.driver.seats
        )
        self.app.go(f"#match/{save_id}" if match.winners is None else f"#review/{save_id}")


async def enter(app: App, address: Address) -> Screen:
    await app.fetch_games()
    try:
        match = Match.parse(link.unpack(address.path, MAX_BYTES))
    except (Damaged, TooNew, RecordError) as error:
        why = _("That link cannot be opened: {cause}.")
        cause = error.cause if isinstance(error, RecordError) else str(error)  # a link has no lines
        raise Refusal(why.format(cause=cause.rstrip("."))) from None
    return ReplayTable(app, app.new_session(Driver(match, ["remote"] * match.players)))
