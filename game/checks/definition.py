"""Checks on what a game declares."""

import re
from contextlib import suppress
from inspect import signature
from typing import Any

from game.checks.fault import Fault, at
from game.core import IllegalStep
from game.kit import Game
from game.kit.dice import Face
from game.kit.lesson import NAMES, Lesson, steps_in
from game.match import Match, record
from game.match.text import is_one_line, plain

_WORD = re.compile("[a-z][a-z0-9_-]*")
_GIVEN = {
    "scene": ("position", "view"),
    "offers": ("position", "seat"),
    "ask": ("position", "picked", "names"),
    "tell": ("before", "step", "after", "names"),
    "standing": ("position", "names"),
    "score": ("position", "seat"),
    "why_not": ("position", "step", "names"),
    "invariant": ("position",),
}


def check_definition(game: Game[Any]) -> None:
    for field in ("title", "tagline", "designer", "publisher", "link"):
        if not isinstance(words := getattr(game, field), str):
            raise Fault("box", f"`{field}` must be text, not {words!r}.")
    minutes = game.minutes or (0, 0)
    if not isinstance(minutes, tuple) or [*map(type, minutes)] != [int, int]:
        raise Fault("box", "`minutes` must be the least and the most, such as (5, 10).")
    if game.decided_by not in (None, "luck", "both", "skill"):
        raise Fault("box", '`decided_by` must be "luck", "skill" or "both".')
    if not _WORD.fullmatch(game.id):
        raise Fault("id", f"The id {game.id!r} is not a lower-case word, as records need.")
    if not isinstance(game.players, range) or not game.players or game.players.step != 1:
        raise Fault("players", "`players` must be a range, as range(2, 5) is for 2 to 4.")
    if game.players[0] < 1 or game.players[-1] > 10:
        raise Fault("players", "A table seats from 1 to 10 players.")
    _check_functions(game)
    if game.link and not game.link.startswith(("https://", "http://")):
        raise Fault("box", f"`link` must be the address of a web page, not {game.link!r}.")
    if any(isinstance(die, Face) for die in game.dice):
        raise Fault("dice", "`dice` must be a list of dice, such as [D6].")
    if not all(die and all(isinstance(face, Face) for face in die) for die in game.dice):
        raise Fault("dice", 'A die is a list of faces, such as [Face("heads"), Face("tails")].')
    names = [option.name for option in game.options]
    for option in game.options:
        name = option.name
        if not _WORD.fullmatch(name) or names.count(name) > 1:
            raise Fault("option", f"The option {name!r} needs a lower-case word of its own.")
        if record.is_reserved(name):
            raise Fault("option", f"No option can be called {name!r}: records or links use that.")
        spelt = [str(value) for value in option.values]
        if not spelt or not all(text and text == plain(text) for text in spelt):
            raise Fault("option", f"The option {name!r} needs values, in lower case.")
        if option.usual and any(option.usual(n) not in option.values for n in game.players):
            raise Fault("option", f"The usual {name!r} is none of its values.", option.usual)
    if game.earlier and (game.earlier.id, game.earlier.rules) != (game.id, game.rules - 1):
        raise Fault("earlier", f"`earlier` must be version {game.rules - 1} of the same game.")
    if game.rules > 1 and not game.earlier:
        raise Fault("earlier", f"Records of rules version {game.rules - 1} need `earlier`.")


def _check_functions(game: Game[Any]) -> None:
    for field, given in _GIVEN.items():
        if (function := getattr(game, field)) is not None:
            try:
                with suppress(ValueError):  # some built-in functions have no signature
                    signature(function).bind(*given)
            except TypeError:
                cause = f"`{field}` must be a function of ({', '.join(given)})."
                raise Fault("function", cause, function) from None


def check_examples(game: Game[Any]) -> None:
    """The rules page pictures where each example leads."""
    for rule in game.guide:
        match = Match(game.id, rules=game.rules)
        for step in steps_in(f"{rule.example}, {rule.move}"):
            with at(match, step):
                try:
                    match.play(step)
                except IllegalStep as error:
                    raise Fault("example", f"An example in the guide is illegal. {error}") from None


def check_lesson(game: Game[Any]) -> None:
    """Its steps are legal, and its last one ends the match."""
    if game.lesson is None:
        return
    if not isinstance(game.lesson, Lesson) or len(NAMES) not in game.players:
        raise Fault("lesson", "`lesson` must be a Lesson, in a game that two can play.")
    match = Match(game.id, len(NAMES), rules=game.rules)
    for step, _task in game.lesson.script():
        with at(match, step):
            try:
                match.play(step)
            except IllegalStep as error:
                raise Fault("lesson", f"The lesson’s step {step!r} is illegal. {error}") from None
            if match.steps[-1] != step:
                raise Fault("lesson", f"Spell the lesson’s {step!r} as {match.steps[-1]!r}.")
    if match.winners is None or not all(steps_in(task.steps) for task in game.lesson.tasks):
        raise Fault("lesson", "Each task of a lesson needs steps, and the last ends the match.")


def fits_a_record(part: object) -> bool:
    """Whether this can be a step, or one seat's part of a sealed one."""
    return (
        isinstance(part, str)
        and 0 < len(part) <= record.MAX_LINE
        and part == plain(part)
        and is_one_line(part)
        and not re.search("^#|[:/]", part)
    )
