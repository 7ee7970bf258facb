"""The costliest choices, each on a small table that plays the better step or the one made."""

import asyncio
from collections.abc import Sequence

from game.bots.review import Swing
from game.core.messages import _
from game.kit import View
from game.kit.words import sentences
from game.library.saves import Save
from game.session.pace import Pace
from game.session.playback import Playback
from game.session.tasks import Task
from game.ui.app import App
from game.ui.node import Node, h, rich
from game.ui.numbers import percent
from game.ui.parts import segments, select
from game.ui.table.stage import Stage

MOST = 3
FRAME = 0.035  # seconds between the parts of the work, so that each is laid out and painted alone


class Slips:
    def __init__(self, app: App, save: Save, slips: Sequence[Swing]) -> None:
        self._app, self._save, self._slips = app, save, slips
        people = [seat for seat, kind in enumerate(save.seats) if kind == "human"]
        self._whose = str(people[0]) if len(people) == 1 else ""  # a seat, or everyone
        self._cards: list[_Card] = []
        self._task: Task | None = None

    @property
    def chosen(self) -> list[Swing]:
        return [slip for slip in self._slips if self._whose in ("", str(slip.seat))][:MOST]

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
        return h(
            "section#review-slips.stack",
            h("div.heading", h("h2", _("Costliest choices")), whose),
            h("ol.slips", [card.view(number) for number, card in enumerate(self._cards, 1)]),
            None if count else h("p.box", _("No choice cost as much as half a percentage point.")),
            aria_busy=sum(card.painted for card in self._cards) < count,
        )

    def _choose(self, whose: str) -> None:
        self._whose = whose
        self.deal()

    async def _deal(self) -> None:
        for slip in self.chosen:
            await asyncio.sleep(FRAME)
            self._cards.append(card := _Card(self._app, self._save, slip))
            self._app.redraw()
            await asyncio.sleep(FRAME)
            card.painted = True
            self._app.redraw()


class _Card:
    def __init__(self, app: App, save: Save, slip: Swing) -> None:
        self._app, self._save, self._slip = app, save, slip
        match, reduced_motion = save.match, app.platform.reduced_motion
        better = match.until(slip.number)
        for step in slip.better:
            better.play(step)
        self._lines = {
            "before": match.until(slip.number),
            "played": match.until(slip.number + 1),
            "better": better,
        }
        self._shown = "better"
        self.painted = False
        view = View(0, 0, match.called, active=(slip.seat,))
        self._stage = Stage(match.definition, view, better.position, lambda: not reduced_motion())
        self._stage.mark(better, better.length)
        pace = Pace(app.library.settings, reduced_motion)
        self.playback = Playback(better, self._stage, pace, app.tasks)

    def view(self, number: int) -> Node:
        slip, line = self._slip, self._lines[self._shown]
        names, standing = line.called, line.definition.standing
        played, best = (round(chances[slip.seat], 3) for chances in (slip.made, slip.par))
        cost = _("cost exactly {points:.1f}") if slip.exact else _("cost about {points:.1f}")
        title = rich(
            _("{name}, turn {turn}"), name=h("bdi", names[slip.seat]), turn=f"{slip.turn:,}"
        )
        labels = {"before": _("Before"), "played": _("Played"), "better": _("Better")}
        words = {
            name: sentences(*map(each.words_at, range(slip.number, each.length)))
            for name, each in self._lines.items()
        }
        state = standing(line.position, names) if standing else ()
        canvas = h("canvas", widget=self._stage) if self.painted else None
        legend = _("The table at choice {number}").format(number=number)
        small = h("small", cost.format(points=100 * (best - played)))
        return h(
            "li.box",
            h("h3", h("span.pin", str(number)), " ", h("span", title), " ", small),
            h(
                "div.small-table",
                h("div.stage", canvas, inert=True),
                role="img",
                aria_label=sentences(_("The table."), words[self._shown], *state),
                style={"height": f"{360 + 12 * max(0, line.players - 4)}px"},
            ),
            segments(legend, f"slip-{number}", labels, self._shown, self._play),
            h(
                "dl",
                h("dt", labels["played"], h("b", percent(played, 1))),
                h("dd", words["played"]),
                h("dt.better", labels["better"], h("b", percent(best, 1))),
                h("dd", words["better"]),
            ),
            h("button.primary", _("Try again from here"), on_click=self._try_again),
        )

    def _play(self, name: str) -> None:
        self._shown, before = name, self._lines["before"]
        self._stage.show(before.position)
        self.playback.follow(before)
        self.playback.follow(self._lines[name])

    async def _try_again(self) -> None:
        """Whoever made the choice, a person makes it now."""
        app, save, slip, screen = self._app, self._save, self._slip, self._app.screen
        seats = ["human" if seat == slip.seat else kind for seat, kind in enumerate(save.seats)]
        saves = app.library.saves
        copy = await saves.branch(save.match, slip.number, seats, real_dice=save.real_dice)
        if app.screen is screen:  # or the player has gone elsewhere meanwhile
            app.go(f"#match/{copy}")
