"""The costliest choices, each on a small table that plays the better step or the one made."""

import asyncio
from collections.abc import Callable, Sequence

from game.bots.review import Swing
from game.kit import View
from game.library.saves import Save
from game.match import Match
from game.web import app, dom, settings
from game.web.coach.words import percent
from game.web.dom import Event, el
from game.web.forms import segments
from game.web.storage import library
from game.web.table.stage import Stage
from game.web.table.teller import Teller

MOST = 3
FRAME = 0.035  # seconds between the parts of the work, so that each is laid out and painted alone


class Slips:
    def __init__(
        self, save: Save, slips: Sequence[Swing], shown: Callable[[Sequence[Swing]], None]
    ) -> None:
        self._save, self._slips, self._shown = save, slips, shown
        self._cards: list[Card] = []
        self._task: asyncio.Task[None] | None = None
        self._list = el("ol.slips", on_change=self._switch)
        self._none = el("p.box", "No choice cost as much as half a percentage point.", hidden=True)
        people = [seat for seat, kind in enumerate(save.seats) if kind == "human"]
        whose = {"": "Everyone"} | {str(seat): name for seat, name in enumerate(save.match.names)}
        self._whose = el(
            "select#review-whose",
            *(el("option", name, value=value) for value, name in whose.items()),
            aria_label="Whose choices",
            on_change=self._chosen,
        )
        self._whose.value = str(people[0]) if len(people) == 1 else ""
        heading = el("div.heading", el("h2", "Costliest choices"), self._whose)
        self.root = el("section.stack#review-slips", heading, self._list, self._none)

    def fill(self) -> None:
        """Called once the root is in the page."""
        self.close()
        dom.update(self.root, aria_busy=True)
        self._task = dom.spawn(self._deal())

    async def _deal(self) -> None:
        whose = self._whose.value
        slips = [slip for slip in self._slips if whose in ("", str(slip.seat))][:MOST]
        self._shown(slips)
        self._none.hidden = bool(slips)
        for number, slip in enumerate(slips, 1):
            await asyncio.sleep(FRAME)
            card = Card(self._save.match, slip, number, self._try_again)
            self._cards.append(card)
            self._list.append(card.root)
            await asyncio.sleep(FRAME)
            card.open()
        dom.update(self.root, aria_busy=None)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        while self._cards:
            self._cards.pop().close()
        dom.fill(self._list, [])

    def _chosen(self, _: Event) -> None:
        self.fill()

    def _switch(self, event: Event) -> None:
        radio = event.raw.target
        self._cards[int(radio.name.removeprefix("slip-")) - 1].play(radio.value)

    async def _try_again(self, event: Event) -> None:
        """Whoever made the choice, a person makes it now."""
        match, length = self._save.match, int(event.value)
        chooser = match.until(length).actors
        seats = ["human" if n in chooser else kind for n, kind in enumerate(self._save.seats)]
        save_id = await library.saves.branch(match, length, seats, real_dice=self._save.real_dice)
        app.go(f"#match/{save_id}")


class Card:
    def __init__(self, match: Match, slip: Swing, number: int, try_again: dom.Handler) -> None:
        self._from = slip.number
        better = match.until(slip.number)
        for step in slip.better:
            better.play(step)
        self._lines = {
            "before": match.until(slip.number),
            "played": match.until(slip.number + 1),
            "better": better,
        }
        self._line = better
        self._task: asyncio.Task[None] | None = None
        view = View(0, 0, match.names, active=(slip.seat,))
        self._stage = Stage(match.definition, view, better.position, self._mark)
        self._teller = Teller(self._stage, lambda: 0 if settings.reduced_motion() else 1, _silent)
        dom.update(self._stage.root, inert=True)
        self._picture = el("div.small-table", self._stage.root, role="img")
        self._picture.style.height = f"{360 + 12 * max(0, match.players - 4)}px"
        self._label()

        title = el("span", el("bdi", match.names[slip.seat]), f", turn {slip.turn:,}")
        played, best = (round(chances[slip.seat], 3) for chances in (slip.made, slip.par))
        cost = el(
            "small", f"cost {'exactly' if slip.exact else 'about'} {100 * (best - played):.1f}"
        )
        shown = {name: name.capitalize() for name in self._lines}
        self.root = el(
            "li.box",
            el("h3", el("span.pin", str(number)), " ", title, " ", cost),
            self._picture,
            segments(f"The table at choice {number}", f"slip-{number}", shown, "better"),
            el(
                "dl",
                el("dt", "Played", el("b", percent(played, 1))),
                el("dd", self._words(self._lines["played"])),
                el("dt.better", "Better", el("b", percent(best, 1))),
                el("dd", self._words(better)),
            ),
            el("button.primary", "Try again from here", value=slip.number, on_click=try_again),
        )

    def open(self) -> None:
        self._stage.open()

    def close(self) -> None:
        self._stop()
        self._stage.close()

    def play(self, name: str) -> None:
        self._stop()
        self._line = self._lines[name]
        self._label()
        self._task = dom.spawn(self._tell())

    async def _tell(self) -> None:
        self._stage.show(self._line.position_at(self._from))
        await self._teller.rest(self._line, self._from)
        for index in range(self._from, self._line.length):
            await self._teller.tell(self._line, index)

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _mark(self) -> None:
        self._teller.mark(self._line, self._line.length)

    def _words(self, line: Match) -> str:
        return " ".join(line.words_at(index) for index in range(self._from, line.length))

    def _label(self) -> None:
        line, standing = self._line, self._line.definition.standing
        words = [self._words(line), *(standing(line.position, line.names) if standing else ())]
        dom.update(self._picture, aria_label=" ".join(["The table.", *filter(None, words)]))


def _silent(_: str) -> None:
    """A card has its words beside it already."""
