"""Who is to play: a row of seats, and the faces that can be put in the chosen one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from game.core.messages import N_, _
from game.kit import Game
from game.kit.scene import Avatar
from game.library.people import Person
from game.library.players import Player
from game.match.seats import LEVELS
from game.match.text import MAX_NAME, tidy_name
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.parts import BOT_TAGS, ON_TRUST, icon, icon_button
from game.ui.people.editor import Editor
from game.ui.people.faces import PICTURE_NAMES, avatar_of, drawn, face, label_of, newcomer

_ELSEWHERE = {
    "remote": ("phone", N_("Another device"), N_("playing now")),
    "friend": ("letter", N_("A friend, by link"), N_("turn by turn")),
}


class Seat(NamedTuple):
    kind: str  # "human", a bot's level, "friend" or "remote"
    person: Person | None = None  # if it is "human"
    name: str = ""  # of a friend, or of a bot from the days when one could be typed


class Seats:
    def __init__(
        self,
        app: App,
        game: Game[Any],
        seats: Sequence[Seat],
        kinds: Sequence[str],
        resized: Callable[[int, int], None],
    ) -> None:
        """`kinds` are the ways to play from elsewhere. `resized` gets the old and new count."""
        self.seats = list(seats)
        self._app, self._people, self._game = app, app.library.people, game
        self._kinds, self._resized = kinds, resized
        self._at = min(1, len(seats) - 1)  # most often, it is the opponent who is changed
        self._editor: Editor | None = None

    async def settle(self) -> bool:
        """Remember whoever is new here. Returns False if a name has yet to be put right."""
        if self._editor and not await self._editor.save():
            return False
        everyone = self._people.everyone
        if new := [s.person for s in self.seats if s.person and s.person not in everyone]:
            with suppress(ValueError):  # a list that is full or damaged must not stop the match
                await self._people.remember(new)
        return True

    def view(self) -> Node:
        count = len(self.seats)
        heading = h(
            "div.count",
            h("h2", _("Players")),
            self._stepper("minus", _("Fewer players"), count - 1),
            h("output", str(count), aria_label=_("Players")),
            self._stepper("plus", _("More players"), count + 1),
            classes={"fixed": len(self._game.players) == 1},
        )
        seats = [self._seat(number) for number in range(count)]
        return h(
            "div.box.stack",
            heading,
            h("div.portraits.seats", seats, role="radiogroup", aria_label=_("Seats")),
            self._editor.view() if self._editor else self._choices(),
        )

    def _stepper(self, name: str, label: str, count: int) -> Node:
        return icon_button(
            name,
            label,
            aria_disabled=count not in self._game.players,
            data_repeats=True,
            on_click=partial(self._resize, count),
        )

    def _look(self, seat: Seat, number: int = 0) -> tuple[Avatar, str, str]:
        """Its face, its name and its small print."""
        if person := seat.person:
            in_the_log = "" if person.name else _(PICTURE_NAMES[person.picture])
            return drawn(person.picture, person.colour), label_of(Player(person.name)), in_the_log
        if seat.kind in LEVELS:
            bot = Player(seat.name, seat.kind, number)
            return avatar_of(self._people, bot), label_of(bot), _(BOT_TAGS[seat.kind])
        picture, name, detail = _ELSEWHERE[seat.kind]
        return drawn(picture, "clear"), tidy_name(seat.name) or _(name), _(detail)

    def _seat(self, number: int) -> Node:
        seat = self.seats[number]
        avatar, name, detail = self._look(seat, self.seats[:number].count(seat))
        if seat.kind in LEVELS:
            avatar = self._look(Seat(seat.kind))[0]
        choose = partial(self._select, number)
        return _tile("seat", str(number + 1), number == self._at, choose, avatar, name, detail)

    def _choices(self) -> Node:
        seat, seated = self.seats[self._at], [each.person for each in self.seats if each.person]
        people = {each.key: each for each in [*self._people.everyone, *seated]}.values()
        new = h("button.sitter", h("span.face", icon("plus")), _("Someone new"), on_click=self._add)
        legend = _("Who plays as player {number}?").format(number=self._at + 1)
        return h(
            "fieldset.choices",
            h("legend", legend),
            h("div.portraits", [self._choice(Seat("human", each)) for each in people], new),
            h("div.portraits", [self._choice(Seat(kind)) for kind in (*LEVELS, *self._kinds)]),
            self._about(seat),
        )

    def _choice(self, seat: Seat) -> Node:
        value = f"human {seat.person.name}".strip() if seat.person else seat.kind
        chosen = self.seats[self._at]._replace(name="") == seat
        return _tile("who", value, chosen, partial(self._put, seat), *self._look(seat))

    def _about(self, seat: Seat) -> Child:
        if seat.person:
            label = _("Change name or face")
            return h(
                "button.change", icon("pencil"), label, on_click=partial(self._edit, seat.person)
            )
        if seat.kind == "remote":
            return h("p.soft", _("Play opens a lobby, from which you invite them."))
        if seat.kind != "friend":
            return None
        name = h(
            "input",
            value=seat.name,
            placeholder=_("Their name, if you like"),
            maxlength=MAX_NAME,
            aria_label=_("Name of player {number}").format(number=self._at + 1),
            autocomplete="off",
            on_input=lambda text: self._put(seat._replace(name=text)),
        )
        by_turns = _("After each turn you send a link in any chat, and a friend can take days.")
        return [name, h("p.soft", by_turns, " ", _(ON_TRUST))]

    def _select(self, number: int) -> None:
        self._at, self._editor = number, None

    def _put(self, seat: Seat) -> None:
        """Someone who is seated already changes places."""
        if seat.person and seat in self.seats:
            self.seats[self.seats.index(seat)] = self.seats[self._at]
        self.seats[self._at] = seat
        if seat.kind in _ELSEWHERE:
            self._app.reveal(".choices > p")

    def _resize(self, count: int) -> None:
        if count not in self._game.players:
            return
        self._resized(len(self.seats), count)
        last = self.seats[-1]
        like_it = Seat("human", self._unseated()) if last.person else Seat(last.kind)
        self.seats = [*self.seats, like_it][:count]
        self._select(count - 1)

    def _unseated(self) -> Person:
        return unseated(self._people.everyone, self.seats)

    def _add(self) -> None:
        seated = [each.person for each in self.seats if each.person]
        person = newcomer([*self._people.everyone, *seated])
        self._editor = Editor(self._app, person, self._edited, new=True)

    def _edit(self, person: Person) -> None:
        self._editor = Editor(self._app, person, self._edited)

    def _edited(self, person: Person | None) -> None:
        self._editor = None
        if person:
            self._put(Seat("human", self._people.find(person.name)))
        self._app.focus("[name=seat]:checked")


def unseated(everyone: Sequence[Person], seats: Sequence[Seat]) -> Person:
    """The first who has no seat, or else someone new."""
    seated = [seat.person for seat in seats if seat.person]
    free = (person for person in everyone if person not in seated)
    return next(free, None) or newcomer([*everyone, *seated])


def _tile(
    group: str,
    value: str,
    chosen: bool,
    choose: Callable[[], None],
    avatar: Avatar,
    name: str,
    detail: str,
) -> Node:
    radio = h(
        "input",
        type="radio",
        name=group,
        value=value,
        checked=chosen,
        on_change=lambda _on: choose(),
    )
    words = [h("bdi", name), " ", h("small", detail) if detail else None]
    return h("label.sitter.choice", radio, face(avatar), words, key=value)
