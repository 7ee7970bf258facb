"""Where a match is stored, so that each line of play is kept once and none is cut short.

A match is whole under `match/ID`, and in brief under `summary/ID`. Two versions are one line of
play if one's steps begin the other's. Other lines of the same match go under `ID-2`, `ID-3`, ….
"""

from collections.abc import Container, Mapping
from itertools import chain, count

from game.library.saved import Saved
from game.library.store import Writes, under
from game.match import Match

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


def place(entries: Mapping[str, str], match_id: str, text: str) -> tuple[str, Writes]:
    """The id under which this version's line is kept, and what to write if it goes further."""
    here, record = under(entries, MATCH), _record(text)
    stem = f"{match_id[:_STEM]}-"
    for other in sorted(each for each in here if each == match_id or each.startswith(stem)):
        if _one_line(record, theirs := _record(here[other])):
            return other, entries_for(other, text) if len(record) > len(theirs) else {}
    free = _free(match_id, here)
    return free, entries_for(free, text)


def merge(here: Mapping[str, str], incoming: Mapping[str, str]) -> dict[str, str]:
    """The matches to store, by id, so that no step of either side is lost.

    Merging the same again adds nothing.
    """
    mine = {match_id: _record(text) for match_id, text in here.items()}
    theirs = {match_id: _record(text) for match_id, text in incoming.items()}
    pairs = {each: each for each in theirs.keys() & mine if _one_line(theirs[each], mine[each])}
    # The rest pair off by their steps, equals first. What one side holds as two stays two.
    unpaired: dict[object, list[str]] = {}
    for match_id in sorted(mine.keys() - pairs):
        unpaired.setdefault(_opening(here[match_id]), []).append(match_id)
    for alike in (str.__eq__, _one_line):
        for match_id in sorted(theirs.keys() - pairs, key=lambda each: (-len(theirs[each]), each)):
            others = unpaired.get(_opening(incoming[match_id]), [])
            if same := [each for each in others if alike(theirs[match_id], mine[each])]:
                pairs[match_id] = max(same, key=lambda each: len(mine[each]))
                others.remove(pairs[match_id])

    wanted: dict[str, str] = {}
    texts, taken = {*here.values()}, {*here, *incoming}
    for match_id, text in incoming.items():
        target = pairs.get(match_id)
        if target and len(theirs[match_id]) <= len(mine[target]):
            continue
        if target and not _opens(theirs[match_id]):  # so it must not take a sound match's place
            if text in texts:
                continue
            target = None
        if target is None:
            target = match_id if match_id not in here else _free(match_id, taken)
            taken.add(target)
        wanted[target] = text
    return wanted


def _free(match_id: str, taken: Container[str]) -> str:
    ids = chain([match_id], (f"{match_id[:_STEM]}-{number}" for number in count(2)))
    return next(each for each in ids if each not in taken)


def _opens(record: str) -> bool:
    try:
        Match.parse(record)
    except ValueError:
        return False
    return True


def _record(text: str) -> str:
    """A match that cannot be read is one line only with the very same text."""
    try:
        return Saved.parse(text).record.removesuffix("\n") + "\n"
    except ValueError:
        return f"{len(text)} {text!r}"


def _one_line(record: str, other: str) -> bool:
    return record.startswith(other) or other.startswith(record)


def _opening(text: str) -> object:
    """The header, the first step and who plays. A match with no steps could become any other."""
    try:
        saved = Saved.parse(text)
    except ValueError:
        return text
    header, _, steps = saved.record.partition("\n\n")
    return header, steps.partition("\n")[0], *saved.summary.seats, saved.real_dice
