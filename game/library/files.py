"""A file that a player has chosen: a record or a backup, whichever button it came by."""

import json
import re

from game.core import RecordError
from game.core.messages import N_, _
from game.library import backup
from game.library.backup import Backup
from game.match import Match, record
from game.match.text import File, decode

NOT_RESTORED = N_("That backup could not be restored: {cause}. Nothing was changed.")

_GLANCE = 65_536  # bytes at either end, which show what a file is
_BACKUP = re.compile(rf'"{backup.KEY}"\s*:')
_JSON = re.compile(r"\s*(\{\s*[\"}]|\[\s*([][{\"]|[-0-9.]+\s*,))")


class BadFile(Exception):
    """A file cannot be used, for a reason that the player is told."""


async def read(file: File) -> Match | Backup:
    """Raises BadFile. Of a large file that is neither, only the ends are ever in memory."""
    head = await file.read(0, _GLANCE)
    # A tool that sorts keys puts the version last. The offset keeps to whole characters.
    tail = await file.read(max(_GLANCE, file.size - _GLANCE) // 4 * 4, file.size)
    glance = (head + tail).decode(json.detect_encoding(head), "ignore")
    if _BACKUP.search(glance):
        return await _backup(file)
    try:
        if file.size <= record.MAX_BYTES:
            return Match.parse(await file.read(0, file.size))
    except RecordError as error:
        if not _JSON.match(glance):
            raise BadFile(
                _("That record could not be opened: {cause}").format(cause=error)
            ) from None
    if _JSON.match(glance):
        raise BadFile(
            _("That is some other JSON file. It is neither a backup of Pyramidion’s nor a record.")
        )
    why = _("That file is not a backup, and a record is at most {size} MB.")
    raise BadFile(why.format(size=record.MAX_BYTES // 10**6))


async def _backup(file: File) -> Backup:
    if file.size > backup.MAX_BYTES:
        why = _("A backup is at most {size} MB, and this is larger.")
        raise BadFile(why.format(size=backup.MAX_BYTES // 10**6))
    try:
        return Backup.parse(decode(await file.read(0, file.size)))
    except ValueError as error:
        raise BadFile(_(NOT_RESTORED).format(cause=error)) from None
