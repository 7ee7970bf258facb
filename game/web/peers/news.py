"""What a player at a shared table is told about the others, and what they can do about it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.core import Sealed
from game.kit.words import counted, listed
from game.net.device import Device
from game.net.table import Table

STUCK = 3.0  # seconds after which a roll is said to be held up
DAWDLING = 90.0  # and a person


class Action(NamedTuple):
    label: str
    do: Callable[[], None] | None = None  # with nothing to do, it leads to the lobby


class News(NamedTuple):
    words: str
    actions: tuple[Action, ...]


def news(device: Device, overdue: bool) -> News | None:
    """The one most pressing thing, if there is any."""
    table = device.table
    if table is None:
        return None
    if proposal := device.proposal:
        if proposal.problem:
            return News(f"{proposal.text} {proposal.problem}", (Action("Close", device.decline),))
        if any(seat.kept_for == device.id for seat in proposal.seating.seats):
            return _replaced(device, proposal.seating.id)
        yes = "Accept" if device.id in proposal.seating.devices else "Watch"
        accept = Action(yes, partial(device.accept, proposal.seating.id))
        return News(proposal.text, (accept, Action("No thanks", device.decline)))
    if not table.started:
        return _gathering(device, table)
    if table.stopped is not None:
        words = f"The devices disagree about step {table.stopped + 1}, so the table has stopped."
        go_on = Action("Go on from the longest record", partial(device.go_on_without, ()))
        return News(words, (go_on, Action("Lobby")))
    if table.match.winners is not None:
        return None
    return (
        _moved(device, table)
        or _missing(device, table)
        or _returned(device, table)
        or _slow(device, table, overdue)
    )


def _replaced(device: Device, table: str) -> News:
    watch = partial(device.accept, table)

    def take_back() -> None:
        watch()
        device.take_back()

    actions = Action("Take my seat back", take_back), Action("Watch", watch)
    return News("The others are going on with a bot in your seat.", actions)


def _gathering(device: Device, table: Table) -> News:
    awaited = table.waiting_for
    refusals = [m.refusal for m in device.members if m.refusal and m.id in awaited]
    away = [peer for peer in awaited if not device.is_here(peer)]
    words = " ".join([f"Waiting for {_names(device, awaited)} to accept.", *refusals])
    if away:
        words += f" {_are(device, away)} away."
    again = [Action("Ask again", partial(device.go_on_without, ()))] if refusals else []
    return News(words, (*again, _bots(device, table, awaited), Action("Lobby")))


def _moved(device: Device, table: Table) -> News | None:
    """Someone who is away has come back in another browser, which knows nothing of their seat."""
    seats = table.seating.seats
    owners = {seat.kept_for or seat.device for seat in seats}
    newcomers = {
        player.name.casefold(): member.id
        for member in device.members
        for player in member.players
        if member.here and member.id not in owners and player.playing and not player.level
    }
    for seat, called in zip(seats, table.match.called, strict=True):
        lost, heir = seat.kept_for or seat.device, newcomers.get(seat.name.casefold())
        if heir and not device.is_here(lost):
            label = "Take my seat back" if heir == device.id else "Take them back"
            action = Action(label, partial(device.hand_over, lost, heir))
            return News(f"{called} has joined on another device.", (action,))
    return None


def _missing(device: Device, table: Table) -> News | None:
    seated = table.seating.devices
    away = [peer for peer in seated if not device.is_here(peer)]
    actions = Action("Invite back"), _bots(device, table, away)
    if gone := list(filter(device.has_left, away)):
        return News(f"{_capital(_names(device, gone))} left for good.", actions[1:])
    if away and not any(member.here for member in device.members[1:]):
        words = f"No link to {_names(device, away)}. If it stays down, one invite mends it."
        return News(words, actions)
    # Phones doze all evening. Until one holds the table up, its seat's tag says enough.
    if set(away) & set(table.waiting_for):
        return News(f"{_are(device, away)} away.", actions)
    here = [member for member in device.members if member.here and member.id in seated]
    if left := [member.id for member in here if member.table != table.seating.id]:
        ask = Action("Ask to go on", partial(device.go_on_without, ()))
        return News(f"{_are(device, left)} not at this table.", (ask, _bots(device, table, left)))
    return None


def _returned(device: Device, table: Table) -> News | None:
    back = [seat for seat in table.seating.called if device.is_here(seat.kept_for)]
    if any(seat.kept_for == device.id for seat in back):
        return News("A bot is playing for you.", (Action("Take my seat back", device.take_back),))
    if back:
        words = f"A bot is playing for {listed(seat.name for seat in back)}, now here again."
        return News(words, (Action("Take them back", device.take_back),))
    return None


def _slow(device: Device, table: Table, overdue: bool) -> News | None:
    awaited = [peer for peer in table.waiting_for if peer != device.id]
    if overdue and awaited:
        words = f"Still waiting for {_names(device, awaited)}."
        return News(words, (_bots(device, table, awaited),))
    return None


def _bots(device: Device, table: Table, without: list[str]) -> Action:
    seats = sum(seat.device in without for seat in table.seating.seats)
    label = "Go on with a bot" if seats == 1 else "Go on with bots"
    return Action(label, partial(device.go_on_without, without))


def patience(table: Table) -> float:
    """How long the present wait may last before it is worth a word."""
    return STUCK if table.rolling else DAWDLING


def waiting(device: Device, table: Table, overdue: bool) -> str:
    """For the status line, where there is more to say than whose turn it is."""
    if device.table is not table or not table.started:
        return "Waiting for the new table…"
    if table.stopped is not None:
        return f"The table has stopped at step {table.stopped + 1}."
    awaited = table.waiting_for
    names = _names(device, awaited)
    if table.rolling and (overdue or not all(map(device.is_here, awaited))):
        return f"The roll is waiting for {names}…"
    if isinstance(table.match.due, Sealed):
        return f"Waiting for {names}…"
    return "" if all(map(device.is_here, awaited)) else f"Waiting for {names} to come back…"


def is_my_turn(device: Device, table: Table) -> bool:
    """Whether a person here is to play. Their turn lasts while their roll is being made."""
    if device.table is not table or not table.started or table.stopped is not None:
        return False
    seats = table.to_act if isinstance(table.match.due, Sealed) else table.match.movers
    seated = (table.seating.seats[seat] for seat in seats)
    return any(seat.device == device.id and not seat.level for seat in seated)


def account(device: Device, table: Table) -> list[str]:
    """A plain account of the dice, to go under their tally."""
    ledger, seated = table.ledger, table.seating.devices
    lines = []
    if ledger.rolls or table.match.definition.dice:
        helped = f"{len(ledger.helped):,} of {counted(ledger.rolls, 'roll')}"
        lines.append(f"This device helped to make {helped}.")
        if device.id not in seated:
            lines.append("A device that only watches takes no part in rolls.")
        elif len(seated) == 1:
            lines.append("It holds every seat now, so it rolls alone.")
        else:
            lines.append(
                "Each device puts a secret number into a roll, and nobody can choose or foresee "
                "one that yours helped with. It misses those made while it is asleep or away."
            )
    else:
        lines.append("Each secret choice is sealed, and opened only when all are in.")
    abandoned = [f"{what} was abandoned." for what in ledger.abandoned]
    return lines + (abandoned or ["No roll or throw was abandoned."])


def whereabouts(device: Device, table: Table) -> list[str]:
    """A line for each device: the seats that it plays, and how it is reached."""
    members = {member.id: member for member in device.members}
    lines = []
    for peer in dict.fromkeys([*table.seating.devices, *members]):
        seats = [
            f"{seat.name} ({seat.level} bot)" if seat.level else seat.name
            for seat in table.seating.called
            if seat.device == peer
        ]
        if not device.is_here(peer):
            how = "away"
        elif peer == device.id:
            how = "this device"
        else:
            how = "linked" if members[peer].direct else "reached through another device"
        who = listed(seats) if seats else f"{_capital(device.label(peer))}, watching"
        if seats or device.is_here(peer):
            lines.append(f"{who}: {how}")
    return lines


def _names(device: Device, peers: Iterable[str]) -> str:
    return listed(map(device.label, peers))


def _are(device: Device, peers: list[str]) -> str:
    names = _names(device, peers)
    return f"{_capital(names)} {'are' if ' and ' in names else 'is'}"


def _capital(names: str) -> str:
    return names.replace("a guest", "A guest", 1) if names.startswith("a guest") else names
