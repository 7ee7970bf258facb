"""All that a device keeps for its player, through one store."""

from collections.abc import Callable, Mapping

from game.library import captain, lines, people
from game.library.buffer import Buffer
from game.library.captain import CaptainList
from game.library.parties import Parties
from game.library.people import People
from game.library.saves import Saves
from game.library.settings import Settings
from game.library.store import Store, Writes
from game.library.tails import Tails


class Library:
    """One for each tab. Tabs share the store, and nothing else."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.buffer = Buffer(Tails(store), _reconcile)
        self.saves = Saves(self.buffer, clock)
        self.settings = Settings(self.buffer)
        self.people = People(self.buffer, self.settings)
        self.captain = CaptainList(self.buffer)
        self.parties = Parties(self.buffer, clock)


def _reconcile(stored: Mapping[str, str], key: str, mine: str) -> Writes:
    """What becomes of an unsaved entry when another tab has changed the stored one."""
    if key.startswith(lines.MATCH):
        return lines.place(stored, key.removeprefix(lines.MATCH), mine)[1]
    if key == captain.KEY:
        return captain.merge(stored, mine)[0]
    if key == people.KEY:
        return people.merge(stored, mine)[0]
    return {} if key.startswith(lines.SUMMARY) else {key: mine}
