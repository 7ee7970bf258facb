"""Fit a game's weights to self-play, or check how well its chances are calibrated.

    python -m bench.tune GAME [--rounds N] [--size X] [--seed N] [--check]

Medium plays itself. Each turn's chances are then fitted to a blend of the later turns' chances and
the result, which is TD(λ), by logistic regression. The luck of the dice is taken off first, so few
matches go a long way. A round plays with the last round's weights. At the end the new weights play
the old, and are written for each number of players at which they are clearly the stronger.
"""

import argparse
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np

from bench.selfplay import level, luck, play, whole_turn
from bench.strength import Comparison, Z, deal, with_error
from game import Match
from game.bots.lookahead import shares
from game.core import Roll, Sealed

LAMBDA = 0.8
LONGEST = 3000  # steps

# For a round: the matches at each number of players, and medium's share of master's effort.
ROUNDS = {
    "nomids": ({2: 150, 3: 100, 4: 80, 6: 40, 10: 20}, None),
    "ominoes": ({2: 120, 3: 70, 4: 70}, 0.07),
    "pharaoh": ({2: 150, 3: 50, 4: 40}, 0.07),
    "shambo": ({2: 400, 3: 200, 4: 120, 6: 40, 10: 20}, None),
    "treehouse": ({2: 500, 3: 400, 4: 400, 6: 300, 9: 200}, None),
}


def some_options(game, players, random):
    """Mostly the usual ones."""
    if game == "shambo":
        return {"stakes": random.choice(["flat", "rising", "rising"])}
    if game == "ominoes":
        pairs = players == 2 and random.random() < 0.15
        return {"board": random.choice([6] * 8 + [7, 8]), "colours": "pairs" if pairs else "single"}
    return {}


def self_play(game, players, seed, share):
    """The position at the start of each turn, that turn's luck, and the result if there was one."""
    match = Match(game, players, **some_options(game, players, Random(seed)))
    opening = match.definition.opening or (lambda _: False)
    turns, lucks, mover = [], [], None
    for step in play(match, [level("medium", share)] * players, seed, LONGEST):
        if match.movers != mover and not opening(match.position):
            mover = match.movers
            if not isinstance(match.due, Sealed):
                turns.append(match.position)
                lucks.append(np.zeros(players))
        if turns and isinstance(match.due, Roll | Sealed):
            lucks[-1] += luck(match, step)
    return turns, np.array(lucks), None if match.winners is None else shares(match.winners, players)


def blend(players):
    """A weight is a + b/n + c/n² for n players, so that each count learns from the others."""
    x = 4 / players - 1
    return np.array([1, x, x * x])


class Sample:
    """One match, as arrays by turn, seat and trait."""

    def __init__(self, scales, turns, lucks, result):
        rows = [scales.traits(position) for position in turns]
        self.players, self.lucks, self.result = len(rows[0]), lucks, result
        none = [0] * len(scales.weights[2])
        self.traits = np.array([[each or none for each in row] for row in rows], dtype=float)
        self.playing = np.array([[bool(each) for each in row] for row in rows])

    def chances(self, weights):
        odds = np.exp(self.traits @ weights) * self.playing
        return odds / odds.sum(axis=1, keepdims=True)

    def targets(self, weights):
        chances = self.chances(weights)
        last = chances[-1] if self.result is None else self.result
        later = np.vstack([(1 - LAMBDA) * chances[1:], last])
        return discounts(len(later)) @ (later - self.lucks)


@lru_cache(maxsize=256)
def discounts(turns):
    return np.triu(LAMBDA ** abs(np.arange(turns) - np.arange(turns)[:, None]))


def fit(samples, weights):
    """Newton's method, with the targets worked out afresh at each step.

    A weight that the matches say little about stays near where it was.
    """
    start = np.linalg.lstsq([blend(n) for n in weights], list(weights.values()), rcond=None)[0]
    terms, size = start.copy(), start.shape[1]
    ridge = np.diag(np.repeat([0.5, 1, 2], size))
    tables = {n: [s for s in samples if s.players == n] for n in {s.players for s in samples}}
    for _ in range(12):
        slope, curve = ridge @ (start - terms).ravel(), ridge.copy()
        for players, table in tables.items():
            mix = blend(players)
            traits = np.vstack([sample.traits for sample in table])
            chances = np.vstack([sample.chances(mix @ terms) for sample in table])
            targets = np.vstack([sample.targets(mix @ terms) for sample in table])
            centred = (traits - np.einsum("ts,tsk->tk", chances, traits)[:, None]).reshape(-1, size)
            slope += np.outer(mix, targets.ravel() @ centred).ravel()
            curve += np.kron(np.outer(mix, mix), centred.T * chances.ravel() @ centred)
        terms += np.linalg.solve(curve, slope).reshape(3, size)
    return terms


