"""Bots play a new game among themselves, to show how long, wide and fair it is."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean
from time import monotonic
from typing import Any

from game import Match
from game.bots import choose
from game.checks.fault import at
from game.checks.play import advance
from game.kit import Game
from game.kit.words import listed

EFFORT = 150  # positions that a bot looks at for each choice
MOST = 400  # matches for each player count
LONGEST = 1_000  # steps, after which a match is left unfinished
TELLING = 0.1  # the widest margin on a share of wins that can clear a game of favour
_NO_WINNER = {"drawn": (), f"unfinished after {LONGEST:,} steps": None}


def balance(game: Game[Any], seconds: float, progress: Callable[[float], None]) -> list[str]:
    """A few lines of figures for each player count, with the default options."""
    rng, lines, counts = Random(0), [], len(game.players)
    for number, players in enumerate(game.players):
        matches: list[Match] = []
        began, done = monotonic(), 0.0
        while done < 1:
            tick = partial(progress, (number + done) / counts)
            matches.append(_play(Match(game.id, players), rng, tick))
            done = max(len(matches) / MOST, (monotonic() - began) * counts / seconds)
        lines += ["", *_figures(matches)]
    return lines


def _play(match: Match, rng: Random, tick: Callable[[], None]) -> Match:
    while match.winners is None and match.length < LONGEST:
        tick()
        with at(match):
            seed = rng.getrandbits(30)
            parts = [choose(match, s, "medium", effort=EFFORT, seed=seed) for s in match.actors]
        advance(match, "/".join(parts) or rng.choice(match.due.steps))
    return match


def _figures(matches: list[Match]) -> list[str]:
    players, lengths = matches[0].players, [match.length for match in matches]
    moments = (match.until(length) for match in matches for length in range(match.length))
    widths = [len(then.legal_steps(seat)) for then in moments for seat in then.actors] or [0]
    ends = [match.winners for match in matches]
    # Those who tie share the win.
    shares = {
        f"p{seat + 1}": sum(1 / len(winners) for winners in ends if winners and seat in winners)
        for seat in range(players)
    }
    margin = min(1, len(ends) ** -0.5)  # at least two standard errors
    verdict = fairness({who: share / len(ends) for who, share in shares.items()}, margin)
    shares |= {name: n for name, end in _NO_WINNER.items() if (n := ends.count(end))}
    wins = ", ".join(f"{who} {share / len(ends):.0%}" for who, share in shares.items())
    return [
        f"{players} player{'s' * (players != 1)}, "
        f"{len(ends):,} match{'es' * (len(ends) != 1)} between bots",
        f"  Length            {fmean(lengths):.1f} steps, from {min(lengths)} to {max(lengths)}",
        f"  Choices per turn  {fmean(widths):.1f}, and at most {max(widths)}",
        f"  Share of wins     {wins} (give or take {margin:.0%})",
        *([f"  Fairness          {verdict}"] if players > 1 else []),
    ]


def fairness(shares: dict[str, float], margin: float) -> str:
    even = fmean(shares.values())
    if favoured := [who for who, share in shares.items() if share > even + margin]:
        return f"It favours {listed(favoured)}."
    if margin > TELLING:
        return "Too few matches to tell. A larger --seconds plays more."
    return "No seat is clearly favoured."
