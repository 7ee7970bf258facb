"""Matches between bots, for the benchmarks that measure and tune them."""

from collections import defaultdict
from random import Random

from game.bots import choose
from game.bots.budget import Budget, finish
from game.bots.levels import Style, decide
from game.bots.lookahead import Lookahead
from game.bots.luck import luck_of
from game.core import Roll


def at_random(match, seat, seed):
    return Random(f"{seed} {seat} {match.length}").choice(match.legal_steps(seat))


def level(name, share=None):
    """A level with the effort that it gets in the page, or a share of master's, and no clock."""

    def player(match, seat, seed):
        effort = (match.definition.tactics or match.definition.sense).effort
        if share is None and name != "master":
            return choose(match, seat, name, seed=seed)
        return choose(match, seat, name, effort=round((share or 1) * effort), seed=seed)

    return player


def whole_turn(match, seat, seed, effort=None):
    """Tries every way to play its own turn, by master's evaluation. No effort means no limit."""
    look = Lookahead(match, solved=False)
    look.replies = None
    style, random = Style(turns=1, share=1, slack=0), Random(f"{seed} {seat} {match.length}")
    return finish(decide(match, seat, style, look, Budget(effort), random))


def play(match, players, seed, longest):
    """Play on, yielding each step just before it is made.

    The dice depend only on the seed, the seat and how many rolls of a kind it has made, so that
    matches with one seed share them. The opening is dealt, as "deal for us" deals it.
    """
    dice = defaultdict(int)
    dealing = match.definition.opening
    mover, rolls = None, 0
    while match.winners is None and match.length < longest:
        if match.movers != mover:
            mover, rolls = match.movers, 0
        if isinstance(match.due, Roll):
            dice[mover, rolls] += 1
            step = Random(f"{seed} {mover} {rolls} {dice[mover, rolls]}").choice(match.due.steps)
            rolls += 1
        elif dealing and dealing(match.position):
            step = choose(match, level="easy", seed=seed)
        else:
            step = "/".join(players[seat](match, seat, seed) for seat in match.actors)
        yield step
        match.play(step)


def luck(match, step):
    """How much better a roll or a throw was for each seat than the average one.

    That averages zero whatever the values are, so taking it off a result adds no bias.
    """
    made, par, _ = finish(luck_of(match, step))
    return [got - average for got, average in zip(made, par, strict=True)]
