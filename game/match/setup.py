"""Checks on what a match starts with."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.core import SetupError
from game.core.messages import _, ngettext
from game.kit import Game
from game.kit.definition import Value
from game.kit.words import listed, quoted, sentences
from game.match.text import MAX_NAME, default_name, is_one_line, plain


def check_players(game: Game[Any], players: object) -> int:
    if type(players) is not int or players not in game.players:
        fewest, most = game.players[0], game.players[-1]
        if fewest < most:
            cause = _("{game} is for {fewest} to {count:,} players, not {given}.")
        else:
            cause = ngettext(
                "{game} is for {count:,} player, not {given}.",
                "{game} is for {count:,} players, not {given}.",
                most,
            )
        cause = cause.format(game=game.title, fewest=fewest, count=most, given=quoted(players))
        raise SetupError(cause, "players")
    return players


def check_options(game: Game[Any], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option of the game, with its default where none is given."""
    known = [option.name for option in game.options]
    for name in given:
        if name not in known:
            cause = _("{game} has no option {option}.").format(game=game.title, option=quoted(name))
            has = _("Its options are {options}.") if known else _("It has no options.")
            raise SetupError(sentences(cause, has.format(options=listed(known))), name)
    options = {}
    for option in game.options:
        spelt = {str(value): value for value in option.values}
        wanted = plain(str(given.get(option.name, next(iter(spelt)))))
        if wanted not in spelt:
            cause = _("The option {option} is {values}, not {given}.").format(
                option=option.name, values=listed(spelt, "or"), given=quoted(wanted)
            )
            raise SetupError(cause, option.name)
        options[option.name] = spelt[wanted]
    return options


def usual_options(game: Game[Any], players: int) -> dict[str, Value]:
    """What set-up preselects."""
    return {
        option.name: option.usual(players) if option.usual else next(iter(option.values))
        for option in game.options
    }


def suited_options(game: Game[Any], players: int, chosen: Mapping[str, Value]) -> dict[str, Value]:
    """Those of the chosen that suit so many players, and the usual for the rest."""
    kept = (o.name for o in game.options if chosen.get(o.name) in o.values_for(players))
    return usual_options(game, players) | {name: chosen[name] for name in kept}


def check_names(players: int, given: Sequence[str]) -> tuple[str, ...]:
    """A name for every seat."""
    is_list = isinstance(given, Sequence) and not isinstance(given, str)
    if not is_list or len(given) > players or not all(isinstance(name, str) for name in given):
        raise SetupError(f"Give the names as a list of at most {players} strings.")
    names = [name.strip() for name in given] + [""] * (players - len(given))
    for seat, name in enumerate(names):
        if len(name) > MAX_NAME or not is_one_line(name):
            cause = _("A name is one line of at most {count:,} characters, unlike {name}.")
            raise SetupError(cause.format(count=MAX_NAME, name=quoted(name)), f"p{seat + 1}")
    return tuple(name or default_name(seat) for seat, name in enumerate(names))
