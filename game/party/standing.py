"""Where a device stands in its party: seated or watching, due or waiting, in company or alone."""

from game.core import Sealed
from game.net.device import Device
from game.net.seating import Seating
from game.net.table import TableState


def is_alone(device: Device) -> bool:
    return not any(member.here for member in device.members[1:])


def missing(device: Device) -> list[str]:
    """The devices that are seated at a match in play, are not here, and may come back."""
    table = device.table
    in_play = table and table.started and table.match.winners is None
    seated = table.seating.devices if table and in_play else ()
    return [peer for peer in seated if device.is_away(peer)]


def has_seat(device: Device, seating: Seating) -> bool:
    """Whether this device plays a seat there, or a bot is keeping one for it."""
    return any(device.is_me(seat.device) or device.is_me(seat.kept_for) for seat in seating.seats)


def only_watches(device: Device, seating: Seating) -> bool:
    """Whether no person here has a seat there. The device may still play bots."""
    return not any(device.is_me(s.kept_for if s.level else s.device) for s in seating.seats)


def belongs_at(device: Device, table: TableState) -> bool:
    """Whether to lead a player there. A watcher first catches up, since the match may be over."""
    if not table.started or has_seat(device, table.seating):
        return table.started
    there = [m.length for m in device.members if m.here and m.table == table.seating.id]
    return table.match.winners is None and max(there) <= table.match.length


def needs_no_answer(device: Device) -> bool:
    """Whether a proposal seats only bots from here, so that a screen need not be touched."""
    proposal, table = device.proposal, device.table
    if not (proposal and table) or proposal.obstacle or proposal.other_line:
        return False
    people = {number for number, seat in enumerate(proposal.seating.seats) if not seat.level}
    if proposal.moved and people <= set(proposal.moved):  # then no player has agreed to the move
        return False
    idle = table.match.winners is not None or only_watches(device, table.seating)
    return idle and device.id in proposal.seating.devices and only_watches(device, proposal.seating)


def is_being_replaced(device: Device) -> bool:
    """Whether the others are going on with a bot for a player here, who has yet to answer."""
    proposal = device.proposal
    seats = proposal.seating.seats if proposal and not proposal.obstacle else ()
    return any(device.is_me(seat.kept_for) for seat in seats)


def is_my_turn(device: Device) -> bool:
    """Whether a person here is to play. Their turn lasts while their roll is being made."""
    table = device.table
    if table is None or not table.started or table.stopped is not None or is_being_replaced(device):
        return False
    seats = table.to_act if isinstance(table.match.due, Sealed) else table.match.movers
    seated = (table.seating.seats[seat] for seat in seats)
    return any(seat.device == device.id and not seat.level for seat in seated)


def is_awaited(device: Device) -> bool:
    """Whether the others wait for a person here, to play or to answer a proposal."""
    proposal = device.proposal
    return is_my_turn(device) or bool(proposal and device.id in proposal.seating.devices)


def dawdlers(device: Device) -> list[str]:
    """The other devices that are here, and on which the table waits for a person."""
    table = device.table
    if table is None or table.stopped is not None:
        return []
    seats = table.seating.seats
    up = [seats[seat] for seat in table.match.movers] if table.started else seats
    people = {seat.device for seat in up if not seat.level} - {device.id}
    return [peer for peer in table.waiting_for if peer in people and device.is_here(peer)]


def devices_at(device: Device, seating: Seating) -> list[str]:
    """Each seat's device, as a saved match's summary has them."""
    return ["" if device.is_me(seat.device) else seat.device for seat in seating.seats]
