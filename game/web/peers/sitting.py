"""A match that several devices play together, as it is played at this one."""

import asyncio
from collections.abc import Sequence

from game.bots import LEVELS
from game.core import IllegalStep, Sealed
from game.net.seating import Seat
from game.net.table import Table
from game.web import app
from game.web.dom import Element, Event, el
from game.web.peers import news
from game.web.peers.party import Party
from game.web.sitting import Sitting
from game.web.storage import ask_to_persist, library


class PeerSitting(Sitting):
    """It serves one table. Once the device has moved to another, it only shows the news."""

    undoable = False

    def __init__(self, party: Party, table: Table) -> None:
        self._party, self._device, self._table = party, party.device, table
        super().__init__(
            table.match, [_kind(seat, party.device.id) for seat in table.seating.seats]
        )
        self.hints = table.seating.hints
        self.notes = table.ledger.notes
        self._news: news.News | None = None
        self._wait: object = None
        self._timer: asyncio.TimerHandle | None = None
        self._overdue = False
        self._unwatch = party.watch(self._heard)
        self._heard()

    @property
    def my_turn(self) -> bool:
        return news.is_my_turn(self._device, self._table)

    def owed(self) -> list[int]:
        table = self._table
        return table.to_act if self._device.table is table and table.match is self.match else []

    async def give(self, seat: int, steps: Sequence[str]) -> None:
        for step in steps:
            self._act(seat, step if isinstance(self.match.due, Sealed) else self.match.spelt(step))
        await self._party.stored()

    async def roll(self) -> None:
        self._act(self.match.movers[0], "")
        await self._party.stored()

    def _act(self, seat: int, step: str) -> None:
        if seat not in self.owed():
            raise IllegalStep("The table has moved on.")
        self._table.act(seat, step)
        self._party.flush()

    def close(self) -> None:
        self._unwatch()
        if self._timer:
            self._timer.cancel()

    def _heard(self) -> None:
        table = self._table
        wait = self.match.length, table.rolling, table.waiting_for
        if wait != self._wait:
            self._wait, self._overdue = wait, False
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_event_loop().call_later(news.patience(table), self._too_long)
        self.changed()

    def _too_long(self) -> None:
        self._overdue = True
        self.changed()

    # What it adds to the table.

    def tag(self, seat: int) -> str:
        device, _, level, _ = self._table.seating.seats[seat]
        if not self._device.is_here(device):
            return "left" if self._device.has_left(device) else "away"
        if device != self._device.id:
            return f"bot, {self._device.label(device)}’s" if level else ""
        return "bot, here" if level else "you" if self.seats.count("human") == 1 else "here"

    def waiting(self) -> str:
        return news.waiting(self._device, self._table, self._overdue)

    def banner(self) -> list[Element]:
        self._news = news.news(self._device, self._overdue)
        if self._news is None:
            return []
        words, actions = self._news
        buttons = [
            el("button", label, value=label, on_click=self._answer)
            if do
            else el("a.button", label, href="#lobby")
            for label, do in actions
        ]
        if actions[0].label in ("Accept", "Watch"):
            buttons[0].classList.add("primary")
        return [el("div.company", el("p", words), el("div.row", *buttons))]

    def _answer(self, event: Event) -> None:
        for label, do in self._news.actions if self._news else ():
            if do and label == event.value:
                do()
        self._party.flush()

    def afterwards(self) -> list[Element]:
        return [
            el("button.primary", "Rematch", on_click=self._rematch),
            el("a.button", "Another game", href="#lobby"),
            el("button", "Review", on_click=self._review),
        ]

    def _rematch(self, _: Event) -> None:
        if self._device.table is self._table:
            self._device.rematch()
            self._party.flush()

    async def _review(self, _: Event) -> None:
        app.go(f"#review/{await shelve(self._table)}?back=table/{self._table.seating.id}")

    def dice_account(self) -> list[Element]:
        device, table = self._device, self._table
        parts = [el("p", line) for line in news.account(device, table)]
        parts += [el("h3", "Devices"), _bullets(news.whereabouts(device, table))]
        if device.faults:
            parts += [el("h3", "Bad messages"), _bullets(list(dict.fromkeys(device.faults)))]
        lobby = el("a.button", "Invite someone, or change game", href="#lobby")
        return [el("div.stack#account", *parts, lobby)]


async def shelve(table: Table) -> str:
    """Keep a table's match among the saves, where a backup finds it. Returns its id there."""
    ask_to_persist()
    seats = [_kind(seat, seat.device) for seat in table.seating.seats]
    return await library.saves.extend(table.seating.match, table.match, seats)


def _kind(seat: Seat, me: str) -> str:
    if seat.device != me:
        return "remote"
    if not seat.level:
        return "human"
    return seat.level if seat.level in LEVELS else "medium"  # a later release may add levels


def _bullets(lines: Sequence[str]) -> Element:
    return el("ul", *(el("li", line) for line in lines))
