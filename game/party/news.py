"""What a player at a shared table is told about the others, and can do about it, as codes."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Sealed
from game.net.device import Device
from game.net.members import Proposal
from game.net.table import TableState
from game.party import plans
from game.party.standing import has_seat, is_alone, is_being_replaced, missing

STUCK = 3.0  # seconds after which a roll is said to be held up
UNANSWERED = 20.0  # and a proposal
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


def latest(device: Device, overdue: bool = False, by_link: bool = False) -> News | None:
    """The one most pressing thing, if there is any.

    `by_link` is whether the table's link brings players back, so that they need no invite.
    """
    table = device.table
    if proposal := device.proposal:
        # With no table it would have accepted, unless there is an obstacle.
        return _proposed(device, proposal) if table else News("proposal", proposal=proposal)
    if table is None:
        return None
    if not table.started:
        return _gathering(device, table, overdue)
    if table.match.winners is not None and table.stopped is None:
        return None
    item = _in_play(device, table, overdue, by_link)
    if item and not has_seat(device, table.seating):  # it is not for a watcher to change the table
        return item._replace(answers=[a for a in item.answers if a.code in ("invite", "take-mine")])
    return item


def carry_out(device: Device, answer: Answer) -> None:
    match answer.code:
        case "close" | "decline":
            device.decline()
        case "accept" | "watch":
            device.accept(*answer.ids)
        case "reclaim":
            device.accept(*answer.ids)
            device.take_back()
        case "take-mine" | "take-theirs" | "claim" if answer.ids:
            device.hand_over(*answer.ids)
        case "take-mine" | "take-theirs" | "keep-mine":
            device.take_back()
        case "bot" | "bots" | "ask-again" | "ask" | "longest":
            device.go_on_without(answer.ids)
        case "without" if device.table:
            plans.start_without(device, device.table.seating, answer.ids)
        case "withdraw" | "back":
            device.withdraw()


def claims(device: Device, table: TableState) -> list[Answer]:
    """For a watcher, who may be a player on a new device: the seats of people who are away."""
    owners = (seat.kept_for if seat.level else seat.device for seat in table.seating.seats)
    lost = [o for o in dict.fromkeys(owners) if o and device.is_away(o)]
    return [
        Answer("claim", [owner, device.id])
        for owner in lost
        if device.may_hand_over(owner, device.id)
    ]


def _proposed(device: Device, proposal: Proposal) -> News:
    seating, last = proposal.seating, device.last_table
    if proposal.obstacle:
        return News("proposal", [Answer("close")], proposal=proposal)
    no = Answer("decline")
    has_line = last and last.is_continued_by(seating) and has_seat(device, last.seating)
    if proposal.other_line and has_line:
        no = Answer("keep-mine")
    if is_being_replaced(device):
        answers = [Answer("reclaim", [seating.id]), Answer("watch", [seating.id]), no]
        return News("replaced", answers, proposal=proposal)
    wants_seat = any(player.playing for player in device.members[0].players)
    if not (wants_seat or device.is_playing() or device.id in seating.devices or proposal.started):
        return News("proposal", proposal=proposal)  # a screen follows once the table starts
    yes = Answer("accept" if device.id in seating.devices else "watch", [seating.id])
    return News("proposal", [yes, no], proposal=proposal)


def _gathering(device: Device, table: TableState, overdue: bool) -> News:
    """Someone who is here, and has only just been asked, cannot be left behind by a stray touch."""
    awaited = [peer for peer in table.waiting_for if peer != device.id]
    refusing = {member.id for member in device.members if member.refusal} & set(awaited)
    behind = [peer for peer in awaited if overdue or peer in refusing or not device.is_here(peer)]
    answers = [Answer("ask-again")] if refusing else []
    if behind and table.seating.continues:
        answers += [_bots(table, behind)] if device.may_go_on_without(behind) else []
    elif behind and plans.can_start_without(table, behind):
        answers.append(Answer("without", behind))
    before = device.table_before
    way_out = Answer("back" if before and before.match.winners is None else "withdraw")
    return News("gathering", [*answers, way_out], awaited)


def _in_play(device: Device, table: TableState, overdue: bool, by_link: bool) -> News | None:
    if table.stopped is not None:
        return News("stopped", [Answer("longest"), Answer("lobby")], numbers=[table.stopped + 1])
    if moved := _moved(device, table):
        return moved
    if table.unsigned:
        away = missing(device)
        answers = [Answer("invite"), _bots(table, away)] if away else [Answer("ask")]
        return News("unsigned", answers, away)
    awaited = [peer for peer in table.waiting_for if peer != device.id]
    slow = News("slow", [_bots(table, awaited)], awaited) if overdue and awaited else None
    return _missing(device, table, by_link) or _returned(device, table) or slow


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
        if heir and device.is_away(lost) and device.may_hand_over(lost, heir):
            answer = Answer("take-mine" if heir == device.id else "take-theirs", [lost, heir])
            return News("moved", [answer], numbers=[number])
    return None


def _missing(device: Device, table: TableState, by_link: bool) -> News | None:
    seated = table.seating.devices
    away = [peer for peer in seated if not device.is_here(peer)]
    bots = _bots(table, away)
    answers = [bots] if by_link else [Answer("invite"), bots]
    if gone := list(filter(device.has_left, away)):
        return News("left", [bots], gone)
    if away and is_alone(device):
        return News("looking" if by_link else "unlinked", answers, away)
    # Phones doze all evening. Until one holds the table up, its seat's tag says enough.
    if set(away) & set(table.waiting_for):
        return News("away", answers, away)
    here = [member for member in device.members if member.here and member.id in seated]
    if left := [member.id for member in here if member.table != table.seating.id]:
        return News("elsewhere", [Answer("ask"), _bots(table, left)], left)
    return None


def _returned(device: Device, table: TableState) -> News | None:
    seats = table.seating.seats
    if any(device.is_me(seat.kept_for) for seat in seats):
        return News("bot-for-you", [Answer("take-mine")])
    back = [number for number, seat in enumerate(seats) if device.is_here(seat.kept_for)]
    return News("returned", [Answer("take-theirs")], numbers=back) if back else None


def _bots(table: TableState, without: list[str]) -> Answer:
    seats = sum(seat.device in without for seat in table.seating.seats)
    return Answer("bot" if seats == 1 else "bots", without)


def patience(table: TableState) -> float:
    """How long the present wait may last before it is worth a word."""
    if not table.started:
        return UNANSWERED
    return STUCK if table.rolling else DAWDLING


def waiting(device: Device, table: TableState, overdue: bool = False) -> News | None:
    """For the status line, where there is more to say than whose turn it is."""
    if device.table is not table or not table.started:
        return News("wait-table")
    if is_being_replaced(device):
        return News("wait-answer")
    if table.stopped is not None:
        return News("wait-stopped", numbers=[table.stopped + 1])
    if table.unsigned:
        return News("wait-unsigned")
    awaited = table.waiting_for
    if gone := list(filter(device.has_left, awaited)):
        return News("left", devices=gone)
    away = not all(map(device.is_here, awaited))
    if table.rolling and (overdue or away):
        return News("wait-roll", devices=awaited)
    if isinstance(table.match.due, Sealed):
        return News("wait-throw", devices=awaited)
    return News("wait-return", devices=awaited) if away else None