def trial(game, scales, old, size):
    """By number of players: whether a seat with the new weights clearly beats those with the old.

    Both sides search their whole turn. Medium would not do: bolder weights hide its mistakes.
    """
    new, (matches, share) = scales.weights, ROUNDS[game]

    def using(weights):
        def player(match, seat, seed):
            scales.weights = weights
            try:
                effort = share and round(share * match.definition.sense.effort)
                return whole_turn(match, seat, seed, effort)
            finally:
                scales.weights = new

        return player

    sides, stronger = {"new": using(new), "old": using(old)}, {}
    for players, count in matches.items():
        comparison = Comparison(game, players, "new", "old", 1 / players)
        deals = range(max(2, round(count * size / players)))
        found = [deal(comparison, f"trial {n}", sides)[1] - comparison.target for n in deals]
        gain, error = with_error(found)
        stronger[players] = gain > Z * error
        print(
            f"{game}, {players} players: the new weights gain {100 * gain:.1f} ± "
            f"{100 * Z * error:.1f} points, and are {'kept' if stronger[players] else 'dropped'}",
            flush=True,
        )
    return stronger


def write(game, scales):
    module = import_module(f"game.games.{game}.weights")
    rows = zip(module.WEIGHTS, zip(*scales.weights.values(), strict=True), strict=True)
    lines = "".join(f'    "{name}": {weights},\n' for name, weights in rows)
    head = (
        '"""What each trait in sense.py is worth, from two players up. bench/tune.py refits it."""'
    )
    wide = "# ruff: noqa: E501\n" if max(map(len, lines.splitlines())) > 100 else ""
    text = f"{head}\n\n{wide}# fmt: off\nWEIGHTS = {{\n{lines}}}\n"
    Path(module.__file__).write_text(text, encoding="utf-8")


def calibration(samples, weights):
    """The slope is 1 if the chances are neither too bold nor too timid. Matches are the sample."""
    ended = [sample for sample in samples if sample.result is not None]
    said = [sample.chances(weights) for sample in ended]
    level = 1 / ended[0].players
    agreed = np.array(
        [
            ((c - level) * (np.array(s.result) - level)).sum()
            for c, s in zip(said, ended, strict=True)
        ]
    )
    spread = np.array([((chances - level) ** 2).sum() for chances in said])
    slope = agreed.sum() / spread.sum()
    error = 1.96 * np.sqrt(((agreed - slope * spread) ** 2).sum()) / spread.sum()
    turns = np.mean([len(sample.traits) for sample in samples])
    return (
        f"{len(ended)} of {len(samples)} ended, {turns:.0f} turns, slope {slope:.2f} ± {error:.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=ROUNDS)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--size", type=float, default=1, help="scales the number of matches")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="play one round, and change nothing")
    args = parser.parse_args()
    scales = import_module(f"game.games.{args.game}.sense").SCALES
    matches, share = ROUNDS[args.game]
    old = dict(scales.weights)
    seeds, samples = Random(f"{args.check} {args.seed}"), []
    for _ in range(1 if args.check else args.rounds):
        for players, count in matches.items():
            fresh = [
                Sample(scales, *self_play(args.game, players, seeds.getrandbits(48), share))
                for _ in range(round(count * args.size))
            ]
            found = calibration(fresh, np.array(scales.weights[players]))
            print(f"{args.game}, {players} players: {found}", flush=True)
            samples += fresh
        if not args.check:
            terms = fit(samples, scales.weights)
            for players in scales.weights:
                scales.weights[players] = tuple((blend(players) @ terms).round(3).tolist())
            samples = samples[1::2]  # older play counts for less
    if not args.check:
        stronger = trial(args.game, scales, old, args.size)
        for players in old:
            if not stronger[min(stronger, key=lambda tried: abs(tried - players))]:
                scales.weights[players] = old[players]
        if scales.weights != old:
            write(args.game, scales)


if __name__ == "__main__":
    main()
