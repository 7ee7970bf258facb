"""How each player is shown and what they are called, at a table and away from it.

Someone who has given no name is "You" on a label. A game's sentences are in the third person, in
every language, so those call them by their picture: "Fox passed."
"""

from collections.abc import Sequence
from functools import partial

from game.core.messages import N_, _
from game.kit.dice import Icon
from game.kit.pyramids import SEAT_COLOURS
from game.kit.scene import Avatar
from game.library.people import PICTURES, People, Person
from game.library.players import Player, identify
from game.match import Match
from game.match.seats import bot_name, bot_nicknames
from game.match.text import Nickname, is_default_name, shown_name
from game.ui.colours import PLASTIC, ink_on
from game.ui.node import Node, h
from game.ui.people.drawings import DRAWINGS

# Translators: each is a picture, and the name of a player who has that picture and no other name.
PICTURE_NAMES = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "frog": N_("Frog"),
    "cat": N_("Cat"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "mouse": N_("Mouse"),
    "pig": N_("Pig"),
    "dog": N_("Dog"),
    # Translators: a creature from Mars.
    "martian": N_("Martian"),
}
_BOT_COLOURS = {"easy": "cyan", "medium": "blue", "master": "purple"}


def drawn(picture: str, colour: str = "") -> Avatar:
    return Avatar(colour, Icon(shapes=DRAWINGS[picture]))


def avatar_of(people: People, player: Player) -> Avatar:
    """With no colour, it takes one that is free at the table."""
    if player.level:
        return drawn(player.level, "" if player.number else _BOT_COLOURS[player.level])
    if player.device:
        return drawn("guest")
    if is_default_name(player.name):
        return drawn(PICTURES[(ord(player.name[-1]) - ord("1")) % len(PICTURES)])
    person = people.find(player.name)
    return drawn(person.picture, person.colour)


def avatars_for(people: People, players: Sequence[Player]) -> list[Avatar]:
    """For one table, where a bot leaves a colour to a person who has chosen it."""
    avatars = [avatar_of(people, player) for player in players]
    chosen = {a.colour for a, player in zip(avatars, players, strict=True) if not player.level}
    return [
        avatar._replace(colour="") if player.level and avatar.colour in chosen else avatar
        for avatar, player in zip(avatars, players, strict=True)
    ]


def at_the_table(
    people: People, match: Match, seats: Sequence[str], devices: Sequence[str] = ()
) -> tuple[Avatar, ...]:
    """Each seat's, in the colour that it has in this match."""
    players = identify(people, match.names, seats, devices)
    return match.definition.avatars(avatars_for(people, players))


def label_of(player: Player) -> str:
    if player.name:
        return shown_name(player.name)
    if player.level:
        return bot_name(player.level, player.number)
    return _("Guest") if player.device else _("You")


def nicknames(
    people: People, names: Sequence[str], seats: Sequence[str], devices: Sequence[str] = ()
) -> tuple[dict[int, Nickname], int | None]:
    """What the seats with no name are called, and which seat is "You" if one is."""
    found, you, players = (
        bot_nicknames(names, seats),
        people.you,
        identify(people, names, seats, devices),
    )
    if Player(you.name) not in players:
        return found, None
    seat = players.index(Player(you.name))
    found[seat] = (lambda: you.name) if you.name else partial(_, PICTURE_NAMES[you.picture])
    alone = (
        sum(kind == "human" and not (devices and devices[s]) for s, kind in enumerate(seats)) == 1
    )
    return found, seat if alone and is_default_name(names[seat]) and not you.name else None


def introduce(people: People, match: Match, seats: Sequence[str]) -> None:
    match.nicknames, match.you = nicknames(people, match.names, seats)


def newcomer(others: Sequence[Person], picture: str = "") -> Person:
    """Someone unlike the others, who is called by their picture until they type a name."""
    picture = picture or min(PICTURES, key=[each.picture for each in others].count)
    colour = min(SEAT_COLOURS, key=[each.colour for each in others].count)
    name, taken = _(PICTURE_NAMES[picture]), {key for each in others for key in each.keys}
    names = [name, *(f"{name} {number}" for number in range(2, len(taken) + 2))]
    return Person(next(each for each in names if each.casefold() not in taken), colour, picture)


def face(avatar: Avatar) -> Node:
    """A picture on a disc. It is decoration, and goes beside a name."""
    colour = PLASTIC[avatar.colour or "white"]
    shapes = avatar.icon.shapes if avatar.icon else DRAWINGS["guest"]
    return h(
        "svg.face",
        h("path", d=shapes),
        viewBox="-5.5 -5.5 35 35",
        style={"background-color": colour, "fill": ink_on(colour)},
        aria_hidden=True,
    )
