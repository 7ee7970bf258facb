"""What a player at a shared table is told about the others, and can do about it, as codes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Sealed
from game.net.device import Device
from game.net.members import Proposal
from game.net.table import TableState

STUCK = 3.0  # seconds after which a roll is said to be held up
DAWDLING = 90.0  # and a person


class Answer(NamedTuple):
    """What can be done about a piece of news. "lobby" and "invite" are only ways there."""

    code: str
    ids: Sequence[str] = ()  # of the table or the devices that it acts on


class News(NamedTuple):
    code: str
    answers: Sequence[Answer] = ()
    devices: Sequence[str] = ()  # whom it is about
    numbers: Sequence[int] = ()  # the seats that it is about, or the step
    proposal: Proposal | None = None


def latest(device: Device, overdue: bool = False) -> News | None:
    """The one most pressing thing, if there is any."""
    table = device.table
    if proposal := device.proposal:
        # With no table it would have accepted, unless there is an obstacle.
        return _proposed(device, proposal) if table else News("proposal", proposal=proposal)
    if table is None:
        return None
    if not table.started:
        awaited = table.waiting_for
        refused = any(member.refusal for member in device.members if member.id in awaited)
        answers = [*[Answer("ask-again")] * refused, _bots(table, awaited), Answer("lobby")]
        return News("gathering", answers, awaited)
    if table.stopped is not None:
        return News("stopped", [Answer("longest"), Answer("lobby")], numbers=[table.stopped + 1])
    if table.match.winners is not None:
        return None
    awaited = [peer for peer in table.waiting_for if peer != device.id]
    slow = News("slow", [_bots(table, awaited)], awaited) if overdue and awaited else None
    return _moved(device, table) or _missing(device, table) or _returned(device, table) or slow


def carry_out(device: Device, answer: Answer) -> None:
    match answer.code:
        case "close" | "decline":
            device.decline()
        case "accept" | "watch":
            device.accept(*answer.ids)
        case "reclaim":
            device.accept(*answer.ids)
            device.take_back()
        case "take-mine" | "take-theirs" if answer.ids:
            device.hand_over(*answer.ids)
        case "take-mine" | "take-theirs":
            device.take_back()
        case "bot" | "bots" | "ask-again" | "ask" | "longest":
            device.go_on_without(answer.ids)


def _proposed(device: Device, proposal: Proposal) -> News:
    seating = proposal.seating
    if proposal.obstacle:
        return News("proposal", [Answer("close")], proposal=proposal)
    if any(seat.kept_for == device.id for seat in seating.seats):
        return News("replaced", [Answer("reclaim", [seating.id]), Answer("watch", [seating.id])])
    yes = Answer("accept" if device.id in seating.devices else "watch", [seating.id])
    return News("proposal", [yes, Answer("decline")], proposal=proposal)


def _moved(device: Device, table: TableState) -> News | None:
    """Someone who is away has come back in another browser, which knows nothing of their seat."""
    seats = table.seating.seats
    owners = {seat.kept_for or seat.device for seat in seats}
    newcomers = {
        player.name.casefold(): member.id
        for member in device.members
        for player in member.players
        if member.here and member.id not in owners and player.playing and not player.level
    }
    for number, seat in enumerate(seats):
        lost, heir = seat.kept_for or seat.device, newcomers.get(seat.name.casefold())
        if heir and not device.is_here(lost):
            answer = Answer("take-mine" if heir == device.id else "take-theirs", [lost, heir])
            return News("moved", [answer], numbers=[number])
    return None


def _missing(device: Device, table: TableState) -> News | None:
    seated = table.seating.devices
    away = [peer for peer in seated if not device.is_here(peer)]
    answers = [Answer("invite"), _bots(table, away)]
    if gone := list(filter(device.has_left, away)):
        return News("left", answers[1:], gone)
    if away and is_alone(device):
        return News("unlinked", answers, away)
    # Phones doze all evening. Until one holds the table up, its seat's tag says enough.
    if set(away) & set(table.waiting_for):
        return News("away", answers, away)
    here = [member for member in device.members if member.here and member.id in seated]
    if left := [member.id for member in here if member.table != table.seating.id]:
        return News("elsewhere", [Answer("ask"), _bots(table, left)], left)
    return None


def _returned(device: Device, table: TableState) -> News | None:
    seats = table.seating.seats
    if any(seat.kept_for == device.id for seat in seats):
        return News("bot-for-you", [Answer("take-mine")])
    back = [number for number, seat in enumerate(seats) if device.is_here(seat.kept_for)]
    return News("returned", [Answer("take-theirs")], numbers=back) if back else None


def _bots(table: TableState, without: list[str]) -> Answer:
    seats = sum(seat.device in without for seat in table.seating.seats)
    return Answer("bot" if seats == 1 else "bots", without)


def patience(table: TableState) -> float:
    """How long the present wait may last before it is worth a word."""
    return STUCK if table.rolling else DAWDLING


def waiting(device: Device, table: TableState, overdue: bool = False) -> News | None:
    """For the status line, where there is more to say than whose turn it is."""
    if device.table is not table or not table.started:
        return News("wait-table")
    if table.stopped is not None:
        return News("wait-stopped", numbers=[table.stopped + 1])
    awaited = table.waiting_for
    away = not all(map(device.is_here, awaited))
    if table.rolling and (overdue or away):
        return News("wait-roll", devices=awaited)
    if isinstance(table.match.due, Sealed):
        return News("wait-throw", devices=awaited)
    return News("wait-return", devices=awaited) if away else None


def is_alone(device: Device) -> bool:
    return not any(member.here for member in device.members[1:])


def is_my_turn(device: Device) -> bool:
    """Whether a person here is to play. Their turn lasts while their roll is being made."""
    table = device.table
    if table is None or not table.started or table.stopped is not None:
        return False
    seats = table.to_act if isinstance(table.match.due, Sealed) else table.match.movers
    seated = (table.seating.seats[seat] for seat in seats)
    return any(seat.device == device.id and not seat.level for seat in seated)
