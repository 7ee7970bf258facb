"""Writing a backup, and opening a backup or a record. Each returns what to tell the player."""

import time

from game.core.messages import _, ngettext
from game.kit.words import sentences
from game.library import backup, files
from game.library.store import StoreError
from game.match import Match
from game.match.text import File
from game.ui.app import App


async def download(app: App) -> str:
    made, failure = await backup.back_up(app.library)
    if failure and not any(made):
        app.notice(_("No backup was made: {cause}.").format(cause=failure))
        return ""
    day, count = time.strftime("%Y-%m-%d", time.localtime(app.platform.now())), len(made.matches)
    app.platform.download(f"pyramidion-backup-{day}.json", str(made), "application/json")
    if failure:
        return ngettext(
            "The backup holds only what changed in this visit, with {count:,} match: {cause}.",
            "The backup holds only what changed in this visit, with {count:,} matches: {cause}.",
            count,
        ).format(count=count, cause=failure)
    return ngettext(
        "The backup holds {count:,} match, the people, your list and settings.",
        "The backup holds {count:,} matches, the people, your list and settings.",
        count,
    ).format(count=count)


async def open_file(app: App, file: File) -> str:
    await app.fetch_games()
    name = app.library.people.you.name
    try:
        found = await files.read(file)
        if isinstance(found, Match):
            app.go(f"#match/{await app.library.saves.adopt(found, ['human'] * found.players)}")
            return ""
        added, known, whole_list, everyone = await backup.restore(app.library, found)
        await app.follow_language()
    except files.BadFile as error:
        app.notice(str(error))
        return ""
    except StoreError as error:
        app.notice(_(files.NOT_RESTORED).format(cause=error))
        return ""
    app.notice(
        sentences(
            "" if whole_list else _("Not all of its Captain list could be added to yours."),
            "" if everyone else _("Not all of its people could be added to yours."),
        )
    )
    app.platform.persist()
    restored = ngettext("Restored {count:,} match.", "Restored {count:,} matches.", added)
    already = ngettext("{count:,} was here already.", "{count:,} were here already.", known)
    # The backup may be a friend's, and nothing in it says so.
    called = _("This device had no name, and now has the backup’s: {name}.")
    return sentences(
        restored.format(count=added),
        already.format(count=known) if known else "",
        called.format(name=you) if (you := app.library.people.you.name) != name else "",
    )
