"""The codes of `net` and `party`, in words."""

from collections.abc import Iterable, Sequence

from game import games
from game.core import SetupError
from game.core.messages import N_, _, capitalised, ngettext
from game.kit.words import listed, quoted, sentences
from game.match.text import called, shown_name
from game.net.device import Device
from game.net.effects import Complaint
from game.net.members import Proposal
from game.net.seating import Seat, Seating
from game.net.table import TableState
from game.party.news import Answer, News
from game.party.standing import has_seat

_ANSWERS = {
    "accept": N_("Accept"),
    "watch": N_("Watch"),
    "decline": N_("No thanks"),
    "close": N_("Close"),
    "reclaim": N_("Take my seat back"),
    "take-mine": N_("Take my seat back"),
    "take-theirs": N_("Take them back"),
    "bot": N_("Go on with a bot for {names}"),
    "bots": N_("Go on with bots for {names}"),
    "without": N_("Start without {names}"),
    "claim": N_("I am {names}"),
    "keep-mine": N_("Keep my own record"),
    "withdraw": N_("Call it off"),
    "back": N_("Back to the match"),
    "ask": N_("Ask to go on"),
    "ask-again": N_("Ask again"),
    "longest": N_("Go on from the longest record"),
    "invite": N_("Invite back"),
    "lobby": N_("Lobby"),
}
_NEWS = {
    "replaced": N_("The others are going on with a bot in your seat."),
    "stopped": N_("The devices disagree about step {step}, so the table has stopped."),
    "moved": N_("{names} has joined on another device."),
    "left": N_("{names} left for good."),
    "unlinked": N_("No link to {names}. If it stays down, one invite mends it."),
    "looking": N_("Looking for {names}. Opening the table’s link brings anyone back."),
    "unsigned": N_(
        "This match was begun in an earlier Pyramidion. It goes on once everyone has agreed to."
    ),
    "bot-for-you": N_("A bot is playing for you."),
    "returned": N_("A bot is playing for {names}, now here again."),
    "slow": N_("Still waiting for {names}."),
    "gathering": N_("Waiting for {names} to accept."),
    "wait-table": N_("Waiting for the new table…"),
    "wait-answer": N_("Waiting for your answer."),
    "wait-stopped": N_("The table has stopped at step {step}."),
    "wait-unsigned": N_("Waiting for everyone to agree to go on…"),
    "wait-roll": N_("The roll is waiting for {names}…"),
    "wait-throw": N_("Waiting for {names}…"),
    "wait-return": N_("Waiting for {names} to come back…"),
}
# Why a device does not come to a table, as the others are told.
_REFUSALS = {
    "declined": N_("{names} said no."),
    "missing": N_("{names} does not have this game, and needs a copy of Pyramidion that does."),
    "older": N_("{names} has older rules for this game, and should update Pyramidion."),
    "differs": N_("{names} has a different version of this game. Both of you need the same one."),
}
# And as its own player is.
_OBSTACLES = {
    "missing": N_("This copy of Pyramidion does not have that game. Use the same copy as {names}."),
    "older": N_("{names} has newer rules for that game. Update Pyramidion on this device."),
    "differs": N_("{names} has a different version of that game. Both of you need the same one."),
}
_REMARKS = {
    "left": N_("{name} left, and a bot plays in their seat."),
    "back": N_("{name} is back in their seat."),
    "differed": N_("The devices differed at step {step}."),
    "roll": N_("The roll at step {step} was abandoned, and is made again."),
    "throw": N_("The throw at step {step} was abandoned, and is made again."),
}
_BAD_LINKS = {
    "newer": N_("The other device has a newer Pyramidion. Update this one, and retry."),
    "older": N_("The other device has an older Pyramidion. Update that one, and retry."),
    "other-party": N_("The other device belongs to another table."),
    "itself": N_("That link leads back to this device, perhaps in another tab."),
    "false-name": N_("The other device could not prove who it is, so the link was closed."),
    "signal": N_("Ignored an unreadable request for a link, in the name of {sender}."),
}
_BAD_MESSAGES = {
    "malformed": N_("a malformed message"),
    "nested": N_("a message nested too deeply"),
    "flood": N_("a flood of messages"),
    "oversized": N_("an oversized message"),
    "repeated": N_("a repeated message"),
    "anonymous": N_("a message from nobody"),
    "misaddressed": N_("a wrongly addressed message"),
    "forged": N_("a forged step"),
    "forged-message": N_("a forged message"),
    "early-record": N_("a record for a match that has not begun"),
    "false-record": N_("a false record"),
    "illegal-step": N_("an illegal step"),
    "second-step": N_("a second version of a step"),
    "out-of-turn": N_("a step out of turn"),
    "false-reveal": N_("a false reveal"),
    "false-call": N_("a false call"),
    "second-call": N_("a second call for one roll"),
    "second-roll-seal": N_("a second seal for one roll"),
    "second-throw-seal": N_("a second seal for one throw"),
}


