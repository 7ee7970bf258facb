"""Finds the moments of any game that are hardest to fit on a screen."""

from random import Random
from typing import NamedTuple

from e2e.fitting import NAMES
from game import Match
from game.kit.offers import Button, Picker
from game.match.lessons import Course
from game.session.session import Prompt
from game.ui.table.prompts import request

STEPS = 150


class Moment(NamedTuple):
    match: Match
    touches: tuple[str, ...]  # of a half-made move
    buttons: int
    letters: int  # in the question and the buttons' labels


def played(game, players):
    match, random = Match(game, players, names=NAMES[:players]), Random(1)
    while match.length < STEPS and match.winners is None:
        parts = [random.choice(match.legal_steps(seat)) for seat in match.actors]
        match.play("/".join(parts) or random.choice(match.due.steps))
    return match


def moments(match):
    """Each choice in a match: before any touch, after each first one, and as it was made."""
    for length in range(1, match.length):
        then = match.until(length)
        if not then.actors:
            continue
        seat = then.actors[0]
        offers = match.definition.offers_for(then.position, seat)
        picker, step = Picker(offers), match.step_at(length).split("/")[0]
        way = [touch.id for touch in picker.way_to(step)] if [step] in steps_of(offers) else []
        starts = [(name,) for name in picker.touches()][:6]
        for picked in dict.fromkeys([(), *starts, *(tuple(way[:n]) for n in range(len(way)))]):
            picker.picked = picked
            if touches := picker.touches().values():
                labels = [each.label + each.note for each in touches if isinstance(each, Button)]
                question = picker.warning or request(then, Prompt("choose", seat), picked)
                yield Moment(then, picked, len(labels), len(question + "".join(labels)))


def steps_of(offers):
    return [list(offer.steps) for offer in offers]


def most_buttons(match):
    return max(moments(match), key=lambda each: (each.buttons, each.letters, each.match.length))


def most_words(match):
    """Before any touch, when a wrong one is refused."""
    whole = (each for each in moments(match) if not each.touches)
    return max(whole, key=lambda each: (each.letters, each.match.length))


def longest_task(game):
    """How many letters it has, and after how many steps of the lesson it is set."""
    course, found = Course(game), []
    while course.task:
        if 0 in course.match.movers:
            found.append((len(course.task.says), course.match.length))
        course.skip_to(course.match.length + 1)
    return max(found)
