"""Writing the backup file, and opening a backup or a record."""

import time

from game.kit.words import counted
from game.library import backup, files
from game.library.store import StoreError
from game.match import Match
from game.web import app, dom, settings
from game.web.storage import ask_to_persist, library


async def download() -> str:
    """Returns a sentence that says what was saved."""
    made, failure = await backup.back_up(library)
    matches = counted(len(made.matches), "match", "matches")
    if failure and not any(made):
        dom.notice(f"No backup was made: {failure}.")
        return ""
    dom.download(
        f"pyramidion-backup-{time.strftime('%Y-%m-%d')}.json", str(made), "application/json"
    )
    if failure:
        return f"The backup holds only what changed in this visit, with {matches}: {failure}."
    return f"The backup holds {matches}, your list and settings."


async def open_file(event: dom.Event) -> str:
    """Opens a record, or merges a backup in and returns a sentence that says what came of it."""
    if not event.source.files.length:
        return ""
    file = event.source.files.item(0)
    event.source.value = ""  # so that the same file, once mended, can be chosen again

    async def read(start: int, end: int) -> bytes:
        content: bytes = (await file.slice(start, end).arrayBuffer()).to_bytes()
        return content

    try:
        found = await files.read(files.File(file.size, read))
        if isinstance(found, Match):
            app.go(f"#match/{await library.saves.adopt(found, ['human'] * found.players)}")
            return ""
        added, known, whole_list = await backup.restore(library, found)
    except files.BadFile as error:
        dom.notice(str(error))
        return ""
    except StoreError as error:
        dom.notice(f"That backup could not be restored: {error}. Nothing was changed.")
        return ""
    dom.notice(
        "" if whole_list else "Not all of its Starship Captain list could be added to yours."
    )
    settings.apply_theme()
    ask_to_persist()
    already = f" {known:,} {'was' if known == 1 else 'were'} here already." if known else ""
    return f"Restored {counted(added, 'match', 'matches')}.{already}"
