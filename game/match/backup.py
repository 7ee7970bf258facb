"""The backup file: everything that a device keeps, and how one device's merges into another's."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from game.match.formats import Damaged, read_fields
from game.match.saved import ID, Saved
from game.match.text import decode

FORMAT = 1
MAX_BYTES = 200_000_000
_KEY = "pyramidion-backup"


class Backup(NamedTuple):
    matches: dict[str, str]  # by id, each exactly as stored, so that a damaged one is kept too
    settings: dict[str, str]
    lists: dict[str, str]  # by name, each as its own module stores it

    @classmethod
    def parse(cls, content: str | bytes) -> "Backup":
        """Raises Damaged or TooNew."""
        if len(content) > MAX_BYTES:
            raise Damaged(f"it is larger than {MAX_BYTES // 10**6} MB")
        fields = read_fields(content if isinstance(content, str) else decode(content), FORMAT, _KEY)
        backup = cls(*(_texts(fields, part) for part in cls._fields))
        if not all(map(ID.fullmatch, backup.matches)):
            raise Damaged("one of its matches has an impossible id")
        return backup

    def __str__(self) -> str:
        return json.dumps({_KEY: FORMAT, **self._asdict()}, indent=1)


def merge(here: Mapping[str, str], incoming: Mapping[str, str]) -> dict[str, str]:
    """The matches to store so that nothing of either side is lost. Merging twice adds nothing."""
    wanted = {}
    for match_id, text in incoming.items():
        if match_id not in here or _goes_on_from(text, here[match_id]):
            wanted[match_id] = text
        elif not _goes_on_from(here[match_id], text, or_same=True):
            # The two were played on differently, so both are kept.
            other_id = sha256(f"{match_id} {text}".encode(errors="replace")).hexdigest()[:12]
            if other_id not in here:
                wanted[other_id] = text
    return wanted


def _goes_on_from(later: str, earlier: str, *, or_same: bool = False) -> bool:
    if later == earlier:
        return or_same
    try:
        longer, shorter = Saved.parse(later).record, Saved.parse(earlier).record
    except ValueError:
        return False
    return longer.startswith(shorter) and (or_same or longer != shorter)


def _texts(fields: dict[str, Any], part: str) -> dict[str, str]:
    texts = fields.get(part)
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise Damaged(f"its “{part}” are missing or wrong")
    return texts
