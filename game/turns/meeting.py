"""What a link means for the copy of its match that a device has, or for a device that has none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.core.position import seats_up
from game.library.saved import Turns
from game.library.saves import Save, Saves
from game.library.store import Conflict
from game.match import Match
from game.turns.link import TurnLink

# From the most welcome to the least:
#   news     it has steps or a resignation that the copy lacks
#   known    the copy has all of it
#   claim    it has news, but of a seat that is played at this device
#   fork     it went another way
Kind = Literal["news", "known", "claim", "fork"]


class Meeting(NamedTuple):
    kind: Kind
    save: Save  # the copy, with the link's news if there is any
    at: int = 0  # the index of the first step that is claimed or differs
    left: Sequence[int] = ()  # the seats that have passed to a bot since the last link


def join(link: TurnLink, name: str = "") -> Save:
    """A newcomer's copy, with the seat that is due. Once the match is over there is none."""
    match, own = link.match, list(link.match.movers[:1])
    names = [name if name and seat in own else old for seat, old in enumerate(match.names)]
    seats = ["human" if seat in own else kind for seat, kind in enumerate(link.seats)]
    turns = Turns(link.id, own, sorted({*link.taken, *own}), final=match.length)
    return Save(link.id, match.renamed(names), seats, turns=turns)


def meet(save: Save, link: TurnLink) -> Meeting:
    """The save is left as it is. Whatever order links come in, every copy ends up the same."""
    assert save.turns
    mine, theirs = save.match, link.match
    if _set_up(mine) != _set_up(theirs):
        return Meeting("fork", save)
    for index, (step, other) in enumerate(zip(mine.steps, theirs.steps, strict=False)):
        if step != other:
            return Meeting("fork", save, index)
    match = _joined(mine, theirs)
    if (match.length, match.resigned) == (mine.length, mine.resigned):
        return Meeting("known", save)

    here = [seat for seat, kind in enumerate(save.seats) if kind == "human"]
    claimed = [
        index
        for index in range(mine.length, match.length)
        if seats_up(match.position_at(index))[0] in here
    ]
    if match.resigned in here and match.resigned != mine.resigned:
        claimed.append(match.length)
    # Each name is its owner's to give, and a seat that has passed to a bot stays a bot's.
    names = [(mine if seat in here else theirs).names[seat] for seat in range(match.players)]
    seats = [
        old if new == "friend" else new for old, new in zip(save.seats, link.seats, strict=True)
    ]
    turns = save.turns._replace(
        taken=sorted({*save.turns.taken, *link.taken}),
        final=match.length,
        ours=(match.length, match.resigned) != (theirs.length, theirs.resigned),
    )
    updated = replace(save, match=match.renamed(names), seats=seats, joined=(), turns=turns)
    if claimed:
        return Meeting("claim", updated, claimed[0])
    left = [seat for seat, kind in enumerate(seats) if kind != save.seats[seat]]
    return Meeting("news", updated, left=left)


async def keep(saves: Saves, save: Save) -> str:
    """Returns its id. If another tab has just changed the match, both changes are kept."""
    try:
        await saves.store(save)
    except Conflict as conflict:
        return str(conflict.args[0])
    return save.id


def _set_up(match: Match) -> object:
    return match.definition, match.players, match.options


def _joined(mine: Match, theirs: Match) -> Match:
    """A resignation may have crossed with steps, or with the other player's resignation.

    The steps all stand. So does a win that they bring, and of two resignations, the first seat's.
    """
    match = max(mine, theirs, key=lambda each: each.length).unresigned()
    resigned = [each.resigned for each in (mine, theirs) if each.resigned is not None]
    if resigned and match.can_resign:
        match.resign(min(resigned))
    return match
