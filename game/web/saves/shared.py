"""`#replay/CODE`: a match that came as a link. Nothing is saved until someone plays on."""

from game.core import RecordError
from game.match import Match, link
from game.match.formats import Damaged, TooNew
from game.match.record import MAX_BYTES
from game.web import app
from game.web.app import Address, Refusal, Screen
from game.web.dom import Element, Event, el
from game.web.sitting import Sitting
from game.web.storage import library
from game.web.table.screen import Table


class Replay(Sitting):
    undoable = hints = False

    def __init__(self, match: Match) -> None:
        super().__init__(match, ["remote"] * match.players)

    def owed(self) -> list[int]:
        return []

    def waiting(self) -> str:
        return f"A shared match. {self.match.outcome()}"

    def banner(self) -> list[Element]:
        if self.match.winners is not None:
            return []
        return [el("button.primary", "Play on from the last step", on_click=self._play_on)]

    def afterwards(self) -> list[Element]:
        return [el("button", "Keep and review", on_click=self._keep)]

    async def _play_on(self, _: Event) -> None:
        save_id = await library.saves.branch(self.match, self.match.length, self.seats)
        app.go(f"#match/{save_id}")

    async def _keep(self, _: Event) -> None:
        app.go(f"#review/{await library.saves.adopt(self.match, ['human'] * self.match.players)}")


async def enter(address: Address) -> Screen:
    try:
        match = Match.parse(link.unpack(address.path, MAX_BYTES))
    except (Damaged, TooNew, RecordError) as error:
        raise Refusal(f"That link cannot be opened: {str(error).rstrip('.')}.") from None
    # A finished match is for watching from the start, and an unfinished one for answering.
    return Table(Replay(match), browse_from=None if match.winners is None else 0)
