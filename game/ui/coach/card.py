"""One choice on a small table, with arrows for the step that was made and for a better one."""

from game.bots.review import Swing
from game.core import Roll
from game.core.messages import _
from game.core.position import seats_up
from game.kit import Button, View
from game.kit.scene import Line
from game.kit.words import sentences
from game.library.saves import Save
from game.match import Match
from game.session.pace import Pace
from game.session.playback import Playback
from game.ui import diagram
from game.ui.app import App
from game.ui.coach import grades
from game.ui.node import Child, Node, h, rich
from game.ui.numbers import grouped, percent
from game.ui.parts import segments
from game.ui.people.faces import at_the_table
from game.ui.table.stage import Stage
from game.ui.widgets import picture

_WORSE, _BEST = Line((), "red", dashed=True, width=5), Line((), "green", width=5)


class Card:
    """Sliding along the chart redraws the page, so all its words are worked out once."""

    def __init__(self, app: App, save: Save, choice: Swing, number: int) -> None:
        self._app, self._save, self._choice, self._number = app, save, choice, number
        match, reduced_motion = save.match, app.platform.reduced_motion
        before = match.until(choice.number)
        self._lines = {"before": before, "played": match.until(choice.number + 1)}
        self._labels = {"before": _("Before"), "played": _("Played")}
        self._styles = {"played": _BEST}
        if grades.grade_of(choice) is not grades.BEST:
            self._lines["better"] = better = match.until(choice.number)
            for step in choice.better:
                better.play(step)
            self._labels["better"] = _("Better")
            self._styles = {"better": _BEST, "played": _WORSE}
        self._shown = "before"
        self.painted = False

        avatars = at_the_table(app.library.people, match, save.seats)
        view = View(0, 0, match.called, (), (choice.seat,), avatars, (choice.seat,), choice.seat)
        view = view._replace(you=match.you)
        self._stage = Stage(match.definition, view, before.position, lambda: not reduced_motion())
        self._stage.resized = self._draw_arrows
        pace = Pace(app.library.settings, reduced_motion)
        self.playback = Playback(before, self._stage, pace, app.tasks)

        self._head, self._steps = self._heading(), self._compared()
        self._spoken = {name: self._described(line) for name, line in self._lines.items()}
        self._legend = _("The table at choice {number}").format(number=number)
        self._again = h("button", _("Try again from here"), on_click=self._try_again)

    def view(self) -> Node:
        canvas = h("canvas", widget=self._stage) if self.painted else None
        return h(
            "li.box",
            self._head,
            h(
                "div.small-table",
                h("div.stage", canvas, inert=True),
                role="img",
                aria_label=self._spoken[self._shown],
                style={"height": f"{360 + 12 * max(0, self._save.match.players - 4)}px"},
            ),
            self._steps,
            segments(self._legend, f"slip-{self._number}", self._labels, self._shown, self._play),
            self._again,
        )

    def _heading(self) -> Child:
        choice, match = self._choice, self._save.match
        name, grade = h("bdi", match.called[choice.seat]), grades.grade_of(choice)
        title = rich(_("{name}, turn {turn}"), name=name, turn=grouped(choice.turn))
        lead = _("It was about {points:.1f} percentage points better than a middling step.")
        worth = (
            lead.format(points=100 * choice.lead) if grade is grades.BEST else grades.cost(choice)
        )
        roll = _roll_before(match, choice)
        rolled = None if roll is None else [diagram.dice_at(match, roll), match.words_at(roll)]
        pin = h(f"span.pin.{grade.id}", str(self._number))
        return h(
            "div.stack",
            h("h3", pin, " ", h("span.title", title), " ", grades.label(grade)),
            h("p.soft", worth),
            h("p.roll", rolled) if rolled else None,
        )

    def _compared(self) -> Node:
        choice, rows = self._choice, []
        for name, chances in ("played", choice.made), ("better", choice.par):
            if line := self._lines.get(name):
                chance = _("{chance} to win").format(chance=percent(chances[choice.seat], 1))
                best = self._styles[name] is _BEST
                term = h(
                    "dt", _key(), h("b", self._labels[name]), " ", chance, classes={"best": best}
                )
                rows += [term, h("dd", h("span", self._told(line)), _result(line, choice.number))]
        return h("dl", rows)

    def _told(self, line: Match) -> str:
        return sentences(*map(line.words_at, range(self._choice.number, line.length)))

    def _described(self, line: Match) -> str:
        standing = line.definition.standing
        state = standing(line.position, line.called) if standing else ()
        return sentences(_("The table."), self._told(line), *state)

    def _draw_arrows(self) -> None:
        view, first, lines = self._stage.view, self._choice.number, []
        if self._shown == "before" and view.width:
            for name, style in self._styles.items():
                lines += diagram.arrows(self._lines[name], first, view, style)
        self._stage.point_out(lines=lines)

    def _play(self, name: str) -> None:
        self._shown, before = name, self._lines["before"]
        self._stage.show(before.position)
        self._draw_arrows()
        self.playback.follow(before)
        self.playback.follow(self._lines[name])

    async def _try_again(self) -> None:
        """Whoever made the choice, a person makes it now."""
        app, save, choice, screen = self._app, self._save, self._choice, self._app.screen
        seats = ["human" if seat == choice.seat else kind for seat, kind in enumerate(save.seats)]
        saves = app.library.saves
        copy = await saves.branch(save.match, choice.number, seats, real_dice=save.real_dice)
        if app.screen is screen:  # or the player has gone elsewhere meanwhile
            app.go(f"#match/{copy}")


def _roll_before(match: Match, choice: Swing) -> int | None:
    """The chooser's last roll in that turn, if there was one."""
    for index in reversed(range(choice.number)):
        position = match.position_at(index)
        if seats_up(position) != (choice.seat,):
            break
        if isinstance(position.due(), Roll):
            return index
    return None


def _result(line: Match, index: int) -> Child:
    """The picture on the button that makes the step, which may show what no arrow can."""
    last = diagram.touches_at(line, index)[-1:]
    return [picture(t.picture, 72, 48) for t in last if isinstance(t, Button) and t.picture]


def _key() -> Node:
    """An arrow like the one on the table."""
    parts = h("path", d="M2 7h19"), h("path", d="M21 2l9 5-9 5Z")
    return h("svg.arrow", parts, viewBox="0 0 32 14", aria_hidden=True)
