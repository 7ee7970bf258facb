"""Each match is stored whole under `match/ID`, and in brief under `summary/ID`."""

import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

from js import navigator

from game import games
from game.bots import LEVELS
from game.core import RecordError, SetupError
from game.match import Match
from game.match.formats import Damaged, TooNew
from game.match.salvage import salvage
from game.match.saved import Saved, Summary
from game.web import database, dom
from game.web.app import Refusal

MATCH, SUMMARY = "match/", "summary/"
SET_ASIDE = "damaged"  # in place of the summary of a match that would not open
SET_ASIDE_NOTICE = "A saved match is damaged. It is set aside on the home screen, to download."
_ADVICE = "You can play on, and download it under Record."


class Save:
    def __init__(self, save_id: str, match: Match, seats: Sequence[str], real_dice: bool) -> None:
        self.id = save_id
        self.match = match
        self.seats = tuple(seats)  # each "human" or a bot's level
        self.real_dice = real_dice
        self.seen = ""  # the summary that this tab last read or wrote


unstored: dict[str, str] = {}  # what storage would not take lasts for this visit


async def create(match: Match, seats: Sequence[str], *, real_dice: bool = False) -> Save:
    save = Save(secrets.token_hex(6), match, seats, real_dice)
    await store(save)
    return save


async def branch(match: Match, length: int, seats: Sequence[str]) -> Save:
    """A marked copy of a match's first steps, to play on from. Remote seats become people here."""
    copy = match.until(length)
    copy.notes["note-copy"] = f"played on from step {length}"
    return await create(copy, ["human" if seat == "remote" else seat for seat in seats])


async def store(save: Save) -> None:
    """Raises database.Conflict if another tab has changed this match since it was loaded."""
    summary = Summary.of(save.match, save.seats, time.time())
    text, brief = str(Saved(summary, str(save.match), save.real_dice)), str(summary)
    guard = (SUMMARY + save.id, save.seen) if save.seen else None
    try:
        await database.write({MATCH + save.id: text, SUMMARY + save.id: brief}, guard)
    except database.StorageError as error:
        if save.id not in unstored:
            dom.notice(f"This match is not being saved: {error}. {_ADVICE}")
        unstored[save.id] = text
        return
    save.seen = brief
    unstored.pop(save.id, None)
    if save.match.length:
        _ask_to_persist()


async def load(save_id: str) -> Save:
    """Raises Refusal. A save that is damaged is first set aside."""
    try:
        seen, text = await _read(save_id)
    except database.StorageError as error:
        raise Refusal(f"That match cannot be opened: {error}.") from None
    if text is None:
        raise Refusal("That match is not on this device.")
    try:
        saved = Saved.parse(text)
        games.find(saved.summary.game)
        match, note = salvage(saved.record)
        seats = saved.summary.seats
        if len(seats) != match.players or not {*seats} <= {"human", *LEVELS}:
            raise Damaged("its seats make no sense")
    except (TooNew, SetupError) as error:
        raise Refusal(f"That match cannot be opened here: {str(error).rstrip('.')}.") from None
    except (Damaged, RecordError) as error:
        with suppress(database.StorageError):
            await database.write({SUMMARY + save_id: SET_ASIDE})
        raise Refusal(f"{SET_ASIDE_NOTICE} The fault: {str(error).rstrip('.')}.") from None
    if note:
        dom.notice(note)
    save = Save(save_id, match, seats, saved.real_dice)
    save.seen = seen
    if seen == SET_ASIDE:  # it opens after all, as when a later version has arrived
        await store(save)
    return save


def entries(matches: Mapping[str, str | None]) -> dict[str, str | None]:
    """What to write so as to store these matches as they stand, or with None, to delete them."""
    wanted: dict[str, str | None] = {}
    for save_id, text in matches.items():
        wanted[MATCH + save_id] = text
        try:
            wanted[SUMMARY + save_id] = None if text is None else str(Saved.parse(text).summary)
        except ValueError:
            wanted[SUMMARY + save_id] = SET_ASIDE
    return wanted


async def _read(save_id: str) -> tuple[str, str | None]:
    if save_id in unstored:
        return "", unstored[save_id]
    # The summary first: should another tab write between the two, the next store will notice.
    return await database.get(SUMMARY + save_id) or "", await database.get(MATCH + save_id)


@cache
def _ask_to_persist() -> None:
    """Once a visit, and only when there is something to lose, since Firefox asks the player."""
    with suppress(AttributeError):  # plain HTTP has no navigator.storage
        navigator.storage.persist()
