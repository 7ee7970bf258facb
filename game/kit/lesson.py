"""A lesson is a two-player match with every step set, and words to go with the learner's."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.messages import N_

NAMES = (N_("Cadet"), N_("Tutor"))  # the learner is the first


def steps_in(text: str) -> list[str]:
    """Steps that are written in a row, with commas between them."""
    return [step.strip() for step in text.split(",") if step.strip()]


class Task(NamedTuple):
    says: str
    steps: str  # the learner's, rolls included, and then whatever the tutor does in reply


class Lesson(NamedTuple):
    tasks: Sequence[Task]
    ending: str  # what else is worth knowing, once the learner has won
    before: str = ""  # steps that have been played when the lesson opens

    def script(self) -> list[tuple[str, Task | None]]:
        """Every step, with the task that it belongs to."""
        opening = [(step, None) for step in steps_in(self.before)]
        return [*opening, *((step, task) for task in self.tasks for step in steps_in(task.steps))]
