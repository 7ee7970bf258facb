"""The saved matches on the home screen: to continue, to replay, and any that are damaged."""

from contextlib import suppress

from js import Date

from game.kit.words import counted, listed
from game.library.saved import Summary
from game.library.saves import Deleted
from game.library.store import StoreError
from game.match.seats import LEVELS
from game.web import dom
from game.web.dom import Element, Event, el, icon, icon_button
from game.web.storage import library

_FIRST, _MORE = 4, 25  # rows of a list at first, and with each "more"
_CONTINUE, _FINISHED, _DAMAGED = "Continue", "Finished", "Damaged"


class Shelf:
    def __init__(self) -> None:
        self._lists = el("div.shelves")
        self._summaries: dict[str, Summary | None] = {}  # newest first; None if damaged
        self._deleted: dict[str, Deleted] = {}  # kept while home is showing, for undo
        self._gone: set[str] = set()
        self._tables: dict[str, str] = {}  # of the matches that are shared, by id
        self._failure: StoreError | None = None
        self._rows = dict.fromkeys((_CONTINUE, _FINISHED, _DAMAGED), _FIRST)
        self._said = el("p", role="status")
        restore = el("input.unseen", type="file", on_change=self.open_file)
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
        found, self._failure, newly_damaged = await library.saves.listing()
        if newly_damaged:
            dom.notice("A saved match is damaged. It is set aside on the home screen, to download.")
        with suppress(StoreError):  # as the listing has said
            self._tables = {note.match: note.table for note in await library.parties.notes()}
        self._gone = self._deleted.keys() - found  # a restore may have brought one back
        found |= {save_id: self._summaries[save_id] for save_id in self._gone}
        self._summaries = dict(sorted(found.items(), key=lambda it: -it[1].updated if it[1] else 0))

    def show(self, focus: str = "") -> None:
        lists: dict[str, list[str]] = {title: [] for title in self._rows}
        for save_id, summary in self._summaries.items():
            lists[_DAMAGED if not summary else _FINISHED if summary.over else _CONTINUE].append(
                save_id
            )
        shown = [self._list(title, ids) for title, ids in lists.items() if ids]
        if self._failure:
            shown.insert(0, el("p.box", f"Earlier matches cannot be listed: {self._failure}."))
        dom.fill(self._lists, shown)
        begun = (i for i in lists[_CONTINUE] if (summary := self._summaries[i]) and summary.length)
        latest = [save_id for save_id in begun if save_id not in self._gone][:1]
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
        if save_id in self._gone:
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
            None if library.saves.is_saved(save_id) else el("small", "Not saved."),
            href=self._address(save_id),
        )
        return el("li", link, delete)

    def _shortcut(self, save_id: str) -> Element:
        summary = self._summaries[save_id]
        title = summary.title if summary else ""
        return el(
            "a.button.primary", f"Continue {title}", icon("next"), href=self._address(save_id)
        )

    def _address(self, save_id: str) -> str:
        summary, table = self._summaries[save_id], self._tables.get(save_id)
        return f"#table/{table}" if table and summary and not summary.over else f"#match/{save_id}"

    def _show_more(self, event: Event) -> None:
        title, first_new = event.value.split(" ", 1)
        self._rows[title] += _MORE
        self.show(focus=first_new)

    async def _delete(self, event: Event) -> None:
        save_id = event.value
        try:
            deleted = await library.saves.delete(save_id)
        except StoreError as error:
            dom.notice(f"That match could not be deleted: {error}.")
            return
        if deleted:
            self._deleted[save_id] = deleted
        await self.load()
        self.show(focus=save_id)

    async def _undo(self, event: Event) -> None:
        if deleted := self._deleted.pop(event.value, None):
            save_id = await library.saves.undelete(deleted)
            await self.load()
            self.show(focus=save_id)

    async def _download(self, event: Event) -> None:
        try:
            dom.download("damaged-match.txt", await library.saves.text_of(event.value))
        except StoreError as error:
            dom.notice(f"That match cannot be read: {error}.")

    async def _back_up(self, _: Event) -> None:
        from game.web.saves import backup

        self._said.textContent = await backup.download()

    async def open_file(self, event: Event) -> None:
        if event.source.files.length:
            from game.web.saves import backup

            self._said.textContent = await backup.open_file(event)
            if self._said.textContent:
                await self.load()
                self.show()
                self._said.scrollIntoView(dom.options(block="nearest"))


def _players(summary: Summary) -> str:
    seated = zip(summary.names, summary.seats, strict=False)
    return listed(f"{name} ({seat} bot)" if seat in LEVELS else name for name, seat in seated)
