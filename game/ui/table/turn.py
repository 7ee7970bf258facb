"""A person's answer to one prompt: the touches so far, and a hint if one was asked for."""

from collections.abc import Iterable, Sequence

from game.kit import Thing
from game.kit.offers import Picker
from game.session.session import Prompt, Session
from game.ui.table import prompts


class Turn:
    def __init__(self, session: Session, prompt: Prompt, things: Iterable[Thing]) -> None:
        self.prompt = prompt
        self.picker = Picker(prompts.offers(session, prompt, things))
        self.hinted: Sequence[str] = ()
        self.hint: tuple[str, str] | None = None  # a step, and its caption
        self._session = session

    def touch(self, name: str) -> bool:
        """Returns False if it cannot be touched. With no name, it is the bare table."""
        picker = self.picker
        if name not in picker.touches():
            if not name or name in picker.picked[-1:]:
                picker.back()
                return True
            if not picker.change_to(name):
                return False
        if steps := picker.pick(name):
            self._session.answer(steps)
        return True

    def point_to(self, step: str) -> None:
        """Start again, with the touches that make this step pointed out."""
        self.picker.picked = ()
        self.hinted = [touch.id for touch in self.picker.way_to(step)]