def people(names: Sequence[str]) -> str:
    return listed(shown_name(name) or _("a guest") for name in names or [""])


def who(device: Device, *peers: str) -> str:
    return people(_names(device, peers))


def about(message: str, names: Sequence[str]) -> str:
    """A translated sentence with `{names}` in it."""
    said = message.format(names=people(names))
    unnamed_first = message.lstrip("¡¿").startswith("{names") and not any(names[:1])
    return capitalised(said) if unnamed_first else said


def seat_names(seating: Seating) -> tuple[str, ...]:
    return called([seat.name for seat in seating.seats], seating.nicknames)


def answer(device: Device, offered: Answer) -> str:
    """One that leaves somebody out says whom, so that it cannot change its meaning unseen."""
    about = offered.ids[:1] if offered.code == "claim" else offered.ids
    return _(_ANSWERS[offered.code]).format(names=who(device, *about))


def players(seats: Sequence[Seat]) -> str:
    """Before a table has numbered those with no name, they are counted."""
    guests = sum(not (seat.name or seat.level) for seat in seats)
    bots = sum(bool(seat.level) for seat in seats if not seat.name)
    said = [shown_name(seat.name) for seat in seats if seat.name]
    if guests:
        said.append(ngettext("{count:,} guest", "{count:,} guests", guests).format(count=guests))
    if bots:
        said.append(ngettext("{count:,} bot", "{count:,} bots", bots).format(count=bots))
    return listed(said)


def news(device: Device, item: News) -> str:
    names = _names(device, item.devices)
    if item.proposal and item.code == "replaced":
        return sentences(_(_NEWS["replaced"]), *_cautions(device, item.proposal))
    if item.proposal:
        return proposal(device, item.proposal)
    if item.code == "away":
        return _away(names)
    if item.code == "elsewhere":
        one = ngettext(
            "{names} is not at this table.", "{names} are not at this table.", len(names)
        )
        return about(one, names)
    if item.code in ("stopped", "wait-stopped"):
        return _(_NEWS[item.code]).format(step=item.numbers[0])
    if item.numbers and device.table:
        names = [seat_names(device.table.seating)[seat] for seat in item.numbers]
    said = [about(_(_NEWS[item.code]), names)]
    if item.code == "gathering":
        refusing = [m for m in device.members if m.refusal and m.id in item.devices]
        said += [about(_(_REFUSALS[member.refusal]), member.names) for member in refusing]
        said += [_away(_names(device, (d for d in item.devices if not device.is_here(d))))]
    if item.code == "unsigned":
        said += [_away(names)]
    return sentences(*said)


