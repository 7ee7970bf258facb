"""Checks on a game's rules, at the position that a match has reached."""

from collections.abc import Iterator, Sequence
from random import Random

from game.checks.definition import fits_a_record
from game.checks.fault import Fault, at
from game.core import Choice, Due, IllegalStep, Over, RecordError, Roll, Sealed
from game.kit import rolls
from game.match import Match
from game.net.wire import STEP

_NONSENSE = ("", "?", "0", "-1", "/", "a/b", "x: y", "roll", "p0", "p99", "z9", "²", "é \x00", "{}")


def check_is_position(made: object, maker: object) -> None:
    if not (hasattr(made, "due") and hasattr(made, "after")):
        cause = f"This must return a position, which has `due` and `after`. It returned {made!r}."
        raise Fault("position", cause, maker)


def check_position(match: Match) -> None:
    """The quick checks, which are made after every step."""
    game, position, due = match.definition, match.position, match.due
    if why := _why_no_hash(position):
        for field in getattr(type(position), "__match_args__", ()):
            if inner := _why_no_hash(getattr(position, field)):
                why = f"`{field}` has an {inner}"
        cause = f"A position must be frozen and hold only tuples, numbers and text ({why})."
        raise Fault("hash", cause, type(position))
    if not isinstance(due, Choice | Roll | Sealed | Over):
        cause = f"`due` must return a Choice, Roll, Sealed or Over, not {due!r}."
        raise Fault("due", cause, position.due)
    seats = due.winners if isinstance(due, Over) else match.movers
    if not isinstance(seats, Sequence):
        cause = f"{type(due).__name__} needs a list of seats, such as [0], and has {seats!r}."
        raise Fault("seats", cause, position.due)
    if not _are_seats(seats, match.players):
        cause = f"{type(due).__name__} needs different seats from 0 to {match.players - 1}"
        raise Fault("seats", f"{cause}, and has {seats!r}.", position.due)
    if isinstance(due, Sealed) and not 0 < len(due.seats) == len(due.parts):
        raise Fault("seats", "Sealed needs one list of parts for each seat.", position.due)
    for steps in _lists(match):
        if isinstance(steps, str) or not isinstance(steps, Sequence):
            cause = f"Steps must come as a list or a tuple, not as a {type(steps).__name__}."
            raise Fault("steps", cause, position.due)
        if not steps:
            cause = "The match is stuck: it is not over, and no step is legal."
            raise Fault("stuck", cause, position.due)
    if game.invariant and not game.invariant(position):
        raise Fault("invariant", f"The invariant is false of {position!r}.", game.invariant)


def check_steps(match: Match) -> None:
    """Legal steps can be written down, and read back as themselves."""
    game, due = match.definition, match.position.due
    for steps in _lists(match):
        for step in steps:
            if not fits_a_record(step):
                cause = (
                    f"The step {step!r} does not fit a record. A step is lower-case text with "
                    "single spaces, holds no “:” or “/”, and starts with no “#”."
                )
                raise Fault("format", cause, due)
        # A die may well have two faces alike.
        if not isinstance(match.due, Roll) and len(set(steps)) < len(steps):
            twice = next(step for step in steps if steps.count(step) > 1)
            raise Fault("twice", f"The step {twice!r} is listed twice.", due)
    longest = "/".join(max(steps, key=len) for steps in _lists(match))
    if len(longest) > STEP:
        cause = f"The step “{longest[:30]}…” has {len(longest):,} characters"
        raise Fault("long", f"{cause}, and other devices refuse more than {STEP}.", due)
    if match.rolling and game.dice and {*match.due.steps} != {*rolls(game.dice)}:
        raise Fault("dice", "The steps of a Roll must be `rolls(dice)`, of the game's dice.", due)
    for step in _each_part_once(match):
        if game.spell(step) != step:
            raise Fault("spell", f"`spell` changes the legal step {step!r}.", game.spell)


