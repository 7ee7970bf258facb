"""The people who play on this device. A match knows them by name alone, as its record does.

The setting `name` says which of them the device belongs to. Until that is given, it is the person
with no name.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.core.messages import _
from game.kit.pyramids import SEAT_COLOURS
from game.kit.words import quoted
from game.library.buffer import Buffer
from game.library.settings import SETTING, Settings
from game.library.store import Entries, Writes
from game.match.formats import Damaged, field, read_fields
from game.match.text import is_default_name, tidy_name

KEY = "people"
FORMAT = 1
MOST = 200
PICTURES = (
    *("fox", "owl", "frog", "cat", "bear", "rabbit"),
    *("penguin", "lion", "mouse", "pig", "dog", "martian"),
)
_OWN_NAME = f"{SETTING}name"
_MOST_EARLIER = 20


class Person(NamedTuple):
    name: str
    colour: str
    picture: str
    earlier: tuple[str, ...] = ()  # names, under which their older matches are saved

    @classmethod
    def called(cls, name: str) -> "Person":
        """Someone who has chosen no look. It follows from the name, so all devices agree."""
        number = sum(place * ord(letter) for place, letter in enumerate(name.casefold(), 1))
        return cls(name, SEAT_COLOURS[number % 7], PICTURES[number % len(PICTURES)])

    @property
    def key(self) -> str:
        return self.name.casefold()

    @property
    def keys(self) -> set[str]:
        return {name.casefold() for name in (self.name, *self.earlier)}


class People:
    """A list that is damaged or too new raises Damaged or TooNew, and is never written over."""

    def __init__(self, buffer: Buffer, settings: Settings) -> None:
        self._buffer, self._settings = buffer, settings
        self._hold([])

    async def load(self) -> None:
        entries, failure = await self._buffer.read([KEY])
        if KEY in entries or not failure:
            with suppress(ValueError):  # the first change will say what is wrong
                self._hold(_stored(entries))

    @property
    def you(self) -> Person:
        return _owner(self._people, self._settings.get("name"))

    @property
    def everyone(self) -> list[Person]:
        """You first."""
        you = self.you
        return [you, *(each for each in self._people if each.name and each.key != you.key)]

    def find(self, name: str) -> Person:
        """Whoever has this name or used to, even if they are not remembered."""
        person = self._by_name.get(name.casefold())
        if person and person.name:
            return person
        you = self.you
        return you if person or name.casefold() in ("", you.key) else Person.called(name)

    async def save(self, person: Person, was: str | None = None) -> None:
        """Add someone, or change whoever had that name. Raises ValueError, with the reason."""

        def edit(people: list[Person], own: str) -> tuple[list[Person], str]:
            you = _owner(people, own)
            is_you = was is not None and was.casefold() in ("", you.key)
            old = you if is_you else next((p for p in people if p.name == was), None)
            others = [p for p in people if p is not old and (p.name or not is_you)]
            _check_name(person.name, others if is_you else [you, *others], may_be_empty=is_you)
            place = people.index(old) if old in people else len(people)
            new = _also_called(person, [old.name, *old.earlier] if old else [was or ""])
            return [*others[:place], new, *others[place:]], person.name if is_you else own

        await self._change(edit)

    async def remember(self, people: Sequence[Person]) -> None:
        """Add those who are not here yet. It also undoes a removal."""
        await self._change(lambda here, own: (_joined(here, people), own))

    async def remove(self, name: str) -> Person | None:
        """Their matches stay. Returns them as they were stored, or None if they had gone."""
        removed = None

        def edit(people: list[Person], own: str) -> tuple[list[Person], str]:
            nonlocal removed
            removed = next((each for each in people if each.name == name), None)
            return [each for each in people if each is not removed], own

        await self._change(edit)
        return removed

    async def _change(self, edit: Callable[[list[Person], str], tuple[list[Person], str]]) -> None:
        def decide(entries: Entries) -> Writes:
            before, own = _stored(entries), entries.get(_OWN_NAME, "")
            people, new_own = edit(before, own)
            if len(people) > MOST:
                why = _("A device remembers at most {count:,} people.")
                raise ValueError(why.format(count=MOST))
            writes: Writes = {} if people == before else {KEY: _write(people)}
            return writes | ({} if new_own == own else {_OWN_NAME: new_own or None})

        await self._buffer.change([KEY, _OWN_NAME], decide)
        await self._settings.load()
        await self.load()

    def _hold(self, people: list[Person]) -> None:
        self._people = people  # as last read, since a screen cannot wait for them
        earlier = {key: person for person in people for key in person.keys}
        self._by_name = earlier | {person.key: person for person in people}


def merge(entries: Mapping[str, str], incoming: str, their_name: str = "") -> tuple[Writes, bool]:
    """What adds another device's people to the stored ones, and whether they all went in."""
    if not (incoming or their_name):
        return {}, True
    try:
        here, theirs = _stored(entries), _parse(incoming) if incoming else []
    except ValueError:
        return {}, False
    if their_name and (owner := _owner(theirs, their_name)) not in theirs:
        # Whoever gave a name only in a lobby has no entry, and needs none on their own device.
        own = entries.get(_OWN_NAME, their_name)
        theirs = theirs if own.casefold() == owner.key else [*theirs, owner]
    people = _joined(here, theirs)
    return {} if people[:MOST] == here else {KEY: _write(people[:MOST])}, len(people) <= MOST


