"""The matches kept on this device."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game import games
from game.core import RecordError, SetupError
from game.core.messages import _
from game.library import lines, tails
from game.library.buffer import Buffer
from game.library.lines import MATCH, SET_ASIDE, SUMMARY
from game.library.saved import ID, Saved, Summary, Turns
from game.library.store import Conflict, Entries, StoreError, Writes, under
from game.match import Match
from game.match.formats import Damaged, TooNew
from game.match.salvage import salvage
from game.match.seats import SEATS


class CannotOpen(Exception):
    """A saved match cannot be opened, for a reason that the player is told."""


@dataclass(eq=False, repr=False)
class Save:
    """A match as one tab plays it."""

    id: str
    match: Match
    seats: Sequence[str]  # each "human", "friend" or a bot's level
    real_dice: bool = False
    joined: Sequence[int] = ()  # recent steps that came of the same touches as the one before
    turns: Turns | None = None  # if it is played by turns
    seen: str | None = None  # the summary that this tab last read or wrote
    warning: str = ""  # what had to be given up to open it
    whole: Summary | None = None  # of the match as this tab last wrote it whole

    @property
    def copied_at(self) -> int | None:
        """The step from which it was played on, if it is a copy. The record's note has it."""
        number = self.match.notes.get("note-copy", "").rpartition(" ")[2]
        return int(number) if number.isdecimal() and len(number) < 7 else None


class Listing(NamedTuple):
    summaries: dict[str, Summary | None]  # by id; None for one that is set aside
    failure: StoreError | None  # if so, only this visit's matches are listed
    newly_damaged: bool


class Deleted(NamedTuple):
    """What it takes to undo a deletion."""

    id: str
    text: str
    set_aside: bool


