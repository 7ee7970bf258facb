"""Home. Its cards are in the page already. This adds the saved matches, and backups."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from game.core.messages import N_, _, ngettext
from game.kit.words import listed, sentences
from game.library.players import identify
from game.library.saved import Summary
from game.library.saves import CannotOpen, Deleted
from game.library.store import StoreError
from game.match.address import Address
from game.match.match import outcome, resignation
from game.match.text import File, called
from game.ui.app import App, Refusal, Screen
from game.ui.node import Child, Node, h
from game.ui.parts import icon, icon_button, players
from game.ui.people.faces import avatars_for, face, nicknames

_FIRST, _MORE = 4, 25  # rows of a list at first, and with each "more"
_LISTS = {
    "due": N_("Your turn"),
    "open": N_("Continue"),
    "waiting": N_("Waiting for…"),
    "left": N_("From tables that you have left"),
    "over": N_("Finished"),
    "damaged": N_("Damaged"),
}

_ON_TOP = ("due", "open")  # these come before the games
_ROW_WIDTH = 370  # pixels of the window, for each


class Home(Screen):
    phase = "home"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries: dict[str, Summary | None] = {}  # newest first; None if damaged
        self._lists: dict[str, list[str]] = {}
        self._rows = dict.fromkeys(_LISTS, _FIRST)
        # One line of them takes the place of the greeting, so that no card moves under a finger.
        self._rows |= dict.fromkeys(_ON_TOP, min(3, max(1, app.platform.size[0] // _ROW_WIDTH)))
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
            self._lists[self._list_for(save_id, summary)].append(save_id)
        self._lists["open"].sort(key=self._is_unplayed)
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
        lists = {name: self._list(name, ids) for name, ids in self._lists.items() if ids}
        on_top = [lists.pop(name) for name in _ON_TOP if name in lists]
        shelves = h(
            "div.shelves", h("p.box", failure) if self._failure else None, [*lists.values()]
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
        return {"continue": on_top, "saves": h("div.stack", shelves, backup)}

    def _list_for(self, save_id: str, summary: Summary | None) -> str:
        if summary is None or summary.over:
            return "over" if summary else "damaged"
        if "friend" in summary.seats:
            return "waiting" if _is_for_a_friend(summary) and not summary.unsent else "due"
        return "left" if any(summary.devices) and save_id not in self._tables else "open"

    def _is_unplayed(self, save_id: str) -> bool:
        summary = self._summaries[save_id]
        return not (summary and summary.length) and save_id not in self._tables

    def _list(self, name: str, ids: list[str]) -> Node:
        rows, title = self._rows[name], _(_LISTS[name])
        label = _("Show more ({count:,} left)").format(count=len(ids) - rows)
        more = h("button.quiet", label, on_click=partial(self._show_more, name))
        items = [h("li", self._row(each), key=each, data_match=each) for each in ids[:rows]]
        return h(
            "section.shelf",
            h("h2", title),
            h("ul", items),
            more if len(ids) > rows else None,
            classes={"box": name not in _ON_TOP},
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
        people, line_up = self.app.library.people, (summary.names, summary.seats, summary.devices)
        known_as, you = nicknames(people, *line_up)
        everyone = called(summary.names, known_as)
        labels = [_("You") if seat == you else each for seat, each in enumerate(everyone)]
        avatars = avatars_for(people, identify(people, *line_up))
        first = save_id == next((ids[0] for ids in map(self._lists.get, _ON_TOP) if ids), None)
        link = h(
            "a",
            h("span.huddle", [face(avatar) for avatar in avatars[:2]]),
            h("span.unseen", _("Continue {game}").format(game=name)) if first else None,
            h("strong", name, aria_hidden=first),
            h("bdi", players(labels, summary.seats)),
            h("small", self._standing(save_id, summary, everyone, you)),
            href=self._address(save_id),
        )
        return [link, delete]

    def _standing(
        self, save_id: str, summary: Summary, everyone: Sequence[str], you: int | None
    ) -> str:
        count, day, up = summary.length, self.app.platform.date(summary.updated), summary.up
        length = ngettext("{count:,} step, {day}", "{count:,} steps, {day}", count)
        stands = "" if up is None else outcome(everyone, up, summary.over, summary.rolling, you)
        if up and _is_for_a_friend(summary):
            stands = _("Waiting for {name}.").format(name=listed(everyone[seat] for seat in up))
            stands = _("You have yet to send your turn.") if summary.unsent else stands
        return sentences(
            "" if self.app.library.saves.is_saved(save_id) else _("Not saved."),
            _("On several devices.") if self._is_shared(save_id) else "",
            resignation(everyone, summary.resigned, you),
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


def _is_for_a_friend(summary: Summary) -> bool:
    return not summary.over and any(summary.seats[seat] == "friend" for seat in summary.up or ())


async def enter(app: App, address: Address) -> Screen:
    home = Home(app)
    await home.load()
    return home
