"""What a link may have to ask before it opens its match. Each answer opens the link again."""

from game.core.messages import _
from game.library.store import StoreError
from game.match.link import pack
from game.match.text import MAX_NAME, is_default_name, shown_name, tidy_name
from game.turns.link import TurnLink
from game.turns.meeting import Meeting, join, keep
from game.ui.app import App, Screen
from game.ui.guide import guide
from game.ui.node import Child, Node, h
from game.ui.parts import ON_TRUST, page, players


class _Question(Screen):
    phase = "turn"

    def __init__(self, app: App, link: TurnLink) -> None:
        super().__init__(app)
        self._link = link

    @property
    def title(self) -> str:
        return _("{game}, by turns").format(game=self._link.match.definition.title)

    def _open_again(self) -> None:
        if self.app.screen is self:  # or the player has gone elsewhere meanwhile
            self.app.go(self.app.platform.fragment(), replace=True)


class Joining(_Question):
    def __init__(self, app: App, link: TurnLink) -> None:
        super().__init__(app, link)
        self._seat, self._reading = link.match.movers[0], False
        given = link.match.names[self._seat]
        self._name = app.library.settings.get("name") if is_default_name(given) else given

    def view(self) -> Node:
        match = self._link.match
        field = h(
            "input",
            value=self._name,
            placeholder=shown_name(match.names[self._seat]),
            maxlength=MAX_NAME,
            autocomplete="nickname",
            on_input=self._type,
        )
        form = h(
            "form.box.stack",
            h("h2", _("It is {name}’s turn. Is that you?").format(name=match.called[self._seat])),
            h(
                "p",
                _("The players are {names}.").format(names=players(match.called, self._link.seats)),
            ),
            self._caution(),
            h("label.stack", _("Your name (optional)"), field),
            h("button#join.primary", _("Join and play"), type="submit"),
            on_submit=self._join,
        )
        how = _("Take your turn, and send back the link that you get. There is no hurry.")
        more = (
            # Here, since nothing but its link leads back to this screen.
            h("button", _("Read the rules"), aria_expanded=self._reading, on_click=self._read),
            h("a.button", _("Just watch"), href=f"#replay/{pack(str(match))}"),
        )
        about = h("p.soft", how, " ", _(ON_TRUST))
        rules = h("div.box", guide(match.definition, 300)) if self._reading else None
        return page(self.title, form, about, h("div.row", more), rules, classes={"joining": True})

    def _caution(self) -> Child:
        if self._seat in self._link.taken:
            words = _(
                "This seat has been played somewhere else. If that was you, in the installed app "
                "or another browser, paste the link there under “Open a link”, or go on here."
            )
            return h("p.caution", words)
        if self._link.seats.count("friend") - len(self._link.taken) > 1:
            return h("p.soft", _("If you play later, wait for the link that names your seat."))
        return None

    def _read(self) -> None:
        self._reading = not self._reading
        if self._reading:
            self.app.reveal(".guide > :first-child")

    def _type(self, text: str) -> None:
        self._name = text

    async def _join(self) -> None:
        library, name = self.app.library, tidy_name(self._name)
        if not await library.saves.by_turns(self._link.id):  # or another tab has joined meanwhile
            await keep(library.saves, join(self._link, name))
        if name and not library.settings.get("name"):
            await library.settings.put("name", name)
        self._open_again()


class Claimed(_Question):
    """The player may have two devices or an old backup. Or someone else has played their seat."""

    def __init__(self, app: App, link: TurnLink, meeting: Meeting) -> None:
        super().__init__(app, link)
        self._save, self._at = meeting.save, meeting.at

    def view(self) -> Node:
        match, back = self._save.match, f"#match/{self._save.id}"
        if self._at < match.length:
            what = _("From step {number:,}, this link has steps for your seat.")
            told = match.words_at(self._at)
        else:
            what, told = _("This link says that you resigned."), ""
        why = _(
            "That did not happen on this device. Go on only if it was you, on another device or "
            "since the backup that you restored."
        )
        swap = h("button", _("I took the wrong seat"), on_click=self._change_seat)
        answers = (
            h("button", _("That was me: go on"), on_click=self._accept),
            swap if match.players > 2 else None,
            h("a.button.primary", _("Keep my copy"), href=back),
        )
        box = h(
            "div.box.stack",
            h("p", h("b", what.format(number=self._at + 1)), " ", told, role="alert"),
            h("p", why),
            h("div.row", answers),
        )
        return page(self.title, box, back=back)

    async def _accept(self) -> None:
        await keep(self.app.library.saves, self._save)
        self._open_again()

    async def _change_seat(self) -> None:
        """Nothing is lost, since the link has every step of the copy."""
        try:
            await self.app.library.saves.delete(self._save.id)
        except StoreError as error:
            self.app.notice(_("That match could not be deleted: {cause}.").format(cause=error))
        else:
            self._open_again()
