"""Under the tally of rolls at a shared table: how the dice were made, and who is linked how."""

from collections.abc import Callable
from functools import partial

from game.core.messages import _, ngettext
from game.kit.words import listed
from game.net.device import Device
from game.net.table import TableState
from game.ui.node import Child, Node, h
from game.ui.parts import BOT_TAGS
from game.ui.peers import words


def view(device: Device, table: TableState, remove: Callable[[str], None]) -> Node:
    known = dict.fromkeys([*table.seating.devices, *(member.id for member in device.members)])
    removals = [
        h(
            "button",
            _("Remove {names}").format(names=words.who(device, peer)),
            key=peer,
            on_click=partial(remove, peer),
        )
        for peer in known
        if peer != device.id and not device.has_left(peer)
    ]
    bad = [*dict.fromkeys(words.complaint(device, each) for each in device.complaints)]
    return h(
        "div#account.stack",
        [h("p", line) for line in dice(device, table)],
        None if table.unsigned else _list(_("Devices"), devices(device, table)),
        h("div.row", removals) if device.may_remove and not table.unsigned else None,
        _list(_("Bad messages"), bad) if bad else None,
        h("a.button", _("Invite someone, or change game"), href="#lobby"),
    )


def dice(device: Device, table: TableState) -> list[str]:
    ledger, seated = table.ledger, table.seating.devices
    lines = [_("Each secret choice is sealed, and opened only when all are in.")]
    if ledger.rolls or table.match.definition.dice:
        helped = ngettext(
            "This device helped to make {helped:,} of {count:,} roll.",
            "This device helped to make {helped:,} of {count:,} rolls.",
            ledger.rolls,
        )
        if device.id not in seated:
            how = _("A device that only watches takes no part in rolls.")
        elif len(seated) == 1:
            how = _("It holds every seat now, so it rolls alone.")
        else:
            how = _(
                "Each device puts a secret number into a roll, and nobody can choose or foresee "
                "one that yours helped with. While it is asleep or away, it helps with none."
            )
        lines = [helped.format(helped=len(ledger.helped), count=ledger.rolls), how]
    gone = {
        "roll": _("The roll at step {step} was abandoned."),
        "throw": _("The throw at step {step} was abandoned."),
    }
    abandoned = [gone[remark.code].format(step=remark.number) for remark in ledger.abandoned]
    return lines + (abandoned or [_("No roll or throw was abandoned.")])


def devices(device: Device, table: TableState) -> list[str]:
    """A line for each: the seats that it plays, and how it is reached."""
    members = {member.id: member for member in device.members}
    lines = []
    for peer in dict.fromkeys([*table.seating.devices, *members]):
        seats = [
            _("{name} ({kind})").format(name=name, kind=_(BOT_TAGS.get(seat.level, "")) or _("bot"))
            if seat.level
            else name
            for seat, name in zip(table.seating.seats, table.match.called, strict=True)
            if seat.device == peer
        ]
        if not device.is_here(peer):
            line = _("{who}: away")
        elif peer == device.id:
            line = _("{who}: this device")
        elif members[peer].direct:
            line = _("{who}: linked")
        else:
            line = _("{who}: reached through another device")
        who = listed(seats) if seats else words.about(_("{names}, watching"), device.names(peer))
        if seats or device.is_here(peer):
            lines.append(line.format(who=who))
    return lines


def _list(heading: str, lines: list[str]) -> Child:
    return [h("h3", heading), h("ul", [h("li", line) for line in lines])]