def _owner(people: Sequence[Person], name: str) -> Person:
    name = tidy_name(name)
    named = (each for each in people if each.key == name.casefold())
    renamed = (each for each in people if name.casefold() in each.keys)
    unnamed = (each._replace(name=name) for each in people if not each.name)
    return next(named, None) or next(renamed, None) or next(unnamed, Person(name, "orange", "fox"))


def _check_name(name: str, others: Sequence[Person], *, may_be_empty: bool) -> None:
    if not (name or may_be_empty):
        raise ValueError(_("Type a name."))
    if is_default_name(name):
        raise ValueError(_("{name} is for a seat with no name.").format(name=quoted(name)))
    if name and any(each.key == name.casefold() for each in others):
        raise ValueError(_("Someone here is called {name} already.").format(name=quoted(name)))


def _also_called(person: Person, names: Sequence[str]) -> Person:
    earlier = {name.casefold(): name for name in [*person.earlier, *names] if name}
    earlier.pop(person.key, None)
    return person._replace(earlier=tuple(earlier.values())[:_MOST_EARLIER])


def _joined(here: Sequence[Person], theirs: Sequence[Person]) -> list[Person]:
    """People pair off by name, and then by an earlier name. This device's choices stand."""
    people = list(here)
    their_keys = {each.key for each in theirs}
    for person in theirs:
        same = [n for n, each in enumerate(people) if each.key == person.key] or [
            n
            for n, each in enumerate(people)
            if each.key not in their_keys and not each.keys.isdisjoint(person.keys)
        ]
        if same:
            taken = {key for each in people for key in each.keys}
            new = [name for name in (person.name, *person.earlier) if name.casefold() not in taken]
            people[same[0]] = _also_called(people[same[0]], new)
        else:
            people.append(person)
    return people


def _stored(entries: Mapping[str, str]) -> list[Person]:
    return _parse(entries[KEY]) if KEY in entries else []


def _parse(text: str) -> list[Person]:
    found = field(read_fields(text, FORMAT), "people", list)
    if len(found) > MOST:
        raise Damaged(_("it lists more than {count:,} people").format(count=MOST))
    return list({person.key: person for person in map(_person, found)}.values())


def _person(fields: Any) -> Person:
    if not isinstance(fields, dict):
        raise Damaged(_("it is not what Pyramidion writes"))
    name, colour, picture = (field(fields, each, str) for each in Person._fields[:3])
    earlier = [tidy_name(each) for each in field(fields, "earlier", list) if isinstance(each, str)]
    usual = Person.called(tidy_name(name))
    colour = colour if colour in SEAT_COLOURS else usual.colour
    picture = picture if picture in PICTURES else usual.picture
    return _also_called(Person(usual.name, colour, picture), earlier)


def _write(people: Sequence[Person]) -> str:
    return json.dumps({"format": FORMAT, "people": [each._asdict() for each in people]})
