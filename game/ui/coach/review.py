"""`#review/ID`: a finished match, gone over by the coach."""

import asyncio
from functools import partial
from typing import NamedTuple

from game.bots.review import Review
from game.core.messages import _
from game.library.saves import Save
from game.match.address import Address
from game.session.tasks import Task
from game.ui.app import App, Refusal, Screen
from game.ui.coach import accounts
from game.ui.coach.chart import Chart
from game.ui.coach.slips import Slips
from game.ui.node import Child, Node, h, text_of
from game.ui.parts import page
from game.ui.people.faces import at_the_table
from game.ui.screens.match import load


class _Findings(NamedTuple):
    summary: Node
    chart: Chart
    tables: Child
    slips: Slips


class ReviewScreen(Screen):
    phase = "review"

    def __init__(self, app: App, save: Save, back: str) -> None:
        super().__init__(app)
        self._save, self._back = save, back
        self._done: int | None = None  # per cent; None while a table is awaited
        self._found: _Findings | None = None
        self._task: Task | None = None

    @property
    def title(self) -> str:
        return _("{game} review").format(game=self._save.match.definition.title)

    def open(self) -> None:
        self._task = self.app.tasks.spawn(self._work())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        if self._found:
            self._found.slips.close()

    def view(self) -> Node:
        body: Child
        if self._found:
            summary, chart, tables, slips = self._found
            body = [summary, chart.view(slips.chosen), tables, slips.view()]
        else:
            body = h(
                "div.box.stack.working",
                h("p#review-doing", _("Going over every step…")),
                h(
                    "progress#review-progress",
                    aria_labelledby="review-doing",
                    max=100,
                    value=self._done,
                ),
                h("button", _("Cancel"), on_click=partial(self.app.go, self._back, replace=True)),
            )
        return page(self.title, h("div.review", body), back=self._back, classes={"wide": True})

    def _summary(self, review: Review) -> Node:
        badge, basis = (
            (_("Exact"), _("Every chance is the true one, given perfect play."))
            if review.exact
            else (
                _("Estimated"),
                _("The chances are the computer’s best guesses, unless marked exact."),
            )
        )
        match = self._save.match
        return h(
            "div#review-summary",
            h("h2", match.outcome()),
            h("p.verdict", accounts.verdict(match, review)),
            h("p.soft", h("span.badge", badge), " ", basis),
        )

    def _progress(self, done: int) -> None:
        self._done = done
        self.app.redraw()

    async def _work(self) -> None:
        app, match = self.app, self._save.match
        review = await app.thinker.review(match, self._progress)
        await asyncio.sleep(0)  # here and below, so that no task holds the page up
        chart = Chart(
            match, review, at_the_table(app.library.people, match, self._save.seats), app.redraw
        )
        await asyncio.sleep(0)
        slips, summary = Slips(app, self._save, review), self._summary(review)
        tables = [table(match, review, chart.swatch) for table in (accounts.ledger, accounts.tally)]
        self._found = _Findings(summary, chart, tables, slips)
        app.focus("#screen h1", only_from=".working")
        app.announce(_("The review is ready. {summary}").format(summary=text_of(summary, " ")))
        slips.deal()


async def enter(app: App, address: Address) -> Screen:
    save = await load(app, address.path)
    if save.match.winners is None:
        raise Refusal(_("A match can be reviewed once it is over."))
    # A match between devices goes back to the shared table, where the rematch is.
    asked = Address.parse(address.query.get("back", ""))
    back = f"#table/{asked.path}" if asked.route == "table" else f"#match/{save.id}"
    return ReviewScreen(app, save, back)
