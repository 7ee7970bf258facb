"""Homeworlds against real matches: python -m bench.homeworlds FOLDER [--seconds S] [--allowed N]

The folder holds logs of SuperDuperGames. This counts those that open, and then has master play
each winning last turn. With --allowed, master also plays the losers' last turns, and N positions
from the rest. It allows a win if the other side can then win at once.
"""

import argparse
from pathlib import Path
from random import Random
from time import process_time

from bench.coach import calibrated
from bench.strength import wilson
from game import Match, RecordError
from game.bots import budget, choose
from game.games.homeworlds.finishing import wins


def turn_starts(match):
    movers = [match.position_at(n).mover for n in range(match.length)]
    return [n for n in range(6, match.length) if movers[n] != movers[n - 1]]


def master_turn(match, length, seconds):
    match = match.until(length).unresigned()
    actors = match.actors
    while match.actors == actors:
        match.play(choose(match, seconds=seconds, seed=0))
    return match


def can_win(match):
    return match.winners is None and any(wins(match.position))


def report(what, results):
    share = wilson([*map(float, results)], len(results)) if results else ""
    print(f"{what}: {sum(results)} of {len(results)}; {share}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=0.5)
    parser.add_argument("--allowed", type=int, metavar="N")
    args = parser.parse_args()
    budget.perf_counter = process_time

    matches, opened = [], []
    for path in sorted(path for path in args.folder.iterdir() if path.suffix in (".txt", ".raw")):
        try:
            matches.append(Match.parse(path.read_bytes()))
            opened.append(True)
        except RecordError as error:
            print(f"{path.name}: {error}")
            opened.append(False)
    report("logs that open", opened)
    print("chances shown, as in bench.coach: |", calibrated(m for m in matches if m.winners))

    ended = [(match, turn_starts(match)) for match in matches if match.resigned is None]
    won = [(m, at) for m, at in ended if at[1:] and m.winners == (m.position_at(at[-1]).mover,)]
    found = [master_turn(m, at[-1], args.seconds).winners == m.winners for m, at in won]
    report("winning last turns that master finds", found)
    if args.allowed is not None:
        lost = [can_win(master_turn(match, at[-2], args.seconds)) for match, at in won]
        report("wins that it allows in the loser's place", lost)
        starts = [(match, n) for match in matches for n in turn_starts(match)[:-2]]
        sample = Random(0).sample(starts, min(args.allowed, len(starts)))
        allowed = [can_win(master_turn(match, n, args.seconds)) for match, n in sample]
        report("wins that it allows elsewhere", allowed)


if __name__ == "__main__":
    main()
