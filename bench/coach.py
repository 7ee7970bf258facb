"""How far the coach's estimates can be trusted.

    python -m bench.coach calibration|accounts [GAME ...] [--size X]

calibration: master plays itself on a twentieth of its effort, and what the chart said at each turn
is set beside who won. accounts: the solved games are reviewed with and without their tables.
"""

import argparse
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from bench.selfplay import level, play
from game import Match
from game.bots.budget import finish
from game.bots.lookahead import shares
from game.bots.review import chart, review

LONGEST = 3000  # steps
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)

# The matches at each number of players. Two players of Nomids or Treehouse need no estimates.
MATCHES = {
    "nomids": {3: 40, 6: 10},
    "ominoes": {2: 40, 4: 10},
    "pharaoh": {2: 50, 4: 10},
    "shambo": {2: 150, 6: 20},
    "treehouse": {3: 120, 6: 30},
    "volcano": {2: 40},
    "martian": {2: 15},
    "pikemen": {2: 25},
    "pylon": {2: 30},
    "blam": {2: 12},
}


def played(game, players, seed, longest):
    match = Match(game, len(players))
    for _ in play(match, players, seed, longest):
        pass
    return match


def said_and_won(match):
    """For each turn and seat, the chart's chance and the seat's share of the win."""
    said = np.array([point.chances for point in finish(chart(match))[:-1]])
    return said.ravel(), np.tile(shares(match.winners, match.players), len(said))


def band(matches, low, high):
    """A match's turns share one result, so the 95% interval takes matches as its sample."""
    inside = [(low < said) & (said <= high) for said, _ in matches]
    counts = np.array([each.sum() for each in inside])
    if np.count_nonzero(counts) < 20:
        return "–"
    said, won = np.array(
        [[s[i].sum(), w[i].sum()] for (s, w), i in zip(matches, inside, strict=True)]
    ).T
    total = counts.sum()
    error = 1.96 * np.linalg.norm(won - said - (won - said).sum() / total * counts) / total
    return f"{100 * said.sum() / total:.0f} → {100 * won.sum() / total:.0f} ± {100 * error:.0f}"


def calibrated(matches):
    found = [said_and_won(match) for match in matches]
    return " ".join(f"{band(found, *each)} |" for each in pairwise(BANDS))


def calibration(games, size):
    bands = list(pairwise(BANDS))
    print("The mean chance shown → how often that seat won, in per cent, by the chance shown.\n")
    print("| game | matches |", *(f"{100 * low:.0f}–{100 * high:.0f} |" for low, high in bands))
    print("| --- " * (2 + len(bands)) + "|")
    for game in games:
        found = [
            played(game, [level("master", 0.05)] * players, f"coach {seed}", LONGEST)
            for players, count in MATCHES[game].items()
            for seed in range(round(count * size))
        ]
        ended = [match for match in found if match.winners is not None]
        print(f"| {game} | {len(ended)} of {len(found)} |", calibrated(ended), flush=True)


def without_table(match):
    match = match.until(match.length)
    sense = match.definition.sense._replace(solved=None)
    match.definition = replace(match.definition, sense=sense)
    return match


def accounts(games, size):
    print("Estimated reviews against exact ones, in percentage points.\n")
    print("| game | matches | chart's error | size of choice | its error | slips that are real |")
    print("| --- " * 6 + "|")
    for game in (game for game in games if game in ("nomids", "treehouse")):
        charts, choices, real = [], [], []
        for seed in range(count := round(20 * size)):
            levels = Random(seed).choices(["easy", "medium", "master"], k=2)
            match = played(game, list(map(level, levels)), f"coach {seed}", LONGEST)
            true, guessed = finish(review(match)), finish(review(without_table(match)))
            known = {point.length: point.chances[0] for point in true.points}
            charts += [point.chances[0] - known[point.length] for point in guessed.points[:-1]]
            # Only an exact review judges the draft.
            costs = {each.number: each for each in true.choices}
            choice = sum(c.gain(0) for n, c in costs.items() if n >= guessed.points[0].length)
            choices.append((choice, guessed.accounts[0].choice - choice))
            real += [costs[slip.number].cost >= slip.cost / 2 for slip in guessed.slips]
        figures = 100 * np.abs(charts).mean(), *(100 * np.abs(choices).mean(axis=0))
        cells = (f"{figure:.1f} |" for figure in figures)
        print(f"| {game} | {count} |", *cells, f"{sum(real)} of {len(real)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=["calibration", "accounts"])
    parser.add_argument("games", nargs="*", default=list(MATCHES))
    parser.add_argument("--size", type=float, default=1, help="scales the number of matches")
    args = parser.parse_intermixed_args()
    {"calibration": calibration, "accounts": accounts}[args.what](args.games, args.size)


if __name__ == "__main__":
    main()