def proposal(device: Device, proposed: Proposal) -> str:
    """All that a player agrees to by accepting it, and why they cannot, if so."""
    seating, proposer = proposed.seating, proposed.proposer
    problem = about(_(_OBSTACLES[proposed.obstacle]), proposer) if proposed.obstacle else ""
    name = people(proposer) if proposer else _("A guest")
    try:
        game = games.find(seating.game)
    except SetupError:
        unknown = _("{name} proposes {game}.").format(name=name, game=quoted(seating.game))
        return sentences(unknown, problem)
    seats = list(zip(seating.seats, seat_names(seating), strict=True))
    players = listed(_("{name} (bot)").format(name=n) if seat.level else n for seat, n in seats)
    if seating.continues:
        opening, terms = _("{name} proposes to go on with {game}: {players}."), []
    else:
        opening = _("{name} proposes {game} for {players}.")
        terms = [
            _("{option}: {value}.").format(
                option=_(option.label),
                value=_(option.values.get(seating.options.get(option.name, ""), "?")),
            )
            for option in game.options
        ]
        terms.append(_("Hints allowed.") if seating.hints else _("No hints."))
        terms.append(_("The opening is dealt for you.") if seating.deal else "")
    for peer in seating.devices:
        sharing = [n for seat, n in seats if seat.device == peer and not seat.level]
        if len(sharing) > 1:
            terms.append(_("{names} share a device.").format(names=listed(sharing)))
    opening = opening.format(name=name, game=game.title, players=players)
    return sentences(opening, *terms, *_cautions(device, proposed), problem)


def _cautions(device: Device, proposed: Proposal) -> list[str]:
    """What a player who accepts takes on trust."""
    seating, last, said = proposed.seating, device.last_table, []
    if last and last.is_continued_by(seating) and not last.unsigned:
        for was, seat, name in zip(
            last.seating.seats, seating.seats, seat_names(seating), strict=True
        ):
            if not seat.level and seat.device != (was.kept_for or was.device):
                said.append(_("The seat of {name} moves to another device.").format(name=name))
    if proposed.other_line and has_seat(device, seating):
        said.append(_("They have played on without you, and their record would replace yours."))
    if proposed.unsigned:
        trust = ngettext(
            "Its first {count:,} step is from an earlier Pyramidion, and is taken on trust.",
            "Its first {count:,} steps are from an earlier Pyramidion, and are taken on trust.",
            proposed.unsigned,
        )
        said.append(trust.format(count=proposed.unsigned))
    return said


def notes(table: TableState) -> list[tuple[int, str]]:
    """For the log, each after so many steps."""

    def say(code: str, number: int) -> str:
        if code == "gained":
            words = ngettext(
                "This device took {count:,} step from another’s record.",
                "This device took {count:,} steps from another’s record.",
                number,
            )
        elif code == "replaced":
            words = ngettext(
                "Another device’s record replaced {count:,} step here.",
                "Another device’s record replaced {count:,} steps here.",
                number,
            )
        else:
            words = _(_REMARKS[code])
        name = table.match.called[number] if code in ("left", "back") else ""
        return words.format(count=number, step=number, name=name)

    return [(after, say(code, number)) for after, code, number in table.ledger.remarks]


def complaint(device: Device, made: Complaint) -> str:
    peer, sender = who(device, made.peer), who(device, made.sender)
    if made.cause in _BAD_LINKS:
        return _(_BAD_LINKS[made.cause]).format(sender=sender)
    if not made.peer:
        words = _("Ignored {what} that came by a new link.")
    elif made.sender == made.peer:
        words = _("Ignored {what} that came by the link to {peer}.")
    else:
        words = _("Ignored {what} that came by the link to {peer}, in the name of {sender}.")
    return words.format(what=_(_BAD_MESSAGES[made.cause]), peer=peer, sender=sender)


def _names(device: Device, peers: Iterable[str]) -> list[str]:
    return [name for peer in peers for name in device.names(peer) or [""]]


def _away(names: Sequence[str]) -> str:
    words = ngettext("{names} is away.", "{names} are away.", len(names))
    return about(words, names) if names else ""