def check_repeatable(match: Match, rng: Random) -> None:
    """The same step from the same position always leads to the same place."""
    position, game = match.position, match.definition
    advice = "Rules must not draw random numbers or change a position."
    if match.length == 0 and game.start(match.players, **match.options) != position:
        raise Fault("repeat", f"`start` gave two unequal positions. {advice}", game.start)
    legal, before = _legal(match.due), hash(position)
    for step in rng.sample(legal, min(len(legal), 6)):
        one, other = match.until(match.length), match.until(match.length)
        with at(match, step):
            one.play(step)
        with at(one):
            check_position(one)
        with at(match, step):
            other.play(step)
            if one.position != other.position or hash(position) != before:
                cause = f"The same step led to two unequal positions. {advice}"
                raise Fault("repeat", cause, position.after)
    if legal and _legal(position.due()) != legal:
        raise Fault("repeat", f"`due` gave two answers for one position. {advice}", position.due)


def check_refusals(match: Match, rng: Random) -> None:
    """Whatever is typed, it is either a legal step or is refused with a reason."""
    trial, legal = match.until(match.length), _legal(match.due)
    was = hash(trial.position), trial.length, legal
    for text in _near_misses(match, rng):
        with at(match, text):
            try:
                trial.play(text)
            except IllegalStep as error:
                if not (isinstance(error.args[0], str) and error.args[0].strip()):
                    cause = f"{text!r} was refused with no reason."
                    raise Fault("reason", cause, match.definition.why_not) from None
                if was != (hash(trial.position), trial.length, _legal(trial.due)):
                    cause = f"Refusing {text!r} changed the position."
                    raise Fault("refusal", cause, match.definition.why_not) from None
            else:
                trial = match.until(match.length)


def check_record(match: Match) -> None:
    """A match's record reads back as the same match."""
    try:
        again = Match.parse(str(match))
    except RecordError:
        again = None
    if not again or (str(again), again.position) != (str(match), match.position):
        cause = "The record replays to another position. Rules must depend on the steps alone."
        raise Fault("record", cause, match.position.after)


def _why_no_hash(value: object) -> str:
    try:
        hash(value)
    except TypeError as error:
        return str(error)
    return ""


def _are_seats(seats: Sequence[object], players: int) -> bool:
    return len(set(seats)) == len(seats) and all(
        isinstance(seat, int) and 0 <= seat < players for seat in seats
    )


def _lists(match: Match) -> Sequence[Sequence[str]]:
    due = match.due
    return due.parts if isinstance(due, Sealed) else [] if isinstance(due, Over) else [due.steps]


def _legal(due: Due) -> Sequence[str]:
    """The steps as they are now, without listing the combinations of a sealed turn."""
    if isinstance(due, Sealed):
        return Sealed(due.seats, tuple(map(tuple, due.parts))).steps
    return tuple(due.steps)


def _each_part_once(match: Match) -> list[str]:
    """Every legal step, or enough sealed ones to hold every part."""
    lists = _lists(match)
    rows = range(max(map(len, lists), default=0))
    return ["/".join(steps[row % len(steps)] for steps in lists) for row in rows]


def _near_misses(match: Match, rng: Random) -> Iterator[str]:
    """Nonsense, steps from other moments, and steps with one word wrong."""
    yield from _NONSENSE
    legal = _legal(match.due)
    earlier = [match.step_at(rng.randrange(match.length)) for _ in range(min(match.length, 4))]
    models = [*earlier, *rng.sample(legal, min(len(legal), 3))]
    vocabulary = [word for step in models for word in step.replace("/", " ").split()]
    for step in models:
        words = step.split()
        yield from (step, f"{step} {words[-1]}", f"{step}/{step}", step[:-1], step + "0")
        for n in range(len(words)):
            for word in ("", rng.choice(vocabulary), rng.choice(_NONSENSE)):
                yield " ".join([*words[:n], word, *words[n + 1 :]])
