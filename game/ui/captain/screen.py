"""`#captain`: your list, to rank and to share. `#captain/CODE` is a friend's."""

from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

from game import games
from game.core.messages import _
from game.kit.words import one_stop, sentences
from game.library import ranking
from game.match import link
from game.match.address import Address
from game.match.formats import Damaged, TooNew
from game.match.text import MAX_NAME
from game.ui.app import App, Refusal, Screen
from game.ui.captain import friend, ranks
from game.ui.node import Child, Node, Pointer, h, rich
from game.ui.parts import icon, icon_button, page
from game.ui.qr import qr_code

_HANDLE, _RAISE = 1, 2  # places among a row's buttons


class _Shared(NamedTuple):
    names: list[str]
    address: str
    rows: list[str]  # of its QR code
    said: str = ""


class Captain(Screen):
    """A change shows at once, and is then made to the stored list, which another tab may alter."""

    phase = "captain"

    def __init__(self, app: App, names: list[str]) -> None:
        super().__init__(app)
        self._names, self._stored = names, app.library.captain
        self._typed = ""
        self._dragged = ""  # a name
        self._changes = 0  # on their way to the store
        self._removed: tuple[str, int] | None = None  # the last game, and its place
        self._shared: _Shared | None = None

    @property
    def title(self) -> str:
        return _("Starship Captain")

    def view(self) -> Node:
        known, label = set(map(ranking.key, self._names)), _("A game learnt elsewhere")
        field = h(
            "input",
            value=self._typed,
            aria_label=label,
            placeholder=label,
            maxlength=MAX_NAME,
            autocomplete="off",
            on_input=self._type,
        )
        rows = [self._row(place, name) for place, name in enumerate(self._names)]
        unsaved = _("This list is not being saved. Its changes last until the tab closes.")
        ranked = h(
            "div.box.stack",
            h("h2", _("What would you most like to play?")),
            h("p#ranking-help.soft", _("Drag a game by its handle, or give the handle ↑ and ↓.")),
            h("ol.ranking", rows, on_point=self._drag),
            self._undo(),
            h("form.add", field, h("button", _("Add")), on_submit=self._add),
            None if self._stored.is_saved else h("p.soft", unsaved),
            friend.lessons(
                g for g in games.catalogue() if g.pyramids and ranking.key(g.title) not in known
            ),
        )
        share = h(
            "div.box.stack",
            h("p", _("Show a friend, and see which games suit you both.")),
            h("button", icon("share"), _("Share my list"), on_click=self._share),
            h("div.stack.shared", self._link()),
        )
        return page(self.title, ranks.own(len(self._names)), ranked, share)

    def _row(self, place: int, name: str) -> Node:
        up, down = (partial(self._step, name, by, _HANDLE) for by in (-1, 1))
        handle = icon_button(
            "grip",
            _("Reorder {game}").format(game=name),
            aria_describedby="ranking-help",
            on_point=partial(self._grip, name),
            on_keys={"ArrowUp": up, "ArrowDown": down},
        )
        higher = icon_button(
            "up",
            _("Rank {game} higher").format(game=name),
            aria_disabled=not place,
            on_click=partial(self._step, name, -1, _RAISE),
        )
        label = _("Remove {game}").format(game=name)
        return h(
            "li",
            handle,
            h("bdi", name),
            higher if self._names[1:] else None,
            icon_button("close", label, on_click=partial(self._remove, name)),
            key=name,
            classes={"dragged": name == self._dragged},
        )

    def _undo(self) -> Child:
        if self._removed is None:
            return None
        name, place = self._removed
        label = _("Undo removing {game}").format(game=name)
        return h(
            "div.row.removed",
            h("span.soft", rich(_("{game} was removed."), game=h("bdi", name))),
            h("button", _("Undo"), aria_label=label, on_click=partial(self._put_back, name, place)),
        )

    def _link(self) -> Child:
        if self._shared is None or self._shared.names != self._names:
            return None
        return [
            qr_code(self._shared.rows, _("QR code of the link to your list"))
            if self._shared.rows
            else h("p.soft", _("That is too long for a QR code.")),
            h(
                "input",
                readonly=True,
                value=self._shared.address,
                aria_label=_("Link to your list"),
            ),
            h("p.soft", self._shared.said, role="status"),
        ]

    # What a person does.

    def _move(self, name: str, place: int, button: int) -> None:
        """An element loses the focus when it is moved, so that is given back."""
        self._names = ranking.moved(self._names, name, place)
        row = self._names.index(name) + 1
        self.app.focus(f".ranking li:nth-child({row}) button:nth-of-type({button})")

    def _step(self, name: str, by: int, button: int) -> None:
        place, count = self._names.index(name) + by, len(self._names)
        if 0 <= place < count:
            self._move(name, place, button)
            said = _("{game} is number {place} of {count:,}.")
            self.app.announce(said.format(game=name, place=place + 1, count=count))
            self._store(self._stored.move(name, place))

    def _grip(self, name: str, point: Pointer) -> None:
        """The list hears of the pointer next, and follows it from there."""
        if point.phase == "down":
            self._dragged = name
            self.app.redraw()

    def _drag(self, point: Pointer) -> bool:
        name, count = self._dragged, len(self._names)
        if name not in self._names:
            return False
        place = self._names.index(name)
        over = max(0, min(int(point.y / point.height * count), count - 1))
        if point.phase == "move" and over != place:
            self._move(name, over, _HANDLE)
        elif point.phase in ("up", "cancel"):
            self._dragged = ""
            self._store(self._stored.move(name, place))
        return True

    def _type(self, text: str) -> None:
        self._typed = text

    def _add(self) -> None:
        game = friend.ours(self._typed)
        if game and not game.pyramids:
            why = _("{game} is not a pyramid game, so it does not count.")
            raise Refusal(why.format(game=game.title))
        try:
            self._names = ranking.added(self._names, game.title if game else self._typed)
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._typed, name = "", self._names[-1]
        self._tell(one_stop(_("Added {game}.").format(game=name)))
        self._store(self._stored.add(name))

    def _remove(self, name: str) -> None:
        self._removed = name, self._names.index(name)
        self._names = [each for each in self._names if each != name]
        self.app.focus(".removed button")
        self._tell(one_stop(_("Removed {game}.").format(game=name)))
        self._store(self._stored.remove(name))

    def _put_back(self, name: str, place: int) -> None:
        try:
            self._names = ranking.added(self._names, name)
        except ValueError as error:  # it has been typed in again, or the list has filled up
            raise Refusal(str(error)) from None
        self._removed = None
        self._move(name, place, _HANDLE)
        self._tell(_("{game} is back.").format(game=name))
        self._store(self._stored.add(name, place))

    async def _share(self) -> None:
        names, platform = self._names, self.app.platform
        address = platform.link_to(f"#captain/{link.pack(ranking.write(names))}")
        shared = self._shared = _Shared(names, address, await platform.qr_rows(address))
        self.app.redraw()
        self._shared = shared._replace(said=await self.app.share(address))

    def _tell(self, words: str) -> None:
        self.app.refuse()
        self.app.announce(sentences(words, ranks.spoken(len(self._names))))

    def _store(self, change: Awaitable[list[str]]) -> None:
        async def store() -> None:
            try:
                names = await change
            except ValueError as error:
                self.app.refuse(str(error))
                names = await _load(self.app)
            finally:
                self._changes -= 1
            if not self._changes and not self._dragged:
                self._names = names
                self.app.redraw()

        self._changes += 1
        self.app.tasks.spawn(store())
        self.app.redraw()


async def _load(app: App) -> list[str]:
    try:
        names, failure = await app.library.captain.load()
    except (Damaged, TooNew) as error:
        why = _("Your list of games cannot be opened: {cause}.")
        raise Refusal(why.format(cause=error)) from None
    if failure:
        why = _("Only the games added in this visit are listed: {cause}.")
        app.notice(why.format(cause=failure))
    return names


async def enter(app: App, address: Address) -> Screen:
    await app.fetch_games()
    names = await _load(app)
    return friend.Comparison(app, names, address.path) if address.path else Captain(app, names)
