"""Where a match is stored, so that each line of play is kept once and none is cut short.

A match is whole under `match/ID`, and in brief under `summary/ID`. Two versions are one line of
play if one's steps begin the other's, and they have not ended in different ways. A resignation
holds for the whole line. Other lines of the same match go under `ID-2`, `ID-3`, ….
"""

from collections.abc import Container, Mapping
from itertools import chain, count
from typing import NamedTuple

from game.library.saved import Saved
from game.library.store import Writes, under
from game.match import Match, record

MATCH, SUMMARY = "match/", "summary/"
SET_ASIDE = "damaged"  # in place of the summary of a match that would not open

_STEM = 56  # of an id, leaving room for a number


def keys_of(match_id: str) -> list[str]:
    """Those of a match, and of its other lines."""
    return [f"{MATCH}{match_id[:_STEM]}*", f"{SUMMARY}{match_id[:_STEM]}*"]


def entries_for(match_id: str, text: str | None) -> Writes:
    """What stores a match as it stands or, with None, deletes it."""
    try:
        summary = None if text is None else str(Saved.parse(text).summary)
    except ValueError:
        summary = SET_ASIDE
    return {MATCH + match_id: text, SUMMARY + match_id: summary}


def place(
    entries: Mapping[str, str], match_id: str, text: str, *, any_ending: bool = False
) -> tuple[str, Writes]:
    """The id under which this version's line is kept, and what to write if it goes further.

    With `any_ending`, this version's ending replaces another: a shared table has the last word on
    a resignation that crossed with a winning step, or with the other player's resignation.
    """
    here, version = under(entries, MATCH), _Version.of(text)
    stem = f"{match_id[:_STEM]}-"
    for other in sorted(each for each in here if each == match_id or each.startswith(stem)):
        kept = _Version.of(here[other])
        if kept.is_one_line(version):
            joined = kept.joined(version)
            return other, {} if joined == kept.text else entries_for(other, joined)
        if any_ending and version.play.startswith(kept.play):
            return other, entries_for(other, text)
    free = _free(match_id, here)
    return free, entries_for(free, text)


def merge(here: Mapping[str, str], incoming: Mapping[str, str]) -> dict[str, str]:
    """The matches to store, by id, so that no step or resignation of either side is lost.

    Merging the same again adds nothing.
    """
    mine = {match_id: _Version.of(text) for match_id, text in here.items()}
    theirs = {match_id: _Version.of(text) for match_id, text in incoming.items()}
    pairs = {each: each for each in theirs.keys() & mine if mine[each].is_one_line(theirs[each])}
    # The rest pair off by their steps, equals first. What one side holds as two stays two.
    unpaired: dict[object, list[str]] = {}
    for match_id in sorted(mine.keys() - pairs):
        unpaired.setdefault(mine[match_id].opening, []).append(match_id)
    for alike in (_Version.is_equal, _Version.is_one_line):
        for match_id in sorted(theirs.keys() - pairs, key=lambda it: (-len(theirs[it].play), it)):
            others = unpaired.get(theirs[match_id].opening, [])
            if same := [each for each in others if alike(theirs[match_id], mine[each])]:
                pairs[match_id] = max(same, key=lambda each: len(mine[each].play))
                others.remove(pairs[match_id])

    wanted: dict[str, str] = {}
    texts, taken = {*here.values()}, {*here, *incoming}
    for match_id, text in incoming.items():
        target = pairs.get(match_id)
        joined = mine[target].joined(theirs[match_id]) if target else text
        if target and joined == here[target]:
            continue
        if target and not _opens(joined):  # so it must not take a sound match's place
            if text in texts:
                continue
            target, joined = None, text
        if target is None:
            target = match_id if match_id not in here else _free(match_id, taken)
            taken.add(target)
        wanted[target] = joined
    return wanted


class _Version(NamedTuple):
    """A stored match, as it is compared with others."""

    text: str
    saved: Saved | None  # None if it cannot be read: then it is one line only with the same text
    play: str  # what says which match it is, and then its steps
    ending: int | str | None = None  # the seat that has resigned, or "rules"

    @classmethod
    def of(cls, text: str) -> "_Version":
        try:
            saved = Saved.parse(text)
        except ValueError:
            return cls(text, None, f"{len(text)} {text!r}")
        play = record.restated(saved.record, None).removesuffix("\n") + "\n"
        if saved.turns:  # its header changes as friends join and give their names
            play = f"{saved.turns.id} {saved.turns.own}\n\n" + play.partition("\n\n")[2]
        over, resigned = saved.summary.over, saved.summary.resigned
        return cls(text, saved, play, "rules" if over and resigned is None else resigned)

    @property
    def opening(self) -> object:
        """The header, the first step and who plays. One with no steps could become any other."""
        if self.saved is None:
            return self.text
        header, _, steps = self.play.partition("\n\n")
        return header, steps.partition("\n")[0], *self.saved.summary.seats, self.saved.real_dice

    def is_equal(self, other: "_Version") -> bool:
        return (self.play, self.ending) == (other.play, other.ending)

    def is_one_line(self, other: "_Version") -> bool:
        one_ending = len({self.ending, other.ending} - {None}) < 2
        return one_ending and (self.play.startswith(other.play) or other.play.startswith(self.play))

    def joined(self, other: "_Version") -> str:
        """Of two that are one line, the one that went further, with either's resignation."""
        further, rest = (other, self) if other._progress > self._progress else (self, other)
        if further.saved and further.ending is None and isinstance(rest.ending, int):
            return str(further.saved.resigned_by(rest.ending))
        return further.text

    @property
    def _progress(self) -> tuple[int, bool, int]:
        turns = self.saved.turns if self.saved else None
        return len(self.play), isinstance(self.ending, int), turns.final if turns else 0


def _free(match_id: str, taken: Container[str]) -> str:
    ids = chain([match_id], (f"{match_id[:_STEM]}-{number}" for number in count(2)))
    return next(each for each in ids if each not in taken)


def _opens(text: str) -> bool:
    try:
        Match.parse(Saved.parse(text).record)
    except ValueError:
        return False
    return True
