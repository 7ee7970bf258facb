"""`#learn/GAME`: a lesson on the real table, or with `?as=text`, to read."""

from game import games
from game.kit import Button, Offer
from game.kit.definition import Picked
from game.kit.lesson import steps_in
from game.kit.offers import Picker
from game.match.lessons import Course, has_lesson
from game.web import dom
from game.web.app import Address, Refusal, Screen
from game.web.dom import Element, el
from game.web.sitting import Sitting
from game.web.table.screen import Table

LEARNER = 0


class LessonSitting(Sitting):
    undoable = hints = False

    def __init__(self, course: Course) -> None:
        super().__init__(course.match, ["human", "easy"])
        self._course = course

    def offers(self, seat: int) -> list[Offer]:
        return self._course.offers(seat)

    def ask(self, seat: int, picked: Picked) -> str:
        """The game's own words would name steps that the lesson leaves out."""
        touch, *_ = Picker(self.offers(seat)).touches(picked).values()
        return f"press “{touch.label}”." if isinstance(touch, Button) else "touch what is lit."

    def why_not_touch(self, picked: Picked, thing: str) -> str:
        return "In this lesson, touch only what is lit."

    async def think(self, seat: int, *, hurried: bool = False) -> str:
        return self._course.next_for(seat)

    async def roll(self) -> None:
        self.match.play(self._course.next_for(self.match.movers[0]))

    def tag(self, seat: int) -> str:
        return "you" if seat == LEARNER else ""

    def banner(self) -> list[Element]:
        lesson, task = self._course.lesson, self._course.task
        if task is None:
            return [el("p.lesson", lesson.ending)]
        done = next(number for number, each in enumerate(lesson.tasks) if each is task)
        progress = el("progress", value=done, max=len(lesson.tasks), aria_hidden=True)
        says = task.says if LEARNER in self.match.movers else "Now watch the Tutor."
        return [el("p.lesson", says), progress]

    def afterwards(self) -> list[Element]:
        game = self.match.game
        return [
            el("a.button.primary", "Play a bot", href=f"#new/{game}?seats=human,easy"),
            el("a.button", "Games you know", href="#captain")
            if self.match.definition.pyramids
            else el("a.button", "Home", href="#"),
        ]

    def dice_account(self) -> list[Element]:
        return [el("p.soft", "In a lesson, every roll is set beforehand.")]


def as_text(course: Course) -> Screen:
    match, items = course.match, []
    standing = match.definition.standing
    opening = " ".join(standing(match.position, match.names)) if standing else ""
    for task in course.lesson.tasks:
        told = []
        for step in steps_in(task.steps):
            match.play(step)
            told.append(match.words_at(match.length - 1))
        items.append(el("li", el("p", task.says), el("p.soft", " ".join(told))))
    title = f"Learn {match.definition.title}"
    text = el(
        "div.box.stack",
        el("p", f"You are {match.names[LEARNER]}. {opening}"),
        el("ol.tasks", *items),
        el("p", f"{match.outcome()} {course.lesson.ending}"),
    )
    play = el("a.button.primary", "Play the lesson", href=f"#learn/{match.game}")
    return Screen(
        "lesson", title, dom.page(title, el("div.row", play), text, back=f"#rules/{match.game}")
    )


async def enter(address: Address) -> Screen:
    game = games.find(address.path)
    if not has_lesson(game.id):
        raise Refusal(f"{game.title} has no lesson.")
    course = Course(game.id)
    return as_text(course) if address.query.get("as") == "text" else Table(LessonSitting(course))
