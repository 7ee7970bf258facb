"""The saved matches on the home screen: to continue, to replay, and any that are damaged."""

from contextlib import suppress

from js import Date

from game.bots.levels import LEVELS
from game.kit.words import counted, listed
from game.match.formats import Damaged, TooNew
from game.match.saved import Saved, Summary
from game.web import database, dom
from game.web.dom import Element, Event, el, icon, icon_button
from game.web.saves.store import MATCH, SET_ASIDE, SET_ASIDE_NOTICE, SUMMARY, entries, unstored

_FIRST, _MORE = 4, 25  # rows of a list at first, and with each "more"
_CONTINUE, _FINISHED, _DAMAGED = "Continue", "Finished", "Damaged"


class Shelf:
    def __init__(self) -> None:
        self._lists = el("div.shelves")
        self._summaries: dict[str, Summary | None] = {}  # newest first; None if damaged
        self._deleted: dict[str, str] = {}  # kept while home is showing, for undo
        self._rows = dict.fromkeys((_CONTINUE, _FINISHED, _DAMAGED), _FIRST)
        self._said = el("p", role="status")
        restore = el(
            "input.unseen", type="file", accept=".json,application/json", on_change=self._restore
        )
        backup = el(
            "section.backup",
            el("p.soft", "Matches are kept in this browser alone, and a browser can clear them."),
            el(
                "div.row",
                el("button", icon("download"), "Back up everything", on_click=self._back_up),
                el("label.button", "Restore a backup", restore),
            ),
            self._said,
            aria_label="Backup",
        )
        self.root = el("div.stack", self._lists, backup)

    async def load(self) -> None:
        found: dict[str, Summary | None] = {}
        with suppress(database.StorageError):  # starting a match will say so
            for key, text in (await database.items(SUMMARY)).items():
                save_id = key.removeprefix(SUMMARY)
                found[save_id] = await _summary(save_id, text)
        found |= {save_id: Saved.parse(text).summary for save_id, text in unstored.items()}
        found |= {save_id: self._summaries[save_id] for save_id in self._deleted.keys() - found}
        self._summaries = dict(sorted(found.items(), key=lambda it: -it[1].updated if it[1] else 0))

    def show(self, focus: str = "") -> None:
        lists: dict[str, list[str]] = {title: [] for title in self._rows}
        for save_id, summary in self._summaries.items():
            lists[_DAMAGED if not summary else _FINISHED if summary.over else _CONTINUE].append(
                save_id
            )
        dom.fill(self._lists, [self._list(title, ids) for title, ids in lists.items() if ids])
        begun = (i for i in lists[_CONTINUE] if (summary := self._summaries[i]) and summary.length)
        latest = [save_id for save_id in begun if save_id not in self._deleted][:1]
        dom.fill(dom.by_id("continue"), map(self._shortcut, latest))
        for button in self._lists.querySelectorAll("li > button:last-child") if focus else ():
            if button.value == focus:
                button.focus()

    def _list(self, title: str, ids: list[str]) -> Element:
        rows, more = self._rows[title], None
        if len(ids) > rows:
            label = f"Show more ({len(ids) - rows:,} left)"
            more = el("button.quiet", label, value=f"{title} {ids[rows]}", on_click=self._show_more)
        return el(
            "section.box",
            el("h2", title),
            el("ul", *map(self._row, ids[:rows])),
            more,
            aria_label=title,
        )

    def _row(self, save_id: str) -> Element:
        summary = self._summaries[save_id]
        name = (
            f"{summary.title}{' (copy)' if summary.copy else ''}" if summary else "A damaged match"
        )
        if save_id in self._deleted:
            undo = el(
                "button",
                "Undo",
                value=save_id,
                aria_label=f"Undo deleting {name}",
                on_click=self._undo,
            )
            return el("li", el("span.soft", f"{name} was deleted."), undo)
        delete = icon_button("bin", f"Delete {name}", value=save_id, on_click=self._delete)
        if not summary:
            download = el("button", "Download", value=save_id, on_click=self._download)
            again = el(
                "a", el("span", name), el("small", "Try to open it"), href=f"#match/{save_id}"
            )
            return el("li", again, download, delete)
        day = Date.new(summary.updated * 1000).toLocaleDateString(
            "en-GB", dom.options(dateStyle="medium")
        )
        link = el(
            "a",
            el("strong", name),
            el("bdi", _players(summary)),
            el("small", f"{summary.outcome} {counted(summary.length, 'step')}, {day}"),
            href=f"#match/{save_id}",
        )
        return el("li", link, delete)

    def _shortcut(self, save_id: str) -> Element:
        summary = self._summaries[save_id]
        title = summary.title if summary else ""
        return el("a.button.primary", f"Continue {title}", icon("next"), href=f"#match/{save_id}")

    def _show_more(self, event: Event) -> None:
        title, first_new = event.value.split(" ", 1)
        self._rows[title] += _MORE
        self.show(focus=first_new)

    async def _delete(self, event: Event) -> None:
        save_id = event.value
        try:
            text = unstored.get(save_id) or await database.get(MATCH + save_id) or ""
            await database.write(entries({save_id: None}))
        except database.StorageError as error:
            dom.notice(f"That match could not be deleted: {error}.")
            return
        unstored.pop(save_id, None)
        self._deleted.setdefault(save_id, text)
        self.show(focus=save_id)

    async def _undo(self, event: Event) -> None:
        save_id = event.value
        if save_id not in self._deleted:
            return
        wanted = entries({save_id: self._deleted[save_id]})
        if not self._summaries[save_id]:
            wanted[SUMMARY + save_id] = SET_ASIDE
        try:
            await database.write(wanted)
        except database.StorageError as error:
            dom.notice(f"That match could not be put back: {error}.")
            return
        self._deleted.pop(save_id, None)
        self.show(focus=save_id)

    async def _download(self, event: Event) -> None:
        """Its record if that much can be made out, or else exactly what is stored."""
        text = await database.get(MATCH + event.value) or ""
        with suppress(ValueError):
            text = Saved.parse(text).record
        dom.download("damaged-match.txt", text)

    async def _back_up(self, _: Event) -> None:
        from game.web.saves import backup

        self._said.textContent = await backup.download()

    async def _restore(self, event: Event) -> None:
        from game.web.saves import backup

        self._said.textContent = await backup.restore(event)
        await self.load()
        self.show()


def _players(summary: Summary) -> str:
    seated = zip(summary.names, summary.seats, strict=False)
    return listed(f"{name} ({seat} bot)" if seat in LEVELS else name for name, seat in seated)


async def _summary(save_id: str, text: str) -> Summary | None:
    """One that will not read, or names no seats, is made again, or its match is set aside."""
    if text == SET_ASIDE:
        return None
    try:
        if (summary := Summary.parse(text)).seats:
            return summary
    except TooNew:
        return None  # and it is left as it is, for the version that wrote it
    except Damaged:
        pass
    mended = entries({save_id: await database.get(MATCH + save_id) or ""})[SUMMARY + save_id]
    with suppress(database.StorageError):
        await database.write({SUMMARY + save_id: mended})
    if mended == SET_ASIDE:
        dom.notice(SET_ASIDE_NOTICE)
        return None
    return Summary.parse(mended or "")