class Saves:
    def __init__(self, buffer: Buffer, clock: Callable[[], float]) -> None:
        self._buffer, self._clock = buffer, clock

    def is_saved(self, save_id: str) -> bool:
        """False while its latest steps are only in this tab's memory."""
        return not self._buffer.is_unsaved(MATCH + save_id)

    async def create(self, match: Match, seats: Sequence[str], *, real_dice: bool = False) -> Save:
        save = Save(secrets.token_hex(6), match, seats, real_dice)
        if "friend" in seats:
            own = [seat for seat, kind in enumerate(seats) if kind == "human"]
            save.turns = Turns(save.id, own, taken=own, ours=True)
        await self.store(save)
        return save

    async def adopt(self, match: Match, seats: Sequence[str], *, real_dice: bool = False) -> str:
        """Keep a match that came from elsewhere, unless it is here already. Returns its id."""
        new_id, saved = secrets.token_hex(6), self._saved(match, seats, real_dice)
        found = new_id

        def decide(entries: Entries) -> Writes:
            nonlocal found
            twins = (each for each, text in under(entries, MATCH).items() if saved.is_twin(text))
            found = next(twins, new_id)
            return lines.entries_for(new_id, str(saved)) if found == new_id else {}

        await self._buffer.change([f"{MATCH}*", SUMMARY + new_id], decide)
        return found

    async def branch(
        self, match: Match, length: int, seats: Sequence[str], *, real_dice: bool = False
    ) -> str:
        """Keep a marked copy of a match's first steps, to play on from. Returns its id."""
        copy = match.until(length)
        if copy.winners is None:  # or there is nothing to play on, and it is the match itself
            copy.notes["note-copy"] = f"played on from step {length}"
        people = ["human" if seat in ("remote", "friend") else seat for seat in seats]
        return await self.adopt(copy, people, real_dice=real_dice)

    async def store(self, save: Save) -> None:
        """If another tab has changed it, raises Conflict with the id that has this line now."""
        if await self._store_tail(save):
            return
        saved = self._saved(save.match, save.seats, save.real_dice)
        unsent = bool(save.turns and save.turns.final < save.match.length)
        saved = saved._replace(
            summary=saved.summary._replace(unsent=unsent), joined=save.joined, turns=save.turns
        )
        text, summary = str(saved), str(saved.summary)
        own: Writes = {MATCH + save.id: text, SUMMARY + save.id: summary}
        kept_as, writes = save.id, own

        def decide(entries: Entries) -> Writes:
            nonlocal kept_as, writes
            # Only the tab that wrote a match last may take steps back.
            untouched = entries.get(SUMMARY + save.id) in (save.seen, summary, None)
            kept_as, writes = (save.id, own) if untouched else lines.place(entries, save.id, text)
            return writes

        await self._buffer.change(lines.keys_of(save.id), decide)
        if writes != own:
            raise Conflict(kept_as)
        save.seen, save.whole = summary, saved.summary

    async def extend(
        self, save_id: str, match: Match, seats: Sequence[str], devices: Sequence[str] = ()
    ) -> str:
        """Keep a match that is played elsewhere, beside any other line of it. Returns its id."""
        text = str(Saved(Summary.of(match, seats, self._clock(), devices), str(match), False))
        return await self._place(save_id, text, any_ending=True)

    async def by_turns(self, turns_id: str) -> list[Save]:
        """This device's copies of a match by turns.

        There is one at most, unless a backup or a stale tab has brought another line of it.
        """
        entries = (await self._buffer.read(lines.keys_of(turns_id))).entries
        copies = []
        for save_id in sorted(under(entries, MATCH)):
            with suppress(CannotOpen):  # it is set aside, and a link can take its place
                copies.append(await self.load(save_id))
        return [save for save in copies if save.turns and save.turns.id == turns_id]

    async def game_of(self, save_id: str) -> str:
        """Its game's id, or "" if that cannot be told."""
        entries = (await self._buffer.read([SUMMARY + save_id])).entries
        with suppress(ValueError):
            return Summary.parse(entries.get(SUMMARY + save_id, "")).game
        return ""

    async def load(self, save_id: str) -> Save:
        """Raises CannotOpen. A save that is damaged is first set aside."""
        keys = [MATCH + save_id, SUMMARY + save_id] if ID.fullmatch(save_id) else []
        entries, failure = await self._buffer.read(keys)
        if (text := entries.get(MATCH + save_id)) is None:
            if failure:
                raise CannotOpen(_("That match cannot be opened: {cause}.").format(cause=failure))
            raise CannotOpen(_("That match is not on this device."))
        try:
            save = _opened(save_id, text)
        except (TooNew, SetupError) as error:
            why = _("That match cannot be opened here: {cause}.")
            raise CannotOpen(why.format(cause=str(error).rstrip("."))) from None
        except (Damaged, RecordError) as error:
            await self._mark(save_id, text, SET_ASIDE)
            why = _(
                "A saved match is damaged. It is set aside on the home screen, to download. "
                "The fault: {cause}."
            )
            raise CannotOpen(why.format(cause=str(error).rstrip("."))) from None
        save.seen = entries.get(SUMMARY + save_id)
        # One that was set aside may open after all, and a summary from 0.1 lacks whose turn it is.
        old = Saved.parse(text).summary
        if save.seen == SET_ASIDE or (old.up is None and not save.warning):
            summary = str(Summary.of(save.match, save.seats, old.updated))
            if summary != save.seen:
                await self._mark(save_id, text, summary)
                save.seen = summary
        return save

    async def text_of(self, save_id: str) -> str:
        """Its record if that much can be made out, or else what is stored. Raises StoreError."""
        entries, failure = await self._buffer.read([MATCH + save_id])
        if failure and not entries:
            raise failure
        text = entries.get(MATCH + save_id, "")
        try:
            return Saved.parse(text).record
        except ValueError:
            return text

    async def listing(self) -> Listing:
        entries, failure = await self._buffer.read([f"{SUMMARY}*"])
        summaries: dict[str, Summary | None] = {}
        newly_damaged = False
        for save_id, text in under(entries, SUMMARY).items():
            try:
                summaries[save_id] = None if text == SET_ASIDE else Summary.parse(text)
            except TooNew:
                summaries[save_id] = None  # and it is left as it is, for the version that wrote it
            except Damaged:
                summaries[save_id] = await self._summarise(save_id)
                newly_damaged |= summaries[save_id] is None
        return Listing(summaries, failure, newly_damaged)

    async def delete(self, save_id: str) -> Deleted | None:
        """None if it had gone already. Raises StoreError."""
        deleted = None

        def decide(entries: Entries) -> Writes:
            nonlocal deleted
            if (text := entries.get(MATCH + save_id)) is not None:
                deleted = Deleted(save_id, text, entries.get(SUMMARY + save_id) == SET_ASIDE)
            return lines.entries_for(save_id, None)

        hold = not self.is_saved(save_id)  # which lets a match that is only in memory go
        await self._buffer.change([MATCH + save_id, SUMMARY + save_id], decide, hold=hold)
        return deleted

    async def undelete(self, deleted: Deleted) -> str:
        """Put a match back, unless it has come back further on meanwhile. Returns its id."""
        save_id = await self._place(deleted.id, deleted.text)
        if deleted.set_aside:
            await self._mark(save_id, deleted.text, SET_ASIDE)
        return save_id

    def _saved(self, match: Match, seats: Sequence[str], real_dice: bool) -> Saved:
        return Saved(Summary.of(match, seats, self._clock()), str(match), real_dice)

    async def _store_tail(self, save: Save) -> bool:
        """Returns whether writing just the latest steps was enough."""
        match, whole = save.match, save.whole
        if not whole or not 0 < match.length - whole.length <= tails.may_have(match.length):
            return False
        if save.turns or match.resigned is not None or not self.is_saved(save.id):
            return False  # a tail holds nothing but steps
        summary = Summary.of(match, save.seats, self._clock())
        steps = [*map(match.step_at, range(whole.length, match.length))]
        writes: Writes = {
            SUMMARY + save.id: str(summary),
            tails.TAIL + save.id: tails.write(whole.updated, summary, steps, save.joined),
        }
        untouched = False

        def decide(entries: Entries) -> Writes:
            nonlocal untouched
            # If another tab has joined the last tail on, the summary is no sign of it.
            as_left = (tails.TAIL + save.id in entries) == (save.seen != str(whole))
            untouched = as_left and entries.get(SUMMARY + save.id) == save.seen
            return writes if untouched else {}

        try:
            await self._buffer.change(list(writes), decide, hold=False)
        except StoreError:
            return False
        if untouched:
            save.seen = str(summary)
        return untouched

    async def _place(self, save_id: str, text: str, *, any_ending: bool = False) -> str:
        found = save_id

        def decide(entries: Entries) -> Writes:
            nonlocal found
            found, writes = lines.place(entries, save_id, text, any_ending=any_ending)
            return writes

        await self._buffer.change(lines.keys_of(save_id), decide)
        return found

    async def _mark(self, save_id: str, text: str, summary: str) -> None:
        """Replace a match's summary, if the match is still this text."""

        def decide(entries: Entries) -> Writes:
            return {SUMMARY + save_id: summary} if entries.get(MATCH + save_id) == text else {}

        await self._buffer.change([MATCH + save_id, SUMMARY + save_id], decide)

    async def _summarise(self, save_id: str) -> Summary | None:
        """Make a summary again from its match, or else set the match aside."""
        summary = SET_ASIDE

        def decide(entries: Entries) -> Writes:
            nonlocal summary
            if SUMMARY + save_id not in entries:
                return {}
            text = entries.get(MATCH + save_id, "")
            summary = lines.entries_for(save_id, text)[SUMMARY + save_id] or SET_ASIDE
            return {SUMMARY + save_id: summary}

        await self._buffer.change([MATCH + save_id, SUMMARY + save_id], decide)
        return None if summary == SET_ASIDE else Summary.parse(summary)


def _opened(save_id: str, text: str) -> Save:
    saved = Saved.parse(text)
    games.find(saved.summary.game)  # one that this copy lacks is not damaged
    match, warning = salvage(saved.record)
    seats = saved.summary.seats
    kinds = {*SEATS, "friend"} if saved.turns else {*SEATS}
    if len(seats) != match.players or not {*seats} <= kinds:
        raise Damaged(_("its seats make no sense"))
    joined = [index for index in saved.joined if index < match.length]
    turns = saved.turns and saved.turns._replace(final=min(saved.turns.final, match.length))
    return Save(save_id, match, seats, saved.real_dice, joined, turns, warning=warning)
