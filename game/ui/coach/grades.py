"""What a choice is called, by how much it cost."""

from typing import NamedTuple

from game.bots.review import NOTICEABLE, Swing
from game.core.messages import N_, _
from game.ui.node import Node, h


class Grade(NamedTuple):
    id: str
    least: float  # that it costs
    sign: str  # as chess players write it
    name: str


BEST = Grade("best", 0, "★", N_("Best"))
GRADES = (
    BEST,
    Grade("slip", NOTICEABLE, "?!", N_("Slip")),
    Grade("mistake", 0.05, "?", N_("Mistake")),
    Grade("blunder", 0.15, "??", N_("Blunder")),
)


def grade_of(choice: Swing) -> Grade:
    return next((grade for grade in reversed(GRADES) if choice.cost >= grade.least), BEST)


def label(grade: Grade) -> Node:
    return h(f"span.grade.{grade.id}", h("span", grade.sign, aria_hidden=True), " ", _(grade.name))


def cost(choice: Swing) -> str:
    words = (
        _("It cost exactly {points:.1f} percentage points.")
        if choice.exact
        else _("It cost about {points:.1f} percentage points.")
    )
    # From the two chances as they are shown, so that the three figures agree.
    made, best = (round(chances[choice.seat], 3) for chances in (choice.made, choice.par))
    return words.format(points=100 * (best - made))
