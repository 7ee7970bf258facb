"""Following a lesson: what its script has next, for whom."""

from game.core import Sealed, SetupError
from game.core.messages import _
from game.kit import Offer
from game.kit.lesson import NAMES, Task, steps_in
from game.match.match import Match


class _Taught(Match):
    @property
    def called(self) -> tuple[str, ...]:
        return tuple(map(_, NAMES))  # as the lesson's own words call them


class Course:
    """A lesson under way."""

    def __init__(self, game_id: str) -> None:
        """Raises SetupError if the game has none."""
        self.match: Match = _Taught(game_id, len(NAMES), names=NAMES)
        game = self.match.definition
        if game.lesson is None:
            raise SetupError(_("{game} has no lesson.").format(game=game.title))
        self.lesson = game.lesson
        self._script = self.lesson.script()
        for step in steps_in(self.lesson.before):
            self.match.play(step)

    def skip_to(self, length: int) -> None:
        """Play the script until the match has so many steps."""
        for step, _task in self._script[self.match.length : length]:
            self.match.play(step)

    @property
    def task(self) -> Task | None:
        return self._script[self.match.length][1] if self.match.winners is None else None

    def next_for(self, seat: int) -> str:
        """The next step, or this seat's part of it."""
        step: str = self._script[self.match.length][0]
        if isinstance(self.match.due, Sealed):
            return step.split("/")[self.match.actors.index(seat)]
        return step

    def offers(self, seat: int) -> list[Offer]:
        """The offers that keep to the script. Where one makes several of its steps, just that."""
        match = self.match
        later = [step for step, task in self._script[match.length + 1 :] if task is self.task]
        ahead = [self.next_for(seat), *later]
        offers = match.definition.offers_for(match.position, seat)
        fitting = [offer for offer in offers if list(offer.steps) == ahead[: len(offer.steps)]]
        longest = max(len(offer.steps) for offer in fitting)
        return [offer for offer in fitting if len(offer.steps) == longest]
