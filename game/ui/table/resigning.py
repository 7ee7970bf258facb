"""The button that resigns, and the question that it asks first."""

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

    def button(self) -> Child:
        if not self._session.driver.resignable() or self._asking:
            return None
        return h("button#resign.quiet", _("Resign"), on_click=self.ask)

    def question(self) -> Child:
        seats, names = self._session.driver.resignable(), self._session.match.called
        if not (seats and self._asking):
            return None
        words = _("Who resigns? The other player wins, and it cannot be undone.")
        labels = {seat: _("{name} resigns").format(name=names[seat]) for seat in seats}
        if len(seats) == 1:
            words = _("Resign this match? {name} wins, and it cannot be undone.")
            words, labels = words.format(name=names[1 - seats[0]]), {seats[0]: _("Yes, resign")}
        answers = [
            h("button", label, on_click=partial(self._resign, seat))
            for seat, label in labels.items()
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

    def drop(self) -> None:
        self._asking = False

    def _stay(self) -> None:
        self.drop()
        self._app.focus("#resign")

    def _resign(self, seat: int) -> None:
        self.drop()
        self._done()
        self._session.resign(seat)
        self._app.focus(".stage")  # from where it goes on to the result
