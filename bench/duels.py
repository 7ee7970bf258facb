"""The games without dice, for two: each level against the one below, and master against a counter.

    python -m bench.duels [GAME ...] [--only HERO-RIVAL ...] [--deals N] [--seconds S]

A deal is one match from each seat. Master has so many seconds of processor time to think, so load
changes little, and the other levels have the effort that they get in the page. The counter tries
each of its moves against each reply, and goes by the game's `score`. A draw counts as no win.
"""

import argparse
from functools import reduce
from math import inf
from random import Random
from statistics import mean
from time import process_time

from bench.selfplay import at_random, level, play
from bench.strength import wilson
from game import Match, games
from game.bots import budget, choose
from game.bots.alphabeta import chooser, every_step
from game.bots.intentions import Intentions
from game.core import Over
from game.games.volcano.routes import routes

PAIRS = ["master-counter", "master-medium", "medium-easy", "easy-random"]
LONGEST = 1500  # steps, after which a match counts as drawn

_intended = Intentions()


def eruptions(position, ahead):
    """All that the caps can reach, whatever master thinks of them, and now its power plays too."""
    for steps, _ in filter(None, routes(position)):
        yield steps, reduce(type(position).after, steps, position)
    if not ahead:
        yield from games.find("volcano").tactics.turns(position, 0)


def moves_in(game):
    """Where a single step seldom scores, the counter's move is a whole turn."""
    return {"homeworlds": game.tactics.turns, "volcano": eruptions}.get(game.id, every_step)


def counter(match, seat, seed):
    if step := _intended.recall(match, seed):
        return step
    game = match.definition
    turns = moves_in(game)
    mover = game.tactics.mover or chooser

    def count(position):
        if mover(position) is None and isinstance(due := position.due(), Over):
            return 1000 * ((seat in due.winners) - (1 - seat in due.winners))
        return game.scored(position, seat)[0] - game.scored(position, 1 - seat)[0]

    def after_reply(end, bar):
        if mover(end) != 1 - seat:
            return count(end) + (mover(end) is None and count(end) > 0)  # the sooner win
        worst = inf
        for _, reply in filter(None, turns(end, 1)):
            if (worst := min(worst, count(reply))) <= bar:
                break
        return worst

    moves = list(filter(None, turns(match.position, 0)))
    Random(f"{seed} {match.length}").shuffle(moves)
    moves.sort(key=lambda move: -count(move[1]))
    best, most = None, -inf
    for steps, end in moves:
        if (value := after_reply(end, most)) > most:
            best, most = steps, value
    _intended.keep(match, seed, best, best)
    return best[0]


def duel(game, hero, rival, seeds):
    """For each deal, the hero's result from each seat, and each match's length."""
    deals, lengths = [], []
    for seed in seeds:
        results = []
        for seat in (0, 1):
            match = Match(game, 2)
            for _ in play(match, [rival, hero] if seat else [hero, rival], seed, LONGEST):
                pass
            winners = match.winners or (0, 1)
            results.append("drawn" if winners[1:] else "won" if seat in winners else "lost")
            lengths.append(match.length)
        deals.append(results)
    return deals, lengths


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*")
    parser.add_argument("--only", nargs="+", default=PAIRS, metavar="HERO-RIVAL")
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=0.15)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    args = parser.parse_args()
    budget.perf_counter = process_time
    players = {
        "random": at_random,
        "counter": counter,
        "easy": level("easy"),
        "medium": level("medium"),
        "master": lambda match, seat, seed: choose(match, seat, seconds=args.seconds, seed=seed),
    }
    for game in args.games or [game.id for game in games.catalogue() if game.tactics]:
        for pair in args.only:
            began, (hero, rival) = process_time(), pair.split("-")
            seeds = range(args.seed, args.seed + args.deals)
            deals, lengths = duel(game, players[hero], players[rival], seeds)
            results = [result for deal in deals for result in deal]
            tally = ", ".join(f"{results.count(each)} {each}" for each in ("won", "drawn", "lost"))
            share = wilson([deal.count("won") / 2 for deal in deals], len(results))
            print(
                f"{game} {hero} v {rival}: {tally}; {share}; {mean(lengths):.0f} steps, "
                f"{max(lengths)} at most; {process_time() - began:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
