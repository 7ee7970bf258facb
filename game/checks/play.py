"""Plays matches at random, and makes the checks on the way."""

from itertools import product
from random import Random
from typing import Any

from game.checks import rules, scene, table
from game.checks.definition import check_definition, check_examples, check_lesson
from game.checks.fault import Fault, at
from game.core import IllegalStep, SetupError
from game.kit import Game
from game.match import Match


def check(game: Game[Any], *, steps: int = 400, looks: int = 12, seed: int = 0) -> None:
    """Raise the first Fault in a catalogued game, over one random match of each set-up."""
    rng = Random(seed)
    for match in setups(game):
        play_out(match, rng, steps)
        check_match(match, rng, looks)


def setups(game: Game[Any]) -> list[Match]:
    """A new match for every player count and choice of options that the game accepts."""
    matches = []
    with at(None):
        check_definition(game)
        names = [option.name for option in game.options]
        choices = product(*(option.values for option in game.options))
        for players, values in product(game.players, choices):
            options: dict[str, Any] = dict(zip(names, values, strict=True))
            try:
                rules.check_is_position(game.start(players, **options), game.start)
                matches.append(Match(game.id, players, rules=game.rules, **options))
            except SetupError as error:
                if all(options[each.name] == next(iter(each.values)) for each in game.options):
                    cause = f"{players} players cannot start with the default options. {error}"
                    raise Fault("start", cause, game.start) from None
        for match in matches:
            with at(match):
                rules.check_position(match)
        check_examples(game)
        check_lesson(game)
    return matches


def play_out(match: Match, rng: Random, steps: int) -> None:
    """Play at random until the end, or until the match is so many steps long."""
    while match.length < steps and match.winners is None:
        advance(match, rng.choice(match.due.steps))


def advance(match: Match, step: str) -> None:
    """Make a legal step, with the quick checks."""
    with at(match, step):
        try:
            match.play(step)
        except IllegalStep:
            with at(match):
                rules.check_steps(match)  # says why a listed step was refused
            raise
        except AttributeError:
            rules.check_is_position(match.position.after(step), match.position.after)
            raise
    with at(match):
        rules.check_position(match)


def check_match(match: Match, rng: Random, looks: int) -> None:
    """Look closely at each new kind of moment in a match, at its end, and at `looks` others."""
    chosen = {match.length, *rng.sample(range(match.length), min(looks, match.length))}
    kinds: set[tuple[str, ...]] = set()
    for length in range(match.length + 1):
        # A moment is known by the first words of the steps on either side.
        around = [match.step_at(n) for n in (length - 1, length) if 0 <= n < match.length]
        kind = tuple(step.split()[0] for step in around)
        if length in chosen or (kind not in kinds and len(kinds) < 4 * looks):
            kinds.add(kind)
            look(match.until(length), rng)
    with at(match):
        rules.check_record(match)


def look(match: Match, rng: Random) -> None:
    """Every check that concerns one position."""
    with at(match):
        rules.check_position(match)
        rules.check_steps(match)
        rules.check_repeatable(match, rng)
        rules.check_refusals(match, rng)
        scene.check_scenes(match, rng)
        table.check_offers(match, rng)
        table.check_telling(match)
