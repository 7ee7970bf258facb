"""Home. Its cards are in the page already; this adds the saved matches, and backups."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from game.core.messages import N_, _, ngettext
from game.kit.words import listed, sentences
from game.library.saved import Summary
from game.library.saves import CannotOpen, Deleted
from game.library.store import StoreError
from game.match.address import Address
from game.match.match import outcome, resignation
from game.match.text import File, called
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import icon, icon_button, players

_FIRST, _MORE = 4, 25  # rows of a list at first, and with each "more"
_LISTS = {
    "due": N_("Your turn"),
    "open": N_("Continue"),
    "waiting": N_("Waiting for…"),
    "over": N_("Finished"),
    "damaged": N_("Damaged"),
}


class Home(Screen):
    phase = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries: dict[str, Summary | None] = {}  # newest first; None if damaged
        self._lists: dict[str, list[str]] = {}
        self._rows = dict.fromkeys(_LISTS, _FIRST)
        self._deleted: dict[str, Deleted] = {}  # kept while home is showing, for undo
        self._gone: set[str] = set()  # those of them that no restore has brought back
        self._tables: dict[str, str] = {}  # of the matches that are shared, by id
        self._failure: StoreError | None = None
        self._said = ""

    async def load(self) -> None:
        library = self.app.library
        found, self._failure, newly_damaged = await library.saves.listing()
        if newly_damaged:
            words = _("A saved match is damaged. It is set aside on the home screen, to download.")
            self.app.notice(words)
        with suppress(StoreError):  # as the listing has said
            self._tables = {note.match: note.table for note in await library.parties.notes()}
        self._gone = self._deleted.keys() - found
        found |= {save_id: self._summaries[save_id] for save_id in self._gone}
        self._summaries = dict(sorted(found.items(), key=lambda it: -it[1].updated if it[1] else 0))
        self._lists = {name: [] for name in _LISTS}
        for save_id, summary in self._summaries.items():
            self._lists[_list_for(summary)].append(save_id)
        self.app.tasks.spawn(self._complete_summaries())

    async def _complete_summaries(self) -> None:
        """One from version 0.1 does not say whose turn it is, so its match is played through."""
        for name, ids in self._lists.items():
            for save_id in ids[: self._rows[name]]:
                if (old := self._summaries.get(save_id)) and old.up is None:
                    with suppress(CannotOpen, Refusal):
                        await self.app.fetch_games()
                        match = (await self.app.library.saves.load(save_id)).match
                        self._summaries[save_id] = Summary.of(match, old.seats, old.updated)
                        self.app.redraw()

    def regions(self) -> Mapping[str, Child]:
        failure = _("Earlier matches cannot be listed: {cause}.").format(cause=self._failure)
        shelves = h(
            "div.shelves",
            h("p.box", failure) if self._failure else None,
            [self._list(name, ids) for name, ids in self._lists.items() if ids],
        )
        backup = h(
            "section.backup",
            h("p.soft", _("Matches are kept in this browser alone, and a browser can clear them.")),
            h(
                "div.row",
                h("button", icon("download"), _("Back up everything"), on_click=self._back_up),
                h(
                    "label.button",
                    _("Restore a backup"),
                    h("input.unseen", type="file", on_file=self.open_file),
                ),
            ),
            h("p", self._said, role="status"),
            aria_label=_("Backup"),
        )
        return {"continue": self._shortcut(), "saves": h("div.stack", shelves, backup)}

    def _shortcut(self) -> Child:
        for save_id, summary in self._summaries.items():
            if not summary or save_id in self._gone or _list_for(summary) not in ("due", "open"):
                continue
            if summary.length or save_id in self._tables:
                label = _("Continue {game}").format(game=summary.title)
                return h("a.button.primary", label, icon("next"), href=self._address(save_id))
        return None

    def _list(self, name: str, ids: list[str]) -> Node:
        rows, title = self._rows[name], _(_LISTS[name])
        label = _("Show more ({count:,} left)").format(count=len(ids) - rows)
        more = h("button.quiet", label, on_click=partial(self._show_more, name))
        items = [h("li", self._row(each), key=each, data_match=each) for each in ids[:rows]]
        return h(
            "section.box",
            h("h2", title),
            h("ul", items),
            more if len(ids) > rows else None,
            key=name,
            aria_label=title,
        )

    def _row(self, save_id: str) -> Child:
        summary, name = self._summaries[save_id], _("A damaged match")
        if summary:
            name = _("{game} (copy)").format(game=summary.title) if summary.copy else summary.title
        if save_id in self._gone:
            label, undo = (
                _("Undo deleting {match}").format(match=name),
                partial(self._undo, save_id),
            )
            return [
                h("span.soft", _("{match} was deleted.").format(match=name)),
                h("button", _("Undo"), aria_label=label, on_click=undo),
            ]
        label = _("Delete {match}").format(match=name)
        delete = icon_button("bin", label, on_click=partial(self._delete, save_id))
        if not summary:
            again = h(
                "a", h("span", name), h("small", _("Try to open it")), href=f"#match/{save_id}"
            )
            download = h("button", _("Download"), on_click=partial(self._download, save_id))
            return [again, download, delete]
        link = h(
            "a",
            h("strong", name),
            h("bdi", players(called(summary.names), summary.seats)),
            h("small", self._standing(save_id, summary)),
            href=self._address(save_id),
        )
        return [link, delete]

    def _standing(self, save_id: str, summary: Summary) -> str:
        count, day = summary.length, self.app.platform.date(summary.updated)
        length = ngettext("{count:,} step, {day}", "{count:,} steps, {day}", count)
        everyone = called(summary.names)
        names = [everyone[seat] for seat in summary.up or ()]
        stands = "" if summary.up is None else outcome(names, summary.over, summary.rolling)
        if _list_for(summary) == "waiting":
            stands = _("Waiting for {name}.").format(name=listed(names))
        return sentences(
            "" if self.app.library.saves.is_saved(save_id) else _("Not saved."),
            _("On several devices.") if self._is_shared(save_id) else "",
            resignation(everyone, summary.resigned),
            stands,
            length.format(count=count, day=day),
        )

    def _is_shared(self, save_id: str) -> bool:
        summary = self._summaries[save_id]
        return bool(save_id in self._tables and summary and not summary.over)

    def _address(self, save_id: str) -> str:
        return (
            f"#table/{self._tables[save_id]}" if self._is_shared(save_id) else f"#match/{save_id}"
        )

    def _focus_on(self, save_id: str) -> None:
        self.app.focus(f'[data-match="{save_id}"] > button:last-child')

    async def _show_more(self, name: str) -> None:
        self._focus_on(self._lists[name][self._rows[name]])
        self._rows[name] += _MORE
        await self._complete_summaries()

    async def _delete(self, save_id: str) -> None:
        try:
            deleted = await self.app.library.saves.delete(save_id)
        except StoreError as error:
            self.app.notice(_("That match could not be deleted: {cause}.").format(cause=error))
            return
        if deleted:
            self._deleted[save_id] = deleted
        await self.load()
        self._focus_on(save_id)

    async def _undo(self, save_id: str) -> None:
        if deleted := self._deleted.pop(save_id, None):
            save_id = await self.app.library.saves.undelete(deleted)
            await self.load()
            self._focus_on(save_id)

    async def _download(self, save_id: str) -> None:
        try:
            text = await self.app.library.saves.text_of(save_id)
        except StoreError as error:
            self.app.notice(_("That match cannot be read: {cause}.").format(cause=error))
            return
        self.app.platform.download("damaged-match.txt", text)

    async def _back_up(self) -> None:
        from game.ui.screens import backups  # which starting does not need

        self._said = await backups.download(self.app)

    async def open_file(self, file: File) -> None:
        from game.ui.screens import backups  # likewise

        self._said = await backups.open_file(self.app, file)
        if self._said:
            await self.load()
            # One that has come back offers no Undo, so it takes back what was deleted too.
            for save_id in self._deleted.keys() - self._gone:
                await self.app.library.saves.undelete(self._deleted.pop(save_id))
                await self.load()
            self.app.reveal(".backup [role=status]")


def _list_for(summary: Summary | None) -> str:
    if summary is None or summary.over:
        return "over" if summary else "damaged"
    if "friend" not in summary.seats:
        return "open"
    return "waiting" if any(summary.seats[s] == "friend" for s in summary.up or ()) else "due"


async def enter(app: App, address: Address) -> Screen:
    home = Home(app)
    await home.load()
    return home
