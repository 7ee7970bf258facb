"""The backup file: everything that a device keeps, and how one device's merges into another's."""

import json
import re
from typing import Any, NamedTuple

from game.core.messages import _
from game.library import Library, captain, lines, people, settings
from game.library.saved import ID
from game.library.store import Entries, StoreError, Writes, under
from game.match.formats import Damaged, read_fields

FORMAT = 1
MAX_BYTES = 200_000_000
KEY = "pyramidion-backup"

_LISTS = (captain.KEY, people.KEY)
_EVERYTHING = [f"{lines.MATCH}*", f"{settings.SETTING}*", *_LISTS]
# No line of JSON starts with these, so they can only be a mail's quoting or a chat's indents.
_MARGIN = re.compile(r"^[ \t]*+[>\xa0][> \t\xa0]*+", re.MULTILINE)
_START = re.compile(r'\{\s*+"')


class Backup(NamedTuple):
    matches: dict[str, str]  # by id, each exactly as stored, so that a damaged one is kept too
    settings: dict[str, str]
    lists: dict[str, str]  # by name, each as its own module stores it

    @classmethod
    def parse(cls, text: str) -> "Backup":
        """Whatever is written above and below it is skipped. Raises Damaged or TooNew."""
        text = _MARGIN.sub("", text)
        start = _START.search(text)
        fields = read_fields(text[start.start() if start else 0 : text.rfind("}") + 1], FORMAT, KEY)
        backup = cls(*(_texts(fields, part) for part in cls._fields))
        if not all(map(ID.fullmatch, backup.matches)):
            raise Damaged(_("one of its matches has an impossible id"))
        return backup

    def __str__(self) -> str:
        return json.dumps({KEY: FORMAT, **self._asdict()}, indent=1)


class Restored(NamedTuple):
    added: int  # matches that were new here, or went further
    known: int
    whole_list: bool  # whether every game of its Captain list is now on this one
    everyone: bool = True  # likewise for its people


async def back_up(library: Library) -> tuple[Backup, StoreError | None]:
    """All that is stored or unsaved. With a failure, it is only what is unsaved."""
    entries, failure = await library.buffer.read(_EVERYTHING)
    lists = {name: text for name, text in entries.items() if name in _LISTS}
    return Backup(under(entries, lines.MATCH), under(entries, settings.SETTING), lists), failure


async def restore(library: Library, backup: Backup) -> Restored:
    """Merge all of it in. Raises StoreError, and then nothing has changed."""
    outcome = Restored(0, 0, True)

    def decide(entries: Entries) -> Writes:
        nonlocal outcome
        chosen = settings.entries_for(backup.settings)
        writes = {key: value for key, value in chosen.items() if key not in entries}
        matches = lines.merge(under(entries, lines.MATCH), backup.matches)
        for match_id, text in matches.items():
            writes |= lines.entries_for(match_id, text)
        games = backup.lists.get(captain.KEY)
        listed, whole = captain.merge(entries, games) if games else ({}, True)
        theirs, their_name = backup.lists.get(people.KEY, ""), backup.settings.get("name", "")
        met, everyone = people.merge(entries, theirs, their_name)
        outcome = Restored(len(matches), len(backup.matches) - len(matches), whole, everyone)
        return writes | listed | met

    await library.buffer.change([*_EVERYTHING, f"{lines.SUMMARY}*"], decide, hold=False)
    await library.settings.load()
    await library.people.load()
    return outcome


def _texts(fields: dict[str, Any], part: str) -> dict[str, str]:
    texts = fields.get(part)
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise Damaged(_("its “{part}” are missing or wrong").format(part=part))
    return texts
