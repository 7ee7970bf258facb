"""`#records`: the people of this device, and what their saved matches add up to."""

from functools import partial

from game.core.messages import _, ngettext, pgettext
from game.library import last_setup, records
from game.library.people import Person
from game.library.players import Player
from game.library.records import Record
from game.library.saved import Summary
from game.library.store import StoreError
from game.library.upgrading import complete_summaries
from game.match.address import Address
from game.match.seats import LEVELS
from game.match.text import is_default_name
from game.session.tasks import Task
from game.ui.app import App, Screen
from game.ui.node import Child, Node, h
from game.ui.numbers import grouped
from game.ui.parts import BOTS, icon, icon_button, page, players
from game.ui.people.editor import Editor, unreadable
from game.ui.people.faces import avatar_of, face, label_of, newcomer

_AT_ONCE = 12  # people, and rivals of each


class Records(Screen):
    phase = "records"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._people = app.library.people
        self._summaries: dict[str, Summary | None] = {}
        self._records: dict[Player, Record] = {}
        self._failure: StoreError | None = None
        self._old: list[str] = []  # matches of version 0.1 that have yet to be played through
        self._upgrading: Task | None = None
        self._editor: Editor | None = None
        self._removed: list[Person] = []  # kept while this is showing, for undo
        self._shown = _AT_ONCE

    @property
    def title(self) -> str:
        return _("People and records")

    async def load(self) -> None:
        await self._people.load()
        self._summaries, self._failure, _damaged = await self.app.library.saves.listing()
        self._old = [key for key, it in self._summaries.items() if it and it.over and it.up is None]
        self._add_up()

    def open(self) -> None:
        if self._old:
            self._upgrading = self.app.tasks.spawn(self._upgrade())

    def close(self) -> None:
        if self._upgrading:
            self._upgrading.cancel()

    async def _upgrade(self) -> None:
        async for done in complete_summaries(self.app.library.buffer, self._old):
            self._summaries |= {key: summary for key, summary in done.items() if summary}
            self._old = [key for key in self._old if key not in done]
            self._add_up()
            self.app.redraw()

    def _add_up(self) -> None:
        self._records = records.records(records.played(self._people, self._summaries.values()))

    def view(self) -> Node:
        remembered = [Player(person.name) for person in self._people.everyone]
        others = sorted(self._records, key=lambda each: -self._records[each].matches.total())
        everyone = list(dict.fromkeys([*remembered, *others]))
        left = len(everyone) - self._shown
        more = _("Show more ({count:,} left)").format(count=left)
        adding = self._editor if self._editor and self._editor.was is None else None
        return page(
            self.title,
            h("p.soft", self._news(), role="status"),
            [self._undo_row(person) for person in self._removed],
            h("div.records", [self._card(p, p in remembered) for p in everyone[: self._shown]]),
            h("div.box", adding.view()) if adding else None,
            h(
                "div.row",
                h("button", more, on_click=self._show_more) if left > 0 else None,
                h("button#add-person", icon("plus"), _("Add a person"), on_click=self._add),
                hidden=bool(adding),
            ),
            classes={"wide": True},
        )

    def _news(self) -> str:
        if self._failure:
            return _("Earlier matches cannot be listed: {cause}.").format(cause=self._failure)
        if count := len(self._old):
            return ngettext(
                "Counting older matches: {count:,} is left.",
                "Counting older matches: {count:,} are left.",
                count,
            ).format(count=count)
        return _("Worked out from the finished matches that are saved on this device.")

    def _card(self, player: Player, remembered: bool) -> Node:
        name, record = label_of(player), self._records.get(player)
        if self._editor and self._editor.was == player.name:
            remove = h(
                "button.quiet", _("Remove"), type="button", on_click=partial(self._remove, player)
            )
            removable = remembered and player.name != self._people.you.name
            return h(
                "section.box", self._editor.view(remove if removable else None), key=player.name
            )
        label = (
            _("Change {name}").format(name=name) if player.name else _("Change your name or face")
        )
        edit = icon_button("pencil", label, on_click=partial(self._edit, player))
        heading = h(
            "header",
            face(avatar_of(self._people, player)),
            h("div", h("h2", h("bdi", name)), h("p.soft", _total(record))),
            None if is_default_name(player.name) else edit,
        )
        details = [self._best_bot(record), _by_game(record), self._rivals(record)] if record else []
        return h(
            "section.box.stack", heading, details, key=player.name, data_person=_mark(player.name)
        )

    def _best_bot(self, record: Record) -> Child:
        ((game, best),) = record.best_bot.most_common(1)
        if not best:
            return None
        bot = Player("", LEVELS[best - 1])
        words = _("{bot}, at {game}").format(bot=players([label_of(bot)], [bot.level]), game=game)
        return h(
            "p.trophy",
            face(avatar_of(self._people, bot)),
            h("span", h("small", _("Best bot beaten")), " ", h("strong", words)),
        )

    def _rivals(self, record: Record) -> Child:
        def row(rival: Player) -> Node:
            name = _(BOTS[rival.level]) if rival.level else label_of(rival)
            who = [face(avatar_of(self._people, rival)), h("bdi", name)]
            won, lost = record.beat[rival], record.lost_to[rival]
            return _row(who, won, lost, won / max(1, won + lost))

        rows = [row(rival) for rival, _count in record.met.most_common(_AT_ONCE)]
        return _table([_("Head to head"), _("Won"), _("Lost")], rows) if rows else None

    def _undo_row(self, person: Person) -> Node:
        label = _("Undo removing {name}").format(name=person.name)
        said = _("{name} is no longer offered at set-up. Their matches are kept.")
        undo = h("button", _("Undo"), aria_label=label, on_click=partial(self._undo, person))
        return h("div.box.removed", h("p", said.format(name=person.name)), undo)

    def _show_more(self) -> None:
        self._shown += _AT_ONCE

    def _add(self) -> None:
        self._editor = Editor(self.app, newcomer(self._people.everyone), self._edited, new=True)

    def _edit(self, player: Player) -> None:
        self._editor = Editor(self.app, self._people.find(player.name), self._edited)

    def _edited(self, person: Person | None) -> None:
        was = self._editor.was if self._editor else None
        self._editor = None
        self._shown = max(self._shown, len(self._people.everyone))
        self._add_up()
        self._focus_on(person.name if person else was)

    def _focus_on(self, name: str | None) -> None:
        own = [] if name is None else [f'[data-person="{_mark(name)}"] button']
        self.app.focus(*own, "#add-person")

    async def _remove(self, player: Player) -> None:
        try:
            removed = await self._people.remove(player.name)
        except ValueError as error:
            self.app.notice(unreadable(error))
            return
        if removed:
            self._removed.insert(0, removed)
            await last_setup.forget(self.app.library.settings, removed.keys)
        self._editor = None
        self._add_up()
        self.app.focus(".removed button")

    async def _undo(self, person: Person) -> None:
        try:
            await self._people.remember([person])
        except ValueError as error:
            self.app.notice(unreadable(error))
            return
        self._removed = [each for each in self._removed if each is not person]
        self._add_up()
        self._focus_on(person.name)


def _mark(name: str) -> str:
    """A name, made safe to go in a selector."""
    return name.encode(errors="surrogatepass").hex()


def _total(record: Record | None) -> str:
    if record is None:
        return _("No finished match yet.")
    count = record.matches.total()
    said = ngettext("Won {wins:,} of {count:,} match.", "Won {wins:,} of {count:,} matches.", count)
    return said.format(wins=record.wins.total(), count=count)


def _by_game(record: Record) -> Node:
    rows = [
        _row(game, record.wins[game], count, record.wins[game] / count)
        for game, count in record.matches.most_common()
    ]
    return _table([_("Game"), _("Won"), pgettext("how many matches", "Played")], rows)


def _table(heads: list[str], rows: list[Node]) -> Node:
    head = h("tr", [h("th", text, scope="col") for text in heads])
    return h("table", h("thead", head), h("tbody", rows))


def _row(name: Child, first: int, second: int, share: float) -> Node:
    bar = h("span.share", style={"--share": f"{share:.0%}"})
    title = h("th", h("span.who", name), bar, scope="row")
    return h("tr", title, h("td", grouped(first)), h("td", grouped(second)))


async def enter(app: App, address: Address) -> Screen:
    screen = Records(app)
    await screen.load()
    return screen
