"""Checks on what a game offers and says, at the position that a match has reached."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random

from game.checks.fault import Fault
from game.checks.scene import SLACK, Scene, sound_scene
from game.core import IllegalStep, Roll, Sealed
from game.kit.layout import TARGET, Box
from game.kit.offers import Button, Offer, Picker, Touch, as_touch
from game.match import Match

PHONE = (356, 504)  # the table on a 360 by 640 screen


def check_offers(match: Match, rng: Random) -> None:
    """Touches reach each legal step and no other, and a finger can make every one."""
    game, scene = match.definition, sound_scene(match, match.position, PHONE)
    culprit = game.offers or game.scene
    for seat in match.actors:
        offers = game.offers_for(match.position, seat)
        legal = match.legal_steps(seat)
        for offer in offers:
            if any(isinstance(part, str) or not part for part in offer[:2]):
                cause = f"An offer needs a list of touches and a list of steps, unlike {offer!r}."
                raise Fault("offer", cause, culprit)
            if offer.steps[0] not in legal or not _goes_on(match, seat, offer.steps):
                cause = f"An offer makes {list(offer.steps)!r}, which is not legal."
                raise Fault("illegal", cause, culprit)
        offered = {offer.steps[0] for offer in offers if len(offer.steps) == 1}
        for step in legal:
            if step not in offered:
                raise Fault("unoffered", f"No offer makes just the legal step {step!r}.", culprit)
        ways = sorted([as_touch(touch).id for touch in offer.touches] for offer in offers)
        for way, following in pairwise(ways):
            if following[: len(way)] == way:
                cause = f"The touches {way!r} of one offer begin another's, {following!r}."
                raise Fault("prefix", cause, culprit)
        _check_touches(offers, scene, culprit)
        _check_prompts(match, Picker(offers), scene, rng)


def check_telling(match: Match) -> None:
    """The last step can be told and shown, and so can how the match stands."""
    game = match.definition
    if game.standing:
        for sentence in game.standing(match.position, match.names):
            _check_words(sentence, "standing", game.standing)
    if game.expect:
        _check_words(game.expect(match.players, match.options), "expect", game.expect)
    if game.ask_roll and isinstance(match.due, Roll):
        _check_words(game.ask_roll(match.position, match.names), "ask_roll", game.ask_roll)
    if not match.length:
        return
    beats = match.beats_at(match.length - 1)
    if not beats or not all(hasattr(beat, "words") for beat in beats):
        raise Fault("words", f"`tell` must return text or beats, not {beats!r}.", game.tell)
    before = sound_scene(match, match.position_at(match.length - 1), PHONE)
    for beat in beats:
        _check_words(beat.words, "tell", game.tell)
        scene = sound_scene(match, beat.position, PHONE)
        for path in beat.paths:
            _check_named([path.start], before, "The start of a path", game.tell)
            _check_named([path.end], scene, "The end of a path", game.tell)
            _check_named(path.via, before | scene, "The way of a path", game.tell)
        _check_named([*(beat.marks or ()), *beat.glow], scene, "A mark or glow", game.tell)
        before = scene


def _goes_on(match: Match, seat: int, steps: Sequence[str]) -> bool:
    """Whether one seat can make all these steps in a row."""
    if len(steps) == 1 or isinstance(match.due, Sealed):
        return len(steps) == 1
    trial = match.until(match.length)
    for step in steps:
        if trial.actors != (seat,):
            return False
        try:
            trial.play(step)
        except IllegalStep:
            return False
    return True


def _check_touches(offers: Iterable[Offer], scene: Scene, culprit: object) -> None:
    for touch in (as_touch(touch) for offer in offers for touch in offer.touches):
        if isinstance(touch, Button):
            if not touch.label:
                raise Fault("label", f"The button {touch.id!r} has no label.", culprit)
            _check_named([touch.around] if touch.around else [], scene, "An aim", culprit)
            continue
        _check_named([touch.id, *touch.via, touch.onto or touch.id], scene, "A touch", culprit)
        thing = scene[touch.id]
        if not thing.label:
            raise Fault("label", f"{touch.id!r} is offered, so it needs a label.", culprit)
        _, _, width, height = thing.reach or thing.box
        if min(width, height) < TARGET - SLACK:
            cause = f"On a phone {touch.id!r} is {width:.0f} by {height:.0f} pixels"
            raise Fault("small", f"{cause}, and a finger needs {TARGET} each way.", culprit)


def _check_apart(touches: Mapping[str, Touch | Button], scene: Scene, culprit: object) -> None:
    """Where lit things overlap, the one in front takes the touch."""
    lit = [thing for thing in scene.values() if isinstance(touches.get(thing.id), Touch)]
    boxes = {thing.id: thing.reach or thing.box for thing in lit}
    for number, (name, box) in enumerate(boxes.items(), 1):
        hidden = {other.id: _overlap(box, boxes[other.id]) for other in lit[number:]}
        if box.width * box.height - sum(hidden.values()) < TARGET**2 / 2:
            cause = (
                f"On a phone {max(hidden, key=hidden.__getitem__)!r} covers most of {name!r}, and "
                "both are offered. Offer their square instead, and then a Button for each."
            )
            raise Fault("covered", cause, culprit)


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return max(0, across) * max(0, down)


def _check_prompts(match: Match, picker: Picker, scene: Scene, rng: Random) -> None:
    """Make a move at random, and at each touch try everything that cannot be touched."""
    game, position, names = match.definition, match.position, match.names
    while touches := picker.touches():
        _check_apart(touches, scene, game.offers)
        if picker.warning:
            _check_words(picker.warning, "warns", game.offers)
            return
        if game.ask:
            _check_words(game.ask(position, picker.picked, names), "ask", game.ask)
        for thing in scene.values():
            if game.why_not_touch and thing.label and thing.id not in touches:
                reason = game.why_not_touch(position, picker.picked, thing.id, names)
                _check_words(reason, "why_not_touch", game.why_not_touch)
        picker.pick(rng.choice(list(touches)))


def _check_named(ids: Iterable[str], scene: Scene, what: str, culprit: object) -> None:
    for name in ids:
        if name not in scene:
            raise Fault("missing", f"{what} names {name!r}, which is not in the scene.", culprit)


def _check_words(words: object, name: str, culprit: object) -> None:
    if not isinstance(words, str):
        raise Fault("words", f"`{name}` must give text, not {words!r}.", culprit)
