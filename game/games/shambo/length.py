"""How long a match takes, for the set-up screen."""

from collections.abc import Mapping

from game.kit import _

# The mean number of challenges in random play, from two players up: bench/shambo_length.py.
MEAN_CHALLENGES = {
    "flat": (14.1, 41.6, 79.3, 126.9, 194.2, 274.6, 359.7, 452.9, 576.7),
    "rising": (14.1, 21.9, 26.5, 29.7, 32.8, 36.1, 38.2, 40.2, 41.7),
}


def expect(players: int, options: Mapping[str, int | str]) -> str:
    flat, rising = (_roughly(MEAN_CHALLENGES[stakes][players - 2]) for stakes in ("flat", "rising"))
    if options["stakes"] == "flat" and rising < flat:
        said = _("Expect about {count:,} challenges, or {rising:,} with rising stakes.")
        return said.format(count=flat, rising=rising)
    count = rising if options["stakes"] == "rising" else flat
    return _("Expect about {count:,} challenges.").format(count=count)


def _roughly(number: float) -> int:
    step = 5 if number < 100 else 10
    return step * round(number / step)
