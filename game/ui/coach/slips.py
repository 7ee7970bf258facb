"""The choices that mattered most: the costliest, and the best."""

import asyncio

from game.bots.review import Review, Swing
from game.core.messages import _
from game.library.saves import Save
from game.session.tasks import Task
from game.ui.app import App
from game.ui.coach.card import Card
from game.ui.node import Node, h
from game.ui.parts import select

MOST = 3
FRAME = 0.035  # seconds between the parts of the work, so that each is laid out and painted alone


class Slips:
    def __init__(self, app: App, save: Save, review: Review) -> None:
        self._app, self._save, self._review = app, save, review
        people = [seat for seat, kind in enumerate(save.seats) if kind == "human"]
        self._whose = str(people[0]) if len(people) == 1 else ""  # a seat, or everyone
        self._cards: list[Card] = []
        self._task: Task | None = None

    @property
    def chosen(self) -> list[Swing]:
        return [*self._theirs(self._review.slips)[:MOST], *self._theirs(self._review.finds)[:1]]

    def deal(self) -> None:
        self.close()
        self._task = self._app.tasks.spawn(self._deal())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        while self._cards:
            self._cards.pop().playback.close()

    def view(self) -> Node:
        names, count = self._save.match.called, len(self.chosen)
        choices = {"": _("Everyone")} | {str(seat): name for seat, name in enumerate(names)}
        whose = select(_("Whose choices"), choices, self._whose, self._choose, id="review-whose")
        flawless = _("No choice cost as much as half a percentage point.")
        return h(
            "section#review-slips.stack",
            h("div.heading", h("h2", _("Choices that mattered")), whose),
            None if self._theirs(self._review.slips) else h("p.box", flawless),
            h("ol.slips", [card.view() for card in self._cards]),
            aria_busy=sum(card.painted for card in self._cards) < count,
        )

    def _theirs(self, choices: list[Swing]) -> list[Swing]:
        return [choice for choice in choices if self._whose in ("", str(choice.seat))]

    def _choose(self, whose: str) -> None:
        self._whose = whose
        self.deal()

    async def _deal(self) -> None:
        for number, choice in enumerate(self.chosen, 1):
            await asyncio.sleep(FRAME)
            self._cards.append(card := Card(self._app, self._save, choice, number))
            self._app.redraw()
            await asyncio.sleep(FRAME)
            card.painted = True
            self._app.redraw()
