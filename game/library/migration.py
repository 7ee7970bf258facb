"""Brings into the store what version 0.1 kept in local storage: settings and parties."""

import re
from binascii import crc32
from collections.abc import Mapping

from game.library import Library, lines, settings
from game.library.notes import Note
from game.library.parties import NOTE, SAVE
from game.library.saved import Saved, Summary
from game.library.store import Entries, Writes, under
from game.match import Match
from game.match.formats import read_json
from game.match.seats import SEATS

_MOVED = "moved/"
_KEPT = ("party", "device", "internet", "table", "used_at", "issued", "spent", "shelved", "plan")


async def move_in(library: Library, local: Mapping[str, str]) -> bool:
    """`local` is by key, less `pyramidion.`. Returns whether it is safe to clear those keys."""
    # Those that could not be cleared come again, and must not undo what has changed since.
    marks = {key: str(crc32(text.encode(errors="replace"))) for key, text in local.items()}

    def decide(entries: Entries) -> Writes:
        new = {key: text for key, text in local.items() if entries.get(_MOVED + key) != marks[key]}
        writes = settings.entries_for(new) | {_MOVED + key: marks[key] for key in new}
        writes |= {SAVE + device: text for device, text in under(new, "party-save.").items()}
        for device, text in under(new, "party.").items():
            if note := _note(text):
                if found := _match(note, local.get(f"party-save.{device}", "")):
                    note.match, placed = lines.place(entries, *found)
                    writes |= placed
                writes[NOTE + device] = str(note)
        return writes

    keys = [f"{start}*" for start in (_MOVED, settings.SETTING, NOTE, SAVE)]
    if any(key.startswith("party") for key in local):
        keys += [f"{lines.MATCH}*", f"{lines.SUMMARY}*"]
    await library.buffer.change(keys, decide)
    return not library.buffer.unsaved


def _note(text: str) -> Note | None:
    try:
        old = read_json(text)
        # The names were stored as one English phrase.
        names = re.split(", | and ", old["company"]) if old["company"] else []
        company = ["" if name == "a guest" else name for name in names]
        return Note(**{name: old[name] for name in _KEPT}, company=company)
    except (ValueError, TypeError, LookupError):
        return None


def _match(note: Note, save: str) -> tuple[str, str] | None:
    """The id and the stored form of a party's match, unless it went among the saves before."""
    try:
        seating, (entries, *_), *_ = read_json(save)[3]
        table, _, _, match_id, game, rules, _, options, seats, _ = seating
        match = Match(game, len(seats), names=[seat[1] for seat in seats], rules=rules, **options)
        for step, _ in entries:
            match.play(step)
    except (ValueError, TypeError, LookupError):
        return None  # it has no table, or its game is not in this copy
    if not match.length or table == note.shelved:
        return None
    players = [seat[2] if seat[2] in SEATS else "human" for seat in seats]
    return match_id, str(Saved(Summary.of(match, players, note.used_at), str(match), False))
