"""The button that resigns or, with more than two seats, drops out. It asks first."""

from collections.abc import Callable
from functools import partial

from game.core.messages import _
from game.session.session import Session
from game.ui.app import App
from game.ui.node import Child, h


class Resigning:
    def __init__(self, app: App, session: Session, done: Callable[[], None]) -> None:
        self._app, self._session, self._done = app, session, done
        self._asking = False

    @property
    def _seats(self) -> list[int]:
        return self._session.driver.resignable() or self._session.driver.droppable()

    def button(self) -> Child:
        if self._asking or not self._seats:
            return None
        label = _("Resign") if self._session.match.players == 2 else _("Drop out")
        return h("button#resign.quiet", label, on_click=self.ask)

    def question(self) -> Child:
        if not (self._asking and (seats := self._seats)):
            return None
        words, label = self._words(seats)
        names = self._session.match.called
        answers = [
            h("button", label.format(name=names[seat]), on_click=partial(self._resign, seat))
            for seat in seats
        ]
        stay = h("button#keep-playing.primary", _("Keep playing"), on_click=self._stay)
        return h(
            "div.resigning",
            h("p#resign-question", words),
            h("div.row", answers, stay),
            role="group",
            aria_labelledby="resign-question",
        )

    def ask(self) -> None:
        self._asking = True
        self._app.focus("#keep-playing")

    def dismiss(self) -> None:
        self._asking = False

    def _words(self, seats: list[int]) -> tuple[str, str]:
        """The question, and the label of the answer for each seat."""
        match = self._session.match
        if match.players > 2 and seats[1:]:
            return _("Who drops out? A bot takes the seat for good."), _("{name} drops out")
        if match.players > 2:
            return _("Drop out? A bot takes your seat for good."), _("Yes, drop out")
        if seats[1:]:
            return _("Who resigns? The other wins, and it cannot be undone."), _("{name} resigns")
        words = _("Resign this match? {name} wins, and it cannot be undone.")
        return words.format(name=match.called[1 - seats[0]]), _("Yes, resign")

    def _stay(self) -> None:
        self.dismiss()
        self._app.focus("#resign")

    def _resign(self, seat: int) -> None:
        self.dismiss()
        self._done()
        self._session.resign(seat)
        self._app.focus(".stage")  # from where it goes on to the result
