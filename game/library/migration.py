"""Brings into the store what version 0.1 kept in local storage: settings and parties."""

import re
from collections.abc import Mapping

from game.library import Library, lines, settings
from game.library.notes import Note
from game.library.parties import NOTE, SAVE
from game.library.saved import Saved, Summary
from game.library.store import Entries, Writes, under
from game.match import Match
from game.match.formats import read_json
from game.match.seats import SEATS

_KEPT = ("party", "device", "internet", "table", "used_at", "issued", "spent", "shelved", "plan")


async def move_in(library: Library, local: Mapping[str, str]) -> bool:
    """`local` is by key, less `pyramidion.`. Returns whether it is safe to clear those keys."""
    writes = settings.entries_for(local)
    matches: dict[str, str] = {}
    saves = under(local, "party-save.")
    for device, text in under(local, "party.").items():
        if note := _note(text):
            if found := _match(note, saves.get(device, "")):
                note.match, matches[found[0]] = found
            writes[NOTE + device] = str(note)
    writes |= {SAVE + device: text for device, text in saves.items()}

    def decide(entries: Entries) -> Writes:
        placed = [lines.place(entries, *match)[1] for match in matches.items()]
        return writes | {key: text for each in placed for key, text in each.items()}

    keys = [*writes, *(key for match_id in matches for key in lines.keys_of(match_id))]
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
