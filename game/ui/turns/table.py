"""`#match/ID`, when the match is played by turns."""

from collections.abc import Sequence
from functools import partial

from game.core.messages import _, pgettext
from game.core.position import seats_up
from game.kit.words import listed, sentences
from game.library.saves import Save
from game.match import Match
from game.session.session import Session
from game.turns.driver import TurnsDriver
from game.ui.app import App
from game.ui.node import Child, h
from game.ui.parts import ON_TRUST
from game.ui.screens.match import LocalTable
from game.ui.turns.sending import Sending


class TurnsTable(LocalTable):
    driver_type = TurnsDriver

    def __init__(self, app: App, session: Session, save: Save) -> None:
        assert isinstance(session.driver, TurnsDriver)
        self._driver = session.driver
        self._sending: tuple[Match, Sending] | None = None  # with the match that it is for
        self._remark: tuple[Match, str] | None = None  # likewise
        super().__init__(app, session, save)

    def arrive(self, remark: str) -> None:
        """Before it opens: a link has led here, and there may be something to say of that link."""
        self._remark = self.session.match, remark
        turns = self._driver.turns
        if not (remark or turns.ours) and turns.final == self.session.match.length:
            self.recap(self._others_began())

    def language_changed(self) -> None:
        self._remark = None
        super().language_changed()

    def notes(self) -> Sequence[tuple[int, str]]:
        return [(0, _(ON_TRUST))]

    def tag(self, seat: int) -> str:
        if seat not in self._driver.people:
            return super().tag(seat)
        return _("here") if self._driver.people[1:] else pgettext("after a name", "you")

    def banner(self) -> Child:
        about, remark = self._remark or (None, "")
        if remark and about and about.length == self.session.match.length:
            return [super().banner(), h("p", remark)]
        return super().banner() or self._since()

    def waiting(self) -> str:
        match = self.session.match
        if self._driver.stuck:
            return _("The game has come to a secret throw, which a link cannot hide.")
        if self._driver.turn_is_ending():
            undo = "" if self._driver.undo_to() is None else _("You can still undo.")
            return sentences(_("Your turn is ending."), undo)
        names = listed(match.called[seat] for seat in match.movers)
        if self._driver.turns.ours:
            return _("Waiting for {name}, who needs this link.").format(name=names)
        return _("Waiting for {name}.").format(name=names)

    def meanwhile(self) -> Child:
        if (sending := self._link()) is None:
            return None
        ours = self._driver.turns.ours
        if self._driver.stuck:
            how = _("To finish on one device, use “Step through” and “Play on from here”.")
        elif not ours:
            how = _("There is nothing to do until the next link comes.")
        elif self._friends > 1:
            how = _("Send it to everyone, in any chat.")
        else:
            how = _("Send it in any chat.")
        label = _("Send my turn") if ours and self._has_moved else _("Send the link")
        reply = h("a", _("Paste or scan the answer"), href=f"#open?back=match/{self._save.id}")
        return h("div.sheet.waiting", sending.view(label, urgent=ours), h("p", how, " ", reply))

    def afterwards(self) -> Child:
        sending = self._link() if self._driver.turns.ours else None
        label = _("Send everyone the result") if self._friends > 1 else _("Send the result")
        rematch = h("button", _("Rematch"), classes={"primary": not sending}, on_click=self.rematch)
        return [
            sending.view(label, urgent=True) if sending else None,
            rematch if self._driver.people else None,
            h("a.button", _("Review"), href=f"#review/{self._save.id}"),
        ]

    def dice_account(self) -> Child:
        return h("p.soft", sentences(_("Each device rolls its own dice."), _(ON_TRUST)))

    def why_no_undo(self) -> str:
        if self._driver.link():
            return _("There is nothing to undo: a turn is final once its link is shown.")
        return super().why_no_undo()

    @property
    def _friends(self) -> int:
        return self._driver.seats.count("friend")

    @property
    def _has_moved(self) -> bool:
        return self._others_began() > 0

    def _link(self) -> Sending | None:
        """Made once for each state of the match, since that goes through every step."""
        match = self.session.match
        if (link := self._driver.link()) is None:
            return None
        if self._sending is None or self._sending[0] is not match:
            self._sending = match, Sending(self.app, link)
        return self._sending[1]

    def _others_began(self) -> int:
        """How many steps there were at the end of the last turn that was sent from here."""
        match, turns = self.session.match, self._driver.turns
        earlier = reversed(range(min(turns.final, match.length)))
        own = (index for index in earlier if seats_up(match.position_at(index))[0] in turns.own)
        return next(own, -1) + 1

    def _since(self) -> Child:
        """It stays for the whole turn, so that the table does not shift under a finger."""
        match, turns, began = self.session.match, self._driver.turns, self._others_began()
        if turns.ours or began >= turns.final or match.winners is not None:
            return None
        seats = {seats_up(match.position_at(index))[0]: None for index in range(began, turns.final)}
        words = _("{names} have played.") if len(seats) > 1 else _("{names} has played.")
        names = listed(match.called[seat] for seat in seats)
        again = h("button", _("Show me"), on_click=partial(self._show_again, began))
        return h("div.since", h("p", words.format(names=names)), again)

    def _show_again(self, length: int) -> None:
        self.step_through(length)
        self.playback.seek(length, playing=True)
