"""Adds the stored records that are missing: `uv run python -m tests.records.make`.

A stored record is never made again. If one fails, the rules have drifted.
"""

from pathlib import Path
from random import Random

from game import Match, games
from game.bots import choose
from game.checks.digest import digest

FOLDER = Path(__file__).parent

SETUPS = [
    *(("nomids", players, {}) for players in (2, 3, 6, 10)),
    ("ominoes", 2, {}),
    ("ominoes", 2, {"board": 7, "colours": "pairs"}),
    ("ominoes", 3, {"board": 8}),
    ("ominoes", 4, {}),
    *(("pharaoh", players, {}) for players in (2, 3, 4)),
    ("shambo", 2, {}),
    ("shambo", 5, {}),
    ("shambo", 10, {"stakes": "rising"}),
    *(("treehouse", players, {}) for players in (2, 4, 9)),
    ("homeworlds", 2, {}),
    *(("volcano", players, {}) for players in (2, 3)),
    ("martian", 2, {}),
    ("pikemen", 2, {}),
    ("pylon", 2, {}),
    *(("blam", players, {}) for players in (2, 4)),
]


def ending(match):
    return ", ".join(f"p{seat + 1}" for seat in match.winners)


def unwarned(match):
    """The steps of one seat that its table gives no warning of, such as giving up the match."""
    if len(match.actors) != 1:
        return []
    offers = match.definition.offers_for(match.position, match.actors[0])
    return sorted({offer.steps[0] for offer in offers if not offer.warns})


def play(match, rng):
    """At random for a while, which reaches odd corners of the rules, and then to win."""
    while match.winners is None:
        if match.length < 150 or not match.actors:
            match.play(rng.choice(unwarned(match) or match.legal_steps()))
        else:
            seed = rng.getrandbits(30)
            match.play(
                "/".join(choose(match, s, "medium", effort=300, seed=seed) for s in match.actors)
            )


def main():
    for game, players, options in SETUPS:
        words = [game, f"rules{games.find(game).rules}", f"{players}p", *map(str, options.values())]
        path = FOLDER / f"{'-'.join(words)}.txt"
        if not path.exists():
            match = Match(game, players, **options)
            play(match, Random(path.name))
            match.notes = {"note-winners": ending(match), "note-legal-steps": digest(match)}
            path.write_text(str(match), "utf-8", newline="\n")
            print(path.name, match.length)


if __name__ == "__main__":
    main()
