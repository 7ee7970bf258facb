"""Each level against the one below, and master against a search of its own whole turn.

    python -m bench.strength [WORD ...] [--minutes M] [--store DIR]

Words pick comparisons, as in `ominoes 2 master`. One hero meets rivals who are all alike. A deal
is one match from each seat, with the same opening and dice, and deals are the sample. Budgets are
in positions, so load changes nothing. Each deal is stored, and a later run goes on from there:
delete the store after changing a bot.
"""

import argparse
import json
from pathlib import Path
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from bench.selfplay import at_random, level, luck, play, whole_turn
from game import Match
from game.bots import LEVELS
from game.bots.lookahead import shares
from game.core import Roll, Sealed

PLAYERS = {"random": at_random, "whole-turn": whole_turn} | {name: level(name) for name in LEVELS}
LADDER = [("easy", "random"), ("medium", "easy"), ("master", "medium")]
LONGEST = 5000  # steps, after which a match counts as drawn

# Looking again and again makes a fluke likelier, so stopping early takes three standard errors.
LOOKS = {12 * 2**n for n in range(12)} | {18 * 2**n for n in range(12)}
DECISIVE = 3
FEWEST = 96  # matches
Z = 1.96


class Comparison(NamedTuple):
    game: str
    players: int
    hero: str
    rival: str
    target: float  # the hero's share of wins has to beat this
    options: tuple = ()

    def __str__(self):
        return f"{self.game} {self.players} {self.hero} {self.rival}"


COMPARISONS = [
    *(
        Comparison(game, players, hero, rival, 1 / players)
        for hero, rival in LADDER
        for game in ("nomids", "ominoes", "pharaoh", "treehouse")
        for players in (2, 4)
    ),
    *(Comparison(game, 2, "master", "whole-turn", 0.6) for game in ("ominoes", "pharaoh")),
    Comparison("shambo", 5, "master", "random", 1 / 5, (("stakes", "rising"),)),
]


def deal(comparison, seed, players=PLAYERS):
    """The hero's share of the wins, the same less its luck, and the length of each match."""
    won, lucky, lengths = 0, 0, []
    for seat in range(comparison.players):
        match = Match(comparison.game, comparison.players, **dict(comparison.options))
        table = [players[comparison.rival]] * comparison.players
        table[seat] = players[comparison.hero]
        # Luck is valued as if both sides played well, which says little of random steps.
        tallied = Sealed if comparison.rival == "random" else Roll
        for step in play(match, table, seed, LONGEST):
            if isinstance(match.due, tallied):
                lucky += luck(match, step)[seat]
        won += shares(match.winners or (), match.players)[seat]
        lengths.append(match.length)
    return won / comparison.players, (won - lucky) / comparison.players, lengths


def with_error(values):
    return mean(values), stdev(values) / len(values) ** 0.5


def decided(comparison, deals):
    if len(deals) not in LOOKS or len(deals) * comparison.players < FEWEST:
        return False
    # Taking off the luck helps little against a rival who wastes it, so go by the steadier figure.
    won, adjusted, _ = zip(*deals, strict=True)
    share, error = min(map(with_error, (won, adjusted)), key=lambda each: each[1])
    return abs(share - comparison.target) > DECISIVE * error


def wilson(won, matches):
    """A 95% interval that holds near 100% too, widened if the matches of a deal go together."""
    share, error = with_error(won)
    size = min(matches, share * (1 - share) / error**2) if error else matches
    middle = (share * size + Z * Z / 2) / (size + Z * Z)
    half = Z * (share * (1 - share) * size + Z * Z / 4) ** 0.5 / (size + Z * Z)
    return f"{share:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def student(values):
    share, error = with_error(values)
    half = error * (Z + 2.7 / (len(values) - 1))  # close to Student's t, from ten deals up
    return f"{share:.1%} ({share - half:.1%} to {share + half:.1%})"


def report(comparison, deals):
    won, adjusted, lengths = zip(*deals, strict=True)
    lengths = [length for each in lengths for length in each]
    raw, fair = wilson(won, len(lengths)), "the same" if won == adjusted else student(adjusted)
    return (
        f"{comparison!s:30} {len(lengths):5} matches, won {raw}, less luck {fair}, "
        f"target {comparison.target:.0%}, {mean(lengths):.0f} steps, {max(lengths)} at most"
    )


def measure(comparison, store, minutes):
    file = store / f"{comparison}.jsonl".replace(" ", "-")
    file.touch()
    deals = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    stop = process_time() + 60 * minutes
    while len(deals) < 2 or not (decided(comparison, deals) or process_time() > stop):
        deals.append(deal(comparison, seed=len(deals)))
        with file.open("a", encoding="utf-8") as lines:
            print(json.dumps(deals[-1]), file=lines)
    print(report(comparison, deals), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*")
    parser.add_argument("--minutes", type=float, default=8, help="the most for one comparison")
    parser.add_argument("--store", type=Path, default=Path(".strength_cache"))
    args = parser.parse_args()
    args.store.mkdir(parents=True, exist_ok=True)
    for comparison in COMPARISONS:
        if set(args.words) <= set(str(comparison).split()):
            measure(comparison, args.store, args.minutes)


if __name__ == "__main__":
    main()
