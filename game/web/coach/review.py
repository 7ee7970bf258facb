"""`#review/ID`: a finished match, gone over by the coach."""

import asyncio
from collections.abc import Generator

from game.bots import tables
from game.bots.review import Review, review
from game.library.saves import Save
from game.web import app, dom, slices
from game.web.app import Address, Refusal, Screen
from game.web.coach import solved
from game.web.coach.chart import Chart
from game.web.coach.ledger import ledger
from game.web.coach.slips import Slips
from game.web.dom import Element, Event, el
from game.web.storage import library

PATIENCE = 20  # seconds for a table to arrive, after which estimates will do


class _Last:
    """Coming back from "try again" finds the review ready."""

    key: object = None
    review: Review | None = None


class ReviewScreen(Screen):
    root: Element

    def __init__(self, save: Save, back: str) -> None:
        self._save, self._back = save, back
        self._task: asyncio.Task[None] | None = None
        self._parts: list[Chart | Slips] = []
        self._progress = el("progress#review-progress", aria_labelledby="review-doing", max=100)
        self._body = el(
            "div.review",
            el(
                "div.box.stack.working",
                el("p#review-doing", "Going over every roll and every choice…"),
                self._progress,
                el("button", "Cancel", on_click=self._cancel),
            ),
        )
        title = f"{save.match.definition.title} review"
        root = dom.page(title, self._body, back=back)
        root.classList.add("wide")
        super().__init__("review", title, root)

    def shown(self) -> None:
        self._task = dom.spawn(self._work())

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        for part in self._parts:
            part.close()

    def _cancel(self, _: Event) -> None:
        app.go(self._back, replace=True)

    async def _work(self) -> None:
        save, match = self._save, self._save.match
        await solved.fetch(match, PATIENCE)
        key = save.id, match.steps, tables.missing(match)
        if _Last.review is None or _Last.key != key:
            _Last.review, _Last.key = await slices.run(self._reviewing()), key
        found = _Last.review

        await asyncio.sleep(0)
        chart = Chart(match, found.points)
        self._parts.append(chart)
        await asyncio.sleep(0)
        accounts = ledger(match, found, chart.swatch)
        await asyncio.sleep(0)
        slips = Slips(save, found.slips, chart.pin)
        self._parts.append(slips)
        had_focus = self._body.matches(":focus-within")
        summary = el("p#review-summary", el("b", match.outcome()), " ", *_standing(found))
        dom.fill(self._body, [summary, chart.root, accounts, slips.root])
        if had_focus:
            self.root.querySelector("h1").focus()
        dom.announce(f"The review is ready. {summary.textContent}")
        slips.fill()

    def _reviewing(self) -> Generator[None, None, Review]:
        work, shown = review(self._save.match), -1
        try:
            while True:
                if (done := int(100 * next(work))) != shown:
                    self._progress.value = shown = done
                yield
        except StopIteration as finished:
            found: Review = finished.value
            return found


def _standing(found: Review) -> tuple[Element, str]:
    """What the numbers rest on."""
    if found.exact:
        return el("span.badge", "Exact"), " Every chance is the true one, given perfect play."
    return el(
        "span.badge", "Estimated"
    ), " The chances are the computer’s best guesses, unless marked exact."


async def enter(address: Address) -> Screen:
    save = await library.saves.load(address.path)
    if save.match.winners is None:
        raise Refusal("A match can be reviewed once it is over.")
    # A match between devices goes back to the shared table, where the rematch is.
    return ReviewScreen(save, "#" + address.query.get("back", f"match/{save.id}"))
