"""How fast the rules and the search run. bench/thinking.py runs this natively and in a page."""

from random import Random
from time import perf_counter

from game import Match
from game.bots import choose, tables, think
from game.bots.budget import finish
from game.bots.search import appraise

SAMPLES = 6


def prepare(game, players):
    """Some play between easy bots, and from it the widest choice and a few others."""
    matches, choices = [], []
    while len(choices) < 5 * SAMPLES:
        match, random = Match(game, players), Random(len(matches))
        while match.winners is None and match.length < 120:
            if len(match.legal_steps()) > 1 and match.actors:
                choices.append(match.until(match.length))
            parts = [choose(match, seat, "easy", seed=len(matches)) for seat in match.actors]
            match.play("/".join(parts) or random.choice(match.legal_steps()))
        matches.append(match)
    if (sense := match.definition.sense) and sense.solved:
        # Natively master would read its table, where a page that has not fetched it would search.
        tables._read[sense.solved] = None
    widest = max(choices, key=lambda then: len(then.legal_steps()))
    return matches, [widest, *Random(0).sample(choices, SAMPLES - 1)]


def replay(matches):
    """A step here is listing what is legal, and then making one."""
    made = 0
    while made < 1500:
        for match in matches:
            position = match.position_at(0)
            for step in match.steps:
                position.due()
                position = position.after(step)
            made += match.length
    return made


def search(choices):
    """The positions that master looks at with its whole effort, and its longest stretch."""
    positions, longest = 0, 0
    for match in choices:
        last = perf_counter()
        for _ in think(match, match.actors[0], seed=0):
            now = perf_counter()
            positions, longest, last = positions + 1, max(longest, now - last), now
        longest = max(longest, perf_counter() - last)
    return [positions, longest]


def depths(choices):
    """How many turns deep master's best step is searched, with its whole effort."""
    effort = choices[0].definition.tactics.effort
    return sorted(finish(appraise(match, effort))[0].turns for match in choices)
