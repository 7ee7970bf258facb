"""Everything that a game says to players in the course of a match."""

from game.core import IllegalStep, Roll
from game.kit import Button, Die, Text, Tile, Tray, View
from game.kit.offers import Picker


def in_a_match(match, rng, most):
    """Plays at random, trying wrong steps and touches on the way."""
    game, seen = match.definition, ["nonsense", "roll 9", "move 9 z9", "move 1 z9", "pass"]
    while True:
        yield match.outcome()
        yield from game.standing(match.position, match.called)
        yield from _in_a_scene(_scene(match, match.position))
        seen += rng.choices(match.due.steps or seen, k=2)
        yield from _refusals(match, rng.choices(seen, k=8))
        if match.winners is not None or match.length == most:
            return
        if isinstance(match.due, Roll) and game.ask_roll:
            yield game.ask_roll(match.position, match.called)
        for seat in match.actors:
            yield from _in_a_move(match, seat, rng)
        match.play(rng.choice(match.due.steps))
        for beat in match.beats_at(match.length - 1):
            yield beat.words
            yield from _in_a_scene(_scene(match, beat.position))


def _scene(match, position):
    return list(match.definition.scene(position, View(760, 900, match.called)))


def _in_a_scene(things):
    for thing in things:
        yield from (thing.label, thing.group)
        match thing.look:
            case Tray(title, note, _, tag):
                yield from (title, note, tag)
            case Text(text) | Tile(caption=text):
                yield text
            case Die(face) if face and face.caption:
                yield face.title


def _in_a_move(match, seat, rng):
    game, position, names = match.definition, match.position, match.called
    picker = Picker(game.offers_for(position, seat))
    things = [thing.id for thing in _scene(match, position) if thing.label]
    while touches := picker.touches():
        if picker.warning:
            yield picker.warning
            return
        yield game.ask(position, picker.picked, names)
        for touch in touches.values():
            yield from [touch.spoken] if isinstance(touch, Button) else [touch.badge, touch.says]
        for thing in things:
            if thing not in touches:
                yield game.why_not_touch(position, picker.picked, thing, names)
        picker.pick(rng.choice(list(touches)))


def _refusals(match, steps):
    for step in steps:
        try:
            match.spelt(step)
        except IllegalStep as error:
            yield str(error)
