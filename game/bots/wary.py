"""Whatever its search has found, a wary bot does not hand a rival the win in one step."""

from collections.abc import Callable, Iterable
from typing import Any

from game.bots.budget import Thinking
from game.core import Choice, Over
from game.kit.tactics import Turn


def first_safe(
    turns: Iterable[Turn], seat: int, mover: Callable[[Any], int | None] | None = None
) -> Thinking[Turn | None]:
    """The first turn that neither loses nor lets the very next step win, if there is one."""
    threats: set[str] = set()  # what beat one turn will probably beat the next

    def lost(position: Any) -> bool:
        if mover and mover(position) is not None:
            return False
        due = position.due()
        return isinstance(due, Over) and bool(due.winners) and seat not in due.winners

    for turn in turns:
        yield
        if lost(end := turn[1]):
            continue
        due = end.due()
        if not isinstance(due, Choice) or due.seat == seat:
            return turn
        for step in sorted(due.steps, key=lambda step: step not in threats):
            yield
            if lost(after := end.after(step)) and due.seat in after.due().winners:
                threats.add(step)
                break
        else:
            return turn
    return None
