"""Where a match is stored, so that each line of play is kept once and none is cut short.

A match is whole under `match/ID`, and in brief under `summary/ID`. Two versions are one line of
play if one's steps begin the other's. Other lines of the same match go under `ID-2`, `ID-3`, ….
"""

from collections.abc import Iterator, Mapping
from itertools import count

from game.library.saved import Saved
from game.library.store import Writes, under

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
    free = next(each for each in _ids(match_id) if each not in here)
    return free, entries_for(free, text)


def merge(here: Mapping[str, str], incoming: Mapping[str, str]) -> dict[str, str]:
    """The matches to store, by id, so that no step of either side is lost.

    Merging the same again adds nothing.
    """
    mine = {match_id: _record(text) for match_id, text in here.items()}
    theirs = {match_id: _record(text) for match_id, text in incoming.items()}
    paired = {each for each in theirs.keys() & mine if _one_line(theirs[each], mine[each])}
    # What one side holds as two matches stays two, even if they began alike.
    unpaired: dict[str, list[str]] = {}
    for match_id in sorted(mine.keys() - paired):
        unpaired.setdefault(_opening(mine[match_id]), []).append(match_id)

    wanted = {}
    for match_id, record in theirs.items():
        alike = [match_id] if match_id in paired else unpaired.get(_opening(record), [])
        same = [each for each in alike if _one_line(record, mine[each])]
        if not same:
            taken = mine.keys() | theirs.keys() - {match_id}
            same = [next(each for each in _ids(match_id) if each not in taken)]
            mine[same[0]] = ""
        if len(record) > len(mine[target := max(same, key=lambda each: len(mine[each]))]):
            mine[target], wanted[target] = record, incoming[match_id]
    return wanted


def _ids(match_id: str) -> Iterator[str]:
    yield match_id
    yield from (f"{match_id[:_STEM]}-{number}" for number in count(2))


def _record(text: str) -> str:
    """A match that cannot be read is one line only with the very same text."""
    try:
        return Saved.parse(text).record.removesuffix("\n") + "\n"
    except ValueError:
        return f"{len(text)} {text!r}"


def _one_line(record: str, other: str) -> bool:
    return record.startswith(other) or other.startswith(record)


def _opening(record: str) -> str:
    """The header and the first step. A match with no steps could become any other."""
    header, _, steps = record.partition("\n\n")
    return f"{header} {steps.partition(chr(10))[0]}"
