"""`#learn/GAME`: a lesson on the real table, or with `?as=text`, to read."""

from contextlib import suppress

from game.core.messages import _, pgettext
from game.kit import Button
from game.kit.definition import Picked
from game.kit.lesson import steps_in
from game.kit.offers import Picker
from game.kit.words import sentences
from game.match.address import Address
from game.match.lessons import Course
from game.session.local import LEARNER, LessonDriver
from game.session.session import Prompt
from game.ui.app import App, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import icon_button, page
from game.ui.table.screen import Table


class LessonTable(Table):
    """How far it has got is kept among the settings, until it is finished."""

    def __init__(self, app: App, course: Course) -> None:
        match = course.match
        self._course, self._setting, self._first = course, f"lesson.{match.game}", match.length
        self._kept = app.library.settings.get(self._setting)
        with suppress(ValueError):
            course.skip_to(max(0, int(self._kept)))
        self._resumed = match.length > self._first
        super().__init__(app, app.new_session(LessonDriver(course)))

    def open(self) -> None:
        super().open()
        self.app.own(self.session)

    def changed(self) -> None:
        match = self.session.match
        under_way = match.length > self._first and match.winners is None
        self._keep(str(match.length) if under_way else "")
        super().changed()

    def in_header(self) -> Child:
        label = _("Start the lesson again")
        return icon_button("first", label, on_click=self._start_again) if self._resumed else None

    def _keep(self, length: str) -> None:
        if length != self._kept:
            self._kept = length
            self.app.choose(self._setting, length)

    def _start_again(self) -> None:
        self.app.choose(self._setting, "")
        self.app.go(f"#learn/{self.session.match.game}", replace=True)

    def request(self, prompt: Prompt, picked: Picked) -> str:
        """The game's own words would name steps that the lesson leaves out."""
        if prompt.kind != "choose":
            return super().request(prompt, picked)
        touch = next(iter(Picker(self._course.offers(prompt.seat)).touches(picked).values()))
        if isinstance(touch, Button):
            return _("press “{label}”.").format(label=touch.label)
        return _("touch what is lit.")

    def why_not(self, picked: Picked, thing: str) -> str:
        return _("In this lesson, touch only what is lit.")

    def tag(self, seat: int) -> str:
        return pgettext("after a name", "you") if seat == LEARNER else ""

    def banner(self) -> Child:
        lesson, task = self._course.lesson, self._course.task
        if task is None:
            return h("p.lesson", _(lesson.ending))
        done = next(number for number, each in enumerate(lesson.tasks) if each is task)
        says = _(task.says) if LEARNER in self.session.match.movers else _("Now watch the Tutor.")
        return [
            h("p.lesson", says, data_holds="on"),
            h("progress", max=len(lesson.tasks), value=done, aria_hidden=True),
        ]

    def afterwards(self) -> Child:
        game = self.session.match.definition
        return [
            h("a.button.primary", _("Play a bot"), href=f"#new/{game.id}?seats=human,easy"),
            h("a.button", _("Games you know"), href="#captain")
            if game.pyramids
            else h("a.button", _("Home"), href="#"),
        ]

    def dice_account(self) -> Child:
        return h("p.soft", _("In a lesson, every roll is set beforehand."))


class LessonText(Screen):
    phase = "lesson"

    def __init__(self, app: App, course: Course) -> None:
        super().__init__(app)
        self._lesson, self._match = course.lesson, course.match
        self._tasks = []  # each with the numbers of its steps
        for task in course.lesson.tasks:
            first = course.match.length
            for step in steps_in(task.steps):
                course.match.play(step)
            self._tasks.append((task, range(first, course.match.length)))

    @property
    def title(self) -> str:
        return _("Learn {game}").format(game=self._match.definition.title)

    def view(self) -> Node:
        match, standing = self._match, self._match.definition.standing
        start = match.position_at(self._tasks[0][1].start)
        you = _("You are {name}.").format(name=match.called[LEARNER])
        items = [
            h("li", h("p", _(task.says)), h("p.soft", sentences(*map(match.words_at, steps))))
            for task, steps in self._tasks
        ]
        text = h(
            "div.box.stack",
            h("p", sentences(you, *(standing(start, match.called) if standing else ()))),
            h("ol.tasks", items),
            h("p", sentences(match.outcome(), _(self._lesson.ending))),
        )
        play = h("a.button.primary", _("Play the lesson"), href=f"#learn/{match.game}")
        return page(self.title, h("div.row", play), text, back=f"#rules/{match.game}")


async def enter(app: App, address: Address) -> Screen:
    game = await app.find_game(address.path)
    return (LessonText if address.query.get("as") == "text" else LessonTable)(app, Course(game.id))
