"""Checks on what a game shows and says, at the position that a match has reached."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from game.checks.fault import Fault
from game.core import IllegalStep, Roll, Sealed
from game.kit.dice import Face
from game.kit.layout import TARGET, Box
from game.kit.offers import Button, Offer, Picker, as_touch
from game.kit.pyramids import COLOURS, SIZES
from game.kit.scene import Die, Look, Pyramid, Thing, View
from game.match import Match

PHONE = (356, 504)  # the table on a 360 by 640 screen
_VIEWS = ((320, 320), (640, 320), (320, 900), (560, 420), (760, 900), (1100, 780), (2400, 1300))
_INKS = ("", "ink", "soft", "accent", *COLOURS)
_SLACK = 0.5  # of a pixel

Scene = dict[str, Thing]


def check_scenes(match: Match, rng: Random) -> None:
    """The scene is sound on the smallest table, a common one and an arbitrary one."""
    arbitrary = rng.randint(320, 1400), rng.randint(320, 1000)
    for size in (_VIEWS[0], rng.choice(_VIEWS[1:]), arbitrary):
        _scene(match, match.position, size)


def check_offers(match: Match, rng: Random) -> None:
    """Touches reach each legal step and no other, and a finger can make every one."""
    game, scene = match.definition, _scene(match, match.position, PHONE)
    culprit = game.offers or game.scene
    for seat in match.actors:
        offers = game.offers_for(match.position, seat)
        legal = match.legal_steps(seat)
        for offer in offers:
            if any(isinstance(part, str) or not part for part in offer):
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
    before = _scene(match, match.position_at(match.length - 1), PHONE)
    for beat in beats:
        _check_words(beat.words, "tell", game.tell)
        scene = _scene(match, beat.position, PHONE)
        for path in beat.paths:
            _check_named([path.start], before, "The start of a path", game.tell)
            _check_named([path.end], scene, "The end of a path", game.tell)
            _check_named(path.via, before | scene, "The way of a path", game.tell)
        _check_named([*(beat.marks or ()), *beat.glow], scene, "A mark or glow", game.tell)
        before = scene


def _scene(match: Match, position: Any, size: tuple[int, int]) -> Scene:
    """A scene's things by id, once each has been found sound."""
    draw, (width, height) = match.definition.scene, size
    view = View(width, height, match.names, ["easy bot"] * match.players, match.movers)
    things = list(draw(position, view))
    for thing in things:
        if not (isinstance(thing, Thing) and isinstance(thing.id, str) and thing.id):
            raise Fault("thing", f"A scene is made of Things with ids, not {thing!r}.", draw)
        if not _can_be_painted(thing.look) or not isinstance(thing.label, str):
            raise Fault("look", f"{thing.id!r} cannot be shown: {thing!r}.", draw)
        for box in (thing.box, thing.reach or thing.box):
            if not _within(box, view.box):
                cause = f"On a table of {width} by {height}, {thing.id!r} does not fit: {box!r}."
                raise Fault("outside", cause, draw)
    for name, count in Counter(thing.id for thing in things).items():
        if count > 1:
            raise Fault("ids", f"{count} things in the scene have the id {name!r}.", draw)
    return {thing.id: thing for thing in things}


def _can_be_painted(look: object) -> bool:
    if isinstance(look, Pyramid) and not (look.size in SIZES and look.colour):
        return False
    if isinstance(look, Die) and not isinstance(look.face, Face | None):
        return False
    words = [getattr(look, field, "") for field in ("title", "note", "text", "caption")]
    return (
        isinstance(look, Look)
        and getattr(look, "colour", "") in _INKS
        and all(isinstance(text, str) for text in words)
    )


def _within(box: Box, table: Box) -> bool:
    across = -_SLACK <= box.x <= box.right <= table.right + _SLACK
    return across and -_SLACK <= box.y <= box.bottom <= table.bottom + _SLACK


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
            continue
        _check_named([touch.id, *touch.via, touch.onto or touch.id], scene, "A touch", culprit)
        thing = scene[touch.id]
        if not thing.label:
            raise Fault("label", f"{touch.id!r} is offered, so it needs a label.", culprit)
        _, _, width, height = thing.reach or thing.box
        if min(width, height) < TARGET - _SLACK:
            cause = f"On a phone {touch.id!r} is {width:.0f} by {height:.0f} pixels"
            raise Fault("small", f"{cause}, and a finger needs {TARGET} each way.", culprit)


def _check_prompts(match: Match, picker: Picker, scene: Scene, rng: Random) -> None:
    """Make a move at random, and at each touch try everything that cannot be touched."""
    game, position, names = match.definition, match.position, match.names
    while touches := picker.touches():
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
