"""The form for a person's name, picture and colour."""

from collections.abc import Callable
from functools import partial

from game.core.messages import _
from game.kit.pyramids import COLOURS
from game.library.people import PICTURES, Person
from game.match.formats import Damaged, TooNew
from game.match.text import MAX_NAME, tidy_name
from game.ui.app import App
from game.ui.node import Child, Node, h
from game.ui.people.faces import PICTURE_NAMES, drawn, face, newcomer

_NAME = ".person-form input[type=text]"


class Editor:
    def __init__(
        self, app: App, person: Person, done: Callable[[Person | None], None], *, new: bool = False
    ) -> None:
        """`done` gets them once they are saved, or None if nothing is changed."""
        self.was = None if new else person.name
        self._app, self._person, self._done = app, person, done
        self._is_you = not new and person.key == app.library.people.you.key
        self._typed = "" if new else person.name
        self._why_not, self._saving = "", False
        app.focus(_NAME)

    def view(self, more: Child = None) -> Node:
        person = self._person
        name = h(
            "input",
            type="text",
            value=self._typed,
            placeholder=_("You") if self._is_you else self._unless_named(),
            maxlength=MAX_NAME,
            autocomplete="off",
            enterkeyhint="done",
            aria_label=_("Name"),
            on_input=self._type,
        )
        pictures = [
            self._choice("picture", each, _(PICTURE_NAMES[each]), face(drawn(each, person.colour)))
            for each in PICTURES
        ]
        colours = [
            self._choice("colour", each, _(each), face(drawn(person.picture, each)))
            for each in COLOURS
        ]
        unnamed = _("With no name, the log calls you {name}.")
        hint = unnamed.format(name=_(PICTURE_NAMES[person.picture]))
        return h(
            "form.person-form.stack",
            h("div.name", face(drawn(person.picture, person.colour)), name),
            h("p.soft", hint) if self._is_you and not self._typed.strip() else None,
            h("p.why-not", self._why_not, role="alert"),
            h("fieldset", h("legend", _("Picture")), h("div", pictures)),
            h("fieldset", h("legend", _("Colour")), h("div", colours)),
            h(
                "div.row",
                h("button.primary", _("Save"), type="submit"),
                h("button", _("Cancel"), type="button", on_click=partial(self._done, None)),
                more,
            ),
            on_submit=self.save,
            on_keys={"Escape": partial(self._done, None)},
        )

    async def save(self) -> bool:
        """Returns False if it has said why not."""
        person = self._person._replace(name=tidy_name(self._typed) or self._unless_named())
        if self._saving:
            return False
        self._saving = True
        try:
            await self._app.library.people.save(person, self.was)
        except (Damaged, TooNew) as error:
            self._why_not = unreadable(error)
        except ValueError as error:
            self._why_not = str(error)
        else:
            self._done(person)
            return True
        self._saving = False
        self._app.focus(_NAME)
        return False

    def _unless_named(self) -> str:
        if self.was is not None:
            return ""
        return newcomer(self._app.library.people.everyone, self._person.picture).name

    def _type(self, text: str) -> None:
        self._typed, self._why_not = text, ""

    def _choice(self, part: str, value: str, label: str, shown: Node) -> Node:
        def choose(_checked: bool) -> None:
            person = self._person
            self._person = (
                person._replace(picture=value)
                if part == "picture"
                else person._replace(colour=value)
            )

        radio = h(
            "input",
            type="radio",
            name=part,
            value=value,
            checked=getattr(self._person, part) == value,
            aria_label=label,
            on_change=choose,
        )
        return h("label.choice", radio, shown, title=label)


def unreadable(error: ValueError) -> str:
    return _("This device’s people cannot be changed: {cause}.").format(cause=error)
