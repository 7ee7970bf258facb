"""`#captain`: your list, to rank and to share. `#captain/CODE` is a friend's."""

from collections.abc import Awaitable, Sequence

from game import games
from game.kit.layout import Box
from game.kit.pyramids import COLOURS
from game.kit.scene import Picture, Pyramid, Thing
from game.kit.words import counted
from game.library import ranking
from game.match import link
from game.match.formats import Damaged, TooNew
from game.match.lessons import has_lesson
from game.match.text import MAX_NAME
from game.web import dom
from game.web.app import Address, Refusal, Screen
from game.web.captain import friend
from game.web.dom import Element, Event, el, icon, icon_button
from game.web.paint.painter import picture
from game.web.qr import qr_code
from game.web.storage import library


class Captain(Screen):
    def __init__(self, names: list[str]) -> None:
        self._names = names
        self._dragged: int | None = None
        self._changes = 0  # on their way to the store
        self._removed: tuple[str, int] | None = None  # the last game, and its place
        self._undo = el("div.row")
        self._progress = el("div.box.stack.progress")
        self._list = el(
            "ol.ranking",
            on_pointermove=self._drag,
            on_pointerup=self._drop,
            on_pointercancel=self._drop,
        )
        self._to_learn = el("div.row")
        self._shared = el("div.stack.shared")
        field = el(
            "input",
            aria_label="A game learnt elsewhere",
            placeholder="A game learnt elsewhere",
            maxlength=MAX_NAME,
            autocomplete="off",
        )
        ranked = el(
            "div.box.stack",
            el("h2", "What would you most like to play?"),
            el("p.soft#ranking-help", "Drag a game by its handle, or give the handle ↑ and ↓."),
            self._list,
            self._undo,
            el("form.add", field, el("button", "Add"), on_submit=self._add),
            self._to_learn,
        )
        share = el(
            "div.box.stack",
            el("p", "Show a friend, and see which games suit you both."),
            el("button", icon("share"), "Share my list", on_click=self._share),
            self._shared,
        )
        super().__init__(
            "captain",
            "Starship Captain",
            dom.page("Starship Captain", self._progress, ranked, share),
        )
        self._show()

    def _show(self) -> None:
        dom.fill(self._progress, _progress(len(self._names)))
        self._show_list()
        known = set(map(ranking.key, self._names))
        ours = [g for g in games.catalogue() if g.pyramids and ranking.key(g.title) not in known]
        links = [
            el("a.button", f"Learn {g.title}", href=f"#learn/{g.id}")
            for g in ours
            if has_lesson(g.id)
        ]
        dom.fill(self._to_learn, links)

    def _show_list(self) -> None:
        dom.fill(self._list, map(self._row, range(len(self._names))))
        dom.fill(self._shared, [])

    def _row(self, index: int) -> Element:
        name, last = self._names[index], len(self._names) - 1
        return el(
            "li.dragged" if index == self._dragged else "li",
            icon_button(
                "grip",
                f"Reorder {name}",
                value=index,
                aria_describedby="ranking-help",
                on_pointerdown=self._grip,
                on_keydown=self._key,
            ),
            el("bdi", name),
            icon_button(
                "up",
                f"Rank {name} higher",
                value=index,
                aria_disabled=not index,
                on_click=self._raise,
            )
            if last
            else None,
            icon_button("close", f"Remove {name}", value=index, on_click=self._remove),
        )

    def _move(self, index: int, to: int) -> None:
        self._names.insert(to, self._names.pop(index))
        self._show_list()

    async def _step(self, index: int, by: int, button: int) -> None:
        to = index + by
        if 0 <= to < len(self._names):
            self._move(index, to)
            self._list.children[to].querySelectorAll("button")[button].focus()
            dom.announce(f"{self._names[to]} is number {to + 1} of {len(self._names)}.")
            await self._store(library.captain.move(self._names[to], to))

    def _key(self, event: Event) -> None:
        if by := {"ArrowUp": -1, "ArrowDown": 1}.get(event.raw.key):
            event.raw.preventDefault()
            dom.begin(self._step(int(event.value), by, 0))  # before the next key reads its row

    async def _raise(self, event: Event) -> None:
        await self._step(int(event.value), -1, 1)

    def _grip(self, event: Event) -> None:
        self._dragged = int(event.value)
        self._list.setPointerCapture(event.raw.pointerId)
        event.source.parentNode.className = "dragged"

    def _drag(self, event: Event) -> None:
        if (index := self._dragged) is None:
            return
        box = self._list.getBoundingClientRect()
        over = int((event.raw.clientY - box.top) / box.height * len(self._names))
        self._dragged = max(0, min(over, len(self._names) - 1))
        if self._dragged != index:
            self._move(index, self._dragged)

    async def _drop(self, _: Event) -> None:
        if self._dragged is not None:
            self._list.children[self._dragged].className = ""
            place, self._dragged = self._dragged, None
            await self._store(library.captain.move(self._names[place], place))

    async def _add(self, event: Event) -> None:
        field = event.source.firstChild
        game = friend.ours(field.value)
        try:
            if game and not game.pyramids:
                raise ValueError(f"{game.title} is not a pyramid game, so it does not count.")
            self._names = ranking.added(self._names, game.title if game else field.value)
        except ValueError as error:
            dom.refuse(str(error))
            return
        field.value = ""
        self._changed(f"Added {self._names[-1]}.")
        await self._store(library.captain.add(self._names[-1]))

    async def _remove(self, event: Event) -> None:
        name = self._names.pop(place := int(event.value))
        self._removed = name, place
        undo = el("button", "Undo", aria_label=f"Undo removing {name}", on_click=self._put_back)
        dom.fill(self._undo, [el("span.soft", el("bdi", name), " was removed."), undo])
        undo.focus()
        self._changed(f"Removed {name}.")
        await self._store(library.captain.remove(name))

    async def _put_back(self, _: Event) -> None:
        if self._removed:
            (name, place), self._removed = self._removed, None
            self._names = ranking.moved(ranking.joined(self._names, [name]), name, place)
            dom.fill(self._undo, [])
            self._changed(f"{name} is back.")
            self._list.children[min(place, len(self._names) - 1)].firstChild.focus()
            await self._store(library.captain.add(name, place))

    def _changed(self, words: str) -> None:
        dom.refuse()
        self._show()
        dom.announce(f"{words} {self._progress.textContent}")

    async def _store(self, change: Awaitable[list[str]]) -> None:
        """The screen has shown the change already. Another tab may have made more."""
        self._changes += 1
        try:
            names = await change
        except ValueError as error:
            dom.refuse(str(error))
            return
        finally:
            self._changes -= 1
        if names != self._names and not self._changes and self._dragged is None:
            self._names = names
            self._show()

    async def _share(self, _: Event) -> None:
        address = dom.link_to(f"#captain/{link.pack(ranking.write(self._names))}")
        field = el("input", readonly=True, value=address, aria_label="Link to your list")
        try:
            code = await qr_code(address, "QR code of the link to your list")
        except ValueError as error:
            code = el("p.soft", str(error))
        said = el("p.soft", role="status")
        dom.fill(self._shared, [code, field, said])
        said.textContent = await dom.share(field)


def _progress(count: int) -> Sequence[Element]:
    """Ten pyramids, of which one lights up for each game."""
    fleet = [
        Thing(colour, Pyramid(colour, 3), Box(44 * n, 0, 42, 42), faint=n >= count)
        for n, colour in enumerate(COLOURS)
    ]
    left = ranking.CAPTAIN - count
    title = "You are a Starship Captain" if left <= 0 else f"{count} of {ranking.CAPTAIN} games"
    words = (
        f"You know {counted(count, 'pyramid game')}. Next, invent one."
        if left <= 0
        else f"Learn {counted(left, 'more pyramid game') if count else 'ten pyramid games'} and "
        "rank them to earn the title. A game counts once you finish its lesson or a match."
    )
    return [picture(Picture(438, 44, fleet), 540, 60), el("h2", title), el("p.soft", " ", words)]


async def enter(address: Address) -> Screen:
    try:
        names, failure = await library.captain.load()
    except (Damaged, TooNew) as error:
        raise Refusal(f"Your list of games cannot be opened: {error}.") from None
    if failure:
        dom.notice(f"Only the games added in this visit are listed: {failure}.")
    return friend.compare(names, address.path) if address.path else Captain(names)
